"""The story of a finished game, made from its hands. Whoever reads it is "you"."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from hearts_tui.engine.game import Game
from hearts_tui.engine.hand import Hand
from hearts_tui.formats.names import Names
from hearts_tui.rules import scoring
from hearts_tui.rules.tricks import cards_taken
from hearts_tui.table.credit import credits_of
from hearts_tui.table.seat import Seat
from hearts_tui.text.wording import PLACES, counted, listed

_SEAT = "'s seat"
LOWEST_WINS = "The lowest total wins"
_MANY_CHANGES = 4
"""The lead must change this often for the story to count the changes."""


class Side(NamedTuple):
    """A player, or two partners, and how their game went. Hands are numbered from 1."""

    seats: tuple[int, ...]
    names: Names
    is_own: bool
    place: int
    """The place among the sides, so partners who lose are second."""
    totals: tuple[int, ...]
    """The total after each hand."""
    leads: tuple[bool, ...]
    """Whether the side was first after each hand, alone or level with another."""
    moons: tuple[int, ...]

    @property
    def total(self) -> int:
        return self.totals[-1]


def is_clean(hand: Hand, seat: int) -> bool:
    """Return whether the seat took no penalty card, and was given nothing by another's moon."""
    penalties, taken = hand.rules.penalty_cards, cards_taken(hand.rules, hand.tricks)[seat]
    return bool(penalties) and penalties.isdisjoint(taken) and hand.scores[seat] <= 0


def in_hands(numbers: Sequence[int]) -> str:
    """Return words such as `in hand 4` or `in hands 2 and 7`, or count them if they are many."""
    if len(numbers) > 3:
        return f"in {len(numbers)} hands"
    return f"in hand{'s' if len(numbers) > 1 else ''} {listed([str(n) for n in numbers])}"


def _named(sides: Iterable[Side]) -> str:
    """Name the players of these sides, with the reader first."""
    return listed(
        [name for side in sorted(sides, key=lambda s: not s.is_own) for name in side.names]
    )


def in_short(name: str) -> str:
    """Return a name from `as_told` for where it does not fit. Brackets then mark a seat."""
    return f"({name.removesuffix(_SEAT)})" if name.endswith(_SEAT) else name


def as_told(seat: Seat) -> tuple[Game, Names, int | None, tuple[int, ...]]:
    """Return a finished game, its names, its reader and its places, for telling who won.

    A seat that gives its person no result is not called by their name alone, and nobody is told
    "you win" unless the win is theirs.
    """
    credits, me = credits_of(seat.participants, seat.finished.totals), seat.number
    names = (n if c.has_result else n + _SEAT for n, c in zip(seat.names, credits, strict=True))
    if me is not None:
        best = min(credits[n].place for n in seat.finished.rules.side(me))
        me = me if credits[me].has_result and credits[me].place == best else None
    return seat.finished, tuple(names), me, seat.places


