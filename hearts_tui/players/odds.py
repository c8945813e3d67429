"""A card player's rough odds for the trick on the table."""

from math import prod

from hearts_tui.players.stakes import stakes_of
from hearts_tui.rules.cards import Card, Suit, in_suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.scoring import points
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView


def trick_with(view: SeatView, card: Card) -> Trick:
    """Return the trick as it would stand after the seat's card."""
    leader, cards = view.trick or (view.seat, ())
    return Trick(leader, (*cards, card), view.rules.seats)


def rivals_behind(count: Count, trick: Trick) -> list[int]:
    """Return the seats still to play, apart from a partner of the one that is winning."""
    side = count.view.rules.side(trick.winner)
    return [seat for seat in count.behind if seat not in side]


def chance_to_hold(count: Count, trick: Trick) -> float:
    """Return the chance that no rival beats the best card, if players duck when they can."""
    best, view = trick.best, count.view
    prize, queens = points(view.rules, view.seat, trick.cards) < 0, stakes_of(view.rules).queens
    higher = [card for card in count.higher(best) if prize or card not in queens]
    chances = []
    for seat in rivals_behind(count, trick):
        can_beat = 1 - count.chance_of_none(seat, higher)
        chances.append(
            1 - can_beat * (1 if prize else count.chance_of_none(seat, count.lower(best)))
        )
    return prod(chances)


def points_if_taken(count: Count, trick: Trick) -> float:
    """Return the points on the table, and those that the rivals behind are likely to add."""
    view, suit, rules = count.view, trick.suit, count.view.rules
    stakes = stakes_of(rules)
    total: float = points(rules, view.seat, trick.cards)
    may_discard = len(view.tricks) > 1 or view.trick is None or rules.points_on_first_trick
    hearts = [card for card in count.out if card in stakes.hearts]
    share_of_suit = len(in_suit(hearts, suit)) / max(len(count.out_in(suit)), 1)
    for seat in rivals_behind(count, trick):
        void = count.chance_of_none(seat, count.out_in(suit)) if may_discard else 0
        has_heart = 1 - count.chance_of_none(seat, hearts)
        gives_one = 1 if suit is Suit.HEARTS else max(void, share_of_suit)
        total += has_heart * gives_one * stakes.heart_value
        for queen in stakes.queens:
            value, chance = rules.value(queen, view.seat), count.chance(seat, queen)
            if queen.suit is not suit:
                total += value * chance * void
            elif trick.best > queen:
                total += value * min(1, 1.6 * chance)
        for jack in in_suit(stakes.jacks, suit):
            if trick.best > jack:
                total += rules.value(jack) * count.chance(seat, jack) * 0.4
    return total
