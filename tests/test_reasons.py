"""Every reason's facts are checked against the real hands, under many rules and in every seat."""

import json
from dataclasses import replace
from itertools import permutations
from random import Random

from hearts_tui.coach.analysis import Choice
from hearts_tui.coach.ideas import explain, reasons
from hearts_tui.coach.puzzles import shipped
from hearts_tui.coach.reasons import Idea, Point
from hearts_tui.engine.game import Game
from hearts_tui.formats.names import DEFAULT_NAMES
from hearts_tui.formats.record import read_record
from hearts_tui.rules.cards import QUEEN_OF_SPADES as Q
from hearts_tui.rules.cards import in_suit, parse_cards
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.scoring import points
from hearts_tui.rules.tricks import Trick, cards_taken
from hearts_tui.rules.view import SeatView
from hearts_tui.text.reasons import WORDS, in_words
from tests.helpers import play_on

RULES = [
    *PRESETS.values(),
    Rules(seats=3, points_on_first_trick=True),
    Rules(seats=5, opening="dealers_left", no_tricks_bonus=True),
    Rules(partners=True, jack_of_diamonds=True),
    Rules(card_points={"QS": 0, "AH": 5, "KC": 7, "3C": -2, "4D": -5, "9D": -5}, moon="none"),
]


class Truth:
    """What the referee sees, worked out without the coach's counting."""

    def __init__(self, hand, seat, good, bad, reason):
        self.hand, self.rules, self.me, self.good, self.bad = hand, hand.rules, seat, good, bad
        _, self.card, self.other, self.seat, self.cards, self.numbers, _ = reason
        self.mine, self.passes = hand.held[seat], hand.is_passing
        self.left = [card for card in self.mine if card not in good.cards]
        self.out = [c for s, cards in enumerate(hand.deal if self.passes else hand.held)
                    for c in cards if s != seat]  # fmt: skip
        self.trick = hand.view(seat).trick
        self.table = self.trick.cards if self.trick else ()
        self.behind = self.rules.clockwise(seat)[1 : self.rules.seats - len(self.table)]
        self.guards = tuple(c for c in in_suit(self.mine, Q.suit) if c < Q)
        self.side = self.rules.side(seat)

    def tops(self, card):
        return self.hand.after(self.me, (card,)).tricks[-1].winner == self.me

    def winners(self, card):
        after = self.hand.after(self.me, (card,))
        return {play_on(after, Random(n), len(self.behind)).tricks[-1].winner for n in range(2)}

    def loses(self, card):
        return self.me not in self.winners(card)

    def standing(self, card):
        rivals = in_suit(self.out, card.suit)
        return sum(rival < card for rival in rivals), len(rivals)

    def share(self, card):
        beats, out = self.standing(card)
        return beats / max(out, 1)

    def is_top(self, card):
        return len(set(self.standing(card))) == 1

    def is_bottom(self, card):
        return self.standing(card)[0] == 0 < self.standing(card)[1]

    def cost(self, *cards):
        return points(self.rules, self.me, cards)

    def is_penalty(self, card):
        return self.rules.values[card] > 0

    def catches(self, card):
        return card.suit is Q.suit and card > Q and (Q in self.out or Q in self.good.cards)

    @property
    def takers(self):
        taken = cards_taken(self.rules, self.hand.tricks)
        return {seat for seat, cards in enumerate(taken) if any(map(self.is_penalty, cards))}

    @property
    def may_shoot(self):
        return self.takers <= {*self.side} and self.rules.can_shoot(self.me)

    @property
    def runs(self):
        return self.takers == {*self.rules.side(self.seat)} != {*self.side}

    @property
    def leads_game(self):
        scores = self.hand.before
        return self.numbers == (min(scores),) == (scores[self.seat],) != (scores[self.me],)

    @property
    def under_best(self):
        return self.cards == (self.trick.best,) and self.loses(self.card)

    @property
    def empties(self):
        after_bad = [card for card in self.mine if card not in self.bad.cards]
        return not in_suit(self.left, self.card.suit) and in_suit(after_bad, self.other.suit)

    @property
    def both_standings(self):
        return self.numbers == (*self.standing(self.card), *self.standing(self.other))

    @property
    def moon_odds(self):
        return percents(self.good.other_moon, self.bad.other_moon)

    @property
    def is_higher(self):
        return self.share(self.card) > self.share(self.other)

    @property
    def is_safer(self):
        return self.tops(self.other) and (not self.trick or self.loses(self.card))


