"""Plain good sense in fresh positions: python -m tests.benchmarks.sense [EACH [SEED [LEVEL...]]].

The first six kinds are those of tests/cases/sense.jsonl. The last two are about partners. They come
from hands played by a careless table, and arithmetic alone says which cards to avoid.
"""

import sys
from collections import Counter
from dataclasses import replace
from random import Random

from hearts_tui.engine.deal import deal
from hearts_tui.engine.game import Game
from hearts_tui.players.levels import LEVELS, choose
from hearts_tui.rules.cards import JACK_OF_DIAMONDS as JACK
from hearts_tui.rules.cards import QUEEN_OF_SPADES as QUEEN
from hearts_tui.rules.cards import Suit
from hearts_tui.rules.counting import Count
from hearts_tui.rules.house import Rules
from hearts_tui.rules.scoring import points

KINDS = 8
STANDARD, OMNIBUS, PARTNERS = Rules(), Rules("omnibus"), Rules("partners")


def _all_but(view, *cards):
    return [card for card in view.legal if card not in cards]


def _near_the_end(view, luck, *, ahead):
    """The view with totals at which the queen ends the game, whatever becomes of the hearts."""
    taker, taken = view.trick.winner, view.points
    margin = 13 - sum(taken) + luck.randint(1, 10)
    totals = [luck.randint(45, 65) for _ in range(4)]
    totals[taker] = luck.randint(87, 92) - points(view.rules, taker, view.trick.cards)
    rival = luck.choice([seat for seat in range(4) if seat not in (taker, view.seat)])
    first = view.seat if ahead else rival
    totals[first] = min(t for seat, t in enumerate(totals) if seat != first) - margin
    return replace(view, scores=tuple(t - so_far for t, so_far in zip(totals, taken, strict=True)))


def _alone(view, luck):
    """Four play for themselves, and two of them have points, so there will be no moon."""
    trick, is_last = view.trick, len(view.trick.cards) == 3
    winners = [card for card in view.legal if card.suit is trick.suit and card > trick.best]
    if QUEEN in view.legal and trick.suit is not Suit.SPADES and is_last:
        yield "keep the game alive", _near_the_end(view, luck, ahead=False), [QUEEN]
        yield "end it while ahead", _near_the_end(view, luck, ahead=True), _all_but(view, QUEEN)
    if QUEEN in view.legal and trick.suit is Suit.SPADES and trick.best > QUEEN:
        yield "queen under the ace", view, _all_but(view, QUEEN)
    omnibus = replace(view, rules=OMNIBUS)
    jack_is_gone = any(JACK in earlier.cards for earlier in view.tricks[:-1])
    if JACK in trick.cards and QUEEN not in trick.cards and QUEEN not in winners and is_last:
        yield "take the jack", omnibus, _all_but(view, *winners)
    if QUEEN in trick.cards and trick.suit is Suit.DIAMONDS and is_last and not jack_is_gone:
        avoid = [] if JACK in (*trick.cards, *winners) else winners
        yield "do not cover the queen for the jack", omnibus, avoid


def _in_pairs(view):
    trick, count, own = view.trick, Count(view), view.points[view.seat]
    is_last, is_partners = len(trick.cards) == 3, trick.winner in view.rules.side(view.seat)
    if is_partners and is_last and QUEEN in view.legal and trick.suit is not Suit.SPADES:
        if all(count.penalties):
            yield "spare the partner", view, [QUEEN]
        elif not any(count.penalties):
            yield "spare the partner before anyone has points", view, [QUEEN]
    if count.moon_runner == view.seat and own >= 17 and is_last and not is_partners:
        losers = [c for c in view.legal if c.suit is not trick.suit or c < trick.best]
        avoid = [c for c in losers if points(view.rules, view.seat, (*trick.cards, c))]
        yield "keep the pair's moon going", view, avoid


def _careless(view, luck, grabbers):
    """A table at which the kinds come up often: it sits on the queen and the jack, to drop them."""
    legal, trick = view.legal, view.trick
    if view.must_pass:
        is_short = QUEEN in legal and JACK not in legal
        cards = luck.sample([card for card in legal if card != QUEEN], 12)
        return tuple(sorted(cards, key=lambda c: not (is_short and c.suit is Suit.DIAMONDS))[:3])
    if trick and QUEEN in legal and trick.suit is Suit.DIAMONDS and any(view.points):
        return (QUEEN,)
    if trick and JACK in legal and trick.suit is not Suit.DIAMONDS:
        return (JACK,)
    cards = _all_but(view, QUEEN, JACK) or legal
    if view.seat in grabbers:
        return (max(cards, key=lambda card: card.rank),)
    hearts = [card for card in cards if trick and card.suit is Suit.HEARTS]
    return (luck.choice(hearts or cards),)


def _offers(luck):
    dealt = deal(STANDARD, luck.getrandbits(32), 1)
    hand = Game(STANDARD).with_deal(dealt, STANDARD.direction(luck.randint(1, 4))).hand
    grabbers = luck.choice([(), (), (0, 2), (1, 3)])
    while len(hand.tricks) < 12:
        view = hand.view(hand.due[0])
        if view.trick and (len(view.trick.cards) == 3 or QUEEN in view.hand):
            if sum(map(bool, view.points)) > 1:
                yield from _alone(view, luck)
            yield from _in_pairs(replace(view, rules=PARTNERS))
        hand = hand.after(view.seat, _careless(view, luck, grabbers))


def fresh_positions(each, seed):
    """So many of each kind, no two of a kind from one hand."""
    luck, found = Random(seed), Counter()
    while found.total() < KINDS * each:
        offers = {k: (v, avoid) for k, v, avoid in _offers(luck) if 0 < len(avoid) < len(v.legal)}
        for kind, (view, avoid) in offers.items():
            if found[kind] < each:
                found[kind] += 1
                yield kind, view, avoid


def main(each=50, seed=2031, *levels):
    positions = list(fresh_positions(int(each), int(seed)))
    for level in levels or LEVELS:
        sound = Counter(k for k, view, avoid in positions if choose(view, level)[0] not in avoid)
        print(f"{level}, of {each}: {dict(sorted(sound.items()))}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
