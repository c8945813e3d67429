"""Reads a sentence of advice back into its claims, and checks them against the real hands.

Nothing here uses the coach's counting, or the values from which the sentence was made.
"""

import re
from functools import cache
from random import Random
from string import Formatter

from hearts_tui.coach.analysis import Part, Way
from hearts_tui.coach.reasons import Motif as M  # noqa: N817
from hearts_tui.formats.names import names_for
from hearts_tui.rules.cards import QUEEN_OF_SPADES as Q
from hearts_tui.rules.cards import Suit, in_suit, parse_cards
from hearts_tui.rules.scoring import points
from hearts_tui.rules.tricks import cards_played, cards_taken
from hearts_tui.text.reasons import WORDS, sentence
from tests.helpers import play_on

NAMES = names_for(5, ())
FACE = r"(?:10|[2-9JQKA])[♣♦♠♥]"
SUITS = {suit.plural[:-1]: suit for suit in Suit}
COUNTED = {"number", "points", "guards", "few", "cover", "left", "lower", "higher", "extra"}


@cache
def _pattern(motif):
    slots = {None: "", "points": r"(\d+ points?)"}
    parts = Formatter().parse(WORDS[motif])
    return re.compile("".join(re.escape(text) + slots.get(s, "(.*?)") for text, s, *_ in parts))


def _suits(text):
    return [SUITS[word] for word in re.findall("|".join(SUITS), text)]


def _number(text):
    (word,) = re.findall(r"-?\d+|\bone\b|\bno\b", text)
    return int({"one": 1, "no": 0}.get(word, word))


