"""Imagines the unseen cards, and the players who hold them, from what the pass and play reveal.

The guesser places each card by itself. It misses that a seat on its way to the moon holds the
winners together, so that seat's hand is also weighed by how well it explains the seat's play. It
misses too that the others keep their stoppers guarded, so deals in which they have are preferred.
"""

import numpy as np
from numpy.random import Generator

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bits import BIT, NUMBER, Flags, Floats, Ints, Words, suits
from hearts_tui.players.neural.features import Encoder
from hearts_tui.players.neural.habits import casual_chances, seat_casual_players
from hearts_tui.players.neural.hard import logits
from hearts_tui.players.neural.network import Network, softmax
from hearts_tui.players.neural.position import table_of
from hearts_tui.players.neural.simulator import Pile, Tables
from hearts_tui.players.neural.slots import SLOT_OF_SEAT
from hearts_tui.players.stakes import MOON_IN_SIGHT
from hearts_tui.rules.counting import Count
from hearts_tui.rules.view import SeatView

BLIND_SHARE = 0.1
"""The share of deals drawn from the facts alone, as an odd player spoils every inference."""
OPEN_MIND = 0.05
"""This is added to each of the guesser's chances."""
LEAST_CHANCE = 0.15
"""This is added to the chance of each card played, since any one of them may be a whim.

With less, a player who starts a moon on thinner cards than the policy would is credited with the
top hearts, and the stoppers of their other suits look worthless.
"""
CASUAL_SHARE = 0.35
"""The chance that a seat plays by habit, before it has shown anything."""
WARINESS = 0.5
"""A factor on the chance of playing by habit.

Underrating an opponent costs more than overrating.
"""
WAKING_SHARE = 0.5
"""The share of those who play by habit that wake up, once this seat's moon is in sight."""
PROPOSALS = 4
"""How many deals are weighed for each one that is kept."""
POLICY_TEMPERATURE = 1.3
STOPPER_ODDS, OWN_STOPPER_ODDS = 2.0, 5.0
"""With a moon in sight, each suit that is stopped makes a deal this many times as likely.

The second is for the seat's own moon. Another's play tells of its hand too, so that needs less.
"""
_NUMBERS = np.arange(64)


def sample_deals(view: SeatView, network: Network, count: int, rng: Generator) -> Tables:
    """Return tables that fit all that the seat knows, drawing the likelier ones more often."""
    table, runner = table_of(view), _runner(view)
    seats = view.rules.seats
    odds = even_odds = np.ones((64, seats - 1))
    casual = np.full((count, seats), WARINESS * CASUAL_SHARE)
    if not view.must_pass:
        guess, slots = network.guess(Encoder(table)), SLOT_OF_SEAT[seats][1:] - 1
        odds = guess.holds[0][:, slots] + OPEN_MIND * even_odds
        casual[:, 1:] = WARINESS * guess.casual[0, slots]
    proposed = count if runner is None else count * PROPOSALS
    blind = int(BLIND_SHARE * proposed)
    tables = deal_unseen(table, odds, proposed - blind, rng)
    tables += deal_unseen(table, even_odds, blind, rng)
    if runner is not None:
        fit, by_habit = _odds_from_stoppers(tables, runner), np.zeros(proposed)
        if runner:
            by_policy, by_habit = _chances_of_play(view, tables, network, runner)
            play = (1 - CASUAL_SHARE) * by_policy + CASUAL_SHARE * by_habit
            fit, by_habit = fit * play, CASUAL_SHARE * by_habit / play
        marks = (np.arange(count) + rng.random()) / count * fit.sum()
        kept = np.searchsorted(np.cumsum(fit)[:-1], marks)
        tables, casual[:, runner] = tables.take(kept), by_habit[kept]
    if runner == 0:
        casual *= 1 - WAKING_SHARE * _nearness(table, runner)
    casual[:, 0] = 0
    seat_casual_players(tables, rng.random(casual.shape) < casual, rng)
    return tables


def cost_of_a_deal(view: SeatView) -> int:
    """Return how many cards are played in imagination to draw one deal."""
    return PROPOSALS * len(view.tricks) * 3 // 2 if _runner(view) else 0


def _runner(view: SeatView) -> int | None:
    """Return the seat that may be shooting the moon, counting from the view's own."""
    runner = Count(view).moon_runner
    return None if runner is None else (runner - view.seat) % view.rules.seats


def _nearness(tables: Tables, runner: int) -> float:
    """Return how far the runner's moon has come into sight, from 0 to 1."""
    penalties = tables.bit_rules.penalties
    taken = tables.piles[0, runner, Pile.TAKEN] & penalties
    return min(float(np.bitwise_count(taken) / np.bitwise_count(penalties)) / MOON_IN_SIGHT, 1)