def percents(*shares):
    return tuple(round(100 * share) for share in shares)


FACTS = {
    Point.MOON_TAKE: lambda t: t.may_shoot and t.tops(t.card) and t.loses(t.other),
    Point.MOON_HOLD_POINTS: lambda t: (
        t.may_shoot and t.is_penalty(t.other) and not t.is_penalty(t.card) and t.loses(t.other)
    ),
    Point.MOON_LEAD_WINNER: lambda t: (
        t.may_shoot and t.winners(t.card) == {t.me} and t.cards[0] in t.out and t.cards[0] > t.other
    ),
    Point.MOON_KEEP_WINNER: lambda t: (
        t.may_shoot and t.is_top(t.other) and t.cards[0] in t.out and t.cards[0] > t.card
    ),
    Point.MOON_ODDS: lambda t: (
        t.may_shoot and t.numbers == percents(t.good.own_moon, t.bad.own_moon)
    ),
    Point.STOP_TAKE: lambda t: (
        t.runs and t.tops(t.card) and t.is_higher and any(map(t.is_penalty, (*t.table, t.card)))
    ),
    Point.STOP_GIVE: lambda t: t.runs and t.is_penalty(t.card) and not t.takers & t.winners(t.card),
    Point.STOP_KEEP_WINNER: lambda t: t.runs and t.numbers == t.standing(t.other),
    Point.STOP_HOLD_POINTS: lambda t: (
        t.runs and t.is_penalty(t.other) and t.takers & {t.trick.winner, *t.behind}
    ),
    Point.STOP_ODDS: lambda t: t.runs and t.numbers == t.moon_odds,
    Point.STOP_EARLY: lambda t: (
        t.is_penalty(t.other) and t.numbers == (*t.moon_odds, *t.standing(t.other))
    ),
    Point.MOON_RISK: lambda t: t.numbers == t.moon_odds,
    Point.NO_TRICKS: lambda t: (
        t.rules.no_tricks_bonus and not cards_taken(t.rules, t.hand.tricks)[t.me] and t.is_safer
    ),
    Point.QUEEN_LEAD: lambda t: (
        t.card == Q and t.loses(Q) and {*t.cards} == {*in_suit(t.out, Q.suit)}
    ),
    Point.AIM_SPARE: lambda t: (
        (t.other, t.seat) == (Q, t.trick.winner)
        and t.hand.before[t.seat] + t.hand.scores[t.seat] + t.rules.value(Q, t.seat)
        >= t.rules.end_score
    ),
    Point.AIM_DROP: lambda t: (
        t.leads_game and t.seat == t.trick.winner and t.loses(t.card) and t.is_penalty(t.card)
    ),
    Point.AIM_SMOKE: lambda t: t.leads_game and Q in t.hand.held[t.seat] and t.card in t.guards,
    Point.AIM_WAIT: lambda t: t.leads_game and t.seat != t.trick.winner and t.other == Q,
    Point.TAKE_BONUS: lambda t: (
        t.tops(t.card) and t.loses(t.other) and t.numbers == (-t.cost(*t.cards),)
    ),
    Point.KEEP_BONUS: lambda t: t.numbers == (-t.cost(t.other),),
    Point.SPARE_PARTNER: lambda t: (
        t.seat == t.trick.winner in t.side and t.numbers == (t.cost(t.other),)
    ),
    Point.QUEEN_UNDER: lambda t: t.card == Q and t.under_best and t.trick.suit is Q.suit,
    Point.QUEEN_WOULD_WIN: lambda t: (
        t.other == Q
        and t.tops(Q)
        and {*t.cards} >= {c for s in t.behind for c in in_suit(t.hand.held[s], Q.suit) if c > Q}
        and (t.behind or not t.cards)
    ),
    Point.PASS_QUEEN: lambda t: t.passes and t.card == Q and t.cards == t.guards,
    Point.THROW_QUEEN: lambda t: t.card == Q and t.loses(Q) and t.cards == t.guards,
    Point.KEEP_GUARDED_QUEEN: lambda t: t.other == Q and t.numbers == (len(t.guards),) > (2,),
    Point.PASS_CATCHER: lambda t: t.passes and t.catches(t.card) and t.cards == t.guards,
    Point.THROW_CATCHER: lambda t: t.catches(t.card) and t.loses(t.card) and t.cards == t.guards,
    Point.DUCK_POINTS: lambda t: (
        t.under_best and t.tops(t.other) and t.numbers == (t.cost(*t.table, t.other),)
    ),
    Point.QUEEN_BEHIND: lambda t: t.behind and t.catches(t.other) and t.card in t.guards,
    Point.DEAD_SUIT: lambda t: (
        t.standing(t.other) == (0, 0) and t.winners(t.other) == {t.me} and not t.is_top(t.card)
    ),
    Point.SMOKE: lambda t: (
        Q in t.out and t.numbers == t.standing(t.card)[1:] and not any(map(t.catches, t.mine))
    ),
    Point.LEAD_CATCHER: lambda t: not t.trick and t.catches(t.other) and not t.catches(t.card),
    Point.GUARD_QUEEN: lambda t: (
        Q in t.left and t.other in t.guards and t.numbers == (len(t.guards),)
    ),
    Point.GUARD_CATCHER: lambda t: (
        t.other in t.guards and all(t.catches(c) and c in t.left for c in t.cards)
    ),
    Point.DUCK_HIGH: lambda t: t.under_best and t.loses(t.other) and t.is_higher,
    Point.SPEND_CATCHER: lambda t: (
        t.catches(t.card) and not any(Q in t.hand.held[seat] for seat in t.behind)
    ),
    Point.SPEND_LAST: lambda t: (
        not t.behind and t.tops(t.card) and t.cost(*t.table, t.card) <= 0 and t.is_higher
    ),
    Point.SPEND_FIRST: lambda t: (
        len(t.mine) == t.rules.hand_size and not t.rules.points_on_first_trick and t.is_higher
    ),
    Point.SPEND_ANYWAY: lambda t: t.winners(t.card) == t.winners(t.other) == {t.me},
    Point.EMPTY_FOR_DANGER: lambda t: (
        t.empties and t.cards[0] in t.left and (t.cards == (Q,) or t.catches(t.cards[0]))
    ),
    Point.VOID_BEHIND: lambda t: (
        t.seat in t.behind and not in_suit(t.hand.held[t.seat], t.other.suit) and t.is_safer
    ),
    Point.SURE_LOSER: lambda t: (
        t.is_bottom(t.card) and t.loses(t.card) and t.numbers == t.standing(t.other)
    ),
    Point.SHED_HIGH: lambda t: t.both_standings and t.is_higher,
    Point.KEEP_LOW_SPADE: lambda t: t.passes and t.other in t.guards,
    Point.EMPTY: lambda t: t.empties and t.cards[0] in t.left,
    Point.SMOKE_LAST: lambda t: in_suit(t.out, Q.suit) == (Q,) and t.loses(t.card),
    Point.KEEP_LOW: lambda t: (
        t.cards[0] in in_suit(t.left, t.other.suit) and t.share(t.cards[0]) > t.share(t.other)
    ),
    Point.SPEND_EARLY: lambda t: (
        t.numbers == t.standing(t.card)[1:]
        and t.is_higher
        and not any(
            seat in t.behind and trick.suit is t.card.suit is not card.suit
            for trick in t.hand.tricks
            for seat, card in trick.plays()
        )
    ),
    Point.KEEP_EXIT: lambda t: t.is_bottom(t.other) and not t.is_bottom(t.card),
    Point.STAY_OFF_LEAD: lambda t: (
        t.under_best and t.winners(t.other) == {t.me} and any(map(t.is_penalty, t.out))
    ),
    Point.FEW_LEFT: lambda t: t.numbers == t.standing(t.other)[1:] and t.is_safer,
    Point.DUCK: lambda t: t.under_best and t.tops(t.other) and t.numbers == (len(t.behind),),
    Point.LIKELIER_LOSER: lambda t: t.both_standings and t.share(t.card) < t.share(t.other),
    Point.HARMLESS: lambda t: t.standing(t.other) == (0, 0) and t.numbers == t.standing(t.card),
    Point.SHED_HIGHER: lambda t: t.both_standings and t.is_higher,
    Point.SHORTEN: lambda t: t.numbers[0] == len(in_suit(t.left, t.card.suit)) < t.numbers[1],
}


