import gzip
import json
import socket
import ssl
import subprocess
import time

import pytest

from roadcrew.errors import InputError, SourceError
from roadcrew.tools import PrivateAddressError, pages, read_page

HERE = ["127.0.0.1"]
PROSE = "雷峰塔位于西湖南岸，门票四十元，每天八点开门。登塔可以望见整个湖面，傍晚的景色最好。"
PAGE = f"""<html><head>%s<title>西湖 指南</title><script>track()</script></head>
<body><nav><a href="/">Home</a></nav><article><h1>雷峰塔</h1><p>{PROSE}</p></article></body></html>"""


def test_a_page_gives_its_title_and_prose_without_scripts(site):
    page = read_page(site.serve("/a", PAGE % "", Content_Type="text/html"), allow=HERE)
    assert page.title == "西湖 指南"
    assert PROSE in page.text and "track" not in page.text and not page.truncated


@pytest.mark.parametrize(
    ("meta", "content_type"), [('<meta charset="gb2312">', "text/html"), ("", "text/html; charset=GBK")]
)
def test_a_declared_chinese_encoding_is_obeyed(site, meta, content_type):
    url = site.serve("/a", (PAGE % meta).encode("gbk"), Content_Type=content_type)
    assert PROSE in read_page(url, allow=HERE).text


def test_a_pdf_is_read_as_text(site):
    import typst

    url = site.serve("/a.pdf", typst.compile(b"Open daily from nine"), Content_Type="application/pdf")
    assert read_page(url, allow=HERE).text == "Open daily from nine"


def test_loopback_is_refused_before_any_request(site):
    with pytest.raises(PrivateAddressError):
        read_page(site.serve("/a", "secret"))
    assert site.seen == []


def test_a_redirect_to_a_host_that_is_not_allowed_is_refused(site):
    site.serve("/a", status=302, Location=site.serve("/secret", "secret"))
    with pytest.raises(PrivateAddressError):
        read_page(f"http://localhost:{site.server_port}/a", allow=["localhost"])
    assert [seen.path for seen in site.seen] == ["/a"]


def test_a_name_is_looked_up_once_and_the_checked_address_is_used(site, monkeypatch):
    lookup, names = socket.getaddrinfo, []
    monkeypatch.setattr(
        socket,
        "getaddrinfo",
        lambda host, *args, **kw: names.append(host) or lookup("127.0.0.1", *args, **kw),
    )
    site.serve("/a", "hello", Content_Type="text/plain")
    assert read_page(f"http://guide.test:{site.server_port}/a", allow=HERE).text == "hello"
    assert names.count("guide.test") == 1
    assert site.seen[0].headers["Host"] == f"guide.test:{site.server_port}"


def test_https_checks_the_certificate_against_the_name_not_the_address(site, monkeypatch, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=DNS:localhost"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    serving = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    serving.load_cert_chain(certificate, key)
    accept = site.get_request

    def accept_with_tls():
        connection, address = accept()
        return serving.wrap_socket(connection, server_side=True), address

    site.get_request = accept_with_tls
    monkeypatch.setattr(pages, "trusted_authorities", lambda: ssl.create_default_context(cafile=certificate))
    site.serve("/a", "hello", Content_Type="text/plain")
    assert read_page(f"https://localhost:{site.server_port}/a", allow=["localhost"]).text == "hello"
    with pytest.raises(SourceError, match="CERTIFICATE_VERIFY_FAILED"):
        read_page(f"https://127.0.0.1:{site.server_port}/a", allow=HERE)


def test_redirects_are_followed_but_not_for_ever(site):
    end = site.serve("/end", "here", Content_Type="text/plain")
    assert read_page(site.serve("/a", status=301, Location="end"), allow=HERE).url == end
    with pytest.raises(SourceError, match="redirects"):
        read_page(site.serve("/loop", status=302, Location="/loop"), allow=HERE)


@pytest.mark.parametrize(
    "url", ["file:///notes.txt", "ftp://localhost/a", "", "http://", "http://localhost:99999"]
)
def test_only_web_addresses_are_read(site, url):
    with pytest.raises(InputError, match="not a web address"):
        read_page(url)


@pytest.mark.parametrize("packed", [False, True])
def test_size_is_capped_after_unpacking(site, packed):
    body = b"a" * 3_000_000
    headers = {"Content_Encoding": "gzip"} if packed else {}
    url = site.serve("/a", gzip.compress(body) if packed else body, Content_Type="text/plain", **headers)
    page = read_page(url, allow=HERE, max_bytes=1000)
    assert (len(page.text), page.truncated) == (1000, True)


@pytest.mark.parametrize("opening", [b"HTTP/1.1 200 OK\r\nX-Slow: ", b"HTTP/1.1 200 OK\r\n\r\n"])
def test_a_server_that_drips_bytes_cannot_outlast_the_time_limit(site, opening):
    def drip(out):
        out.write(opening)
        for _ in range(500):
            out.write(b"a")
            time.sleep(0.02)

    site.routes["/a"] = drip
    with pytest.raises(SourceError, match="did not arrive within"):
        read_page(site.url + "/a", allow=HERE, timeout=0.2)


def test_errors_images_and_empty_pages_are_not_passed_off_as_text(site):
    for url, message in [
        (site.serve("/gone", "Not found", status=404), "404"),
        (site.serve("/a.png", b"\x89PNG", Content_Type="image/png"), "image/png"),
        (site.serve("/app", "<html><body><script>go()</script></body></html>"), "no readable text"),
    ]:
        with pytest.raises(SourceError, match=message):
            read_page(url, allow=HERE)


def test_offline_reads_nothing(site, monkeypatch):
    monkeypatch.setenv("ROADCREW_OFFLINE", "1")
    with pytest.raises(SourceError, match="offline"):
        read_page(site.serve("/a", "text"), allow=HERE)
    assert site.seen == []


def test_firecrawl_fetches_the_page_under_the_same_guard(site, monkeypatch):
    monkeypatch.setenv("FIRECRAWL_API_KEY", "fc-key")
    site.serve("/v2/scrape", {"data": {"markdown": "# Hi", "metadata": {"title": "T", "statusCode": 200}}})
    with pytest.raises(PrivateAddressError):
        read_page(site.url + "/a", firecrawl=True)
    page = read_page(site.url + "/a", allow=HERE, firecrawl=True)
    assert (page.title, page.text) == ("T", "# Hi")
    [seen] = site.seen
    assert seen.headers["Authorization"] == "Bearer fc-key"
    assert json.loads(seen.body)["url"] == site.url + "/a"
