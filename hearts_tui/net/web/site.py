"""Who is served over HTTP, and with what: the page's own few files, or its socket."""

from http import HTTPStatus
from importlib.resources import files
from ipaddress import ip_address
from pathlib import PurePath
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from hearts_tui.text import web as words

_SOCKET = "/socket"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".png": "image/png",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
    "Connection": "close",
}


def page_files() -> dict[str, tuple[str, bytes]]:
    """Each one's type and content, by the path that it is served at."""
    found = {
        f"/{file.name}": (_TYPES[suffix], file.read_bytes())
        for file in (files(__package__) / "page").iterdir()
        if (suffix := PurePath(file.name).suffix) in _TYPES
    }
    found["/"] = found.pop("/index.html")
    return found


class Site:
    """`url` is where visitors find the page, if that is a proxy's address or a name."""

    def __init__(self, url: str, *, has_certificate: bool) -> None:
        self._url, self._has_certificate = urlsplit(url), has_certificate
        self._files = page_files()

    def answer(self, request: Request, peer: str) -> Response | None:
        """None lets the socket open."""
        if self._is_exposed(request, peer):
            return _refusal(HTTPStatus.FORBIDDEN, words.NOT_ENCRYPTED)
        if request.method != "GET":
            return _refusal(HTTPStatus.METHOD_NOT_ALLOWED, words.NO_SUCH_PAGE)
        path = request.path.partition("?")[0]
        if path == _SOCKET:
            is_own = self._is_from_own_page(request)
            return None if is_own else _refusal(HTTPStatus.FORBIDDEN, words.OTHER_SITE)
        if path in self._files:
            return _response(HTTPStatus.OK, *self._files[path])
        return _refusal(HTTPStatus.NOT_FOUND, words.NO_SUCH_PAGE)

    def visitor(self, request: Request, peer: str) -> str:
        """The address that a wrong code counts against. Only a declared proxy may name another."""
        return (self._url.netloc and _forwarded(request, peer, "For")) or peer

    def _is_exposed(self, request: Request, peer: str) -> bool:
        """Whether the request has crossed the internet unencrypted."""
        if visitor := _forwarded(request, peer, "For"):
            scheme = _forwarded(request, peer, "Proto") or self._url.scheme
            return _is_public(visitor) and scheme != "https"
        return _is_public(peer) and not self._has_certificate

    def _is_from_own_page(self, request: Request) -> bool:
        hosts = [host.lower() for host in request.headers.get_all("Host")]
        own = [f"{scheme}://{host}" for host in hosts for scheme in ("http", "https")]
        if self._url.netloc:
            own.append(f"{self._url.scheme}://{self._url.netloc.lower()}")
        origins = request.headers.get_all("Origin")
        return len(origins) == 1 and origins[0] in own


def _forwarded(request: Request, peer: str, what: str) -> str:
    """What the host's proxy adds comes last. Anything before it is the visitor's own claim."""
    values = [] if _is_public(peer) else request.headers.get_all(f"X-Forwarded-{what}")
    return ",".join(values).split(",")[-1].strip()


def _is_public(address: str) -> bool:
    """Tailscale's addresses are not, nor are those of a home or an office."""
    try:
        found = ip_address(address)
    except ValueError:
        return True
    return (getattr(found, "ipv4_mapped", None) or found).is_global


def _refusal(status: HTTPStatus, sentence: str) -> Response:
    return _response(status, "text/plain; charset=utf-8", f"{sentence}\n".encode())


def _response(status: HTTPStatus, kind: str, body: bytes) -> Response:
    headers = Headers({**_HEADERS, "Content-Type": kind, "Content-Length": str(len(body))})
    return Response(status.value, status.phrase, headers, body)
