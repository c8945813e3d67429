"""The `hard` level: the trained policy's favourite, with no search."""

from hearts_tui.ai.learned import bits
from hearts_tui.ai.learned.bits import Floats, Ints
from hearts_tui.ai.learned.features import Sight
from hearts_tui.ai.learned.glance import Glance
from hearts_tui.ai.learned.habits import follows_hunches, leanings
from hearts_tui.ai.learned.network import Network, Offer, shipped_network
from hearts_tui.ai.learned.simulator import Tables
from hearts_tui.ai.thinking import stream_for
from hearts_tui.rules.cards import Cards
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


def any_equal(view: SeatView, run: Cards, seed: int) -> Cards:
    """One of a run of equals. Always playing the lowest would tell what is not held."""
    return (stream_for(view, seed).choice(run),) if len(run) > 1 else run


def _favourite(glance: Glance) -> Cards:
    """The run of equal cards that the policy likes best."""
    network, runs = shipped_network(), glance.runs()
    if len(runs) == 1 or not glance.points_left():
        return runs[0]
    return runs[network.merits(glance.offer(run[0] for run in runs)).argmax()]


def choose(view: SeatView, seed: int) -> Cards:
    if not view.must_pass:
        return any_equal(view, _favourite(Glance(view)), seed)
    picked: Cards = ()
    for _ in range(PASS_SIZE):
        picked += _favourite(Glance(view, picked))
    return tuple(sorted(picked))
