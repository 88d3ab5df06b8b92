"""Addresses are only classified here; none is contacted."""

import socket

import pytest

from roadcrew.tools.addresses import PrivateAddressError, is_public, permitted_addresses

PRIVATE = """
127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.7.7 100.64.0.1 192.0.0.192 198.18.0.1
224.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::ffff:127.0.0.1
::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001::1
"""


@pytest.mark.parametrize("address", PRIVATE.split())
def test_an_address_off_the_open_internet_is_not_public(address):
    assert not is_public(address)


@pytest.mark.parametrize(
    "address", ["8.8.8.8", "172.32.0.1", "2606:4700::1", "::ffff:8.8.8.8", "64:ff9b::808:808"]
)
def test_an_ordinary_address_is_public(address):
    assert is_public(address)


@pytest.mark.parametrize("host", ["localhost", "2130706433", "0x7f.1", "127.1", "017700000001"])
def test_loopback_is_refused_however_it_is_spelt(host):
    with pytest.raises(PrivateAddressError, match="ROADCREW_ALLOW_HOSTS"):
        permitted_addresses(host)


def test_one_private_address_among_public_ones_refuses_the_host(monkeypatch):
    answers = [(0, 0, 0, "", (address, 0)) for address in ("8.8.8.8", "10.0.0.1")]
    monkeypatch.setattr(socket, "getaddrinfo", lambda *args, **options: answers)
    with pytest.raises(PrivateAddressError):
        permitted_addresses("mixed.test")
    assert permitted_addresses("mixed.test", ["10.0.0.0/8"]) == ["8.8.8.8", "10.0.0.1"]
    monkeypatch.setenv("ROADCREW_ALLOW_HOSTS", "wiki.test, Mixed.test")
    assert permitted_addresses("mixed.test") == ["8.8.8.8", "10.0.0.1"]
