"""Why a move makes sense, in one true line.

Each generator offers what is true of a move, the most telling first, and always offers something.
A test checks every sentence against the real hands.
"""

import re
from collections.abc import Iterator

from hearts_tui.formats.names import Names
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
from hearts_tui.rules.scoring import points
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView
from hearts_tui.text.wording import counted, listed

_ANY_SUIT = re.compile("|".join(suit.plural for suit in Suit))


def reason(
    view: SeatView, cards: Cards, names: Names, *, for_moon: bool = False, unlike: Cards = ()
) -> str:
    """`for_moon` says that look-ahead often saw this move end in the player's own moon.

    A card's reason is one that does not also hold for the card `unlike`.
    """
    count = Count(view)
    if len(view.legal) == 1:
        return "It is the only card that you may play."
    if view.is_decided:
        return "The hand is decided, so any card will do."
    if for_moon:
        return "It plays for the moon: nobody else has taken a heart or the queen."
    if view.must_pass:
        return _pass_reason(view, cards, unlike)
    shared = {_ANY_SUIT.sub("", text) for card in unlike for text in _playing(count, card, names)}
    offered = _playing(count, cards[0], names)
    telling = (text for text in offered if _ANY_SUIT.sub("", text) not in shared)
    return next(telling, None) or _instead_of(cards[0], unlike[0])


def _instead_of(card: Card, other: Card) -> str:
    if other.rank < card.rank:
        return f"It spends a higher card, and keeps your {other.face} to duck with."
    return f"It keeps your {other.face} for a better moment."


def _pass_reason(view: SeatView, cards: Cards, unlike: Cards) -> str:
    shared = set(_passing(view, unlike)) if unlike else set()
    gains = [gain for gain in _passing(view, cards) if gain not in shared]
    if _low_spades(unlike) and not _low_spades(cards):
        gains.insert(0, "keeps your low spades as guards against the queen")
    if gains:
        return f"This {listed(gains[:2])}."
    shortened = [suit.plural for suit in Suit if in_suit(cards, suit)]
    return f"This shortens your {listed(shortened)}, so you can discard sooner."


def _low_spades(cards: Cards) -> bool:
    return any(card.rank < QUEEN for card in in_suit(cards, Suit.SPADES))


def _passing(view: SeatView, cards: Cards) -> Iterator[str]:
    kept = [card for card in view.hand if card not in cards]
    guards = len(in_suit(kept, Suit.SPADES)) - 1
    if QUEEN_OF_SPADES in kept and guards >= 3:
        yield f"keeps the queen (with {guards} spades to guard her)"
    if QUEEN_OF_SPADES in cards:
        yield "sheds the queen"
    elif QUEEN_OF_SPADES not in kept and any(c.rank > QUEEN for c in in_suit(cards, Suit.SPADES)):
        yield "sheds a spade that could catch the queen"
    if emptied := [s.plural for s in Suit if in_suit(cards, s) and not in_suit(kept, s)]:
        yield f"empties your {listed(emptied)}"
    if any(card.rank >= JACK for card in in_suit(cards, Suit.HEARTS)):
        yield "gives up a high heart"
    for suit in (Suit.CLUBS, Suit.DIAMONDS):
        if in_suit(kept, suit) and any(card.rank >= QUEEN for card in in_suit(cards, suit)):
            yield f"thins out your high {suit.plural}"


def _playing(count: Count, card: Card, names: Names) -> Iterator[str]:
    if (trick := count.view.trick) is None:
        return _leading(count, card, names)
    if card.suit is not trick.suit:
        return _discarding(count, card, trick, names)
    return (_ducking if card < trick.best else _overtaking)(count, card, trick, names)


def _leading(count: Count, card: Card, names: Names) -> Iterator[str]:
    hand, suit, queen_out = count.view.hand, card.suit, QUEEN_OF_SPADES in count.out
    if card.suit is Suit.SPADES and card.rank < QUEEN and queen_out:
        yield "The queen is still out, and a lower spade helps to flush her."
    if count.higher(card) and not count.lower(card):
        yield f"All the {suit.plural} still out are higher, so someone else must win."
    for shunned in {other.suit: 1 for other in count.view.legal if other.suit is not suit}:
        if not count.out_in(shunned):
            yield f"Nobody else has {shunned.plural}: leading one would win you their discards."
        for seat in count.others:
            if shunned in count.voids[seat] and seat in count.holders(QUEEN_OF_SPADES):
                yield f"{names[seat]} has no {shunned.plural} and the queen is still out."
    if len(in_suit(hand, suit)) == 1 and count.out_in(suit):
        yield f"It is the last of your {suit.plural}: next time you can discard."
    yield from _standing(count, card)


