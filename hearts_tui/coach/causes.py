"""Splits the gap between two moves into its parts, and finds how the largest comes about.

A deal on which either move ends in a moon counts whole for that moon, since a moon that fails takes
the queen and the hearts with it. On any other deal the gap is in the player's own queens, hearts
and bonuses, each with what it does to their game, and in the scores of the others.
"""

from functools import cached_property

import numpy as np

from hearts_tui.coach.analysis import PENALTIES, Cause, Part, Way
from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bit_rules import bit_rules_of
from hearts_tui.players.neural.bits import BIT, SUIT, Flags, Floats, Ints
from hearts_tui.players.neural.lookahead import Outcomes, Playouts, mean_and_error
from hearts_tui.players.neural.worth import idle_moons, worth_of_the_standing
from hearts_tui.rules.counting import Count
from hearts_tui.rules.view import SeatView

MOSTLY = 0.4
"""A card or a trick is named if this share of the part comes through it."""
A_SHARE = 0.2
"""The lesser of the queen and the hearts is named only if it is this share of the gap."""
SURE = 1.0
"""A cause is clear if its part exceeds half of the gap by this many standard errors."""


def points_of(view: SeatView, outcomes: Outcomes) -> Ints:
    """Return the player's score on each deal, with a moon counted the same under any rules.

    A moon's points come off its shooter and go on to the rest, unless `idle_moons` marks it.
    """
    rules, scores, moons = view.rules, outcomes.scores, outcomes.moons
    sides = rules.seats // len(rules.side(0))
    bonuses = sum(rules.values.values()) - rules.moon_points
    excess = scores[:, :sides].sum(axis=1) - bonuses  # what a moon has put on or taken off in all
    shift = np.where(moons[:, 0], -np.maximum(excess, 0) // (sides - 1), np.maximum(-excess, 0))
    counts = moons.any(axis=1) & ~idle_moons(view, outcomes)
    return np.asarray(scores[:, 0] + np.where(counts, shift, 0))


class Gap:
    """What a bad move costs beside a good one, on each of the deals that both have met."""

    def __init__(self, view: SeatView, good: Playouts, bad: Playouts) -> None:
        deals = min(len(good), len(bad))
        self._view, self._good, self._bad = view, good[:deals], bad[:deals]
        self._bit_rules = bit_rules_of(view.rules)
        self._side = self._bit_rules.allies[0]
        moons = self._good.moons | self._bad.moons
        self._has_own_moon, self._is_plain = moons[:, 0], np.asarray(~moons.any(axis=1))

    @cached_property
    def whole(self) -> Floats:
        points = points_of(self._view, self._bad) - points_of(self._view, self._good)
        return points + self._standing(self._good.scores)

    @cached_property
    def parts(self) -> dict[Part, Floats]:
        """The parts of the gap, which add up to the whole on every deal."""
        queens, hearts = (
            self._extra(cards).sum(axis=1)
            for cards in (self._bit_rules.queens, self._bit_rules.hearts)
        )
        own = self._bad.scores[:, 0] - self._good.scores[:, 0]
        # Each sum is what the gap would be if only the parts so far were different.
        sums = [
            saved + self._standing(self._bad.scores - np.outer(saved, self._side))
            for saved in (queens, queens + hearts, own)
        ]
        plain = np.diff([*sums, self.whole], axis=0, prepend=0) * self._is_plain
        return {
            **dict(zip((Part.QUEEN, Part.HEARTS, Part.BONUS, Part.STANDING), plain, strict=True)),
            Part.OWN_MOON: self.whole * self._has_own_moon,
            Part.OTHER_MOON: self.whole * ~(self._has_own_moon | self._is_plain),
        }

    @cached_property
    def largest(self) -> Part:
        return max(self.parts, key=lambda part: self.parts[part].mean())

    def _is_surely_half(self, *parts: Part) -> bool:
        beyond_half = sum((self.parts[part] for part in parts), -self.whole / 2)
        margins = map(mean_and_error, (beyond_half, self.whole))
        return all(mean > SURE * error for mean, error in margins)

    @cached_property
    def _named(self) -> tuple[Part, ...]:
        """The largest part, or the queen and the hearts if it takes both to make up the gap."""
        if self.largest in PENALTIES and not self._is_surely_half(self.largest):
            least = min(self.parts[part].mean() for part in PENALTIES)
            if least >= A_SHARE * self.whole.mean():
                return PENALTIES
        return (self.largest,)

    @property
    def is_clear(self) -> bool:
        return self._is_surely_half(*self._named)

    def cause(self) -> Cause | None:
        """Return the cause of the gap, or `None` if the bad move did no worse on these deals."""
        if self.whole.mean() <= 0:
            return None
        part, card, seat, points = self.largest, None, None, 0
        is_shared = self._named == PENALTIES
        match part:
            case Part.QUEEN | Part.HEARTS if is_shared:
                way, card = self._way_of_taking(self._bit_rules.penalties)
            case Part.QUEEN | Part.HEARTS:
                cards = self._bit_rules.queens if part is Part.QUEEN else self._bit_rules.hearts
                way, card = self._way_of_taking(cards)
            case Part.OWN_MOON:
                way, card = self._way_of_stopping(self._bad, self._good)
            case Part.OTHER_MOON:
                way, card = self._way_of_stopping(self._good, self._bad)
            case _:
                way = Way.LATER
        if part is Part.STANDING:
            seat, points = self._rival()
        named = None if card is None else bits.CARD[card]
        return Cause(part, way, named, seat, points, is_shared, self.is_clear)

    def _standing(self, scores: Ints) -> Floats:
        return worth_of_the_standing(self._view, scores, self._bad.scores)

    def _taken(self, playouts: Playouts, cards: np.uint64) -> Ints:
        """Return the points in these cards that the player's side takes in each trick."""
        handicapped = np.array(self._view.rules.is_handicapped(self._view.seat))
        points = self._bit_rules.points(playouts.tricks & cards, handicapped)
        return np.asarray(points * self._side[playouts.winners] * self._is_plain[:, None])

    def _extra(self, cards: np.uint64) -> Ints:
        return self._taken(self._bad, cards) - self._taken(self._good, cards)

    def _way_of_taking(self, cards: np.uint64) -> tuple[Way, int | None]:
        """Return where the bad move takes more of these cards: now, or later with which card."""
        extra, first_later = self._extra(cards), int(not self._view.must_pass)

        def by_card(playouts: Playouts) -> Floats:
            won = (self._taken(playouts, cards) * (playouts.winners == 0))[:, first_later:]
            return self._by_run(playouts.own_cards[:, first_later:], won)

        later = by_card(self._bad) - by_card(self._good)
        return _mostly(extra[:, :first_later].sum(), {Way.WINNING: later}, extra.sum())

    def _way_of_stopping(self, stopped: Playouts, shot: Playouts) -> tuple[Way, int | None]:
        """Return where the moon is stopped after one move, on deals where the other lets it by."""
        is_own = self.largest is Part.OWN_MOON
        deals = shot.moons.any(axis=1) & (shot.moons[:, 0] == is_own) & ~stopped.moons.any(axis=1)
        stopped, shooters = stopped[deals], shot.moons[deals]
        spoils = stopped.tricks & self._bit_rules.penalties != 0
        spoils &= ~np.take_along_axis(shooters, stopped.winners, axis=1)
        at = np.arange(len(stopped)), spoils.argmax(axis=1)
        own, is_now = stopped.own_cards[at], (at[1] == 0) & (not self._view.must_pass)
        wins: Flags = stopped.winners[at] == 0
        has_a_hand_in_it = SUIT[stopped.best_cards[at]] if is_own else self._bit_rules.penalties
        later = {
            Way.WINNING: self._by_run(own, wins & ~is_now),
            Way.LOSING: self._by_run(own, ~wins & ~is_now & (BIT[own] & has_a_hand_in_it != 0)),
        }
        return _mostly(is_now.sum(), later, len(stopped))

    def _by_run(self, cards: Ints, weights: Ints | Flags) -> Floats:
        """Add up weights by card. Cards that play alike count as the highest of them."""
        view, tops = self._view, np.full(64, bits.NO_CARD)
        count = Count(view)
        for card in view.hand:
            top = card if view.must_pass else count.run_of(card)[-1]
            tops[bits.NUMBER[card]] = bits.NUMBER[top]
        sums = np.bincount(tops[cards].ravel(), weights.ravel(), 64).astype(float)
        sums[bits.NO_CARD] = 0  # the cards that the player has yet to be passed
        return sums

    def _rival(self) -> tuple[int, int]:
        """Return the rival whose score does most for the gap, and their extra points."""
        good, bad, plain = self._good.scores, self._bad.scores, self._is_plain

        def worth(seat: int) -> float:
            scores = np.where(self._side | self._bit_rules.allies[seat], good, bad)
            return float(self._standing(scores)[plain].sum())

        seat = max(np.flatnonzero(~self._side).tolist(), key=worth)
        more = float(((good - bad)[:, seat] * plain).mean())
        points = int(np.copysign(max(round(abs(more)), 1), more))
        return self._view.rules.clockwise(self._view.seat)[seat], points


def _mostly(now: float, later: dict[Way, Floats], whole: float) -> tuple[Way, int | None]:
    """Return the way, and the card, that accounts for most of a part."""
    found: list[tuple[float, Way, int | None]] = [(now, Way.NOW, None)]
    found += [(by_card.max(), way, int(by_card.argmax())) for way, by_card in later.items()]
    size, way, card = max(found, key=lambda each: each[0])
    return (way, card) if size > max(MOSTLY * whole, 0) else (Way.LATER, None)
