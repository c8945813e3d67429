"""Rules out the cards that simple arithmetic shows to be wrong.

A trained policy plays each hand for its points and by feel. This keeps it from handing the game to
somebody else, from turning down a certain gain, and from letting a partner down.
"""

from hearts_tui.players.odds import chance_to_hold, rivals_behind, trick_with
from hearts_tui.players.stakes import MOON_IN_SIGHT, stakes_of
from hearts_tui.rules.cards import Card, Cards, in_suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.scoring import Scores, ends_game, points, totals_after
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView

CLEAR_GAIN = 5
"""A gain of this many points on a trick matters more than who leads the next."""
LIKELY = 0.6
"""The seat that is winning a trick counts as its taker if it has at least this chance."""
SAFE_LEAD = 0.25
"""A lead in the game is safe if it is more than this share of the points still to be taken."""
PAIR_GOES_FOR_MOON = 0.65
"""The share of all the points at which two partners who have every one so far go for the rest."""


def sensible(view: SeatView) -> Cards:
    """Return the legal cards that are not plainly wrong. At least one is always left."""
    if view.trick is None:
        return view.legal
    count = Count(view)
    tricks = {card: trick_with(view, card) for card in view.legal}
    for minding in _minding_the_game, _minding_the_partner, _minding_the_points:
        tricks = {card: tricks[card] for card in minding(count, tricks)} or tricks
    return tuple(tricks)


def prudent(view: SeatView) -> Cards:
    """Return the sensible cards that take no needless points, for a player who plans no moon."""
    count, cards, stakes = Count(view), sensible(view), stakes_of(view.rules)
    if view.must_pass or _moon_is_in_sight(count):
        return cards

    def is_rash(card: Card) -> bool:
        if view.trick is None:
            could_lose = any(count.higher(other) for other in in_suit(cards, card.suit))
            return card in stakes.hearts and could_lose and not count.higher(card)
        trick = trick_with(view, card)
        takes_own = card in stakes.queens and trick.best == card and min(cards) < view.trick.best
        return takes_own and chance_to_hold(count, trick) > 1 - LIKELY

    return tuple(card for card in cards if not is_rash(card))


def _moon_is_in_sight(count: Count) -> bool:
    runner, penalties = count.moon_runner, count.view.rules.penalty_cards
    return runner is not None and count.penalties[runner] >= MOON_IN_SIGHT * len(penalties)


def pair_goes_for_moon(count: Count) -> bool:
    view, rules = count.view, count.view.rules
    if not rules.partners or count.moon_runner != view.seat:
        return False
    return view.points[view.seat] >= PAIR_GOES_FOR_MOON * rules.moon_points


def totals_with(view: SeatView, taker: int, more: int) -> Scores:
    """Return the totals if the hand ended with one side taking some more points."""
    side = view.rules.side(taker)
    taken = tuple(so_far + (more if seat in side else 0) for seat, so_far in enumerate(view.points))
    return totals_after(view.rules, view.scores, taken)


def _minding_the_game(count: Count, tricks: dict[Card, Trick]) -> Cards:
    """Return the cards that end a game which is won, or avoid ending one which is lost."""
    view, rules = count.view, count.view.rules
    if ends_game(rules, totals_with(view, view.seat, 0), view.number):
        return tuple(tricks)
    verdicts = {card: _verdict(count, trick) for card, trick in tricks.items()}
    if winning := tuple(card for card in tricks if verdicts[card] > 0):
        return winning
    going_on = tuple(card for card in tricks if verdicts[card] == 0)
    is_free = any(tricks[card].winner not in rules.side(view.seat) for card in going_on)
    return going_on if is_free else tuple(tricks)


def _verdict(count: Count, trick: Trick) -> int:
    """Return 1 if the trick ends the game with the seat safely ahead, -1 if behind, or else 0."""
    view, rules, taker = count.view, count.view.rules, trick.winner
    totals = totals_with(view, taker, points(rules, taker, trick.cards))
    if not ends_game(rules, totals, view.number) or chance_to_hold(count, trick) < LIKELY:
        return 0
    side = rules.side(view.seat)
    if taker in side and _moon_is_on(count, trick):
        return 0
    lead = min(t for seat, t in enumerate(totals) if seat not in side) - totals[view.seat]
    left = [card for card in (*view.hand, *count.out) if card not in trick.cards]
    if abs(lead) <= SAFE_LEAD * sum(abs(rules.value(card)) for card in left):
        return 0
    is_near_moon = 2 * count.penalties[taker] >= len(rules.penalty_cards)
    return -1 if lead < 0 else int(not (is_near_moon and _moon_is_on(count, trick)))


def _moon_is_on(count: Count, trick: Trick) -> bool:
    """Return whether a moon is still possible if the seat that is winning the trick takes it."""
    rules = count.view.rules
    takers = {seat for seat, taken in enumerate(count.penalties) if taken}
    if not rules.penalty_cards.isdisjoint(trick.cards):
        takers.add(trick.winner)
    sides = {rules.side(seat) for seat in takers}
    return len(sides) < 2 and rules.can_shoot(min(takers, default=1))


def _minding_the_partner(count: Count, tricks: dict[Card, Trick]) -> Cards:
    """Return the cards that keep the pair's moon going, or drop no queen on the partner.

    A queen may still be dropped while a moon is in sight.
    """
    view, rules = count.view, count.view.rules
    if not rules.partners:
        return tuple(tricks)
    partner = rules.clockwise(view.seat)[2]
    if pair_goes_for_moon(count):
        return tuple(
            card
            for card, trick in tricks.items()
            if _moon_is_on(count, trick) or partner in count.behind
        )
    if _moon_is_in_sight(count):
        return tuple(tricks)
    queens = stakes_of(rules).queens
    dropped = [card for card in queens if card in tricks and tricks[card].winner == partner]
    if dropped and chance_to_hold(count, tricks[dropped[0]]) > 1 - LIKELY:
        return tuple(card for card in tricks if card not in dropped)
    return tuple(tricks)


def _minding_the_points(count: Count, tricks: dict[Card, Trick]) -> Cards:
    """Return the cards that miss no certain jack, and take no queen that can be left to others."""
    costs = {card: _certain_cost(count, trick) for card, trick in tricks.items()}
    certain = {card: cost for card, cost in costs.items() if cost is not None}
    if not certain:
        return tuple(tricks)
    best = min(certain, key=certain.__getitem__)

    def is_wrong(card: Card) -> bool:
        if certain.get(card, certain[best]) < certain[best] + CLEAR_GAIN:
            return False
        for_moon = _moon_is_on(count, tricks[card]) or _moon_is_on(count, tricks[best])
        return certain[best] < 0 or not for_moon

    return tuple(card for card in tricks if not is_wrong(card))


def _certain_cost(count: Count, trick: Trick) -> int | None:
    """Return what the trick costs the seat's side, or `None` if unknown or not all that matters."""
    view, rules, stakes = count.view, count.view.rules, stakes_of(count.view.rules)
    if trick.winner not in rules.side(view.seat):
        return 0
    higher = count.higher(trick.best)
    if any(count.chance_of_none(seat, higher) < 1 for seat in rivals_behind(count, trick)):
        return None
    cost = points(rules, view.seat, trick.cards)
    if count.behind and (cost < 0 and any(queen in count.out for queen in stakes.queens)):
        return None
    if not any(card in stakes.queens or card in stakes.jacks for card in trick.cards):
        return min(cost, CLEAR_GAIN - 1)
    own = trick.cards[-1]
    could_catch_worse = any(queen in count.lower(own) for queen in stakes.queens)
    return None if own in stakes.queens and could_catch_worse else cost
