"""Where a club or a host is found. It is remembered, so that the lines go on working."""

import msgspec

from hearts_tui.storage.database import Database
from hearts_tui.storage.shelves import Shelf

DEFAULT_PORT = 2323
EVERY_ADDRESS = "0.0.0.0"
CLUB, HOST = "club", "host"


class Address(msgspec.Struct, frozen=True):
    """`public` goes in the lines, in place of one of the machine's own addresses."""

    port: int = DEFAULT_PORT
    listen: str = EVERY_ADDRESS
    public: str = ""
    title: str = "Hearts club"


def addresses_shelf(database: Database) -> Shelf[Address]:
    return Shelf(database, "addresses", Address)
