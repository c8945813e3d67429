"""How each of the cast departs from its level. A style narrows the cards, and the level chooses.

Styles speak of queens and hearts as `stakes_of` does, so they carry over to any card values.
"""

from collections.abc import Callable
from typing import NamedTuple

from hearts_tui.players import levels, normal
from hearts_tui.players.odds import trick_with
from hearts_tui.players.plain_errors import sensible
from hearts_tui.players.stakes import stakes_of
from hearts_tui.players.thinking import Stop
from hearts_tui.rules.cards import ACE, Card, Cards, Suit, in_suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.scoring import points
from hearts_tui.rules.view import SeatView

HOARDS_UNTIL = 4
"""Mabel lets the queen go once she holds only this many cards."""
MOON_COMES_FIRST = 0.4
"""Once one side alone has this share of the penalty cards, a style gives way to its level."""


def _no_cards(count: Count, among: Cards) -> Cards:
    return ()


class Style(NamedTuple):
    """The cards that a character likes to play, to pass, and to keep out of its pass.

    Each function picks from the cards that it is given, or picks none to leave it to the level.
    """

    plays: Callable[[Count, Cards], Cards]
    passes: Callable[[Count, Cards], Cards] = _no_cards
    keeps: Callable[[Count, Cards], Cards] = _no_cards


def choose_in_style(view: SeatView, style: Style, level: str, seed: int, stop: Stop) -> Cards:
    count = Count(view)
    if view.must_pass:
        return _pass_in_style(count, style, levels.choose(view, level, seed, stop))
    liked = () if _moon_comes_first(count) else style.plays(count, sensible(view))
    if len(liked) == 1:
        return liked
    usual = levels.choose(view, level, seed, stop)
    if not liked or usual[0] in liked:
        return usual
    if level in levels.TRAINED_LEVELS:
        from hearts_tui.players.neural import hard

        return hard.choose(view, liked, seed)
    return normal.choose(count, liked)


def _pass_in_style(count: Count, style: Style, usual: Cards) -> Cards:
    """Pass what the style picks, then what the level would, then the highest of the rest."""
    hand = count.view.hand
    given, kept = style.passes(count, hand), style.keeps(count, hand)

    def eagerness(card: Card) -> tuple[bool, bool, bool, int]:
        return card in given, card not in kept, card in usual, card.rank

    return tuple(sorted(sorted(hand, key=eagerness)[-PASS_SIZE:]))


def _moon_comes_first(count: Count) -> bool:
    runner, penalties = count.moon_runner, count.view.rules.penalty_cards
    return runner is not None and count.penalties[runner] >= MOON_COMES_FIRST * len(penalties)


def _queens(count: Count, among: Cards) -> Cards:
    return tuple(card for card in among if card in stakes_of(count.view.rules).queens)


def _without(among: Cards, cards: Cards) -> Cards:
    return tuple(card for card in among if card not in cards)


def _losing(count: Count, among: Cards) -> Cards:
    """Return the cards that cannot take the trick under way."""
    view = count.view
    return tuple(card for card in among if trick_with(view, card).winner != view.seat)


def _risking_no_queen(count: Count, among: Cards) -> Cards:
    """Return the cards that are not queens, and under which no queen still out could be played."""
    safe = _without(among, _queens(count, among))
    return tuple(card for card in safe if not _queens(count, count.lower(card)))


def _fair_leads(count: Count, among: Cards) -> Cards:
    """Return the leads that risk no queen, in suits that another seat still holds."""
    if count.view.trick:
        return ()
    return tuple(card for card in _risking_no_queen(count, among) if count.out_in(card.suit))


def _grabbing(count: Count, among: Cards) -> Cards:
    view = count.view
    if view.trick is None or points(view.rules, view.seat, view.trick.cards) > 0:
        return ()
    winning = _without(among, _losing(count, among))
    return _risking_no_queen(count, winning)[-1:]


def _leading_hearts(count: Count, among: Cards) -> Cards:
    return in_suit(_fair_leads(count, among), Suit.HEARTS)[:1]


def _aces(count: Count, among: Cards) -> Cards:
    return tuple(card for card in among if card.rank == ACE)


def _saving_aces(count: Count, among: Cards) -> Cards:
    return _without(among, (*_aces(count, among), *_winning_queens(count, among)))


