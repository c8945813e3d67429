"""Imagined hands, the example of a wrong move, and counting practice."""

import pickle
from itertools import islice
from random import Random

import pytest

from hearts_tui.app.after_answer import demonstration
from hearts_tui.app.after_answer import play_on as play_on_from
from hearts_tui.app.learn import course
from hearts_tui.app.learn.course import Course
from hearts_tui.app.learn.puzzles import Exercise, PuzzleRun
from hearts_tui.app.profile import HomeProfile
from hearts_tui.club.thinking import PoolThinker, Workers
from hearts_tui.coach.examples import example, imagined_hands
from hearts_tui.coach.puzzles import of_idea
from hearts_tui.coach.questions import NOBODY, PLAYED, SEVERAL, Topic, question
from hearts_tui.coach.reasons import Idea
from hearts_tui.engine.game import Game
from hearts_tui.handheld.pages.learn.counting import QuestionPage
from hearts_tui.plain.learn import PlainCourse
from hearts_tui.players.levels import choose
from hearts_tui.players.thinking import never
from hearts_tui.rules.cards import QUEEN_OF_SPADES, in_suit, write_cards
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.rules.tricks import cards_played
from hearts_tui.text import questions
from hearts_tui.text.wording import faces
from tests.facts import NAMES
from tests.helpers import Run, Script, awaited, play_on, summaries
from tests.screens import in_loop, playing
from tests.test_learning import typed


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


def test_in_plain_mode_the_wrong_card_can_be_watched_and_then_played_on(home):
    puzzle = of_idea(Idea.DISCARD)[0].puzzle
    every_card = [str(card) for card in puzzle.view.hand] * len(puzzle.view.hand)
    said = typed(home, "3", write_cards(puzzle.trap), "watch", "play", *every_card)
    marks = [f"With {faces(puzzle.trap)}:", f"After {faces(puzzle.trap)} you score"]
    marks += [f"With {faces(puzzle.good[0])}:", "dealt afresh", "In this practice you score"]
    assert [said.index(mark) for mark in marks] == sorted(said.index(mark) for mark in marks)
    profile = HomeProfile(home)
    assert Course(profile).lesson_state(Idea.DISCARD).startswith("0 of 1 right")
    assert not summaries(profile.games)


@pytest.mark.parametrize("idea", [Idea.SPADES, Idea.AIM])
def test_play_goes_on_from_the_answer_which_can_be_taken_back(home, idea):
    profile, puzzle = HomeProfile(home), of_idea(idea)[0].puzzle
    run = PuzzleRun("", [Exercise(puzzle, NAMES[:4], "")])
    run.answer(puzzle.good[0])
    wrong, right, _ = pickle.loads(pickle.dumps(awaited(demonstration(profile, run))))
    assert [line.stages[0].steps[0].cards for line in (wrong, right)] == [
        puzzle.trap,
        puzzle.good[0],
    ]
    seat = awaited(play_on_from(profile, run))
    assert set(puzzle.view.hand) - set(seat.view.hand) == set(puzzle.good[0])
    seat.undo()
    assert seat.view == puzzle.view


@in_loop
async def test_watching_shows_both_moves_and_returns_to_the_puzzle(home):
    (profile := Run(home, {"speed": "instant"})).new_game(7)
    async with playing(profile) as player:
        await player.menu("Game", "Learn")
        await player.until("Stop a moon")
        await player.press(*["down"] * 5, "enter", "enter", "enter", "w")
        seen = [await player.until("Wrong move:")]
        while "Watch" not in player.text:
            await player.press("enter")
            seen.append(player.text)
        assert any("Right move:" in text and "you score" in text for text in seen)
        await player.press("p")
        await player.until("This is practice")
        await player.press("escape")
        assert "Watch" in player.text


class Counter(Script):
    """Asks for every aid once, and then answers each question with its first option."""

    def __init__(self, profile, practice):
        super().__init__(profile)
        self.seat, self.asks = practice.seat, ["count", "out", "voids", "tricks", "last", "hint"]

    async def read(self, question, unless=None):
        self.say(question)
        if self.asks or "letter" in question:
            return self.asks.pop(0) if self.asks else "a"
        return write_cards(choose(self.seat.view)) if self.seat.view.legal else "quit"


def test_counting_practice_refuses_every_aid_and_keeps_the_marks(home, monkeypatch):
    monkeypatch.setattr(course, "new_seed", lambda: 7)
    (profile := HomeProfile(home)).change(show_out=True, show_voids=True)
    practice = (learning := Course(profile)).counting()
    monkeypatch.setattr(learning, "counting", lambda: practice)
    awaited(PlainCourse(profile, script := Counter(profile, practice), learning).run())
    said, right = script.said, script.said.count("\nRight. ")
    assert said.count("you must remember the cards") == 4
    assert "no hints" in said
    assert "still out:" not in said
    assert right + said.count("\nWrong. ") == said.count("Question ") == 5
    assert f"You got {right} of 5" in said
    assert Course(HomeProfile(home)).counting_state == f"{right} of 5 right lately"


@in_loop
async def test_the_counting_table_shows_nothing_of_the_earlier_tricks(home, monkeypatch):
    monkeypatch.setattr(course, "new_seed", lambda: 7)
    (profile := Run(home, {"speed": "instant", "show_out": True, "show_voids": True})).new_game(7)
    async with playing(profile, size=(110, 32)) as player:
        await player.menu("Game", "Learn")
        await player.until("Counting")
        await player.press(*["down"] * 3, "enter")
        await player.until("asked about")
        await player.press("enter", "right", "enter", "right", "enter", "enter")
        asked = 0
        while "You got" not in (text := await player.until("Your turn", "Question", "Enter OK")):
            assert not any(aid in text for aid in ("Still out\n", "Tricks", "Last:", "to come"))
            asked += isinstance(player.handheld.top, QuestionPage)
            await player.press("enter")
        assert asked == 5


@in_loop
async def test_a_member_of_a_club_can_watch_and_play_on(home):
    profile, puzzle, workers = HomeProfile(home), of_idea(Idea.DISCARD)[0].puzzle, Workers()
    profile.person, profile.thinker = "ada", PoolThinker(workers, "ada")
    run = PuzzleRun("", [Exercise(puzzle, NAMES[:4], "")])
    run.answer(puzzle.trap)
    try:
        shown, seat = await demonstration(profile, run), await play_on_from(profile, run)
    finally:
        workers.close()
    assert shown.wrong.cards == puzzle.trap
    assert seat.participants[0].person == "ada"
