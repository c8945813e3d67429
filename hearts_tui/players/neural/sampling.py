"""Imagines the unseen cards, and the players who hold them, from what the pass and play reveal.

The guesser places each card by itself, and so misses that a seat on its way to the moon holds the
winners together. So that seat's hand is also weighed by how well it explains the seat's play.
"""

import numpy as np
from numpy.random import Generator

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bits import BIT, NUMBER, Floats, Ints
from hearts_tui.players.neural.features import Encoder
from hearts_tui.players.neural.habits import casual_chances, seat_casual_players
from hearts_tui.players.neural.hard import logits
from hearts_tui.players.neural.network import Network, softmax
from hearts_tui.players.neural.position import table_of
from hearts_tui.players.neural.simulator import END, Pile, Tables
from hearts_tui.rules.counting import Count
from hearts_tui.rules.view import SeatView

BLIND_SHARE = 0.2
"""Deals that fit only the facts. Someone who plays oddly makes every inference wrong at once."""
OPEN_MIND = 0.05
"""Added to each of the guesser's chances."""
LEAST_CHANCE = 0.01
"""Of any card being played, however odd."""
CASUAL_SHARE = 0.35
"""The chance that a seat plays by habit, before it has shown anything."""
WARINESS = 0.7
"""Scales that chance. To underrate an opponent costs more than to overrate one."""
PROPOSALS = 3
"""Deals weighed for each one kept."""
POLICY_TEMPERATURE = 1.3
_NUMBERS = np.arange(64)


def sample_deals(view: SeatView, network: Network, count: int, rng: Generator) -> Tables:
    """Tables that fit all that the seat knows, the likelier ones more often."""
    table, runner = table_of(view), _other_runner(view)
    odds = even_odds = np.ones((64, 3))
    casual = np.full((count, 4), WARINESS * CASUAL_SHARE)
    if not view.must_pass:
        guess = network.guess(Encoder(table))
        odds, casual[:, 1:] = guess.holds[0] + OPEN_MIND * even_odds, WARINESS * guess.casual[0]
    informed = count - int(BLIND_SHARE * count)
    tables = _deal(table, odds, informed * (PROPOSALS if runner else 1), rng)
    if runner:
        by_policy, by_habit = _chances_of_play(view, tables, network, runner)
        by_habit *= CASUAL_SHARE
        fit = (1 - CASUAL_SHARE) * by_policy + by_habit
        marks = (np.arange(informed) + rng.random()) / informed * fit.sum()
        kept = np.searchsorted(np.cumsum(fit)[:-1], marks)
        tables, casual[:informed, runner] = tables.take(kept), (by_habit / fit)[kept]
    tables += _deal(table, even_odds, count - informed, rng)
    casual[:, 0] = 0
    seat_casual_players(tables, rng.random((count, 4)) < casual, rng)
    return tables


def cost_of_a_deal(view: SeatView) -> int:
    """How many cards are played in imagination to come by one deal."""
    return PROPOSALS * len(view.tricks) * 5 // 4 if _other_runner(view) else 0


def _other_runner(view: SeatView) -> int:
    """The opponent who may be shooting the moon, counting from the view's own seat; else 0."""
    runner = Count(view).moon_runner
    return 0 if runner is None else (runner - view.seat) % 4


def _deal(table: Tables, odds: Floats, count: int, rng: Generator) -> Tables:
    """Copies of the table, with each unseen card dealt by its odds for the three other seats."""
    encoder = Encoder(table)
    _, cards = bits.members(encoder.out)
    odds = odds[cards] * (encoder.possible[0, 1:] & BIT[cards, None] != 0)
    sizes = END // 4 - np.bitwise_count(table.piles[0, 1:, Pile.PLAYED]).astype(int)
    holders = _draw_holders(odds, sizes, count, rng)
    tables = table.take(np.zeros(count, np.intp))
    for other in range(3):
        tables.piles[:, other + 1, Pile.HELD] = (BIT[cards] * (holders == other)).sum(axis=1)
    return tables


def _chances_of_play(view: SeatView, tables: Tables, network: Network, seat: int) -> Floats:
    """The chance on each deal that the seat plays as it did: as the policy, and by habit."""
    hands = tables.piles[:, :, Pile.HELD] | tables.piles[:, :, Pile.PLAYED]
    replay = Tables.deal(hands, tables.offset, tables.switches, tables.handicapped)
    replay.piles[:, :, Pile.PASSED] = tables.piles[:, :, Pile.PASSED]
    replay.step, replay.turn[:] = 0, (view.tricks[0].leader - view.seat) % 4
    rows, chances = np.arange(len(tables)), np.ones((2, len(tables)))
    for trick in view.tricks:
        for card in trick.cards:
            if replay.turn[0] == seat and replay.step > 0:
                liking = logits(network, replay)
                offered = np.isfinite(liking[:, : NUMBER[card] + 1])
                choice = (offered * _NUMBERS[: NUMBER[card] + 1]).argmax(axis=1)
                chances[0] *= softmax(liking / POLICY_TEMPERATURE)[rows, choice] + LEAST_CHANCE
                chances[1] *= casual_chances(liking)[rows, choice] + LEAST_CHANCE
            replay.play(np.full(len(tables), NUMBER[card]))
    return chances


def _draw_holders(odds: Floats, sizes: Ints, count: int, rng: Generator) -> Ints:
    """Draw who holds each card: an exact sample, in proportion to the product of the odds."""
    # A state is a * width + b, where the first two seats have room for a - 1 and b - 1 more cards,
    # and the third for the rest. ways[i, 2, state] is the weight of all ways to deal cards i...
    # from there. ways[i, 0] counts only those that give card i to the first seat, and ways[i, 1]
    # to the first or the second.
    width = sizes[1] + 2
    ways = np.zeros((len(odds) + 1, 3, (sizes[0] + 2) * width))
    ways[-1, 2, width + 1] = 1
    for i, (first, second, third) in reversed(list(enumerate(odds.tolist()))):
        later, now = ways[i + 1, 2], ways[i, :, width:]
        now[0] = first * later[:-width]
        now[1] = now[0] + second * later[width - 1 : -1]
        now[2] = now[1] + third * later[width:]
        now[:, ::width] = 0
    # Each card's draws are spread evenly over the deals, which steadies an average of them.
    draws = rng.permuted(np.tile(np.arange(count), (len(odds), 1)), axis=1)
    draws = (draws + rng.random(draws.shape)) / count
    state, room_taken = np.full(count, ways.shape[2] - 1), np.array([width, 1, 0])
    holders = np.empty(draws.shape, np.intp)
    for i, draw in enumerate(draws):
        to_first, to_either, total = ways[i].take(state, axis=1)
        draw *= total
        holders[i] = np.where(draw < to_first, 0, np.where(draw < to_either, 1, 2))
        state -= room_taken[holders[i]]
    return holders.T
