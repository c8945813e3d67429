"""Rules of thumb against another side's moon: how near it is, and what hope a card leaves it.

The runner is the seat whose side alone has taken penalty cards.
"""

from math import prod

from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.cards import Cards, Suit, in_suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.tricks import Trick

BOLD_RANK = 10
DANGER_OF_A_BOLD_LEAD = 0.05
"""The danger added by each lead of `BOLD_RANK` or more, a sign that the runner wants tricks."""
HEART_STOPS, PLAIN_CARD_STOPS = 0.8, 0.3
"""The chance that the top card of a suit stops a moon. A heart brings its own point."""
EACH_CARD_ABOVE, EACH_GUARD_SHORT = 0.7, 0.3
"""The factors on that chance for each higher card still out, and for each guard that is lacking."""
SPARE_PENALTY_STOPS, SPARE_QUEEN_STOPS = 0.1, 0.3
"""The chance that a card kept can be thrown on a trick that somebody else wins."""
OTHERS_HELP = 0.8


def danger(count: Count, runner: int) -> float:
    """Return how serious the threat of the runner's moon is, from 0 to 1."""
    view, side = count.view, count.view.rules.side(runner)
    share = count.penalties[runner] / len(view.rules.penalty_cards)
    bold_leads = sum(t.leader in side and t.cards[0].rank >= BOLD_RANK for t in view.tricks)
    return min(share + DANGER_OF_A_BOLD_LEAD * bold_leads, 1)


def hope_left(count: Count, runner: int, trick: Trick) -> float:
    """Estimate the chance that the seat stops the moon neither in this trick nor later."""
    rules = count.view.rules
    left = tuple(card for card in count.view.hand if card not in trick.cards)
    stops = [_stops_later(count, in_suit(left, suit)) for suit in Suit]
    penalties = rules.penalty_cards.intersection(left)
    stops.append(SPARE_PENALTY_STOPS * min(len(penalties), 2))
    if penalties.intersection(stakes_of(rules).queens):
        stops.append(SPARE_QUEEN_STOPS)
    return (1 - _stops_now(count, runner, trick)) * prod(1 - chance for chance in stops)


def _stops_now(count: Count, runner: int, trick: Trick) -> float:
    """Return the chance that the trick goes to another side, with a penalty card in it."""
    rules, higher = count.view.rules, count.higher(trick.best)
    runners = rules.side(runner)
    others = [seat for seat in count.behind if seat not in runners]
    if trick.winner in runners:
        lost = OTHERS_HELP / 2 * (1 - prod(count.chance_of_none(seat, higher) for seat in others))
    else:
        lost = prod(count.chance_of_none(seat, higher) for seat in count.behind if seat in runners)
    if not rules.penalty_cards.isdisjoint(trick.cards):
        return lost
    all_follow = prod(1 - count.chance_of_none(seat, count.out_in(trick.suit)) for seat in others)
    return lost * (1 - all_follow) * OTHERS_HELP


def _stops_later(count: Count, suit: Cards) -> float:
    """Return the chance that the cards held in one suit take a penalty card from the runner."""
    if not suit or not count.lower(suit[-1]):
        return 0
    above, guards = len(count.higher(suit[-1])), len(suit) - 1
    chance = HEART_STOPS if suit[-1] in count.view.rules.penalty_cards else PLAIN_CARD_STOPS
    return chance * EACH_CARD_ABOVE**above * EACH_GUARD_SHORT ** max(above - guards, 0)