class Claim:
    """One sentence as it reads, beside what the referee sees."""

    def __init__(self, hand, seat, good, bad, motif, words):
        self.hand, self.rules, self.me, self.good, self.bad = hand, hand.rules, seat, good, bad
        self.cause = bad.cause
        self.mine, self.passes = hand.held[seat], hand.is_passing
        self.left = tuple(card for card in self.mine if card not in good.cards)
        others = hand.deal if self.passes else hand.held
        self.out = [card for s, cards in enumerate(others) for card in cards if s != seat]
        self.trick = hand.view(seat).trick
        self.table = self.trick.cards if self.trick else ()
        self.behind = self.rules.clockwise(seat)[1 : self.rules.seats - len(self.table)]
        self.guards = tuple(c for c in in_suit(self.mine, Q.suit) if c < Q)
        self.side, self.card, self.other = self.rules.side(seat), good.cards[0], bad.cards[0]
        slots = [slot for _, slot, *_ in Formatter().parse(WORDS[motif]) if slot]
        self.said = dict(zip(slots, _pattern(motif).fullmatch(words).groups(), strict=True))
        self.is_named_rightly = all(self._read(*each) for each in self.said.items())

    def _read(self, slot, text):
        """Takes in a slot's value, and says whether it is about the right card or suit."""
        cards = parse_cards(" ".join(re.findall(FACE, text)))
        if slot in COUNTED:
            self.number = _number(text)
        if slot in ("cards", "unless", "worst"):
            self.cards = cards
        elif slot == "cost":
            is_named = {Part.QUEEN: "queen|costly", Part.HEARTS: "hearts|small"}
            named = {part for part, words in is_named.items() if re.search(words, text)}
            return named == {*self.cause.parts}
        elif slot == "other" and self.passes:
            (self.other,) = cards
        elif slot in ("name", "side"):
            self.seat = NAMES.index(text.removesuffix("'s side"))
        elif slot == "card" and self.passes:
            (self.card,) = cards
        elif slot in ("card", "other"):
            return cards == (getattr(self, slot),)
        elif self.passes:
            self.suits = _suits(text) or getattr(self, "suits", [])
        elif slot != "hearts" and (suits := _suits(text)):
            about = self.other if slot in ("other_suit", "few", "lower") else self.card
            return suits == [about.suit]
        return True

    def tops(self, card):
        return self.hand.after(self.me, (card,)).tricks[-1].winner == self.me

    def winners(self, card):
        after = self.hand.after(self.me, (card,))
        return {play_on(after, Random(n), len(self.behind)).tricks[-1].winner for n in range(2)}

    def loses(self, card):
        return self.me not in self.winners(card)

    def wins(self, card):
        return self.winners(card) == {self.me}

    def theirs(self, card):
        return in_suit(self.out, card.suit)

    def above(self, card):
        return sum(rival > card for rival in self.theirs(card))

    def share(self, card):
        return sum(rival < card for rival in self.theirs(card)) / max(len(self.theirs(card)), 1)

    def under(self, card, pile=None):
        return [held for held in in_suit(pile or self.mine, card.suit) if held < card]

    def beats_the_runner(self, card):
        """Even if the shooter had all the cards of its suit that it might have."""
        shown_out = any(
            seat in self.takers and trick.suit is card.suit is not played.suit
            for trick in self.hand.tricks
            for seat, played in trick.plays()
        )
        is_known = {*self.theirs(card)} & {*self.hand.passes[self.me]}
        outlasts = self.above(card) <= len(self.under(card, self.left))
        return outlasts and self.share(card) and not (shown_out or is_known)

    def is_bottom(self, card):
        return self.above(card) == len(self.theirs(card)) > 0

    def cost(self, *cards):
        return points(self.rules, self.me, cards)

    def is_penalty(self, *cards):
        return any(self.rules.values[card] > 0 for card in cards)

    def catches(self, card):
        return card.suit is Q.suit and card > Q and (Q in self.out or Q in self.good.cards)

    def lacks(self, seat, card):
        return seat in self.behind and not in_suit(self.hand.held[seat], card.suit)

    @property
    def takers(self):
        taken = cards_taken(self.rules, self.hand.tricks)
        return {seat for seat, cards in enumerate(taken) if self.is_penalty(*cards)}

    @property
    def may_shoot(self):
        is_on = self.takers <= {*self.side} and self.rules.can_shoot(self.me)
        return is_on and self.cause.part is Part.OWN_MOON

    @property
    def runs(self):
        return self.takers == {*self.rules.side(self.seat)} and self.stops

    @property
    def stops(self):
        is_possible = len(self.takers) <= len(self.side) and self.takers.isdisjoint(self.side)
        return is_possible and self.cause.part is Part.OTHER_MOON

    @property
    def is_aimed_at(self):
        return self.seat == self.cause.seat and self.cause.points > 0

    @property
    def is_now(self):
        return self.cause.way is Way.NOW

    def is_blamed(self, card):
        """The cause names this card, or one that nothing in the other hands lies between."""
        low, high = sorted((card, self.cause.card))
        return low.suit is high.suit and not any(low < rival < high for rival in self.out)

    def puts_out(self, card):
        """The seat named is not out yet, and the trick with this card ends its game."""
        total = self.hand.before[self.seat] + self.hand.view(self.me).points[self.seat]
        more = points(self.rules, self.seat, (*self.table, card))
        is_taker = self.seat == self.trick.winner and self.loses(card)
        return is_taker and total < self.rules.end_score <= total + more

    @property
    def under_best(self):
        return self.cards == (self.trick.best,) and self.loses(self.card)

    @property
    def is_higher(self):
        return self.share(self.card) > self.share(self.other)

    @property
    def has_passed_queen(self):
        return Q in self.hand.passes[self.me] and Q in self.hand.held[self.seat]

    @property
    def may_win(self):
        return self.tops(self.other) and not (self.is_bottom(self.other) and not self.trick)

    @property
    def danger_is_out(self):
        return Q in self.out if self.said["cost"] == "the queen" else self.is_penalty(*self.out)

    @property
    def nobody_has_shown_out(self):
        return self.number == len(self.theirs(self.card)) > len(self.behind) and not any(
            seat in self.behind and trick.suit is self.card.suit is not card.suit
            for trick in self.hand.tricks
            for seat, card in trick.plays()
        )

    @property
    def is_free(self):
        return len(self.mine) == self.rules.hand_size and not self.rules.points_on_first_trick

    @property
    def is_kept(self):
        return {*self.cards} <= {*self.left}

    @property
    def is_passed(self):
        return {*self.cards} <= {*self.good.cards}

    def is_left_with(self, count):
        return len(in_suit(self.left, self.card.suit)) == count and self.is_kept


