"""The `hard` level: the trained policy's favourite among the sensible cards, with no search."""

import numpy as np

from hearts_tui.players.neural import bits
from hearts_tui.players.neural.bits import Floats, Ints
from hearts_tui.players.neural.features import Encoder
from hearts_tui.players.neural.habits import follows_playouts, leanings
from hearts_tui.players.neural.network import Network, Offer, network_for
from hearts_tui.players.neural.position import table_of
from hearts_tui.players.neural.simulator import LearnedStyle, Tables
from hearts_tui.players.thinking import stream_for
from hearts_tui.rules.cards import Card, Cards
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.view import SeatView


def logits(network: Network, tables: Tables) -> Floats:
    """Return how much the policy likes each choice at each table, by card number."""
    offer = Offer.of(Encoder(tables), tables.choices())
    return offer.spread(network.logits(offer))


def favourites(network: Network, tables: Tables, among: np.uint64 = bits.ALL) -> Ints:
    """Return the card chosen at each table. The policy is asked only if the choice matters."""
    choices = tables.choices() & among
    cards = bits.lowest(choices) & 63
    (rows,) = tables.matters(choices).nonzero()
    if len(rows):
        asked = tables if len(rows) == len(tables) else tables.take(rows)
        offer = Offer.of(Encoder(asked), choices[rows])
        if asked.habits.any():
            liking, savings = network.logits_and_savings(offer, follows_playouts(asked))
            liking += leanings(asked, offer, savings)
        else:
            liking = network.logits(offer)
        cards[rows] = offer.spread(liking).argmax(axis=1)
    return cards


def equals_of(view: SeatView, card: Card) -> Cards:
    """Return the run of equal cards to which a legal card belongs."""
    table = table_of(view)
    _, choices = bits.members(table.choices())
    _, run = bits.members(table.equals(choices[choices <= bits.NUMBER[card]][-1:]) & table.legal())
    return tuple(bits.CARD[number] for number in run.tolist())


def any_equal(view: SeatView, card: Card, seed: int) -> Cards:
    """Return a random equal of the card. Always playing the lowest would show what is not held."""
    return (stream_for(view, seed).choice(equals_of(view, card)),)


def choose(
    view: SeatView, among: Cards, seed: int, style: LearnedStyle = LearnedStyle.MAIN
) -> Cards:
    table, picked = table_of(view), []
    table.styles[0, 0] = style
    for _ in range(PASS_SIZE if view.must_pass else 1):
        table.play(number := favourites(network_for(view.rules), table, bits.word(among)))
        picked.append(bits.CARD[number.item()])
    return tuple(sorted(picked)) if view.must_pass else any_equal(view, picked[0], seed)
