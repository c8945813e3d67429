"""The rounds of a match. In each round, every arrangement of the players has the same deals."""

import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import product

from hearts_tui.arena.outside import OutsideBot
from hearts_tui.engine.deal import deal
from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand
from hearts_tui.players import cast, levels
from hearts_tui.players.thinking import Player, Stop, check
from hearts_tui.rules.cards import Cards, write_cards
from hearts_tui.rules.errors import HeartsError, quoted
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.rules.scoring import Scores
from hearts_tui.rules.view import SeatView

COMMAND = "cmd:"
Arrangement = tuple[int, ...]
"""Who sits in each seat: 0 for the first player, and 1 for the second."""

MOST_HANDS = 200
"""A game is stopped after this many hands, and the lowest total wins."""


@dataclass(frozen=True)
class Match:
    players: tuple[str, str]
    rules: Rules
    seed: int
    whole_games: bool = False
    timeout: float = 10
    keeps_cards: bool = False
    """Whether a round keeps its hands whole, for a closer look at how they were played."""

    @property
    def arrangements(self) -> tuple[Arrangement, ...]:
        """Every arrangement that seats both players, with partners on the same side.

        Whole games with four seats and no partners use only four of them.
        """
        rules = self.rules
        if self.whole_games and rules.seats == 4 and not rules.partners:
            return (0, 1, 0, 1), (1, 0, 1, 0), (0, 0, 1, 1), (1, 1, 0, 0)
        pair = len(rules.side(0))
        every = product((0, 1), repeat=rules.seats // pair)
        return tuple(sides * pair for sides in every if len(set(sides)) == 2)


@dataclass
class Round:
    """The results of one round.

    `hands` has each hand's arrangement, scores and shooters, and `games` has each game's
    arrangement and places.
    """

    number: int
    hands: list[tuple[Arrangement, Scores, tuple[int, ...]]] = field(default_factory=list)
    games: list[tuple[Arrangement, tuple[int, ...]]] = field(default_factory=list)
    played: list[tuple[Arrangement, Hand]] = field(default_factory=list)
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))


class _Contestant:
    """A player that is timed, and is not asked the same question twice in a round.

    Its first choice is not timed, since that is when it loads.
    """

    def __init__(self, name: str, player: Player) -> None:
        self.name, self._player = name, player
        self._loaded = False
        self.begin_round([])

    def begin_round(self, seconds: list[float]) -> None:
        self._answers: dict[SeatView, Cards] = {}
        self._seconds = seconds

    def __call__(self, view: SeatView, stop: Stop) -> Cards:
        if view not in self._answers:
            check(stop)
            start = time.perf_counter()
            try:
                self._answers[view] = self._player(view, stop)
            except HeartsError as error:
                raise _blame(self.name, error) from None
            if len(view.legal) > 1:
                if self._loaded:
                    self._seconds.append(time.perf_counter() - start)
                self._loaded = True
        return self._answers[view]


def _blame(name: str, fault: object) -> HeartsError:
    return HeartsError(f"{quoted(name, 60)} {fault}" if name.startswith(COMMAND) else fault)


def play_rounds(match: Match, numbers: Iterable[int], stop: Stop) -> Iterator[Round]:
    with ExitStack() as bots:
        contestants = []
        for name in match.players:
            player = (cast.player if name in cast.CAST else levels.player)(name, match.seed)
            if name.startswith(COMMAND):
                try:
                    bot = OutsideBot(name.removeprefix(COMMAND), match.timeout)
                except HeartsError as error:
                    raise _blame(name, error) from None
                player = bots.enter_context(closing(bot))
            contestants.append(_Contestant(name, player))
        for number in numbers:
            yield _play_round(match, number, contestants, stop)


def _play_round(match: Match, number: int, contestants: list[_Contestant], stop: Stop) -> Round:
    result = Round(number)
    for contestant, seconds in zip(contestants, result.seconds, strict=True):
        contestant.begin_round(seconds)
    seed = int.from_bytes(sha256(f"arena/{match.seed}/{number}".encode()).digest()[:16])
    rules = match.rules
    first = Game(rules).with_deal(
        deal(rules, seed, 1), rules.direction(1 if match.whole_games else number + 1)
    )
    for arrangement in match.arrangements:
        seated = [contestants[side] for side in arrangement]
        game = first
        while True:
            game = game.with_hand(hand := _play_hand(game.hand, seated, stop))
            result.hands.append((arrangement, hand.scores, hand.shooters))
            if match.keeps_cards:
                result.played.append((arrangement, hand))
            if not match.whole_games or game.is_over or len(game.hands) >= MOST_HANDS:
                break
            game = game.with_next_hand(seed)
        if match.whole_games:
            result.games.append((arrangement, game.places))
    return result


def _play_hand(hand: Hand, seated: list[_Contestant], stop: Stop) -> Hand:
    try:
        while hand.due:
            seat = hand.due[0]
            hand = hand.after(seat, seated[seat](hand.view(seat), stop))
    except IllegalMoveError as error:
        culprit = seated[hand.due[0]]
        cards = write_cards(error.cards[:5]) or "no card"
        raise _blame(culprit.name, f"made an illegal move: it chose {cards} but {error}") from None
    return hand
