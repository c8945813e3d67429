"""Whole hands that fit what one seat knows: to play on in, or to watch a wrong move go wrong."""

from collections.abc import Iterator
from dataclasses import replace
from operator import lt
from random import Random
from typing import NamedTuple

import numpy as np

from hearts_tui.coach.analysis import Choice, Part
from hearts_tui.engine.hand import Hand
from hearts_tui.players.levels import choose
from hearts_tui.players.neural import bits
from hearts_tui.players.neural.lookahead import Outcomes
from hearts_tui.players.neural.network import network_for
from hearts_tui.players.neural.position import relative
from hearts_tui.players.neural.sampling import sample_deals
from hearts_tui.players.neural.simulator import Pile
from hearts_tui.players.neural.worth import worth
from hearts_tui.players.stakes import stakes_of
from hearts_tui.players.thinking import Stop, check, stream_for
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.tricks import cards_taken
from hearts_tui.rules.view import SeatView

DEALS = 40
LEVEL = "hard"
"""The level that plays every seat of an example, after the move in question."""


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
    """Return the first deal on which the bad move fails for the reason that the coach gives.

    Failing that, return its worst failure, or `None` if it never fails.
    """
    is_event = bad.cause and bad.cause.part in (Part.QUEEN, Part.OWN_MOON, Part.OTHER_MOON)
    event, failures = bad.cause.part if bad.cause and is_event else None, []
    for hand in imagined_hands(view, seed=1):
        right, wrong = (_played_out(hand.after(view.seat, c.cards), stop) for c in (good, bad))
        ends = _outcome(view, right) + _outcome(view, wrong)
        if (loss := -np.diff(worth(view, ends))[0]) <= 0:
            continue
        failures.append((loss, Example(hand, right, wrong)))
        lost, is_much = _part_lost(view, right, wrong), loss >= (bad.points - good.points) / 2
        if lost is event and (event or is_much):
            return failures[-1][1]
    return max(failures, key=lambda failure: failure[0])[1] if failures else None


def _part_lost(view: SeatView, right: Hand, wrong: Hand) -> Part | None:
    """Return the moon or the queen, if the worse of two ends of a deal is worse in that."""
    if right.shooters or wrong.shooters:
        return Part.OWN_MOON if view.seat in right.shooters else Part.OTHER_MOON
    queens = set(stakes_of(view.rules).queens)
    taken = (
        queens.intersection(cards_taken(view.rules, h.tricks)[view.seat]) for h in (right, wrong)
    )
    return Part.QUEEN if lt(*map(len, taken)) else None


def _played_out(hand: Hand, stop: Stop) -> Hand:
    while hand.due:
        check(stop)
        seat = hand.due[0]
        hand = hand.after(seat, choose(hand.view(seat), LEVEL))
    return hand


def _outcome(view: SeatView, hand: Hand) -> Outcomes:
    moons = [seat in hand.shooters for seat in view.rules.clockwise(view.seat)]
    return Outcomes(relative(view, hand.scores)[None], np.array([moons]))