class Story:
    """What happened in a finished game, as told to the seat `me`, or to a watcher if it is `None`.

    `sides` go from first place down. `final` has the seats' places, if a forfeit has changed them.
    """

    def __init__(self, game: Game, names: Names, me: int | None, final: Sequence[int] = ()) -> None:
        self._game, rules = game, game.rules
        history = [*(hand.before for hand in game.hands[1:]), game.totals]
        shooters = [hand.shooters for hand in game.hands]
        teams = sorted({rules.side(seat) for seat in range(rules.seats)})
        by_totals = scoring.places(tuple(game.totals[seats[0]] for seats in teams))
        places = scoring.places(tuple(min((final or game.places)[n] for n in t) for t in teams))
        if final and 1 not in final:  # everyone left the game to a stand-in
            places = tuple(max(place, 2) for place in places)
        self._is_by_totals = places == by_totals

        def side(seats: tuple[int, ...], place: int) -> Side:
            seats = tuple(sorted(seats, key=lambda seat: seat != me))
            return Side(
                seats,
                tuple("You" if seat == me else names[seat] for seat in seats),
                me in seats,
                place,
                tuple(after[seats[0]] for after in history),
                tuple(after[seats[0]] == min(after) for after in history),
                tuple(number for number, shot in enumerate(shooters, 1) if seats[0] in shot),
            )

        self.sides = sorted(map(side, teams, places), key=lambda s: (s.place, not s.is_own))
        self.winners = [side for side in self.sides if side.place == 1]
        self.own = next((side for side in self.sides if side.is_own), None)
        self.is_won = self.own in self.winners
        self.has_own_moon = bool(self.own and self.own.moons)
        self.course = self._course()
        """A sentence on how the game was won."""
        self.moons = self._moons()
        """A sentence on the moons, the reader's own if they shot one, or ""."""
        self.detail = (
            self._halving() or self._clean_hands() or self._changes_of_lead() or self._ending()
        )
        """A sentence on the next most notable thing, for a game with no moon."""

    @property
    def sentences(self) -> list[str]:
        return [self.course, self.moons or self.detail]

    @property
    def headline(self) -> tuple[str, str]:
        """Who won and the verb, as in `Nora` and `wins`."""
        if not self.winners:
            return "Nobody", "wins"
        is_one = len(self.winners) == len(self.winners[0].seats) == 1
        return _named(self.winners), "win!" if self.is_won else "wins" if is_one else "win"

    @property
    def own_result(self) -> str:
        """The reader's place and total, or "" for a watcher."""
        if not (own := self.own):
            return ""
        joint = "joint " if sum(side.place == own.place for side in self.sides) > 1 else ""
        who = "Your side" if len(own.seats) > 1 else "You"
        return f"{who} came {joint}{PLACES[own.place]} with {counted(own.total, 'point')}."

    @property
    def kind_word(self) -> str:
        """A word for the reader on how they did, or "" for a watcher."""
        if not (own := self.own):
            return ""
        if self.is_won:
            return "Well played!"
        if (
            self._is_by_totals
            and 4 * (own.total - self.winners[0].total) <= self._game.rules.moon_points
        ):
            return "So close!"
        return "Better luck next time!" if own.place == self.sides[-1].place else "Good game!"

    def _course(self) -> str:
        if not self._is_by_totals:
            return "Nobody gains a place by leaving their game to a computer."
        who, winner = _named(self.winners), self.winners[0]
        if len(self.winners) == len(self.sides):
            return "Everyone finished level."
        margin = counted(self.sides[len(self.winners)].total - winner.total, "point")
        if len(self.winners) > 1:
            return f"{who} finished level, {margin} ahead."
        if len(winner.totals) == 1:
            return f"{who} won by {margin}."
        return f"{who} {self._way_to_the_top()}, and won by {margin}."

    def _way_to_the_top(self) -> str:
        """Say how the only winner came by the lead, in words that follow their name."""
        winner, *others = self.sides
        best_of_rest = map(min, zip(*(side.totals for side in others), strict=True))
        gaps = [own - best for own, best in zip(winner.totals, best_of_rest, strict=True)]
        if (worst := max(gaps)) < 0:
            return "led from the first hand"
        if worst == 0:
            return "never fell behind"
        taken_in = 1 + max(number for number, gap in enumerate(gaps, 1) if gap >= 0)
        when = "the last hand" if taken_in == len(gaps) else f"hand {taken_in}"
        if 0 < self._game.rules.moon_points <= worst:
            return f"climbed from {counted(worst, 'point')} behind to take the lead in {when}"
        return f"took the lead {'back ' if min(gaps[: taken_in - 1]) < 0 else ''}in {when}"

    def _changes_of_lead(self) -> str:
        """Tell how often the lead changed sides, if that was often. A tie is no change."""
        after_each = zip(*(side.leads for side in self.sides), strict=True)
        leaders = [leads.index(True) for leads in after_each if sum(leads) == 1]
        changes = sum(old != new for old, new in pairwise(leaders))
        return f"The lead changed {changes} times." if changes >= _MANY_CHANGES else ""

    def _moons(self) -> str:
        shooters = [side for side in self.sides if side.moons]
        if self.own and self.own.moons:
            shooters = [self.own]
        if len(shooters) > 1:
            return f"{_named(shooters)} shot the moon!"
        if not shooters:
            return ""
        numbers = shooters[0].moons
        moons = (self._game.hands[number - 1].moon for number in numbers)
        what = "sun" if all(moon and moon.is_sun for moon in moons) else "moon"
        return f"{_named(shooters)} shot the {what} {in_hands(numbers)}!"

    def _halving(self) -> str:
        """Tell of the latest total that was halved, if any was."""
        rules = self._game.rules
        for hand in reversed(self._game.hands) if rules.exact_reset else ():
            cuts = scoring.halved_totals(rules, hand.before, hand.scores)
            if lucky := [side for side in self.sides if cuts[side.seats[0]]]:
                return (
                    f"{_named(lucky)} hit exactly {rules.end_score} in hand {hand.number}, "
                    f"and dropped to {rules.end_score // 2}."
                )
        return ""

    def _clean_hands(self) -> str:
        """Tell of the only winner's clean hands, if they were over half and at least three."""
        hands, winner = self._game.hands, self.sides[0]
        clean = sum(is_clean(hand, winner.seats[0]) for hand in hands)
        if len(self.winners) != 1 or clean < 3 or 2 * clean <= len(hands):
            return ""
        share = "any hand" if clean == len(hands) else f"{clean} of the {len(hands)} hands"
        return f"{_named([winner])} took no penalty points in {share}."

    def _ending(self) -> str:
        rules, hands = self._game.rules, self._game.hands
        limit = rules.end_score
        if len(hands) > 1 and (max(hands[-1].before) >= limit or 0 < rules.max_hands < len(hands)):
            return "A tie for first place took the game to extra hands."
        if over := [side for side in self.sides if side.total >= limit]:
            verb = "went over" if all(side.total > limit for side in over) else "reached"
            return f"{_named(over)} {verb} {limit}, which ended the game."
        return f"The game was set to last {counted(len(hands), 'hand')}."