def _is_last(t):
    return t.is_left_with(0) and t.theirs(t.card)


def _is_shot_with(t):
    return t.may_shoot and t.is_kept and min(map(t.share, t.cards)) > 0.5


def _smokes(t):
    return not t.trick and Q in t.out and t.card in t.guards


CHECKS = {
    M.SHOOT_PASS_LONG: lambda t: (
        _is_shot_with(t)
        and t.number == len(in_suit(t.left, *t.suits)) > 4
        and t.cards[0] == max(in_suit(t.left, *t.suits))
    ),
    M.SHOOT_PASS_WINNERS: _is_shot_with,
    M.SHOOT_PASS_LOSERS: lambda t: t.may_shoot and t.is_passed and all(map(t.above, t.cards)),
    M.SHOOT_TAKE: lambda t: t.may_shoot and t.tops(t.card) and t.loses(t.other),
    M.SHOOT_HOLD_POINTS: lambda t: (
        t.may_shoot and t.is_penalty(t.other) and not t.is_penalty(t.card) and t.loses(t.other)
    ),
    M.SHOOT_WITH_WINNER: lambda t: (
        t.may_shoot and t.wins(t.card) and t.cards[0] in t.theirs(t.other) and t.cards[0] > t.other
    ),
    M.SHOOT_LOSER_FIRST: lambda t: (
        t.may_shoot and not t.trick and t.above(t.card) and not t.is_penalty(t.card)
    ),
    M.SHOOT_LOSER_GOES: lambda t: t.may_shoot and t.is_blamed(t.card) and t.above(t.card),
    M.SHOOT_RUN_SUIT: lambda t: t.may_shoot and not t.trick and not t.theirs(t.card),
    M.SHOOT_KEEP_HIGH: lambda t: (
        t.may_shoot and t.above(t.card) and (not t.above(t.other) or not t.is_higher)
    ),
    M.SHOOT_WITH_HIGHER: lambda t: t.may_shoot and t.tops(t.card) and t.is_higher,
    M.SHOOT_NOW: lambda t: t.may_shoot and t.is_now,
    M.SHOOT_WEAK_SPOT: lambda t: t.may_shoot and t.is_kept and t.is_blamed(*t.cards),
    M.SHOOT_ODDS: lambda t: t.may_shoot and not t.is_now,
    M.STOP_PASS: lambda t: t.stops and t.card in t.left and t.is_blamed(t.card),
    M.STOP_PASS_HIGH: lambda t: (
        t.stops
        and t.is_kept
        and {*t.cards} <= {*t.bad.cards}
        and t.seat == t.rules.receiver(t.me, t.hand.direction)
    ),
    M.STOP_TAKE: lambda t: t.stops and t.tops(t.card) and t.is_penalty(*t.table, t.card),
    M.STOP_GIVE: lambda t: t.runs and t.is_penalty(t.card) and not t.takers & t.winners(t.card),
    M.STOP_KEEP_WINNER: lambda t: t.stops and (not t.above(t.other) or t.is_blamed(t.other)),
    M.STOP_ONLY_STOPPER: lambda t: (
        t.stops and t.share(t.other) and [*filter(t.beats_the_runner, t.left)] in ([], [t.other])
    ),
    M.STOP_HOLD_POINTS: lambda t: t.stops and t.is_penalty(t.other) and t.is_blamed(t.other),
    M.STOP_TAKE_LEAD: lambda t: t.stops and t.tops(t.card) and t.loses(t.other),
    M.STOP_KEEP_GUARD: lambda t: (
        t.stops and t.is_kept and t.other in t.under(t.cards[0]) and t.above(t.cards[0])
    ),
    M.STOP_NOW: lambda t: t.stops and t.is_now,
    M.STOP_WITH: lambda t: t.stops and t.is_kept and t.is_blamed(*t.cards),
    M.STOP_THROW: lambda t: t.stops and t.is_kept and t.is_penalty(*t.cards),
    M.STOP_ODDS: lambda t: t.stops and not t.is_now,
    M.AIM_SPARE: lambda t: t.puts_out(t.other) and not t.puts_out(t.card),
    M.AIM_SHIELD: lambda t: t.puts_out(t.other) and t.tops(t.card),
    M.AIM_FINISH: lambda t: t.puts_out(t.card) and not t.puts_out(t.other),
    M.AIM_SHELTER: lambda t: (
        Q in t.hand.held[t.seat]
        and t.other in t.guards
        and not t.trick
        and t.hand.before[t.seat] + t.hand.view(t.me).points[t.seat] + points(t.rules, t.seat, [Q])
        >= t.rules.end_score
    ),
    M.AIM_DROP: lambda t: (
        t.is_aimed_at
        and t.trick.winner in t.rules.side(t.seat)
        and t.loses(t.card)
        and t.is_penalty(t.card)
    ),
    M.AIM_SMOKE: lambda t: t.is_aimed_at and Q in t.hand.held[t.seat] and _smokes(t),
    M.AIM_WAIT: lambda t: t.is_aimed_at and t.seat != t.trick.winner and t.other == Q,
    M.AIM_ODDS: lambda t: (
        t.seat == t.cause.seat
        and t.number == t.cause.points * (1 if "more" in t.said["extra"] else -1)
    ),
    M.HOUSE_TAKE_BONUS: lambda t: (
        t.tops(t.card) and t.loses(t.other) and t.number == -t.cost(*t.cards)
    ),
    M.HOUSE_KEEP_BONUS: lambda t: t.number == -t.cost(t.other),
    M.HOUSE_SPARE_PARTNER: lambda t: (
        t.seat == t.trick.winner in t.side and t.number == t.cost(t.other)
    ),
    M.SPADES_PASS_QUEEN: lambda t: Q in t.cards and t.is_passed and t.number == len(t.guards),
    M.SPADES_PASS_CATCHER: lambda t: (
        t.is_passed and all(map(t.catches, t.cards)) and t.number == len(t.guards)
    ),
    M.SPADES_PASS_CATCHER_STAYS: lambda t: (
        t.is_kept and min(t.cards) > Q and t.number == len(t.under(Q, t.left))
    ),
    M.SPADES_PASS_KEEP_LOW: lambda t: t.is_kept and {*t.cards} <= {*t.guards},
    M.GUARD_PASS_QUEEN_STAYS: lambda t: (
        Q in t.left and t.number == len(in_suit(t.left, Q.suit)) - 1 > 2
    ),
    M.VOID_PASS: lambda t: (
        t.is_kept and {*t.suits} <= {c.suit for c in t.mine} - {c.suit for c in t.left}
    ),
    M.VOID_PASS_NEARLY: lambda t: len(in_suit(t.left, *t.suits)) == 1 and t.other in t.left,
    M.DISCARD_PASS_HIGH: lambda t: t.is_passed and all(map(t.share, t.cards)),
    M.SPEND_PASS_CLUB_STAYS: lambda t: t.card in in_suit(t.left, Suit.CLUBS) and t.is_free,
    M.EXIT_PASS_COVERED: lambda t: (
        t.card in t.left and t.suits == [t.card.suit] and t.number == len(t.under(t.card, t.left))
    ),
    M.EXIT_PASS_KEEP_LOW: lambda t: t.card in t.left and t.share(t.card) < 0.4,
    M.DUCK_QUEEN: lambda t: t.card == Q and t.under_best and t.trick.suit is Q.suit,
    M.DUCK_HIGH: lambda t: t.under_best and t.loses(t.other) and t.is_higher,
    M.DUCK_POINTS: lambda t: (
        t.under_best and t.tops(t.other) and t.number == t.cost(*t.table, t.other)
    ),
    M.DUCK_UNDER: lambda t: t.under_best,
    M.DUCK_RISK: lambda t: t.tops(t.other) and t.behind and t.danger_is_out,
    M.SPEND_CATCHER_PASSED: lambda t: (
        t.has_passed_queen and t.seat not in t.behind and t.catches(t.card)
    ),
    M.SPEND_CATCHER: lambda t: (
        t.catches(t.card) and not any(Q in t.hand.held[seat] for seat in t.behind)
    ),
    M.SPEND_LAST: lambda t: not t.behind and t.wins(t.card) and t.cost(*t.table, t.card) <= 0,
    M.SPEND_FIRST: lambda t: t.is_free and t.is_higher,
    M.SPEND_ANYWAY: lambda t: (
        t.tops(t.other) and t.is_higher and ("probably" in t.said["would"] or t.wins(t.other))
    ),
    M.SPEND_CHEAP_POINTS: lambda t: t.tops(t.card) and t.number == t.cost(*t.table, t.card),
    M.SPEND_EARLY: lambda t: t.nobody_has_shown_out and t.is_higher,
    M.SPEND_QUEEN_GONE: lambda t: Q in cards_played(t.hand.tricks) and Q not in t.table,
    M.SPEND_QUEEN_HELD: lambda t: Q in t.left and t.tops(t.card) and t.is_higher,
    M.SPEND_QUEEN_PASSED: lambda t: t.has_passed_queen and t.seat not in t.behind and t.is_higher,
    M.SPEND_NO_QUEEN: lambda t: (
        Q not in (*t.table, t.card)
        and (t.card in t.guards or not any(Q in t.hand.held[seat] for seat in t.behind))
    ),
    M.SPEND_LOW_RISK: lambda t: t.tops(t.card) and t.cost(*t.table, t.card) <= 0 and t.is_higher,
    M.SPEND_FOR_THE_LEAD: lambda t: (
        t.tops(t.card) and t.loses(t.other) and t.cost(*t.table, t.card) <= 0
    ),
    M.DISCARD_QUEEN: lambda t: t.card == Q and t.loses(Q) and t.number == t.cost(Q),
    M.DISCARD_CATCHER: lambda t: t.catches(t.card) and t.number == len(t.guards),
    M.DISCARD_HIGHER: lambda t: t.card.suit is t.other.suit and t.is_higher,
    M.DISCARD_HIGH_HEART: lambda t: t.card.suit is Suit.HEARTS and t.share(t.card) >= 0.5,
    M.DISCARD_BARE: lambda t: (
        t.share(t.card) and t.number == sum(t.share(low) < 0.6 for low in t.under(t.card))
    ),
    M.DISCARD_HIGH: lambda t: t.is_higher,
    M.DISCARD_COVERED: lambda t: t.number == len(t.under(t.other, t.left)) > 0,
    M.DISCARD_LOW_HEART: lambda t: t.cost(t.other) == 1 and t.share(t.other) < 0.4,
    M.VOID_FOR_DANGER: _is_last,
    M.VOID_EMPTY: _is_last,
    M.VOID_SHORTEN: lambda t: t.is_left_with(t.number),
    M.SMOKE_LAST: lambda t: _smokes(t) and t.theirs(Q) == (Q,),
    M.SMOKE_PASSED: lambda t: _smokes(t) and t.has_passed_queen,
    M.SMOKE_OUT: _smokes,
    M.SMOKE_SAFE: _smokes,
    M.GUARD_QUEEN_WOULD_WIN: lambda t: (
        t.other == Q
        and t.tops(Q)
        and t.number == t.cost(Q)
        and {*t.cards} >= {c for s in t.behind for c in in_suit(t.hand.held[s], Q.suit) if c > Q}
        and {*t.cards} <= {*t.out}
        and (t.behind or not t.cards)
    ),
    M.GUARD_QUEEN: lambda t: Q in t.left and t.other in t.guards and t.theirs(Q),
    M.GUARD_CATCHER: lambda t: t.other in t.guards and t.is_kept and all(map(t.catches, t.cards)),
    M.EXIT_SURE: lambda t: not t.trick and t.is_bottom(t.card) and t.loses(t.card),
    M.EXIT_LIKELIER: lambda t: t.number == t.above(t.card) and t.share(t.card) < t.share(t.other),
    M.EXIT_FIRST_LEAD: lambda t: t.is_free and t.share(t.card) < t.share(t.other),
    M.EXIT_LOW_ENOUGH: lambda t: t.number == t.above(t.card) and t.share(t.card) < 0.4,
    M.EXIT_HIGH_LEAD: lambda t: not t.trick and t.share(t.other) > 0.5,
    M.EXIT_COVER: lambda t: (
        t.is_kept and [c for c in t.under(t.cards[0]) if t.share(c) < 0.6] == [t.other]
    ),
    M.EXIT_KEEP_ONLY: lambda t: [*filter(t.is_bottom, t.mine)] == [t.other],
    M.EXIT_KEEP: lambda t: t.is_bottom(t.other),
    M.EXIT_KEEP_LOWER: lambda t: t.is_higher and t.above(t.other),
    M.EXIT_STAY_OFF_LEAD: lambda t: t.under_best and t.tops(t.other) and t.is_penalty(*t.out),
    M.COUNT_QUEEN_LEAD: lambda t: t.card == Q and t.loses(Q) and {*t.cards} == {*t.theirs(Q)},
    M.COUNT_QUEEN_UNDER: lambda t: t.behind and t.catches(t.other),
    M.COUNT_PASSED_QUEEN_UNDER: lambda t: (
        t.has_passed_queen and t.seat in t.behind and t.catches(t.other)
    ),
    M.COUNT_PASSED_QUEEN_THROWN: lambda t: (
        t.has_passed_queen and t.lacks(t.seat, t.other) and t.may_win
    ),
    M.COUNT_DEAD_SUIT: lambda t: not t.theirs(t.other) and t.wins(t.other) and t.danger_is_out,
    M.COUNT_LIVE_SUIT: lambda t: t.number == len(t.theirs(t.card)) > len(t.theirs(t.other)),
    M.COUNT_HARMLESS: lambda t: not t.theirs(t.other),
    M.COUNT_VOID: lambda t: t.lacks(t.seat, t.other) and t.may_win and t.danger_is_out,
    M.COUNT_FEW_LEFT: lambda t: (
        t.number == len(t.theirs(t.other)) and t.may_win and t.danger_is_out
    ),
    M.COUNT_HEARTS_ARE_CHEAP: lambda t: (
        t.card.suit is Suit.HEARTS and t.nobody_has_shown_out and Part.QUEEN in t.cause.parts
    ),
    M.COUNT_ALL_FOLLOW: lambda t: t.nobody_has_shown_out,
    M.SPEND_WHILE_COVERED: lambda t: not t.trick and t.number == t.above(t.card) > 0,
    M.COST_NOW: lambda t: t.is_now,
    M.COST_KEPT: lambda t: t.is_blamed(t.card),
    M.COST_KEPT_RISKS_MORE: lambda t: t.is_blamed(t.card) and t.tops(t.card) and Q in t.out,
    M.COST_OWN_QUEEN: lambda t: Q in t.mine and t.cause.card == Q and Part.QUEEN in t.cause.parts,
    M.COST_SUIT: lambda t: t.cause.card.suit is t.card.suit,
    M.COST_CARD: lambda t: t.is_blamed(*t.cards) and t.cards[0] in t.mine,
    M.COST_LATER: lambda t: not t.is_now,
    M.COST_HEARTS_TOO: lambda t: t.cause.is_shared,
    M.COST_PASS: lambda t: t.passes,
    M.COST_BONUS: lambda t: t.cause.part is Part.BONUS,
    M.COST_PASS_ODDS: lambda t: t.cause.part not in (Part.QUEEN, Part.HEARTS),
}


def untrue(hand, seat, good, bad, facts):
    """The sentences for these facts that do not hold."""
    said = [(fact.motif, sentence(hand.view(seat), fact, NAMES)) for fact in facts]
    claims = [(Claim(hand, seat, good, bad, motif, words), motif, words) for motif, words in said]
    return [words for t, motif, words in claims if not (t.is_named_rightly and CHECKS[motif](t))]
