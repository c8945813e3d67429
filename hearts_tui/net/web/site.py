"""The answers to HTTP requests: the page's own few files, its socket, or a refusal."""

import re
from contextlib import suppress
from http import HTTPStatus
from importlib.resources import files
from ipaddress import ip_address
from pathlib import PurePath
from typing import NamedTuple
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from hearts_tui.net.addresses import is_near
from hearts_tui.text import web as words

_SOCKET = "/socket"
_TEXT = "text/plain; charset=utf-8"
_NAMEABLE = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".png": "image/png",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "manifest-src 'self'; connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
    "Connection": "close",
}


def page_files() -> dict[str, tuple[str, bytes]]:
    """Return the content type and the content of each of the page's files, by URL path."""
    found = {
        f"/{file.name}": (_TYPES[suffix], file.read_bytes())
        for file in (files(__package__) / "page").iterdir()
        if (suffix := PurePath(file.name).suffix) in _TYPES
    }
    found["/"] = found.pop("/index.html")
    return found


class Answer(NamedTuple):
    """The answer to a request.

    With no `response`, the socket may open. `refusal` gives the log the reason for any refusal.
    """

    response: Response | None
    refusal: str = ""


class Site:
    """The web site. `url` is where visitors find it, if that is a proxy's address or a name."""

    def __init__(self, url: str, *, has_certificate: bool) -> None:
        self._url, self._has_certificate = urlsplit(url), has_certificate
        self._files = page_files()

    def answer(self, request: Request, peer: str) -> Answer:
        response, refusal = self._answer(request, peer)
        if response:
            policy = _POLICY.format(sockets=" ".join(self._sockets(request)))
            response.headers["Content-Security-Policy"] = policy
            response.body = b"" if request.method == "HEAD" else response.body
        return Answer(response, refusal)

    def _answer(self, request: Request, peer: str) -> Answer:
        """Route a request. A proxy may pass on the path of the page's address, or strip it."""
        if self._is_exposed(request, peer):
            return _refusal(HTTPStatus.FORBIDDEN, words.NOT_ENCRYPTED, words.CAME_UNENCRYPTED)
        if request.method not in ("GET", "HEAD"):
            status = HTTPStatus.METHOD_NOT_ALLOWED
            return _refusal(status, words.NO_SUCH_PAGE, words.OTHER_METHOD, Allow="GET, HEAD")
        path, folder = request.path.partition("?")[0], self._url.path.removesuffix("/")
        if path.startswith(f"{folder}/"):
            path = path.removeprefix(folder)
        if path == _SOCKET and self._is_from_own_page(request):
            return Answer(None)
        if path == _SOCKET:
            return _refusal(HTTPStatus.FORBIDDEN, words.OTHER_SITE, words.OTHER_ORIGIN)
        if path in self._files:
            return Answer(_response(HTTPStatus.OK, *self._files[path]))
        if folder and path == folder:
            return Answer(_response(HTTPStatus.FOUND, _TEXT, b"", Location=self._url.path))
        return _refusal(HTTPStatus.NOT_FOUND, words.NO_SUCH_PAGE, words.OTHER_PATH)

    def visitor(self, request: Request, peer: str) -> str:
        """Return the address that a wrong code counts against.

        Only a proxy that was declared with `--web-url` may name an address other than the peer's.
        """
        with suppress(ValueError):
            if self._url.netloc:
                return str(ip_address(_forwarded(request, peer, "For").partition("%")[0]))
        return peer

    def _is_exposed(self, request: Request, peer: str) -> bool:
        """Return whether the request has crossed the internet unencrypted."""
        if visitor := _forwarded(request, peer, "For"):
            scheme = _forwarded(request, peer, "Proto").lower() or self._url.scheme
            return scheme not in ("https", "wss") and not is_near(visitor)
        return not (self._has_certificate or is_near(peer))

    def _is_from_own_page(self, request: Request) -> bool:
        hosts = [host.lower() for host in request.headers.get_all("Host")]
        own = [f"{scheme}://{host}" for host in hosts for scheme in ("http", "https")]
        if self._url.netloc:
            own.append(f"{self._url.scheme}://{self._url.netloc.lower()}")
        origins = request.headers.get_all("Origin")
        return len(origins) == 1 and origins[0] in own

    def _sockets(self, request: Request) -> list[str]:
        """Return the socket sources for the content security policy.

        Safari 15 does not count a socket as 'self', so the page's own is spelt out for it. A policy
        cannot name an IPv6 address, so for one it must allow any socket.
        """
        hosts = filter(None, (*request.headers.get_all("Host")[:1], self._url.netloc))
        places = (f"//{host}" if _NAMEABLE.fullmatch(host) else "" for host in hosts)
        return [f"{scheme}:{place}" for place in dict.fromkeys(places) for scheme in ("ws", "wss")]


def _forwarded(request: Request, peer: str, what: str) -> str:
    """Return the last value of an X-Forwarded header from a nearby peer, or "".

    The host's proxy adds its value last. Anything before it is the visitor's own claim.
    """
    values = request.headers.get_all(f"X-Forwarded-{what}")
    return ",".join(values).split(",")[-1].strip() if values and is_near(peer) else ""


def _refusal(status: HTTPStatus, sentence: str, cause: str, **more: str) -> Answer:
    return Answer(_response(status, _TEXT, f"{sentence}\n".encode(), **more), cause)


def _response(status: HTTPStatus, kind: str, body: bytes, **more: str) -> Response:
    headers = Headers({**_HEADERS, **more, "Content-Type": kind, "Content-Length": str(len(body))})
    return Response(status.value, status.phrase, headers, body)
