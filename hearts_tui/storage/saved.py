"""A game as it is stored: its seed and its moves, in one self-contained, checksummed text."""

import json
import os
import time
import zlib
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hearts_tui.engine.deal import fingerprint
from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand
from hearts_tui.rules.cards import QUEEN_OF_SPADES, parse_cards, write_cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.rules.names import DEFAULT_NAMES, Names, make_name
from hearts_tui.rules.scoring import Scores, places
from hearts_tui.rules.seats import HUMAN
from hearts_tui.rules.tricks import cards_played, cards_taken
from hearts_tui.wording import PLACES

MARK = b"hearts-game:"
Entry = dict[str, Any]


class DamagedError(HeartsError):
    """Stored data is not what was written."""


@dataclass(frozen=True, slots=True)
class SavedGame:
    """`revision` counts changes to the moves, so a terminal can tell when it has fallen behind."""

    game: Game
    seed: int
    level: str
    edition: str
    players: Names
    assisted: bool = False
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    created: float = field(default_factory=time.time)
    revision: int = 0

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.seed)

    @property
    def shown_seed(self) -> int | None:
        """The seed is kept back until the game is over."""
        return self.seed if self.game.is_over else None

    def copy(self) -> "SavedGame":
        """The same position as a game of its own."""
        return SavedGame(
            self.game, self.seed, self.level, self.edition, self.players, self.assisted
        )


class Summary(NamedTuple):
    """What lists and statistics need to know of a game, without replaying it."""

    id: str
    created: float
    touched: float
    seed: str
    level: str
    preset: str
    assisted: bool
    par: float | None
    over: bool
    hands: int
    totals: Scores
    queens: int
    moons_shot: int
    moons_allowed: int

    @property
    def when(self) -> str:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(self.touched))

    @property
    def state(self) -> str:
        return PLACES[places(self.totals)[HUMAN]] if self.over else f"hand {self.hands}"


def entry_of(saved: SavedGame, touched: float) -> Entry:
    game = saved.game
    shooters = [hand.shooter for hand in game.finished_hands]
    taken = [cards_taken(hand.tricks)[HUMAN] for hand in game.finished_hands]
    return {
        "id": saved.id,
        "revision": saved.revision,
        "created": saved.created,
        "touched": touched,
        "seed": str(saved.seed),
        "level": saved.level,
        "edition": saved.edition,
        "players": saved.players,
        "assisted": saved.assisted,
        "rules": game.rules.to_dict(),
        "par": None,
        "over": game.is_over,
        "hands": len(game.hands),
        "totals": game.totals,
        "queens": sum(QUEEN_OF_SPADES in cards for cards in taken),
        "moons_shot": shooters.count(HUMAN),
        "moons_allowed": len(shooters) - shooters.count(HUMAN) - shooters.count(None),
        "moves": [_write_moves(hand) for hand in game.hands],
    }


def _write_moves(hand: Hand) -> str:
    """The four passes and then the play, parted by slashes."""
    return "/".join(map(write_cards, (*hand.passes, cards_played(hand.tricks))))


def summary_of(entry: Entry) -> Summary:
    known = entry | {"preset": entry["rules"]["preset"], "totals": tuple(entry["totals"])}
    return Summary._make([known[name] for name in Summary._fields])


def replay(entry: Entry) -> SavedGame:
    """Play the stored moves through the engine."""
    try:
        game, seed = Game(Rules.from_dict(entry["rules"])), int(entry["seed"])
        for moves in entry["moves"]:
            game = game.with_next_hand(seed)
            hand = game.hand
            *passes, plays = map(parse_cards, moves.split("/"))
            for seat, cards in enumerate(passes):
                hand = hand.after(seat, cards) if cards else hand
            for card in plays:
                hand = hand.after(hand.due[0], (card,))
            game = game.with_hand(hand)
        players = tuple(map(make_name, entry["players"], DEFAULT_NAMES))
    except (HeartsError, LookupError, ValueError) as error:
        raise DamagedError("its moves do not make a game") from error
    kept = {key: entry[key] for key in ("assisted", "id", "created", "revision")}
    return SavedGame(game, seed, entry["level"], entry["edition"], players, **kept)


def seal(entry: Entry) -> bytes:
    """The mark, a checksum, the JSON and a line end: enough to find it again in a wrecked file."""
    body = json.dumps(entry, separators=(",", ":")).encode()
    return b"%s%08x%s\n" % (MARK, zlib.crc32(body), body)


def unseal(sealed: object) -> Entry:
    if isinstance(sealed, bytes):
        start = len(MARK) + 8
        body = sealed[start:-1]
        if sealed[:start] == b"%s%08x" % (MARK, zlib.crc32(body)) and body:
            return dict(json.loads(body))
    raise DamagedError("a game does not match its checksum")
