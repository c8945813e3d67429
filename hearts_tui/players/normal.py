"""The `normal` level: rules of thumb over counted cards and known voids.

Each card has a price in points: what it is likely to cost on this trick, less the trouble that
keeping it would bring later. The cheapest card is played. The figures are for the standard game,
and grow or shrink with what the rules make each card worth.
"""

from math import sqrt

from hearts_tui.players.moon_defence import danger, hope_left
from hearts_tui.players.odds import chance_to_hold, points_if_taken, trick_with
from hearts_tui.players.plain_errors import pair_goes_for_moon, totals_with
from hearts_tui.players.stakes import USUAL_QUEEN, stakes_of
from hearts_tui.rules.cards import Card, Cards, Suit, in_suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.scoring import bonus_at_stake, ends_game, places
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView


def choose(count: Count, among: Cards) -> Cards:
    if count.view.must_pass:
        return _pass(count)
    return (min(among, key=lambda card: _price(count, card)),)


def _pass(count: Count) -> Cards:
    """Pick the three most troublesome cards one by one, favouring any that empty a short suit."""
    view, hand, stakes = count.view, count.view.hand, stakes_of(count.view.rules)
    to_partner = view.receiver in view.rules.side(view.seat)
    for picks_left in range(PASS_SIZE, 0, -1):
        gains = {}
        for card in hand:
            length = len(in_suit(hand, card.suit))
            empties = length <= picks_left and card.suit in (Suit.CLUBS, Suit.DIAMONDS)
            trouble = _trouble(count, hand, card) / (2 if to_partner else 1)
            gains[card] = trouble + (1.2 * stakes.scale / length if empties else 0)
        worst = max(gains, key=gains.__getitem__)
        hand = tuple(card for card in hand if card != worst)
    return tuple(card for card in view.hand if card not in hand)


def _weight(count: Count, queens: list[Card]) -> float:
    """Return what the cards are worth, as a multiple of the standard game's queen."""
    return sum([count.view.rules.values[queen] for queen in queens]) / USUAL_QUEEN


def _trouble(count: Count, hand: Cards, card: Card) -> float:
    """Return the points that a card is likely to cost if kept. A useful card is below zero."""
    rules, stakes = count.view.rules, stakes_of(count.view.rules)
    suit, out = in_suit(hand, card.suit), count.out_in(card.suit)
    if queens := [queen for queen in stakes.queens if queen in out or queen in suit]:
        return _trouble_near_queens(count, suit, card, queens)
    if card in stakes.jacks:
        return (3 if count.higher(card) else 7) * rules.values[card] / 10
    if jacks := [jack for jack in stakes.jacks if jack < card and jack in (*out, *suit)]:
        return 1.5 * rules.values[jacks[0]] / 10
    dearness = rules.values[card] - stakes.heart_value if card in stakes.hearts else 0
    if not out:
        return 0.3 * stakes.scale + dearness / 4
    height = len(count.lower(card)) / len(out)
    exits = sum(other < card and len(count.lower(other)) <= len(out) / 3 for other in suit)
    stake = (2.8 if card in stakes.hearts else 2.0) * stakes.heart_value + dearness
    stake += 1.2 * _weight(count, [queen for queen in stakes.queens if queen in count.out])
    return stake * height / (1 + 0.5 * exits) + 0.5 * stakes.scale / len(suit) + card.rank / 100


def _trouble_near_queens(count: Count, suit: Cards, card: Card, queens: list[Card]) -> float:
    """Return the trouble of a card in a suit that still has a queen.

    A queen and the cards above it need low cards to guard them, and need more with three seats.
    """
    guards = sum(other < card and other < queens[0] for other in suit)
    guards = min(max(guards - 1, 0) if count.view.rules.seats == 3 else guards, 4)
    below = [queen for queen in queens if queen < card]
    weight = sum(_weight(count, [queen]) / (2 if queen in suit else 1) for queen in below)
    catching = (6, 5, 3.5, 1.5, 1.5)[guards] * weight
    if card in queens:
        own = (10, 9, 7, 4.5, 1.5)[guards] if count.view.must_pass else 9 - guards
        return own * _weight(count, [card]) + catching / 2
    if below:
        return catching + card.rank / 100
    return card.rank / 50 - (1.2 if suit[-1] >= queens[0] else 0.3) * _weight(count, queens)


def _price(count: Count, card: Card) -> float:
    view, rules = count.view, count.view.rules
    trick, trouble = trick_with(view, card), _trouble(count, view.hand, card)
    is_ours = trick.winner in rules.side(view.seat)
    wins = chance_to_hold(count, trick) if is_ours else 0.0
    if pair_goes_for_moon(count):
        return trouble / 2 - wins * rules.moon_points + (1 - 2 * wins) * 3 * rules.value(card)
    price = wins * points_if_taken(count, trick) - trouble if wins else -trouble
    if view.trick is None:
        price += _lead_price(count, card)
    elif card in stakes_of(rules).queens and _loses_the_game(view, trick.winner, card):
        price += rules.value(card)
    price += wins * bonus_at_stake(rules, view.tricks, view.seat) / sqrt(len(view.hand))
    return price + _moon_price(count, trick, wins)


def _lead_price(count: Count, card: Card) -> float:
    """Return the extra price of leading a card.

    It favours flushing out the queen when that is safe, and penalises a suit that nobody else
    holds.
    """
    view, stakes = count.view, stakes_of(count.view.rules)
    if not count.out_in(card.suit):
        return 5 * stakes.scale
    if card in stakes.queens:
        return 4 * _weight(count, [card]) if count.lower(card) else 0
    if queens := [queen for queen in stakes.queens if queen in count.out_in(card.suit)]:
        is_partners = set(count.holders(queens[0])) <= set(view.rules.side(view.seat))
        is_safe = in_suit(view.hand, card.suit)[-1] < queens[0] and not is_partners
        return (-2 if is_safe else 0.5) * _weight(count, queens[:1])
    return 0


def _moon_price(count: Count, trick: Trick, wins: float) -> float:
    """Return the price for spoiling or finishing a moon, once one side has all the points."""
    runner, view = count.moon_runner, count.view
    if runner is None:
        return 0
    if runner == view.seat:
        return -wins * 2 * view.rules.moon_points if _is_unstoppable(count) else 0
    stake = view.rules.moon_points * danger(count, runner)
    return stake * hope_left(count, runner, trick)


def _is_unstoppable(count: Count) -> bool:
    penalties = count.view.rules.penalty_cards
    losers = [card for card in count.view.hand if count.higher(card)]
    far_enough = count.penalties[count.view.seat] / len(penalties) >= 8 / 14
    return far_enough and len(losers) <= 1 and penalties.isdisjoint(losers)


def _loses_the_game(view: SeatView, taker: int, queen: Card) -> bool:
    """Return whether the queen would put its taker out while this seat is behind."""
    rules, number = view.rules, view.number
    before, after = totals_with(view, taker, 0), totals_with(view, taker, rules.value(queen))
    ends_now = ends_game(rules, after, number) and not ends_game(rules, before, number)
    return ends_now and places(after)[view.seat] > 1
