"""Whole hands that fit what one seat knows: to play on in, or to watch a wrong move go wrong."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from hearts_tui.coach.analysis import Choice
from hearts_tui.engine.hand import Hand
from hearts_tui.players.levels import choose
from hearts_tui.players.neural import bits
from hearts_tui.players.neural.lookahead import Outcomes
from hearts_tui.players.neural.network import network_for
from hearts_tui.players.neural.position import relative
from hearts_tui.players.neural.sampling import sample_deals
from hearts_tui.players.neural.simulator import Pile
from hearts_tui.players.neural.worth import worth
from hearts_tui.players.thinking import Stop, check, stream_for
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Cards
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.tricks import cards_taken
from hearts_tui.rules.view import SeatView

DEALS = 40
LEVEL = "hard"
"""The level that plays every seat of an example, after the move in question."""
NOTABLE_CHANCE_GAP = 0.05
"""A difference in the chance of the queen or of a moon that an example should show."""


class Example(NamedTuple):
    """One deal, as it stands at the decision and as it ends after each of the two moves."""

    start: Hand
    after_good: Hand
    after_bad: Hand


def imagined_hands(view: SeatView, seed: int) -> Iterator[Hand]:
    """Yield hands in which this seat has this view. The same view and seed give the same ones."""
    random, rules = stream_for(view, seed), view.rules
    rng = np.random.default_rng(random.getrandbits(64))
    tables = sample_deals(view, network_for(rules), DEALS, rng)
    for words in np.roll(tables.piles[:, :, Pile.HELD], view.seat, axis=1).tolist():
        held = (tuple(c for c in rules.pack if word >> bits.NUMBER[c] & 1) for word in words)
        hand = _hand_with(view, tuple(held), random)
        if _was_legal(hand):
            yield hand


def _was_legal(hand: Hand) -> bool:
    """Return whether every move in the hand was legal.

    Fitting the voids is not enough: a seat that led a heart before they were broken had only
    hearts.
    """
    try:
        list(hand.history())
    except IllegalMoveError:
        return False
    return True


def _hand_with(view: SeatView, held: tuple[Cards, ...], random: Random) -> Hand:
    """Return the hand in which the seats hold these cards, making up the unseen passes."""
    rules, seats = view.rules, range(view.rules.seats)
    piles = [set(cards) for cards in held]
    for trick in view.tricks:
        for seat, card in trick.plays():
            piles[seat].add(card)
    received: list[Cards] = [() for _ in seats]
    if view.passed:
        received = [tuple(sorted(random.sample(sorted(pile), PASS_SIZE))) for pile in piles]
        received[view.seat], received[view.receiver] = view.received, view.passed
    passes = tuple(received[rules.receiver(seat, view.direction)] for seat in seats)
    deal = tuple(tuple(piles[s].difference(received[s]).union(passes[s])) for s in seats)
    hand = Hand.dealt(rules, view.direction, deal, view.scores, view.number, view.opener)
    return replace(hand, held=held, passes=passes, opener=view.opener, tricks=view.tricks)


def example(view: SeatView, good: Choice, bad: Choice, stop: Stop) -> Example | None:
    """Return the first deal on which the bad move fails for the usual reason.

    Failing that, return its worst failure, or `None` if it never fails.
    """
    chances = [bad.queen - good.queen, good.own_moon - bad.own_moon]
    chances.append(bad.other_moon - good.other_moon)
    usual = [chance >= NOTABLE_CHANCE_GAP for chance in chances]
    failures = []
    for hand in imagined_hands(view, seed=1):
        right, wrong = (_played_out(hand.after(view.seat, c.cards), stop) for c in (good, bad))
        ends = _outcome(view, right) + _outcome(view, wrong)
        if (loss := -np.diff(worth(view, ends))[0]) <= 0:
            continue
        failures.append((loss, Example(hand, right, wrong)))
        own_moon, any_moon = ends.moons[:, 0], ends.moons.any(axis=1)
        events = ends.took_queen & ~own_moon, ~own_moon, any_moon & ~own_moon
        happened = [bool(if_wrong and not if_right) for if_right, if_wrong in events]
        if any(usual):
            is_usual = any(
                was and is_likely for was, is_likely in zip(happened, usual, strict=True)
            )
        else:
            is_usual = not any(happened) and loss >= (bad.points - good.points) / 2
        if is_usual:
            return failures[-1][1]
    return max(failures, key=lambda failure: failure[0])[1] if failures else None


def _played_out(hand: Hand, stop: Stop) -> Hand:
    while hand.due:
        check(stop)
        seat = hand.due[0]
        hand = hand.after(seat, choose(hand.view(seat), LEVEL))
    return hand


def _outcome(view: SeatView, hand: Hand) -> Outcomes:
    moons = [seat in hand.shooters for seat in view.rules.clockwise(view.seat)]
    took_queen = QUEEN_OF_SPADES in cards_taken(view.rules, hand.tricks)[view.seat]
    return Outcomes(relative(view, hand.scores)[None], np.array([moons]), np.array([took_queen]))