def comparisons(seed):
    """Pairs of moves from a random hand, some with made-up odds that bring in the big ideas."""
    random, rules = Random(seed), RULES[seed % len(RULES)]
    totals = random.choices([0, 20, 40, rules.end_score - 9], k=rules.seats)
    scores = tuple(totals[rules.side(seat)[0]] for seat in range(rules.seats))
    dealt = Game(rules, scores).with_next_hand(seed).hand
    holder = next(seat for seat, cards in enumerate(dealt.deal) if Q in cards)
    if seed % 2:  # the queen goes to first place
        side = rules.side(rules.receiver(holder, dealt.direction))
        dealt = replace(dealt, before=tuple(30 * (s not in side) for s in range(rules.seats)))
        dealt = dealt.after(holder, (Q, *[c for c in dealt.deal[holder] if c != Q][:2]))
    for hand, move in play_on(dealt, random).history():
        view = hand.view(move.seat)
        moves = [(card,) for card in view.legal]
        if move.is_pass:
            moves = [tuple(sorted(random.sample(view.hand, 3))) for _ in range(3)]
        pairs = list(permutations(moves, 2))
        pairs = random.sample(pairs, min(len(pairs), 3)) + [p for p in pairs if (Q,) in p][::3]
        for good, bad in pairs:
            odds = random.random() < 0.5
            yield (
                hand,
                view,
                Choice(good, 0, 0, 0.5 * odds, 0, 9 * odds),
                Choice(bad, 2, 0, 0, 0.4 * odds),
            )


