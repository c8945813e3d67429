"""The `hard` level: the trained policy's favourite, with no search."""

import numpy as np

from hearts_tui.ai.learned import bits
from hearts_tui.ai.learned.bits import Floats, Ints
from hearts_tui.ai.learned.features import Sight
from hearts_tui.ai.learned.network import Network, Offer, shipped_network
from hearts_tui.ai.learned.position import table_of
from hearts_tui.ai.learned.simulator import Tables
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.seats import PASS_SIZE
from hearts_tui.rules.view import SeatView


def merits(network: Network, tables: Tables) -> Floats:
    """How much the policy likes each choice at each table, by card number."""
    return network.merits(Offer.of(Sight(tables), tables.choices()))


def favourites(network: Network, tables: Tables) -> Ints:
    """The policy's card at each table. It is asked only where the choice can matter."""
    choices = tables.choices()
    cards = bits.lowest(choices) & 63
    rows = np.flatnonzero(tables.matters(choices))
    if len(rows):
        asked = tables if len(rows) == len(tables) else tables.take(rows)
        cards[rows] = network.merits(Offer.of(Sight(asked), choices[rows])).argmax(axis=1)
    return cards


def choose(view: SeatView) -> Cards:
    network, table = shipped_network(), table_of(view)
    picks = [favourites(network, table)]
    while view.must_pass and len(picks) < PASS_SIZE:
        table.play(picks[-1])
        picks.append(favourites(network, table))
    return tuple(sorted(bits.CARD[int(pick[0])] for pick in picks))
