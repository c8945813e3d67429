"""Whom the page's server answers, and with what."""

import re
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from websockets.exceptions import InvalidStatus

from hearts_tui.net.web.connection import Connection
from hearts_tui.net.web.site import page_files
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text import web as words
from tests.browsers import Phone, fetch, open_socket, serving
from tests.guests import LOOPBACK
from tests.screens import in_loop

PUBLIC, PROXY = "93.184.216.34", "https://hearts.example.org/thursday/"


@pytest.fixture
def seem_to_come_from(monkeypatch):
    """Every connection is on the loopback address. The server is only told otherwise."""
    return lambda address: monkeypatch.setattr(Connection, "peer", address)


@pytest.fixture
def certificate(tmp_path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=hearts")
    signed = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(1))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(LOOPBACK))]), False)
        .sign(key, hashes.SHA256())
    )
    pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    path = tmp_path / "hearts.pem"
    path.write_bytes(
        signed.public_bytes(pem) + key.private_bytes(pem, form, serialization.NoEncryption())
    )
    return path


def test_the_page_is_small_and_names_nothing_but_its_own_files():
    files = page_files()
    assert sum(len(content) for _, content in files.values()) < 60_000
    text = b"".join(content for kind, content in files.values() if kind != "image/png").decode()
    named = re.findall(r'(?:href=|src=|"src": |from )"(?:\./)?(.*?)"', text)
    assert {f"/{name}" for name in named} == files.keys() - {"/"}
    assert not re.search(r"://|url\(|@import ['\"]", text)


@in_loop
async def test_only_the_pages_own_files_are_served_and_always_under_a_strict_policy(home):
    async with serving(home) as site:
        wrong = "/server.py", "/../server.py", "/%2e%2e/site.py", "/messages.d.ts", "//", "/page/"
        for path, wanted in [*((path, 200) for path in page_files()), *((p, 404) for p in wrong)]:
            status, headers, _ = await fetch(site.web_port, path)
            policy = headers["Content-Security-Policy"]
            assert (status, headers["Referrer-Policy"]) == (wanted, "no-referrer")
            assert policy.startswith("default-src 'none'")
            assert set(re.findall("'.*?'|[*:]", policy)) == {"'none'", "'self'", "'script'"}
            assert "frame-ancestors 'none'" in policy
        assert (await fetch(site.web_port, method="POST"))[0] == 405


@pytest.mark.parametrize("origin", [None, "null", "https://example.org", f"http://{LOOPBACK}:1"])
@in_loop
async def test_another_sites_page_cannot_open_the_socket(home, origin):
    async with serving(home) as site:
        with pytest.raises(InvalidStatus, match="403"):
            await open_socket(site.web_port, origin=origin)


@in_loop
async def test_plain_http_is_for_private_networks_and_tailscale_alone(home, seem_to_come_from):
    async with serving(home) as site:
        for address in ("192.168.1.7", "10.0.0.2", "100.101.102.103", "fd7a:115c:a1e0::1", "::1"):
            seem_to_come_from(address)
            assert (await fetch(site.web_port))[0] == 200
        for address in (PUBLIC, "2606:2800:220:1::1", f"::ffff:{PUBLIC}"):
            seem_to_come_from(address)
            claim = {"X-Forwarded-For": "10.0.0.2", "X-Forwarded-Proto": "https"}
            status, _, body = await fetch(site.web_port, headers=claim)
            assert (status, body.decode().strip()) == (403, words.NOT_ENCRYPTED)
            with pytest.raises(InvalidStatus, match="403"):
                await open_socket(site.web_port)


@in_loop
async def test_a_certificate_lets_the_public_in(home, certificate, seem_to_come_from):
    trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trust.load_verify_locations(certificate)
    seem_to_come_from(PUBLIC)
    async with serving(home, certificate=(str(certificate),)) as site:
        assert (await fetch(site.web_port, ssl=trust))[0] == 200
        await (await Phone.join(site.web_port, site.code, ssl=trust)).until("Open a table")


@in_loop
async def test_a_certificate_that_cannot_be_used_is_named(home, certificate):
    certificate.write_text(certificate.read_text().partition("-----BEGIN PRIVATE")[0])
    for path, cause in ((certificate, "and its private key"), (home / "none.pem", "cannot read")):
        with pytest.raises(HeartsError, match=cause):
            async with serving(home, certificate=(str(path),)):
                pass


@pytest.mark.parametrize("url", [PROXY, ""])
@pytest.mark.parametrize(("scheme", "status"), [("https", 200), ("http", 403)])
@in_loop
async def test_a_proxy_must_itself_encrypt_for_the_public(home, url, scheme, status):
    async with serving(home, url=url) as site:
        forwarded = {"X-Forwarded-For": f"10.0.0.2, {PUBLIC}", "X-Forwarded-Proto": scheme}
        assert (await fetch(site.web_port, headers=forwarded))[0] == status


@pytest.mark.parametrize(("url", "counted"), [(PROXY, PUBLIC), ("", LOOPBACK)])
@in_loop
async def test_only_a_declared_proxy_says_whose_a_wrong_try_is(home, url, counted):
    async with serving(home, url=url) as site:
        options = {"origin": "https://hearts.example.org"} if url else {}
        forwarded = {"X-Forwarded-For": f"10.0.0.2, {PUBLIC}", "X-Forwarded-Proto": "https"}
        phone = await Phone.join(site.web_port, "wrong", additional_headers=forwarded, **options)
        await phone.until_gone()
        assert [*site.gate._wrong] == [counted]
