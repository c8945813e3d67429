"""Picks whatever is still whole out of a damaged file of games."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from hearts_tui.storage.saved import MARK, DamagedError, Entry, unseal

_SEALED = re.compile(re.escape(MARK) + rb"[ -~]*\n")
_GAME_ID = re.compile(rb'\{"id":"([0-9a-f]{16})"')


class Salvage(NamedTuple):
    games: list[Entry]
    analyses: list[Entry]
    lost: int
    """Games of which only a piece is left."""


def salvage(data: bytes, rows: Iterable[object]) -> Salvage:
    """An entry is found by its mark in the raw bytes; only one that spans pages needs `rows`."""
    entries = []
    for sealed in (*_SEALED.findall(data), *rows):
        with suppress(DamagedError):
            entries.append(unseal(sealed))
    versions = sorted(
        (entry for entry in entries if "moves" in entry),
        key=lambda game: (game["revision"], game["touched"], game["par"] is not None),
    )
    newest = {game["id"]: game for game in versions}
    lost = {game_id.decode() for game_id in _GAME_ID.findall(data)} - newest.keys()
    return Salvage(list(newest.values()), [entry for entry in entries if "key" in entry], len(lost))
