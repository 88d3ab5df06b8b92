"""Which addresses a page may be read from. A model chooses the URL, and a page can talk a model into one."""

import ipaddress
import socket
from collections.abc import Iterable
from contextlib import suppress

from roadcrew.errors import InputError, SourceError
from roadcrew.settings import setting

Address = ipaddress.IPv4Address | ipaddress.IPv6Address

# IPv6 prefixes whose last 32 bits are the IPv4 address that a packet really goes to.
_CARRY_IPV4 = [
    ipaddress.IPv6Network(prefix) for prefix in ("::/96", "::ffff:0:0/96", "::ffff:0:0:0/96", "64:ff9b::/96")
]
# Some Python releases call these global, though they never leave the local network or cloud host.
_ALSO_PRIVATE = [
    ipaddress.ip_network(prefix)
    for prefix in ("192.0.0.0/24", "168.63.129.16/32", "fec0::/10", "64:ff9b:1::/48")
]


class PrivateAddressError(InputError):
    """A URL leads to this machine or its network, and that was not allowed."""


def is_public(address: str) -> bool:
    """Whether an IP address belongs to the open internet."""
    ip = _destination(ipaddress.ip_address(address))
    return ip.is_global and not (ip.is_multicast or any(ip in network for network in _ALSO_PRIVATE))


def permitted_addresses(host: str, allow: Iterable[str] = ()) -> list[str]:
    """The addresses of `host`, if each is public or is allowed by name, address or network."""
    allowed = [entry.strip().lower() for entry in (*allow, *setting("ROADCREW_ALLOW_HOSTS").split(","))]
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise SourceError(f"There is no host named {host}. Check the address.") from error
    addresses = list(dict.fromkeys(str(entry[4][0]) for entry in found))
    if host.lower() not in allowed:
        for address in addresses:
            if not (is_public(address) or _is_listed(address, allowed)):
                raise PrivateAddressError(
                    f"{host} is a private or loopback address, so it was not read. "
                    "The user can allow it in ROADCREW_ALLOW_HOSTS."
                )
    return addresses


def _destination(ip: Address) -> Address:
    if isinstance(ip, ipaddress.IPv4Address):
        return ip
    if any(ip in prefix for prefix in _CARRY_IPV4):
        return ipaddress.IPv4Address(int(ip) & 0xFFFFFFFF)
    return ip.sixtofour or ip


def _is_listed(address: str, allowed: list[str]) -> bool:
    for entry in allowed:
        with suppress(ValueError):  # the entry is a host name
            if ipaddress.ip_address(address) in ipaddress.ip_network(entry, strict=False):
                return True
    return False
