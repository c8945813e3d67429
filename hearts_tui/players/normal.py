"""The `normal` level: rules of thumb over counted cards and known voids.

Each card has a price in points: what it is likely to cost on this trick, less the trouble that
keeping it would bring later. The cheapest card is played.
"""

from math import prod

from hearts_tui.rules.cards import (
    JACK,
    JACK_OF_DIAMONDS,
    QUEEN,
    QUEEN_OF_SPADES,
    Card,
    Cards,
    Suit,
    in_suit,
)
from hearts_tui.rules.counting import Count
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.scoring import ends_game, places, points, totals_after
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView


def choose(view: SeatView) -> Cards:
    count = Count(view)
    if view.must_pass:
        return _pass(count)
    return (min(view.legal, key=lambda card: _price(count, card)),)


def _pass(count: Count) -> Cards:
    """Shed the most trouble, one card at a time, with an eye to emptying a short suit."""
    hand = count.view.hand
    for picks_left in range(PASS_SIZE, 0, -1):
        gains = {}
        for card in hand:
            length = len(in_suit(hand, card.suit))
            empties = length <= picks_left and card.suit in (Suit.CLUBS, Suit.DIAMONDS)
            gains[card] = _trouble(count, hand, card) + empties * 1.2 / length
        worst = max(gains, key=gains.__getitem__)
        hand = tuple(card for card in hand if card != worst)
    return tuple(card for card in count.view.hand if card not in hand)


def _trouble(count: Count, hand: Cards, card: Card) -> float:
    """The points that a card is likely to cost if it is kept. A useful card is below zero."""
    suit, out = in_suit(hand, card.suit), count.out_in(card.suit)
    guards = sum(other < card and other.rank < QUEEN for other in suit)
    queen_out = QUEEN_OF_SPADES in count.out
    if card == QUEEN_OF_SPADES:
        return (10, 9, 7, 4.5, 1.5)[min(guards, 4)] if count.view.must_pass else 9 - min(guards, 4)
    if card.suit is Suit.SPADES and (queen_out or QUEEN_OF_SPADES in hand):
        if card.rank > QUEEN:
            return (6, 5, 3.5, 1.5)[min(guards, 3)] / (1 if queen_out else 2) + card.rank / 100
        return card.rank / 50 - (1.2 if suit[-1].rank >= QUEEN else 0.3)
    if card.suit is Suit.DIAMONDS and count.view.rules.jack_of_diamonds:
        if card == JACK_OF_DIAMONDS:
            return -3 if count.higher(card) else -7
        if card.rank > JACK and JACK_OF_DIAMONDS in (*count.out, *hand):
            return -1.5
    if not out:
        return 0.3
    height = len(count.lower(card)) / len(out)
    exits = sum(other < card and len(count.lower(other)) <= len(out) / 3 for other in suit)
    stake = (2.8 if card.suit is Suit.HEARTS else 2.0) + 1.2 * queen_out
    return stake * height / (1 + 0.5 * exits) + 0.5 / len(suit) + card.rank / 100


def _price(count: Count, card: Card) -> float:
    view = count.view
    cards = (*view.trick.cards, card) if view.trick else (card,)
    trick = Trick(view.trick.leader if view.trick else view.seat, cards, view.rules.seats)
    wins = _chance_to_hold(count, trick) if trick.best == card else 0.0
    price = wins * _points_if_taken(count, trick) - _trouble(count, view.hand, card)
    if view.trick is None:
        price += _lead_price(count, card)
    elif card == QUEEN_OF_SPADES and _queen_loses_the_game(view, trick.winner):
        price += view.rules.value(card)
    return price + _moon_price(count, trick, wins)


def _chance_to_hold(count: Count, trick: Trick) -> float:
    """The chance that nobody goes over the best card. Players duck when they can."""
    best = trick.best
    prize = points(count.view.rules, count.view.seat, trick.cards) < 0
    higher = [card for card in count.higher(best) if prize or card != QUEEN_OF_SPADES]
    chances = []
    for seat in count.behind:
        can_beat = 1 - count.chance_of_none(seat, higher)
        chances.append(
            1 - can_beat * (1 if prize else count.chance_of_none(seat, count.lower(best)))
        )
    return prod(chances)


def _points_if_taken(count: Count, trick: Trick) -> float:
    """The points on the table, and those that the seats behind are likely to add."""
    view, suit = count.view, trick.suit
    total: float = points(view.rules, view.seat, trick.cards)
    queen = points(view.rules, view.seat, [QUEEN_OF_SPADES])
    may_discard = len(view.tricks) > 1 or view.trick is None or view.rules.points_on_first_trick
    for seat in count.behind:
        void = count.chance_of_none(seat, count.out_in(suit)) * may_discard
        has_heart = 1 - count.chance_of_none(seat, count.out_in(Suit.HEARTS))
        total += has_heart * (1 if suit is Suit.HEARTS else void)
        if suit is not Suit.SPADES:
            total += queen * count.chance(seat, QUEEN_OF_SPADES) * void
        elif trick.best > QUEEN_OF_SPADES:
            total += queen * min(1, 1.6 * count.chance(seat, QUEEN_OF_SPADES))
        if view.rules.jack_of_diamonds and suit is Suit.DIAMONDS and trick.best.rank > JACK:
            total += view.rules.value(JACK_OF_DIAMONDS) * count.chance(seat, JACK_OF_DIAMONDS) * 0.4
    return total


def _lead_price(count: Count, card: Card) -> float:
    """Flush the queen when it is safe to, and never lead a suit that nobody else holds."""
    hand = count.view.hand
    if not count.out_in(card.suit):
        return 5
    if card == QUEEN_OF_SPADES:
        return 4 * bool(count.lower(card))
    if card.suit is Suit.SPADES and QUEEN_OF_SPADES in count.out:
        return -2 if in_suit(hand, Suit.SPADES)[-1].rank < QUEEN else 0.5
    return 0


def _moon_price(count: Count, trick: Trick, wins: float) -> float:
    """Once one seat has all the points so far, it is worth some points to spoil or finish it."""
    runner, view = count.moon_runner, count.view
    if runner is None:
        return 0
    taken = count.penalties[runner]
    if runner == view.seat:
        return -wins * 2 * view.rules.moon_points * _is_unstoppable(count)
    stake = view.rules.moon_points * min(max(taken - 2, 0) / 9, 1)
    if view.rules.penalty_cards.isdisjoint(trick.cards):
        # Keep the cards that could take a later trick from the runner.
        card = trick.cards[-1]
        return stake * 0.25 * (not count.higher(card) and card != trick.best)
    if runner in count.behind:
        can_beat = 1 - count.chance_of_none(runner, count.higher(trick.best))
        return -stake * (1 - can_beat)
    return -stake * (trick.winner != runner)


def _is_unstoppable(count: Count) -> bool:
    hand = count.view.hand
    losers = [card for card in hand if count.higher(card)]
    far_enough = count.penalties[count.view.seat] >= 8
    return far_enough and len(losers) <= 1 and count.view.rules.penalty_cards.isdisjoint(losers)


def _queen_loses_the_game(view: SeatView, taker: int) -> bool:
    """Whether the queen would put its taker out while this seat is behind."""
    rules, taken = view.rules, list(view.points)
    before = totals_after(rules, view.scores, tuple(taken))
    taken[taker] += rules.value(QUEEN_OF_SPADES)
    after = totals_after(rules, view.scores, tuple(taken))
    ends_now = ends_game(rules, after, view.number) and not ends_game(rules, before, view.number)
    return ends_now and places(after)[view.seat] > 1