def _winning_queens(count: Count, among: Cards) -> Cards:
    return _without(_queens(count, among), _losing(count, among))


def _hoarding(count: Count, among: Cards) -> Cards:
    if len(count.view.hand) <= HOARDS_UNTIL:
        return ()
    return _without(among, _queens(count, among))


def _flushing(count: Count, among: Cards) -> Cards:
    suits = {queen.suit for queen in _queens(count, count.out)}
    return tuple(card for card in _fair_leads(count, among) if card.suit in suits)


def _shortest_suit(count: Count, among: Cards) -> Cards:
    """Return the cards of the shortest suit, ignoring any suit that still has a queen in play."""
    hand = count.view.hand
    guarding = {queen.suit for queen in _queens(count, (*hand, *count.out))}
    suits = sorted({card.suit for card in hand} - guarding)
    if not suits:
        return ()
    return in_suit(among, min(suits, key=lambda suit: len(in_suit(hand, suit))))


def _emptying_a_suit(count: Count, among: Cards) -> Cards:
    """Pick from the shortest suit in the first half of the hand, unless a queen can be played."""
    view = count.view
    if 2 * len(view.hand) < view.rules.hand_size or _queens(count, among):
        return ()
    return _shortest_suit(count, among if view.trick else _fair_leads(count, among))


def _aiming_at_the_leader(count: Count, among: Cards) -> Cards:
    """Give points to the rival with the lowest total before this hand, and spare the others."""
    view, rules = count.view, count.view.rules
    rivals = [seat for seat in count.others if seat not in rules.side(view.seat)]
    if view.trick is None or view.trick.winner not in rivals:
        return ()
    losing = _losing(count, among)
    dear = tuple(card for card in losing if card in rules.penalty_cards)
    if view.scores[view.trick.winner] == min(view.scores[seat] for seat in rivals):
        return (max(dear, key=lambda card: (rules.value(card), card.rank)),) if dear else ()
    return _without(losing, dear) if dear else ()


def _ducking(count: Count, among: Cards) -> Cards:
    if count.view.trick:
        return _losing(count, among)
    leads = _fair_leads(count, among)
    return (min(leads, key=lambda card: len(count.lower(card))),) if leads else ()


def _hunting(count: Count, among: Cards) -> Cards:
    """Choose in the style that the network learned with a bonus for every moon."""
    from hearts_tui.players.neural import hard, simulator

    view = count.view
    if not view.rules.can_shoot(view.seat):
        return ()
    return hard.choose(view, among, 0, simulator.LearnedStyle.HUNTER)


def _spoiling(count: Count, among: Cards) -> Cards:
    """Try to win a trick with a cheap penalty card in it, until the seat has taken one."""
    view, rules = count.view, count.view.rules
    has_moon = any(rules.can_shoot(seat) for seat in count.others)
    is_open = count.moon_runner is not None or not any(count.penalties)
    if not (view.trick and has_moon and is_open) or count.penalties[view.seat]:
        return ()
    if rules.penalty_cards.isdisjoint(view.trick.cards) or _queens(count, view.trick.cards):
        return ()
    return _risking_no_queen(count, _without(among, _losing(count, among)))


def _leading_it_again(count: Count, among: Cards) -> Cards:
    """Lead the suit of the last trick again, until somebody has failed to follow it."""
    tricks = count.view.tricks
    if not tricks or any(tricks[-1].suit in count.voids[seat] for seat in count.others):
        return ()
    return in_suit(_fair_leads(count, among), tricks[-1].suit)


def _dropping_the_queen(count: Count, among: Cards) -> Cards:
    view = count.view
    if view.trick is None or view.trick.winner in view.rules.side(view.seat):
        return ()
    return _queens(count, _losing(count, among))


STYLES = {
    "pip": Style(_grabbing),
    "dot": Style(_leading_hearts),
    "gus": Style(_saving_aces, keeps=_aces),
    "mabel": Style(_hoarding, keeps=_queens),
    "rex": Style(_flushing),
    "vera": Style(_emptying_a_suit, passes=_shortest_suit),
    "robin": Style(_aiming_at_the_leader),
    "drake": Style(_ducking),
    "luna": Style(_hunting, passes=_hunting),
    "hank": Style(_spoiling),
    "cog": Style(_leading_it_again),
    "olive": Style(_dropping_the_queen, passes=_queens),
}
