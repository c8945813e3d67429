"""Imagined hands, the example of a wrong move, and counting practice."""

from itertools import islice
from random import Random

import pytest

from hearts_tui.coach.examples import example, imagined_hands
from hearts_tui.coach.puzzles import of_idea
from hearts_tui.coach.questions import NOBODY, PLAYED, SEVERAL, Topic, question
from hearts_tui.coach.reasons import Idea
from hearts_tui.engine.game import Game
from hearts_tui.players.thinking import never
from hearts_tui.rules.cards import QUEEN_OF_SPADES, in_suit
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.tricks import cards_played
from hearts_tui.text import questions
from tests.facts import NAMES
from tests.helpers import play_on


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(opening="dealers_left")])
def test_an_imagined_hand_gives_its_seat_the_same_view_and_can_be_played_out(rules):
    whole = play_on(Game(rules).with_next_hand(3).hand, Random(3))
    for real, move in islice(whole.history(), 1, None, 11):
        view = real.view(move.seat)
        hand = next(imagined_hands(view, 0))
        assert hand.view(move.seat) == view
        assert sorted(sum(hand.deal, ())) == sorted(rules.pack)
        assert play_on(hand, Random(0)).is_over


@pytest.mark.parametrize("idea", [Idea.DISCARD, Idea.SPADES, Idea.STOP, Idea.SHOOT])
def test_an_example_shows_the_wrong_move_doing_worse_on_the_same_deal(idea):
    puzzle = of_idea(idea)[0].puzzle
    good, bad = puzzle.pair(puzzle.trap)
    start, right, wrong = example(puzzle.view, good, bad, never)
    assert start.view(0) == puzzle.view
    assert start.deal == right.deal == wrong.deal
    step = len(start.moves)
    assert (right.moves[step].cards, wrong.moves[step].cards) == (good.cards, bad.cards)
    behind = [-26 if hand.shooters == (0,) else hand.scores[0] for hand in (right, wrong)]
    assert behind[0] < behind[1]


def test_every_answer_to_a_counting_question_is_true_of_the_real_hands():
    seen = set()
    for seed in range(40):
        random = Random(seed)
        whole = play_on(Game(Rules()).with_next_hand(seed).hand, random)
        for hand, move in list(whole.history())[12:48]:
            for topic in Topic if move.seat == 0 else ():
                asked = question(view := hand.view(0), topic, random)
                theirs = sorted(in_suit(sum(hand.held[1:], ()), asked.suit))
                void = {
                    seat
                    for trick in hand.tricks
                    for seat, card in trick.plays()
                    if seat and trick.suit is asked.suit is not card.suit
                }
                match asked.topic, asked.answer:
                    case Topic.HOW_MANY, number:
                        assert number == len(theirs)
                    case Topic.HIGHEST, rank:
                        assert rank == theirs[-1].rank
                    case Topic.VOID, seat:
                        assert seat == (SEVERAL if len(void) > 1 else min(void, default=NOBODY))
                    case Topic.QUEEN, seat if seat > 0:
                        assert QUEEN_OF_SPADES in hand.held[seat]
                    case Topic.QUEEN, where:
                        assert (where == PLAYED) == (QUEEN_OF_SPADES in cards_played(hand.tricks))
                        assert where == PLAYED or len(void) < 2
                words = {questions.option(asked, value, NAMES) for value in asked.options}
                assert asked.answer in asked.options
                assert len(words) == len(asked.options) > 2
                assert questions.working(view, asked, NAMES).endswith(".")
                seen.add((asked.topic, min(asked.answer, 1)))
    assert {(topic, a) for topic in (Topic.VOID, Topic.QUEEN) for a in (-2, -1, 1)} <= seen
