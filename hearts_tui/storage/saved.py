"""A game as it is stored: its seed and its moves."""

import os
import time
from dataclasses import dataclass, field, replace

from hearts_tui.engine.deal import fingerprint
from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand
from hearts_tui.formats.names import DEFAULT_NAMES, Names, make_name
from hearts_tui.formats.record import Record
from hearts_tui.rules.cards import QUEEN_OF_SPADES, parse_cards, write_cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.rules.tricks import cards_played, cards_taken
from hearts_tui.storage.entries import DamagedError, GameEntry


@dataclass(frozen=True, slots=True)
class SavedGame:
    """`revision` counts changes to the moves, so a terminal can tell when it has fallen behind."""

    game: Game
    seed: int
    level: str
    edition: str
    players: Names
    assisted: bool = False
    seat: int = 0
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    created: float = field(default_factory=time.time)
    revision: int = 0
    friends: bool = False

    @property
    def record(self) -> Record:
        """The seed is kept back until the game is over, and with friends so is the hand in play."""
        game, seed = self.game, self.seed if self.game.is_over else None
        if self.friends:
            return Record(game.finished, self.players, None, None, fingerprint(self.seed), seed)
        return Record(game, self.players, self.level, self.edition, fingerprint(self.seed), seed)

    def copy(self) -> "SavedGame":
        """The same position as a game of its own."""
        return replace(self, id=os.urandom(8).hex(), created=time.time(), revision=0)


_AS_THEY_ARE = "level", "edition", "assisted", "seat", "id", "created", "revision", "friends"


def entry_of(saved: SavedGame, touched: float) -> GameEntry:
    game, finished = saved.game, saved.game.finished.hands
    moons = [saved.seat in hand.shooters for hand in finished if hand.moon]
    taken = [cards_taken(game.rules, hand.tricks)[saved.seat] for hand in finished]
    points = sum(hand.scores[saved.seat] for hand in finished) if game.rules.exact_reset else None
    return GameEntry(
        **{name: getattr(saved, name) for name in _AS_THEY_ARE},
        touched=touched,
        seed=str(saved.seed),
        players=saved.players,
        rules=game.rules.to_dict(),
        over=game.is_over,
        hands=len(game.hands),
        totals=game.totals,
        points=points,
        queens=sum(QUEEN_OF_SPADES in cards for cards in taken),
        moons_shot=moons.count(True),
        moons_allowed=moons.count(False),
        moves=tuple(map(write_moves, game.hands)),
    )


def write_moves(hand: Hand) -> str:
    return "/".join(map(write_cards, (*hand.passes, cards_played(hand.tricks))))


def replay(entry: GameEntry) -> SavedGame:
    """Play the stored moves through the engine."""
    try:
        game, seed = Game(Rules.from_dict(entry.rules)), int(entry.seed)
        for moves in entry.moves:
            game = game.with_next_hand(seed)
            hand = game.hand
            *passes, plays = map(parse_cards, moves.split("/"))
            for seat, cards in enumerate(passes):
                hand = hand.after(seat, cards) if cards else hand
            for card in plays:
                hand = hand.after(hand.due[0], (card,))
            game = game.with_hand(hand)
    except (HeartsError, LookupError, ValueError) as error:
        raise DamagedError("its moves do not make a game") from error
    players = tuple(map(make_name, entry.players, DEFAULT_NAMES))
    return SavedGame(game, seed, players=players, **{n: getattr(entry, n) for n in _AS_THEY_ARE})
