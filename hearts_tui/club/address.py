"""The address of a club or a host. It is stored, so that invitations go on working."""

import msgspec

from hearts_tui.storage.database import Database
from hearts_tui.storage.shelves import Shelf

DEFAULT_PORT, DEFAULT_WEB_PORT = 2323, 2324
EVERY_ADDRESS = "0.0.0.0"
CLUB, HOST = "club", "host"


class Web(msgspec.Struct, frozen=True):
    """How the page for browsers is served. `url` is its address behind a proxy."""

    port: int = DEFAULT_WEB_PORT
    url: str = ""
    certificate: tuple[str, ...] = ()
    """The paths of a PEM certificate, and of its private key if that has a file of its own."""

    def direct_url(self, host: str) -> str:
        scheme = "https" if self.certificate else "http"
        return f"{scheme}://{f'[{host}]' if ':' in host else host}:{self.port}/"

    def page(self, host: str) -> str:
        return self.url or self.direct_url(host)


class Address(msgspec.Struct, frozen=True):
    """Where a server listens. If set, `public` goes in invitations in place of its own address."""

    port: int = DEFAULT_PORT
    listen: str = EVERY_ADDRESS
    public: str = ""
    title: str = "Hearts club"
    web: Web | None = None

    def link(self, host: str, code: str) -> str:
        """Return an invitation link, or "" if no web page is served.

        The code follows the #, which a browser does not send to any server.
        """
        return f"{self.web.page(host)}#{code}" if self.web else ""


def addresses_shelf(database: Database) -> Shelf[Address]:
    return Shelf(database, "addresses", Address)