def _standing(count: Count, card: Card) -> Iterator[str]:
    out, higher, plural = count.out_in(card.suit), count.higher(card), card.suit.plural
    if not out:
        yield f"Nobody else has {plural}, so this card wins any trick that it leads."
    elif 2 * len(higher) > len(out):
        yield f"It is low: {len(higher)} of the {len(out)} {plural} still out would beat it."
    elif not any(card.suit in count.voids[seat] for seat in count.others):
        yield f"Nobody has shown out of {plural} yet, so spend a high one now."
    else:
        yield f"It beats {len(out) - len(higher)} of the {plural} still out, so spend it now."


def _discarding(count: Count, card: Card, trick: Trick, names: Names) -> Iterator[str]:
    runner, plural = count.moon_runner, card.suit.plural
    if card == QUEEN_OF_SPADES:
        yield "You cannot follow suit, so be rid of the queen while you can."
    is_penalty, feeds_moon = card in count.view.rules.penalty_cards, False
    if runner is not None and runner in count.others and count.penalties[runner] >= 4:
        feeds_moon = runner == trick.winner or runner in count.behind
        if is_penalty and not feeds_moon:
            yield f"A point to someone else stops {names[runner]} shooting the moon."
        if not is_penalty and in_suit(count.view.hand, Suit.HEARTS):
            yield f"{names[runner]} has every point so far: keep your hearts to stop a moon."
    if card.suit is Suit.SPADES and card.rank > QUEEN and QUEEN_OF_SPADES in count.out:
        yield "The queen is still out, and this spade could catch her."
    if len(in_suit(count.view.hand, card.suit)) == 1 and count.out_in(card.suit):
        yield f"It is the last of your {plural}: next time you can discard."
    if (lower := count.lower(card)) and 2 * len(lower) >= len(count.higher(card)):
        yield f"It beats {len(lower)} of the {plural} still out: shed it before it wins points."
    if is_penalty and not feeds_moon:
        yield "It gives a point to someone else."
    if count.out_in(card.suit):
        yield f"It shortens your {plural}, so you can discard on them sooner."
    yield "A discard cannot win the trick."


def _ducking(count: Count, card: Card, trick: Trick, _names: Names) -> Iterator[str]:
    view, best = count.view, trick.best
    if card == QUEEN_OF_SPADES:
        yield f"The {best.face} is winning, so the queen is safe to drop."
    if QUEEN_OF_SPADES in trick.cards:
        yield f"It stays under the {best.face} and leaves the queen to someone else."
    if (
        trick.suit is Suit.SPADES
        and view.legal[-1].rank > QUEEN > card.rank
        and _queen_behind(count)
    ):
        yield "The queen may be behind you, ready to fall on a higher spade."
    if not any(card < other < best for other in view.legal):
        yield f"It is your highest card under the {best.face} and cannot win."
    yield f"It stays under the {best.face} and cannot win."


def _overtaking(count: Count, card: Card, trick: Trick, names: Names) -> Iterator[str]:
    view, runner = count.view, count.moon_runner
    cards = (*trick.cards, card)
    cost = points(view.rules, view.seat, cards)
    can_duck = view.legal[0] < trick.best
    if runner is not None and runner in count.others and can_duck and cost > 0:
        yield f"{names[runner]} has every point so far: winning this trick stops a moon."
    if JACK_OF_DIAMONDS in cards and view.rules.jack_of_diamonds:
        yield "The jack of diamonds is on this trick, and takes 10 points off."
    if not count.behind and view.rules.penalty_cards.isdisjoint(cards):
        yield "You play last and this card takes no points, so it is safe to win."
    if len(view.tricks) == 1 and not view.rules.points_on_first_trick:
        plan = "spend your top club" if card == view.legal[-1] else "any club will do"
        yield f"Points are barred from the first trick, so {plan}."
    if card.suit is Suit.SPADES and card.rank < QUEEN and _queen_behind(count):
        yield "The queen may be behind you, but a lower spade cannot win her."
    if not can_duck and not count.behind:
        yield f"You must win this trick whatever you play; this way it costs {cost}."
    if not can_duck and card == view.legal[0] and count.higher(card):
        yield "You cannot duck, so play low: a higher card is still out."
    if not count.behind and cost > 0:
        yield f"It costs {counted(cost, 'point')} now, and spends a card that could cost more."
    yield from _standing(count, card)


def _queen_behind(count: Count) -> bool:
    return any(seat in count.behind for seat in count.holders(QUEEN_OF_SPADES))
