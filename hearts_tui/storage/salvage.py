"""Picks whatever is still whole out of a damaged file of games."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from hearts_tui.storage.entries import MARK, GameEntry, ShelfEntry
from hearts_tui.storage.migrations import entry_in

_SEALED = re.compile(re.escape(MARK) + rb"[ -~]*\n")
_GAME_ID = re.compile(rb'\{"id":"([0-9a-f]{16})"')


class Salvage(NamedTuple):
    games: list[GameEntry]
    shelved: list[ShelfEntry]
    lost: int
    """Games of which only a piece is left."""


def salvage(data: bytes, rows: Iterable[object]) -> Salvage:
    """An entry is found by its mark in the raw bytes; only one that spans pages needs `rows`."""
    found = filter(None, map(entry_in, (*_SEALED.findall(data), *rows)))
    entries = sorted(found, key=lambda entry: entry.touched)
    versions = [entry for entry in entries if isinstance(entry, GameEntry)]
    versions.sort(key=lambda game: (game.revision, game.touched, _pars(game)))
    newest = {game.id: game for game in versions}
    lost = {game_id.decode() for game_id in _GAME_ID.findall(data)} - newest.keys()
    shelved = [entry for entry in entries if isinstance(entry, ShelfEntry)]
    games = sorted(newest.values(), key=lambda game: (game.created, game.id))
    return Salvage(games, shelved, len(lost))


def _pars(game: GameEntry) -> int:
    return sum(result.par is not None for result in game.results)
