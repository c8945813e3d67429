"""Whom the page's server answers, and with what."""

import logging
import re
import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import ifaddr
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from websockets.exceptions import InvalidStatus

from hearts_tui.club.address import Address, Web
from hearts_tui.net.web.connection import Connection
from hearts_tui.net.web.links import link_warning
from hearts_tui.net.web.site import page_files
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text import web as words
from tests.browsers import Phone, fetch, open_socket, serving
from tests.guests import LOOPBACK, until
from tests.screens import in_loop

PUBLIC, PROXY = "93.184.216.34", "https://hearts.example.org/thursday/"


@pytest.fixture
def seem_to_come_from(monkeypatch):
    """Every connection is on the loopback address. The server is only told otherwise."""
    return lambda address: monkeypatch.setattr(Connection, "peer", address)


@pytest.fixture
def on_networks(monkeypatch):
    """The machine seems to have these addresses, each with the length of its prefix."""

    def pretend(*own):
        ips = [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, prefix, "wlan0") for ip, prefix in own]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("wlan0", "wlan0", ips)])

    return pretend


@pytest.fixture
def certificate(tmp_path):
    return certify(tmp_path / "hearts.pem")


def trusting(certificate):
    trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trust.load_verify_locations(certificate)
    return trust


def certify(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=hearts")
    signed = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(1))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(LOOPBACK))]), False)
        .sign(key, hashes.SHA256())
    )
    pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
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
            own = f"ws://{LOOPBACK}:{site.web_port} wss://{LOOPBACK}:{site.web_port}"
            assert f"connect-src 'self' {own};" in policy
            sources = re.findall("'.*?'|[*:]", policy.replace(own, ""))
            assert set(sources) == {"'none'", "'self'", "'script'"}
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
    trust = trusting(certificate)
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
@pytest.mark.parametrize(("scheme", "status"), [("https", 200), ("http", 403), ("ws", 403)])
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


@in_loop
async def test_a_socket_that_comes_through_traefik_opens(home):
    async with serving(home, url=PROXY) as site:
        sent = {"For": PUBLIC, "Host": "hearts.example.org", "Port": "443", "Proto": "wss"}
        headers = {f"X-Forwarded-{name}": value for name, value in sent.items()}
        options = {"origin": "https://hearts.example.org", "additional_headers": headers}
        await (await Phone.join(site.web_port, site.code, **options)).until("Open a table")


@in_loop
async def test_the_page_is_found_whether_or_not_a_proxy_takes_its_path_off(home):
    async with serving(home, url=PROXY) as site:
        for path, (_, content) in page_files().items():
            for asked in (path, f"/thursday{path}"):
                assert (await fetch(site.web_port, asked))[::2] == (200, content)
        status, headers, _ = await fetch(site.web_port, "/thursday")
        assert (status, headers["Location"]) == (302, "/thursday/")
        assert "wss://hearts.example.org;" in headers["Content-Security-Policy"]
        assert (await fetch(site.web_port, "/friday/"))[0] == 404


@pytest.mark.parametrize("host", ["[fd00::1]:2324", "x; script-src *"])
@in_loop
async def test_a_host_that_a_policy_cannot_name_is_not_written_into_it(home, host):
    async with serving(home) as site:
        _, headers, _ = await fetch(site.web_port, headers={"Host": host})
        assert "connect-src 'self' ws: wss:; base-uri" in headers["Content-Security-Policy"]


@in_loop
async def test_head_is_answered_as_get_is_but_with_no_body(home):
    async with serving(home) as site:
        status, headers, body = await fetch(site.web_port, method="HEAD")
        assert (status, int(headers["Content-Length"]), body) == (
            200,
            len(page_files()["/"][1]),
            b"",
        )


