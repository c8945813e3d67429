"""From a seat's view to simulator tables. The seat itself always sits at 0."""

from functools import lru_cache

import numpy as np
from numpy.random import Generator

from hearts_tui.ai.learned import bits
from hearts_tui.ai.learned.bits import BIT, NO_CARD, NUMBER, Floats, Ints, Words
from hearts_tui.ai.learned.features import Sight
from hearts_tui.ai.learned.network import Network
from hearts_tui.ai.learned.simulator import Pile, Style, Tables, switches_of, traces
from hearts_tui.rules.scoring import is_handicapped
from hearts_tui.rules.seats import HAND_SIZE, SEATS
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView

GUESS_SHARPNESS = 0.9
"""The guesser's odds are softened, since a person does not play quite like the policy."""
LEAST_CHANCE = 0.01
LONER_SHARE = 0.25
"""How often an opponent is imagined to be watching its own points, and not for a moon."""
_FROM_SEAT = [np.roll(SEATS, -seat) for seat in SEATS]


def relative(view: SeatView, values: tuple[int, ...]) -> Ints:
    """One value for each seat, starting from the view's own."""
    return np.array(values[view.seat :] + values[: view.seat])


@lru_cache(maxsize=64)
def _marks_of(trick: Trick) -> Words:
    """What a trick adds to each seat's piles, from `TAKEN` on."""
    marks = np.zeros((4, len(Pile) - Pile.TAKEN), np.uint64)
    plays, best = [], NO_CARD
    for place, (seat, card) in enumerate(trick.plays()):
        plays.append((seat, NUMBER[card], best, place))
        if place == 0 or (card.suit is trick.suit and NUMBER[card] > best):
            best = NUMBER[card]
    seats, *columns = np.array(plays).T
    marks[seats, 1:] = traces(*columns)
    if trick.is_complete:
        marks[trick.winner, 0] = bits.word(trick.cards)
    return marks


def table_of(view: SeatView) -> Tables:
    """One table with all that the seat on turn knows. The other hands are empty."""
    me, rules, offset = view.seat, view.rules, view.direction.offset
    table = Tables.deal(
        np.array([[bits.word(view.hand), 0, 0, 0]], np.uint64),
        np.array([offset]),
        np.array([switches_of(rules)]),
        np.array([[is_handicapped(rules, (me + seat) % 4) for seat in SEATS]]),
    )
    if view.must_pass:
        return table
    piles = table.piles[0]
    piles[0, Pile.PASSED] = bits.word(view.passed)
    piles[-offset, Pile.PASSED] = bits.word(view.received)
    if view.tricks:
        public = np.bitwise_or.reduce(np.array([_marks_of(trick) for trick in view.tricks]))
        piles[:, Pile.TAKEN :] = public[_FROM_SEAT[me]]
        table.gone[0] = sum(piles[:, Pile.PLAYED].tolist())
    table.step = sum(len(trick.cards) for trick in view.tricks)
    if view.trick:
        table.trick[0] = bits.word(view.trick.cards)
        table.best[0] = NUMBER[view.trick.best]
        table.winner[0] = (view.trick.winner - me) % 4
    return table


def imagine_deals(table: Tables, network: Network, count: int, rng: Generator) -> Tables:
    """Copies of the table with the unseen cards dealt as the pass and the play suggest."""
    sight = Sight(table)
    _, cards = bits.members(sight.out)
    odds = np.ones((len(cards), 3))
    if table.step >= 0:
        odds = network.whereabouts(sight)[0, cards].astype(float) ** GUESS_SHARPNESS + LEAST_CHANCE
        odds *= sight.possible[0, 1:] & BIT[cards, None] != 0
    sizes = HAND_SIZE - np.bitwise_count(table.piles[0, 1:, Pile.PLAYED]).astype(int)
    holders = _draw_holders(odds, sizes, count, rng)
    tables = table.take(np.zeros(count, np.intp))
    for other in range(3):
        tables.piles[:, other + 1, Pile.HELD] = (BIT[cards] * (holders == other)).sum(axis=1)
    tables.styles[:, 1:] = Style.LONER * (rng.random((count, 3)) < LONER_SHARE)
    return tables


def _draw_holders(odds: Floats, sizes: Ints, count: int, rng: Generator) -> Ints:
    """Draw who holds each card: an exact sample, in proportion to the product of the odds."""
    # ways[i, a + 1, b + 1]: the weight of all ways to deal cards i... with a and b for the
    # first two seats. The third gets the rest.
    ways = np.zeros((len(odds) + 1, sizes[0] + 2, sizes[1] + 2))
    ways[-1, 1, 1] = 1
    for i in reversed(range(len(odds))):
        later, (first, second, third) = ways[i + 1], odds[i]
        ways[i, 1:, 1:] = first * later[:-1, 1:] + second * later[1:, :-1] + third * later[1:, 1:]
    a, b = np.full(count, sizes[0] + 1), np.full(count, sizes[1] + 1)
    holders = np.empty((count, len(odds)), np.intp)
    for i, (first, second, _) in enumerate(odds):
        to_first, to_second = first * ways[i + 1, a - 1, b], second * ways[i + 1, a, b - 1]
        draw = rng.random(count) * ways[i, a, b]
        holders[:, i] = holder = (draw >= to_first).astype(np.intp) + (draw >= to_first + to_second)
        a, b = a - (holder == 0), b - (holder == 1)
    return holders