def _odds_from_stoppers(tables: Tables, runner: int) -> Floats:
    """Return each deal's weight, which grows with the suits stopped and as the moon nears."""
    held, is_runner = tables.piles[:, :, Pile.HELD], tables.bit_rules.allies[runner]
    theirs = np.bitwise_or.reduce(held[:, is_runner], axis=1, keepdims=True)
    stopped = _suits_stopped(held[:, ~is_runner], theirs).any(axis=1).sum(axis=1)
    return np.asarray(
        (STOPPER_ODDS if runner else OWN_STOPPER_ODDS) ** (_nearness(tables, runner) * stopped)
    )


def _suits_stopped(held: Words, theirs: Words) -> Flags:
    """Return, by suit, whether the top card held outlasts their higher cards and beats a lower."""
    beaten = bits.below_top(np.ascontiguousarray(held))
    is_guarded = np.bitwise_count(suits(held)) > np.bitwise_count(suits(theirs & ~beaten))
    return np.asarray(is_guarded & (suits(theirs & beaten) != 0))


def deal_unseen(table: Tables, odds: Floats, count: int, rng: Generator) -> Tables:
    """Return copies of the table, with each unseen card dealt by its odds for the other seats."""
    own, others = table.piles[0, 0], table.piles[0, 1:]
    _, cards = bits.members(bits.ALL & ~(own[Pile.HELD] | table.gone))
    is_receiver = np.arange(1, table.bit_rules.seats) == table.offset[0]
    ruled_out = others[:, Pile.VOID] | np.where(is_receiver, bits.NOTHING, own[Pile.PASSED])
    odds = np.where(ruled_out & BIT[cards, None], 0, odds[cards])
    sizes = table.bit_rules.rules.hand_size - np.bitwise_count(others[:, Pile.PLAYED]).astype(int)
    holders = _draw_holders(odds, sizes, count, rng)
    tables = table.take(np.zeros(count, np.intp))
    for other in range(len(others)):
        tables.piles[:, other + 1, Pile.HELD] = (holders == other) @ BIT[cards]
    return tables


def _chances_of_play(view: SeatView, tables: Tables, network: Network, seat: int) -> Floats:
    """Return two chances on each deal that the seat plays as it did: by policy, and by habit."""
    hands = tables.piles[:, :, Pile.HELD] | tables.piles[:, :, Pile.PLAYED]
    replay = Tables.deal(view.rules, hands, tables.offset, tables.opener, first=view.seat)
    replay.piles[:, :, Pile.PASSED] = tables.piles[:, :, Pile.PASSED]
    replay.step, replay.turn[:] = 0, (view.tricks[0].leader - view.seat) % view.rules.seats
    rows, chances = np.arange(len(tables)), np.ones((2, len(tables)))
    for trick in view.tricks:
        for card in trick.cards:
            if replay.turn[0] == seat and (replay.step > 0 or not replay.bit_rules.opening):
                liking = logits(network, replay)
                offered = np.isfinite(liking[:, : NUMBER[card] + 1])
                choice = (offered * _NUMBERS[: NUMBER[card] + 1]).argmax(axis=1)
                chances[0] *= softmax(liking / POLICY_TEMPERATURE)[rows, choice] + LEAST_CHANCE
                chances[1] *= casual_chances(liking)[rows, choice] + LEAST_CHANCE
            replay.play(np.full(len(tables), NUMBER[card]))
    return chances


def _draw_holders(odds: Floats, sizes: Ints, count: int, rng: Generator) -> Ints:
    """Draw who holds each card: an exact sample, in proportion to the product of the odds."""
    # A state has a digit for each seat but the last, one more than the cards that it has room for.
    # The last seat takes the rest. ways[i, s, state] is the weight of all ways to deal cards i...
    # from there that give card i to a seat up to s.
    shape = sizes[:-1] + 2
    room_taken = np.array([*(shape[s + 1 :].prod() for s in range(len(shape))), 0])
    is_real = np.indices(shape.tolist()).all(axis=0).ravel()
    ways = np.zeros((len(odds) + 1, len(sizes), len(is_real)))
    ways[-1, -1, room_taken.sum()] = 1
    before = np.maximum(np.arange(len(is_real)) - room_taken[:, None], 0) * is_real
    for i in reversed(range(len(odds))):
        np.cumsum(odds[i, :, None] * ways[i + 1, -1].take(before), axis=0, out=ways[i])
    # Each card's draws are spread evenly over the deals, which steadies an average of them.
    draws = rng.permuted(np.tile(np.arange(count), (len(odds), 1)), axis=1)
    draws = (draws + rng.random(draws.shape)) / count
    state = np.full(count, len(is_real) - 1)
    holders = np.empty(draws.shape, np.intp)
    for i, draw in enumerate(draws):
        weights = ways[i].take(state, axis=1)
        holders[i] = (draw * weights[-1] >= weights[:-1]).sum(axis=0)
        state -= room_taken[holders[i]]
    return holders.T