def puzzles():
    for mined in shipped():
        hand, puzzle = read_record(json.dumps(mined.record)).game.hand, mined.puzzle
        yield hand, puzzle.view, *puzzle.pair(puzzle.trap)


def test_the_facts_of_every_reason_are_true_of_the_real_hands():
    used, ideas = set(), set()
    for source in (puzzles(), *map(comparisons, range(26))):
        for hand, view, good, bad in source:
            for reason in reasons(view, good, bad):
                words = in_words(view, reason, DEFAULT_NAMES)
                assert reason.card in good.cards
                assert reason.other in bad.cards
                assert FACTS[reason.point](Truth(hand, view.seat, good, bad, reason)), words
                assert len(words) <= 150, words
                used.add(reason.point)
                ideas.add(reason.idea)
    assert used == set(Point) == FACTS.keys() == WORDS.keys()
    assert ideas == {*Idea, None}


def test_no_reason_fits_both_cards():
    for seed in range(8):
        for _, view, good, bad in comparisons(seed):
            one, other = Choice(good.cards), Choice(bad.cards)
            forth, back = ({r.point for r in reasons(view, *p)} for p in permutations((one, other)))
            assert view.must_pass or not forth & back


def test_a_reason_names_the_cards_that_matter():
    hand = parse_cards("4S KS 2H 5H 9H JH AH 3D 4D 6D 8D TD QD")
    rules, tricks = Rules(points_on_first_trick=True), (Trick(0, parse_cards("2C 3C AC")),)
    view = SeatView(rules, 3, (0,) * 4, "hold", hand, opener=0, tricks=tricks)
    reason = explain(view, Choice(parse_cards("KS")), Choice(parse_cards("2H")))
    assert reason.idea is Idea.DISCARD
    assert "with only the 4♠ under it" in in_words(view, reason, DEFAULT_NAMES)
