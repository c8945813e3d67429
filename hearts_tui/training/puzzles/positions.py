"""Positions from self-play in which some moves stand out. The decision is always seat 0's."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

import numpy as np

from hearts_tui.engine.deal import deal
from hearts_tui.engine.hand import Hand
from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bits import Floats, Ints
from hearts_tui.players.neural.features import Encoder
from hearts_tui.players.neural.habits import among_equals, seat_casual_players
from hearts_tui.players.neural.hard import favourites
from hearts_tui.players.neural.network import Offer, network_for
from hearts_tui.players.neural.simulator import Pile, Tables
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Card
from hearts_tui.rules.counting import Count
from hearts_tui.rules.house import Rules
from hearts_tui.rules.passing import PASS_SIZE

RULES = Rules()
TABLES = 200
CASUAL_SHARE = 0.4
LAST_STEP = 44
"""The last two tricks make no puzzles."""
LONG_RUN = 8
"""A hand is near a moon if one seat takes this many penalty cards before another takes any."""
PROMISE = 2.3
"""The drop in the network's rating, in about points, that one decision in five shows."""


class Position(NamedTuple):
    """A decision from self-play.

    `rated` has one of each run of equal cards, best first. The first `good` of them stand out.
    """

    hand: Hand
    rated: tuple[Card, ...] = ()
    good: int = 0


def positions(first_seed: int, promise: float, *, only_moons: bool) -> Iterator[Position]:
    """Yield each hand's pass, and then its promising decisions. Hands are played in batches."""
    for seed in count(first_seed):
        hands = [
            Hand.dealt(RULES, RULES.direction(n), deal(RULES, seed, n), number=1)
            for n in range(1, TABLES + 1)
        ]
        cards, ratings, scores, runs = _played(hands, np.random.default_rng(seed))
        for row, hand in enumerate(hands):
            totals = scores[row - row % 5 : row].sum(axis=0).tolist()
            if max(totals) < 80 and (runs[row] >= LONG_RUN or not only_moons):
                dealt = replace(hand, before=tuple(totals))
                yield from _replayed(dealt, cards[row], ratings[row], promise)


def _played(hands: list[Hand], rng: np.random.Generator) -> tuple[Ints, Floats, Ints, Ints]:
    """Play the hands, and return four arrays with a row for each.

    They hold every card picked or played, the rating of each choice, the scores, and how many
    penalty cards one seat took before any other took one.
    """
    held = np.array([[bits.word(cards) for cards in hand.deal] for hand in hands])
    offsets = np.array([RULES.pass_offset(hand.direction) for hand in hands])
    tables, network = Tables.deal(RULES, held, offsets, 0 * offsets), network_for(RULES)
    seat_casual_players(tables, rng.random(held.shape) < CASUAL_SHARE, rng)
    cards, ratings, runs = [], [], np.zeros(len(hands), np.intp)
    while not tables.is_over:
        if 0 <= tables.step < LAST_STEP:
            offer = Offer.of(Encoder(tables), tables.choices())
            logits, savings = network.logits_and_savings(offer, np.ones(len(tables), bool))
            taken = np.bitwise_count(tables.piles[:, :, Pile.TAKEN] & tables.bit_rules.penalties)
            is_near_moon = (taken.max(axis=1) == taken.sum(axis=1)) & (taken.sum(axis=1) >= 3)
            runs = np.where(is_near_moon, taken.sum(axis=1), runs)
            rating = np.where(is_near_moon[offer.row], logits / 3, logits / 12 + savings)
            ratings.append(offer.spread(rating))  # the savings take no account of moons
        cards.append(among_equals(tables, favourites(network, tables), rng.random(len(tables))))
        tables.play(cards[-1])
    return np.stack(cards, axis=1), np.stack(ratings, axis=1), tables.scores(), runs


def _replayed(hand: Hand, numbers: Ints, ratings: Floats, promise: float) -> Iterator[Position]:
    picks = PASS_SIZE * RULES.seats
    if hand.is_passing:
        yield Position(hand)
        for seat, passed in enumerate(numbers[:picks].reshape(-1, PASS_SIZE).tolist()):
            hand = hand.after(seat, tuple(bits.CARD[number] for number in passed))
    for number, rating in zip(numbers[picks:].tolist(), ratings, strict=False):
        (seat,), order = hand.due, np.argsort(-rating)[: np.isfinite(rating).sum()]
        drops = -np.diff(rating[order[:5]])
        if drops.max(initial=0) >= promise:
            rated = tuple(bits.CARD[each] for each in order.tolist())
            yield Position(_rotated_to(hand, seat), rated, int(drops.argmax()) + 1)
        hand = hand.after(seat, (bits.CARD[number],))


def _rotated_to(hand: Hand, seat: int) -> Hand:
    order = hand.rules.clockwise(seat)
    return replace(
        hand,
        before=tuple(hand.before[s] for s in order),
        deal=tuple(hand.deal[s] for s in order),
        held=tuple(hand.held[s] for s in order),
        passes=tuple(hand.passes[s] for s in order),
        opener=None if hand.opener is None else (hand.opener - seat) % 4,
        tricks=tuple(type(t)((t.leader - seat) % 4, t.cards) for t in hand.tricks),
    )


def late_in_the_game(hand: Hand, random: Random) -> Iterator[Hand]:
    """Yield the position with totals near the end of a game, if the seat can steer some points."""
    view = hand.view(0)
    standings = []
    if (trick := view.trick) and not RULES.penalty_cards.isdisjoint(view.legal):
        has_queen = QUEEN_OF_SPADES in (*view.legal, *trick.cards)
        standings.append(_nearly_out(trick.winner, 22 if has_queen else 2, random))
        standings += [_behind(leader, random) for leader in (1, 2, 3)]
    elif not trick and len(holders := Count(view).holders(QUEEN_OF_SPADES)) == 1:
        standings += [_nearly_out(holders[0], 13, random), _behind(holders[0], random)]
    for totals in random.sample(standings, len(standings)):
        before = (total - points for total, points in zip(totals, view.points, strict=True))
        yield replace(hand, before=tuple(before))


def _nearly_out(seat: int, within: int, random: Random) -> list[int]:
    """Return totals at which a few points to this seat end the game, with first place in doubt."""
    totals = [random.randint(55, 78) for _ in range(RULES.seats)]
    totals[seat] = RULES.end_score - random.randint(1, within)
    totals[0] = min(totals[1:]) + random.choice((-9, -5, -2, 1, 2, 3, 5))
    return totals


def _behind(leader: int, random: Random) -> list[int]:
    """Return totals at which seat 0 is close behind the leader, and the rest are far behind."""
    totals = [random.randint(76, 86) for _ in range(RULES.seats)]
    totals[leader] = random.randint(35, 55)
    totals[0] = totals[leader] + random.randint(2, 12)
    return totals
