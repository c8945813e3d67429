"""The coach: its reasons are true, and it judges only from what the player could know."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from hearts_tui.app.review import Place, Review
from hearts_tui.coach import par
from hearts_tui.coach.grading import grade
from hearts_tui.coach.hints import hint
from hearts_tui.formats.names import DEFAULT_NAMES
from hearts_tui.formats.protocol import read_request
from hearts_tui.players.levels import choose
from hearts_tui.players.neural import expert
from hearts_tui.rules.cards import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Suit, in_suit, parse_cards
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.scoring import points
from hearts_tui.rules.tricks import cards_taken
from hearts_tui.text.commentary import advice, verdict
from hearts_tui.text.reasons import reason
from tests.helpers import cases, play_on, random_hand, seated


class Truth:
    """Facts about a move, taken from the real hands and from playing the trick out."""

    def __init__(self, hand, move):
        self.hand, self.seat, self.cards, self.card = hand, move[0], move[1], move[1][0]
        self.mine, self.legal = hand.held[self.seat], hand.view(self.seat).legal
        self.out = [c for s in range(4) if s != self.seat for c in hand.held[s]]
        self.rivals = in_suit(self.out, self.card.suit)
        self.kept = [card for card in self.mine if card not in self.cards]
        if len(self.cards) == 1:
            after = hand.after(*move[:2])
            self.trick = after.tricks[-1]
            left = 4 - len(self.trick.cards)
            self.endings = [play_on(after, Random(n), left).tricks[-1] for n in range(4)]
            self.wins = [trick.winner == self.seat for trick in self.endings]
            self.cost = points(hand.rules, self.seat, self.trick.cards)

    def lacks(self, cards, plural):
        return not in_suit(cards, Suit[plural.upper()])

    def feeds_moon(self, trick):
        penalties = sum(
            (card in self.hand.rules.penalty_cards)
            for card in cards_taken(self.hand.rules, self.hand.tricks)[trick.winner]
        )
        handicapped = self.hand.rules.is_handicapped(trick.winner)
        return self.takers() == [DEFAULT_NAMES[trick.winner]] and penalties >= 4 and not handicapped

    def takers(self):
        taken = cards_taken(self.hand.rules, self.hand.tricks)
        return [
            DEFAULT_NAMES[s]
            for s in range(4)
            if any((c in self.hand.rules.penalty_cards) for c in taken[s])
        ]


Q = QUEEN_OF_SPADES
CLAIMS = {
    r"only card that you may": lambda t: len(t.legal) == 1,
    r"hand is decided": lambda t: len({play_on(t.hand, Random(n)).scores for n in range(3)}) == 1,
    r"sheds the queen": lambda t: Q in t.cards,
    r"sheds a spade that could": lambda t: Q not in t.mine and max(in_suit(t.cards, Q.suit)) > Q,
    r"keeps your low spades": lambda t: (
        in_suit(t.kept, Q.suit)[0] == in_suit(t.mine, Q.suit)[0] < Q
    ),
    r"empties your (\w+)": lambda t, s: t.lacks(t.kept, s) and not t.lacks(t.cards, s),
    r"gives up a high heart": lambda t: max(in_suit(t.cards, Suit.HEARTS)).rank > 10,
    r"with (\d+) spades to guard": lambda t, n: len(in_suit(t.kept, Q.suit)) == int(n) + 1,
    r"shortens your (\w+)": lambda t, s: not t.lacks(t.cards, s),
    r"queen is still out|queen may be behind": lambda t: Q in t.out,
    r"helps to flush|a lower spade cannot": lambda t: t.card.suit is Q.suit and t.card < Q,
    r"someone else must win|cannot win(?! her)|leaves the queen|safe to drop": lambda t: (
        not any(t.wins)
    ),
    r"Nobody else has (\w+)": lambda t, s: t.lacks(t.out, s) and not t.lacks(t.mine, s),
    r"(\w+) has no (\w+) and": lambda t, who, s: t.lacks(t.hand.held[DEFAULT_NAMES.index(who)], s),
    r"last of your (\w+)": lambda t, s: t.lacks(t.kept, s) and t.card.suit.plural == s,
    r"low: (\d+) of the (\d+)": lambda t, n, m: (
        (sum(c > t.card for c in t.rivals), len(t.rivals)) == (int(n), int(m))
    ),
    r"It beats (\d+) of": lambda t, n: sum(c < t.card for c in t.rivals) == int(n),
    r"Nobody has shown out": lambda t: all(
        card.suit is trick.suit or seat == t.seat
        for trick in t.hand.tricks
        if trick.suit is t.card.suit
        for seat, card in trick.plays()
    ),
    r"be rid of the queen": lambda t: t.card == Q and not any(t.wins),
    r"stops (\w+) shooting": lambda t, who: (
        t.takers() == [who] and all(DEFAULT_NAMES[e.winner] != who for e in t.endings)
    ),
    r"(\w+) has every point": lambda t, who: t.takers() == [who],
    r"gives a point to": lambda t: (
        t.card.suit is Suit.HEARTS and not any(t.wins) and not any(map(t.feeds_moon, t.endings))
    ),
    r"thins out your high (\w+)": lambda t, s: max(in_suit(t.cards, Suit[s.upper()])).rank > 11,
    r"keeps your (\w+[♣♦♠♥])": lambda t, face: face in [card.face for card in t.kept],
    r"your top club": lambda t: t.card == max(in_suit(t.mine, Suit.CLUBS)),
    r"highest card under": lambda t: t.card == max(c for c in t.legal if c < t.trick.best),
    r"jack of diamonds is on": lambda t: (
        JACK_OF_DIAMONDS in t.trick.cards and t.hand.rules.jack_of_diamonds
    ),
    r"safe to win": lambda t: all(t.wins) and t.cost <= 0,
    r"barred from the first": lambda t: (
        len(t.hand.tricks) == 1 and not t.hand.rules.points_on_first_trick
    ),
    r"costs (-?\d+)": lambda t, n: all(t.wins) and t.cost == int(n),
    r"must win this trick": lambda t: all(
        t.hand.after(t.seat, (c,)).tricks[-1].winner == t.seat for c in t.legal
    ),
    r"a higher card is still out": lambda t: max(t.rivals) > t.card == min(t.legal),
}


def test_every_reason_for_every_legal_card_is_true_and_one_line():
    used = set()
    for seed in range(80):
        for hand, move in random_hand(list(PRESETS.values())[seed % 4], seed).history():
            view = hand.view(move.seat)
            for cards in [move.cards] if move.is_pass else [(card,) for card in view.legal]:
                unlike = tuple(Random(seed).sample(view.legal, len(cards))) * (seed % 3 == 0)
                text = reason(view, cards, DEFAULT_NAMES, unlike=unlike * (unlike != cards))
                truth = Truth(hand, (move.seat, cards))
                claims = {c: found for c in CLAIMS if (found := re.search(c, text))}
                assert claims, text
                assert all(CLAIMS[c](truth, *found.groups()) for c, found in claims.items()), text
                assert move.is_pass or len(text) <= 74, text
                used |= claims.keys()
    assert used == CLAIMS.keys()


def position(kind):
    case = next(case for case in cases("tactics") if case["kind"] == kind)
    return read_request(json.dumps(case["request"])), parse_cards(case["avoid"])


def test_a_blunder_is_named_in_plain_words_and_the_right_card_is_not():
    view, (ace,) = position("duck the queen")
    blunder = grade(view, (ace,))
    assert [choice.cards for choice in blunder.choices][-1] == (ace,)
    assert len(blunder.choices) == len(view.legal)
    assert blunder.loss > 8
    assert "It wins you the queen." in verdict(view, blunder, DEFAULT_NAMES)
    assert grade(view, blunder.better.cards).better is None


def test_a_hint_says_when_the_cards_are_equal():
    hands = (hand for hand, _ in random_hand(Rules(), 5).history())
    view = next(
        v
        for h in hands
        if len((v := h.view(h.due[0])).legal) == 2
        and v.legal[1] == (v.legal[0].suit, v.legal[0].rank + 1)
        and Q not in v.legal
    )
    assert "equal" in advice(view, hint(view), DEFAULT_NAMES)[0]


def test_a_hint_is_never_a_move_that_the_review_would_mark(monkeypatch):
    view, bad = position("duck the queen")
    monkeypatch.setattr(expert, "weigh", lambda *_: {bad: expert.Belief(0, 0)})
    assert hint(view).cards == grade(view, bad).better.cards


def test_a_better_card_is_not_praised_for_what_the_played_card_did_too():
    views = (
        hand.view(move.seat)
        for seed in range(20)
        for hand, move in random_hand(Rules(), seed).history()
        if not move.is_pass
    )
    lone_cards = (
        (view, [(c,) for c in view.legal if "last of" in reason(view, (c,), DEFAULT_NAMES)])
        for view in views
    )
    view, (one, other, *_) = next(found for found in lone_cards if len(found[1]) > 1)
    assert "last of" not in reason(view, one, DEFAULT_NAMES, unlike=other)


@pytest.mark.parametrize("seed", range(3))
def test_a_hand_played_as_par_would_play_it_is_level_with_par(seed, monkeypatch):
    """Here the opponents really played at random, which no replay of theirs would repeat."""
    monkeypatch.setattr(par, "candidates", lambda view: {view.legal[:1]: 1})
    hand = random_hand(Rules(passing="none"), seed, 0)
    while hand.due:
        cards = choose(hand.view(hand.due[0]), "random") if hand.due[0] else hand.view(0).legal[:1]
        hand = hand.after(hand.due[0], cards)
    assert par.par(hand, 0, dict.fromkeys((1, 2, 3), "hard")) == hand.scores[0]


def test_an_analysis_is_kept_and_gives_the_game_its_par(home, monkeypatch):
    profile = seated(home, 56, rules=Rules(end_score=10))
    first = Review.at_table(profile, profile.seat)
    first.analyse(0)
    assert -10 <= first.par <= 26
    assert profile.games.summaries()[0].par == first.par
    monkeypatch.setattr(Review, "_work_out", None)
    again = Review.at_table(profile, profile.seat)
    again.analyse(0)
    assert again.analyses == first.analyses


def test_every_opponents_move_is_decided_again_alike_and_a_change_is_owned_up_to(home):
    profile = seated(home, 60)
    review = Review.at_table(profile, profile.seat)
    assert len(review.hands) == 1
    places = [Place(0, step) for step, move in enumerate(review.steps(0)) if move.seat]
    assert all(review.decide_again(place).endswith("as in the game.") for place in places)
    older = Review(profile, replace(profile.saved.record, edition="0"))
    assert "have changed" in older.decide_again(places[0])
