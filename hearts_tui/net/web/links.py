"""Whether the link that a host hands out can work, and what to do if it cannot."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from urllib.parse import urlsplit

from hearts_tui.club.address import Address
from hearts_tui.net.addresses import addresses, is_public, shared_network
from hearts_tui.text import web as words

_LOCAL_NAMES = ".local", ".lan", ".home", ".home.arpa", ".internal", ".ts.net", ".fritz.box"


def link_warning(address: Address, host: str) -> str:
    """Return a warning of who cannot use a link to this host, or "". No name is looked up."""
    if not (web := address.web):
        return ""
    link = urlsplit(web.page(host))
    host, number = link.hostname or "", _as_number(link.hostname or "")
    listen = _as_number(address.listen)
    if host == "localhost" or (number and number.is_loopback):
        remedy = (
            "Give --web-url the proxy's own name" if web.url else _loopback_remedy(address.listen)
        )
        return words.ONLY_THIS_MACHINE.format(remedy=remedy)
    if not web.url and listen and listen.is_loopback:
        return words.NOT_LISTENING.format(host=host, listen=listen, wanted="0.0.0.0")
    if not web.url and number and listen and number.version != listen.version:
        wanted = "::" if number.version == 6 else "0.0.0.0"
        return words.NOT_LISTENING.format(host=host, listen=listen, wanted=wanted)
    if link.scheme == "https":
        return "" if web.url else _certificate_warning(web.certificate[0], host)
    if not (is_public(host) if number else "." in host and not host.endswith(_LOCAL_NAMES)):
        return ""
    network = shared_network(host)
    return words.ONLY_NEARBY.format(host=host, network=f" ({network})" if network else "")


def _as_number(host: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        return ip_address(host)
    return None


def _loopback_remedy(listen: str) -> str:
    for every in ("0.0.0.0", "::"):
        number = _as_number(addresses(every)[0])
        if number and not number.is_loopback:
            return f"Use {number}" if every == listen else f"Start again with --listen {every}"
    return "Join a network and start again"


def _certificate_warning(path: str, host: str) -> str:
    from cryptography import x509

    with suppress(OSError, ValueError, x509.ExtensionNotFound):
        extensions = x509.load_pem_x509_certificates(Path(path).read_bytes())[0].extensions
        listed = extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        names = [str(name.value).lower() for name in listed]
        if names and not {host, f"*.{host.partition('.')[2]}"} & {*names}:
            return words.OTHER_NAME.format(host=host, name=names[0])
    return ""
