"""The `hard` level: the trained policy's favourite, with no search."""

import numpy as np

from hearts_tui.ai.learned import bits
from hearts_tui.ai.learned.bits import Floats, Ints
from hearts_tui.ai.learned.features import Sight
from hearts_tui.ai.learned.habits import follows_hunches, leanings
from hearts_tui.ai.learned.network import Network, Offer, shipped_network
from hearts_tui.ai.learned.position import table_of
from hearts_tui.ai.learned.simulator import Tables
from hearts_tui.ai.thinking import stream_for
from hearts_tui.rules.cards import Card, Cards
from hearts_tui.rules.seats import PASS_SIZE
from hearts_tui.rules.view import SeatView


def merits(network: Network, tables: Tables) -> Floats:
    """How much the policy likes each choice at each table, by card number."""
    offer = Offer.of(Sight(tables), tables.choices())
    return offer.spread(network.merits(offer))


def favourites(network: Network, tables: Tables) -> Ints:
    """The card of the seat on turn at each table. It is asked only where the choice can matter."""
    choices = tables.choices()
    cards = bits.lowest(choices) & 63
    (rows,) = tables.matters(choices).nonzero()
    if len(rows):
        asked = tables if len(rows) == len(tables) else tables.take(rows)
        offer = Offer.of(Sight(asked), choices[rows])
        if asked.habits.any():
            liking, hunches = network.merits_and_hunches(offer, follows_hunches(asked))
            liking += leanings(asked, offer, hunches)
        else:
            liking = network.merits(offer)
        cards[rows] = offer.spread(liking).argmax(axis=1)
    return cards


def any_equal(view: SeatView, table: Tables, choice: Card, seed: int) -> Card:
    """A card from the choice's run. Always playing the lowest would tell what is not held."""
    equals = int(table.equals(np.array([bits.NUMBER[choice]]))[0])
    run = [card for card in view.hand if equals >> bits.NUMBER[card] & 1]
    return stream_for(view, seed).choice(run) if len(run) > 1 else choice


def choose(view: SeatView, seed: int) -> Cards:
    network, table = shipped_network(), table_of(view)
    picks = [favourites(network, table)]
    while view.must_pass and len(picks) < PASS_SIZE:
        table.play(picks[-1])
        picks.append(favourites(network, table))
    cards = sorted(bits.CARD[int(pick[0])] for pick in picks)
    return tuple(cards) if view.must_pass else (any_equal(view, table, cards[0], seed),)