@in_loop
async def test_each_refusal_is_logged_with_its_cause_and_never_a_code(
    home, caplog, seem_to_come_from
):
    caplog.set_level(logging.INFO)
    async with serving(home) as site:
        port, own = site.web_port, {"Origin": f"http://{LOOPBACK}:{site.web_port}"}
        await fetch(port), await fetch(port, method="HEAD")
        await fetch(port, f"/%23{site.code}"), await fetch(port, method="POST")
        await fetch(port, "/socket"), await fetch(port, "/socket", own)
        seem_to_come_from(PUBLIC)
        for _ in range(30):
            await fetch(port)
    causes = words.OTHER_PATH, words.OTHER_METHOD, words.OTHER_ORIGIN, words.NO_UPGRADE
    assert caplog.messages == [
        *(f"The page refused {LOOPBACK}: {cause}" for cause in causes),
        *[f"The page refused {PUBLIC}: {words.CAME_UNENCRYPTED}"] * 11,
    ]


@in_loop
async def test_a_phone_on_the_same_network_gets_in_whatever_its_address(
    home, seem_to_come_from, on_networks
):
    on_networks(("93.184.216.7", 24), ("2606:2800:220:1::7", 128), ("94.0.0.7", 8))
    near = PUBLIC, f"::ffff:{PUBLIC}", "2606:2800:220:1:abcd::1", "94.0.9.9"
    async with serving(home) as site:
        for address in (*near, "93.184.217.34", "2606:2800:220:2::1", "94.1.0.7"):
            seem_to_come_from(address)
            assert (await fetch(site.web_port))[0] == (200 if address in near else 403)
        seem_to_come_from(PUBLIC)
        relayed = {"X-Forwarded-For": "93.184.217.34", "X-Forwarded-Proto": "http"}
        assert (await fetch(site.web_port, headers=relayed))[0] == 403


@pytest.mark.parametrize(
    ("own", "listen", "host", "url", "warning"),
    [
        ("192.168.1.20", "0.0.0.0", "192.168.1.20", "", ""),
        ("192.168.1.20", "0.0.0.0", "den.local", "", ""),
        ("192.168.1.20", LOOPBACK, LOOPBACK, PROXY, ""),
        ("192.168.1.20", LOOPBACK, LOOPBACK, "", "only on this computer.* --listen 0.0.0.0"),
        ("192.168.1.20", LOOPBACK, "den.local", "", "cannot work.* --listen 0.0.0.0"),
        ("2606:2800:220:1::7", "0.0.0.0", "localhost", "", "only on this computer.* --listen ::"),
        ("192.168.1.20", "0.0.0.0", "fd00::7", "", "cannot work.* --listen ::"),
        ("192.168.1.20", "0.0.0.0", "hearts.example.org", "", "own network. For .* --certificate"),
        ("192.168.1.20", "0.0.0.0", "", "http://hearts.example.org/", "not encrypted"),
        (PUBLIC, "0.0.0.0", PUBLIC, "", r"own network \(93.184.216.0/24\)"),
    ],
)
def test_the_host_is_told_of_a_link_that_cannot_work(on_networks, own, listen, host, url, warning):
    on_networks((own, 24))
    told = link_warning(Address(listen=listen, web=Web(url=url)), host)
    assert re.search(warning or "^$", told)


def test_and_of_a_certificate_for_another_name(certificate):
    address = Address(web=Web(certificate=(str(certificate),)))
    assert f"the certificate is for {LOOPBACK}" in link_warning(address, "192.168.1.20")


@in_loop
async def test_a_renewed_certificate_is_used_and_a_broken_one_is_not(home, certificate, caplog):
    old = trusting(certificate)
    async with serving(home, certificate=(str(certificate),)) as site:
        certificate.write_text("half a file")
        assert (await fetch(site.web_port, ssl=old))[0] == 200
        assert "keeps its old certificate" in caplog.text
        assert (await fetch(site.web_port, ssl=trusting(certify(certificate))))[0] == 200
        with pytest.raises(ssl.SSLError):
            await fetch(site.web_port, ssl=old)
        with suppress(IndexError, ConnectionError):  # plain HTTP gets no answer
            await fetch(site.web_port)
        await until(lambda: words.NO_TLS in caplog.text, timeout=5)
