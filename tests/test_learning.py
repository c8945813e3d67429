"""The guided hand, the lessons, drills and the measure of skill."""

import json
import re
from collections import Counter
from importlib.resources import files
from random import Random
from unittest.mock import Mock

import msgspec
import pytest

from hearts_tui.app.after_answer import review_of
from hearts_tui.app.learn import drills
from hearts_tui.app.learn.course import Course
from hearts_tui.app.learn.guided import GuidedHand
from hearts_tui.app.profile import HomeProfile
from hearts_tui.app.review import Review
from hearts_tui.app.review_cursor import ReviewCursor
from hearts_tui.cli import main
from hearts_tui.coach.analysis import Grade
from hearts_tui.coach.puzzles import LESSON, of_idea, of_the_day, shipped
from hearts_tui.coach.reasons import Idea, Motif
from hearts_tui.coach.skill import BANDS, Skill
from hearts_tui.formats.protocol import write_request
from hearts_tui.formats.record import read_record
from hearts_tui.handheld.drawing.wrapping import wrap
from hearts_tui.plain.learn import PlainCourse
from hearts_tui.players.levels import LEVELS
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Suit, parse_cards, write_cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.storage.database import Database
from hearts_tui.storage.files import UnavailableError
from hearts_tui.storage.migrations import MIGRATIONS
from hearts_tui.storage.progress import Drill, HandPlayed
from hearts_tui.storage.shelves import Shelf
from hearts_tui.text import guide, lessons
from hearts_tui.training.puzzles.making import motif_of, teaches
from hearts_tui.training.puzzles.without import CHANGED_GAMES, answer_without
from tests.coaching import hint_at
from tests.helpers import Run, Script, awaited, make_move, seated, summaries
from tests.pages import fixed_analysis
from tests.screens import in_loop, playing


def typed(home, *lines):
    script = Script(profile := HomeProfile(home), *lines)
    awaited(PlainCourse(profile, script, Course(profile)).run())
    return script.said


def guided_seat():
    return GuidedHand(None, (), {}).seat


@pytest.fixture
def day(monkeypatch):
    now = [740_000]
    monkeypatch.setattr(drills, "today", lambda: now[0])
    return now


def with_a_mistake(home, monkeypatch, rules=None, trick=4):
    """A stored game whose first hand has one mistake, at or after that trick."""

    async def analysis(review, hand, *_):
        grades = fixed_analysis(review, hand).grades
        late = next(g for g in grades if g.step >= 4 * trick)
        grades = [type(g)(g.step, g.played, g.choices, g.choices[0] if g is late else None)
                  for g in grades]  # fmt: skip
        return type(fixed_analysis(review, hand))(tuple(grades), 5.0)

    monkeypatch.setattr(Review, "_kept", analysis)
    profile = seated(home, 56, rules=rules)
    awaited((review := Review.at_table(profile, profile.seat)).analyse(0))
    return profile, review


def test_the_export_has_enough_legal_puzzles_of_every_idea(capsys):
    assert main(["learn", "--export"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    counts = Counter(line["idea"] for line in lines)
    assert len({json.dumps(line["record"]["hands"]) for line in lines}) == len(lines) >= 300
    assert {counts[idea] for idea in Idea} == {28}
    for line, mined in zip(lines, shipped(), strict=True):
        hand = read_record(json.dumps(line["record"])).game.hand
        assert hand.due[0] == 0
        assert not (hand.is_passing and any(hand.passes))
        assert set() < set(line["good"]) < set(line["choices"])
        for cards in line["choices"]:
            hand.view(0).check(parse_cards(cards))
        costs = {choice.cards: choice.cost for choice in mined.puzzle.choices}
        good = max(costs.pop(move) for move in mined.puzzle.good)
        assert min(costs.values()) - good >= 2


@pytest.mark.parametrize("idea", Idea)
def test_a_puzzle_needs_its_idea_and_the_coach_agrees_with_it(idea):
    """All that needs a look-ahead is tried here on the first; the benchmark tries the rest."""
    puzzles = [mined.puzzle for mined in of_idea(idea)]
    assert all(teaches(idea, motif_of(puzzle)) for puzzle in puzzles)
    assert hint_at(puzzles[0].view).choice.cards in puzzles[0].good
    for puzzle in puzzles[:1] if idea in CHANGED_GAMES else puzzles:
        assert answer_without(idea, puzzle.view, puzzle.offered, puzzle.good, deals=64, seed=5)


def test_the_last_lesson_asks_to_aim_at_the_leader_as_well_as_not_to_end_the_game():
    puzzles = [mined.puzzle for mined in of_idea(Idea.AIM)[:LESSON]]
    aimed = [each for each in puzzles if motif_of(each) in (Motif.AIM_DROP, Motif.AIM_WAIT)]
    assert 2 <= len(aimed) < LESSON
    for puzzle in aimed:
        assert puzzle.view.scores[puzzle.choice(puzzle.trap).cause.seat] == min(
            puzzle.view.scores[1:]
        )


def test_a_puzzle_that_does_not_need_the_idea_is_told_apart():
    for taught, other in ((Idea.DUCK, Idea.SPEND), (Idea.DISCARD, Idea.AIM)):
        puzzle = of_idea(taught)[0].puzzle
        assert not answer_without(other, puzzle.view, puzzle.offered, puzzle.good, 32, 5)


def test_each_idea_goes_from_easy_to_hard_and_every_day_has_a_new_puzzle():
    for idea in Idea:
        grades = [mined.difficulty for mined in of_idea(idea)]
        assert grades == sorted(grades)
        assert grades[0] < grades[-1] or idea is Idea.DUCK  # every level ducks with its highest
    assert len({of_the_day(740_000 + day).key for day in range(100)}) == 100


def test_only_a_first_attempt_counts_and_a_lesson_carries_on_where_it_was_left(home):
    first, second, *_ = (mined.puzzle for mined in of_idea(Idea.DUCK))
    other_terminal = Course(HomeProfile(home))
    said = typed(
        home, "1", "nonsense", "l", write_cards(first.trap), "", write_cards(second.good[0])
    )
    assert "No: the answer is" in said
    assert "\nRight" in said
    other_terminal.lesson(Idea.DUCK).exercise.record(True)
    course = Course(profile := HomeProfile(home))
    assert course.lesson_state(Idea.DUCK).startswith("1 of 2 right")
    assert course.lesson(Idea.DUCK).total == LESSON - 2
    assert not summaries(profile.games)


def test_a_pass_is_chosen_from_those_on_offer(home):
    puzzle = of_idea(Idea.SPADES)[0].puzzle
    unlisted = next(p for n in range(9) if (p := puzzle.view.hand[n : n + 3]) not in puzzle.offered)
    said = typed(home, "4", write_cards(unlisted), str(puzzle.offered.index(puzzle.good[0]) + 1))
    assert said.index("one of the passes listed") < said.index("\nRight")


def test_a_disk_that_fails_does_not_stop_a_lesson(home, monkeypatch):
    def fail(*_):
        raise UnavailableError("the disk is full")

    monkeypatch.setattr(Shelf, "add", fail)
    said = typed(home, "1", of_idea(Idea.DUCK)[0].good[0])
    assert "not being saved: the disk is full" in said
    assert "\nRight" in said


def test_answers_given_on_a_full_disk_are_saved_once_there_is_room(home, monkeypatch):
    course = Course(profile := HomeProfile(home))
    with monkeypatch.context() as full:
        full.setattr(Database, "write", Mock(side_effect=UnavailableError("the disk is full")))
        for is_right in (True, False):
            course.lesson(Idea.DUCK).exercise.record(is_right)
    profile.saver.save_waiting()
    assert Course(HomeProfile(home)).lesson_state(Idea.DUCK).startswith("1 of 2 right")


def test_lessons_leave_the_puzzle_of_the_day_alone(home, day):
    course, daily = Course(HomeProfile(home)), of_the_day(day[0])
    for _ in range(60):
        exercise = course.lesson(daily.idea).exercise
        assert exercise.puzzle != daily.puzzle
        exercise.record(True)
    assert course.daily_state == "new"
    course.daily().exercise.record(False)
    assert Course(HomeProfile(home)).daily_state == "missed"
    day[0] += 1
    assert Course(HomeProfile(home)).daily_state == "new"


def test_a_drill_returns_at_growing_intervals_and_starts_again_when_missed(home, monkeypatch, day):
    with_a_mistake(home, monkeypatch)

    def answer_when_due(is_right):
        start = day[0]
        while (course := Course(HomeProfile(home))).drills_state != "1 due today":
            if day[0] == start:
                awaited(course.drills()).exercise.record(True)  # early, so it is only practice
            day[0] += 1
        awaited(course.drills()).exercise.record(is_right)
        return day[0] - start

    answers = [True, True, False, True, True, True, True, True]
    assert [answer_when_due(answer) for answer in answers] == [1, 2, 6, 1, 2, 6, 17, 44]
    assert Course(HomeProfile(home)).drills_state == "all cured"


@pytest.mark.parametrize(
    ("rules", "trick", "swaps"),
    [("standard", 4, True), ("standard", 0, False), ("omnibus", 4, False), ("five", 3, True)],
)
def test_clubs_and_diamonds_change_places_only_where_they_are_alike(
    home, monkeypatch, rules, trick, swaps
):
    profile, review = with_a_mistake(home, monkeypatch, Rules(rules), trick)
    real = ReviewCursor(review, *review.mistakes()).try_again().exercise.puzzle
    drill = awaited(Course(profile).drills()).exercise.puzzle
    suits = [Suit.DIAMONDS, Suit.CLUBS, Suit.SPADES, Suit.HEARTS] if swaps else list(Suit)
    for theirs, ours in ((real.view.legal, drill.view.legal), (real.good[0], drill.good[0])):
        assert {(suits[card.suit], card.rank) for card in theirs} == set(ours)
    assert (drill.view != real.view) == swaps


def test_a_hand_counts_once_and_only_if_it_was_the_players_own(home, monkeypatch, capsys):
    profile, review = with_a_mistake(home, monkeypatch)
    record, game_id = profile.seat.record, profile.saved.id
    for again in (Review.stored(profile, game_id), Review(profile, record, 1, profile.saved)):
        awaited(again.analyse(0))
    awaited(Review(stranger := HomeProfile(home / "other"), record).analyse(0))
    assert not Course(stranger).skill.hands
    assert awaited(Course(profile).drills()).total == 1
    main(["stats", "--json"])
    skill, (mistake,) = json.loads(capsys.readouterr().out)["skill"], review.mistakes().values()
    assert (skill["hands"], skill["decisions"]) == (1, len(review.analyses[0].grades))
    assert skill["loss"] == round(mistake.loss / skill["decisions"], 2)


def test_a_drill_from_an_earlier_coach_is_graded_again_before_it_is_asked(home):
    profile, puzzle = HomeProfile(home), of_idea(Idea.DISCARD)[0].puzzle
    good, bad = puzzle.pair(puzzle.trap)
    for step, (played, better) in enumerate([(good, bad), (bad, bad)]):
        grade = msgspec.to_builtins(Grade(step, played, (better, played), better))
        drill = Drill(write_request(puzzle.view), grade, 9 - step, drills.today())
        profile.progress.drills.put(f"1/gone/0000/{step:02}", drill)
    run = awaited(Course(profile).drills())
    assert (run.total, run.exercise.origin) == (1, ("gone", 0, 1))
    assert [card.rank for card in run.exercise.puzzle.good[0]] in [
        [card.rank for card in cards] for cards in puzzle.good
    ]
    assert Course(HomeProfile(home)).drills_state == "1 due today"
    with pytest.raises(HeartsError, match="no longer stored"):
        review_of(profile, run.exercise.origin)


def test_a_drill_leads_back_to_its_hand_in_plain_mode(home, monkeypatch):
    profile, review = with_a_mistake(home, monkeypatch)
    (place,), drill = review.mistakes(), awaited(Course(profile).drills()).exercise.puzzle
    said = typed(home, "mistakes", write_cards(drill.good[0]), "review", "quit")
    assert f"Hand 1, {review.at(place).moment}." in said
    assert said.index("\nRight") < said.index("A mistake") < said.rindex("review (r) its hand")


@in_loop
async def test_a_drill_leads_back_to_its_hand_and_returns(home, monkeypatch):
    profile, review = with_a_mistake(home, monkeypatch)
    async with playing(profile) as player:
        await player.until("is over")
        await player.menu("Game", "Learn")
        await player.until("Your own mistakes")
        await player.press("down", "down", "enter")
        await player.until("Which card")
        await player.press("enter", "r")
        await player.until("A mistake")
        assert [player.handheld.top._cursor.place] == [*review.mistakes()]
        await player.press("escape")
        assert "Watch" in player.text


def test_progress_outlasts_the_puzzles_that_it_was_made_on(home):
    """The answers are stored as format 3 stored them, and then upgraded."""
    profile = HomeProfile(home)
    released = json.loads(files("hearts_tui.storage").joinpath("released_puzzles.json").read_text())
    for idea in Idea:
        earlier = released[idea]["lesson"].split()
        for number, key in enumerate(earlier[: 4 if idea is Idea.AIM else LESSON]):
            profile.progress.attempts.add(key, number > 0)
    profile.games.database.write(MIGRATIONS[3])
    assert profile.progress.attempts.latest() == {}
    course = Course(profile)
    assert course.next_lesson is Idea.AIM
    assert all(course.lesson_state(idea).startswith("5 of 6 right") for idea in [*Idea][:-1])
    assert course.lesson(Idea.AIM).total == 2


def test_the_guide_and_its_hint_pass_the_same_cards():
    guided = GuidedHand(None, (), {"passing": ""})
    guided.go_on()
    view = guided.seat.view
    assert set(re.findall(r"\w+[♣♦♠♥]", guided.tips.at_turn(view))) == {
        card.face for card in hint_at(view).choice.cards
    }


def test_skill_is_of_the_latest_hands_and_names_what_costs_most():
    old = [HandPlayed(10, ((Idea.DUCK, 9.0),))] * 60
    new = [HandPlayed(10, ((Idea.VOID, 1.0), (Idea.STOP, 2.0), ("", 1.0)))] * 50
    skill = Skill.of(old + new)
    assert (skill.loss, skill.before) == (0.4, 0.9)
    assert skill.trend == (0.9,) * 6 + (0.4,) * 5
    assert skill.leaks == ((Idea.STOP, 50, 100), (Idea.VOID, 50, 50))
    assert Skill.of(new[:4]).band is None
    assert Skill.of([HandPlayed(10, ())] * 5).band == BANDS[-1]
    assert {band.level for band in BANDS} <= set(LEVELS)


@pytest.mark.parametrize("seed", range(12))
def test_the_guide_tells_the_rules_in_time_whatever_is_played(seed):
    seat, random = guided_seat(), Random(seed)
    how = dict.fromkeys(("open", "choose", "passing", "hint"), "x" * 18)
    tips, said, could_throw = guide.Guide(seat.names, how), [], False
    while (view := seat.view).turn is not None:
        if turn := seat.turn:
            said.append(tips.at_turn(view))
            could_throw |= bool(view.trick and view.trick.suit is not Suit.SPADES) and (
                QUEEN_OF_SPADES in view.legal
            )
            seat.move(turn, (random.choice(view.legal),))
        else:
            make_move(seat._table)
        if seat.view.trick is None:
            said.append(tips.after_trick(seat.view))
    told = [words for words in said if words]
    rules = "leads", "makes a trick", "follow suit", "1 point for each heart"
    assert all(rule in words for rule, words in zip(rules, told, strict=False))
    assert len(set(told)) == len(told) >= 8
    assert could_throw == any("even the Q♠" in words for words in told)
    assert max(len(wrap(words, 53)) for words in told) <= 2


def test_no_word_is_used_in_a_lesson_before_it_is_explained():
    explained = {"duck": Idea.DUCK, "guard": Idea.SPADES, "void": Idea.VOID}
    for word, first in explained.items():
        assert next(idea for idea in Idea if word in " ".join(lessons.LESSONS[idea])) is first


def test_the_guided_hand_in_plain_mode(home):
    every_card = [str(card) for card in guided_seat().view.hand]
    said = typed(home, "guide", *every_card * 13, "qs ks as")
    assert said.index("makes a trick") < said.index("shoot the moon") < said.index("whole game")
    assert Course(HomeProfile(home)).guided_hand_state == "done"


@in_loop
async def test_a_newcomer_is_offered_the_guided_hand_which_leaves_the_game_alone(home):
    profile = Run(home, {"speed": "instant"})
    profile.solo.resume_latest() or profile.new_game(7)
    before = profile.game.hand.view(0)
    async with playing(profile) as player:
        await player.until("Press G")
        await player.press("g")
        await player.until("the aim is")
        while "One thing more" not in await player.until("Go on", "Your turn", "Enter OK"):
            await player.press("enter")
        await player.press("enter", "Q", "enter", "K", "enter", "a", "enter", "enter")
        await player.until("You are ready")
        await player.press("enter")
        assert "Press G" not in await player.until("Pass 3 cards")
    assert (profile.game.hand.view(0), len(summaries(profile.games))) == (before, 1)
    (later := Run(home)).solo.resume_latest()
    assert not later.solo.is_new


@in_loop
async def test_a_lesson_on_the_screen_and_the_way_to_it_from_the_statistics(home, monkeypatch):
    profile, _ = with_a_mistake(home, monkeypatch)
    skill = Skill.of([HandPlayed(9, ((Idea.GUARD, 5.0),))])
    monkeypatch.setattr("hearts_tui.app.learn.course.skill_of", lambda _: skill)
    async with playing(profile, size=(60, 20)) as player:
        await player.until("is over")
        await player.press("m", "right", "right")
        await player.click("Statistics")
        await player.until("Skill")
        await player.press("k")
        await player.until("costs you most")
        await player.press("1", "enter")
        for mined in of_idea(Idea.GUARD)[:LESSON]:
            while player.handheld.top._choice not in mined.puzzle.good:
                await player.press("tab")
            await player.press("enter")
            assert "Right" in player.text
            await player.press("enter")
        assert f"{LESSON} of {LESSON} right" in player.text
    assert Course(profile).is_learnt(Idea.GUARD)


@in_loop
async def test_the_review_keeps_the_better_card_back_until_it_has_been_looked_for(
    home, monkeypatch
):
    profile, review = with_a_mistake(home, monkeypatch)
    async with playing(profile) as player:
        await player.until("is over")
        await player.press("r")
        await player.until("Your mistakes    1")
        await player.press("n")
        assert "A mistake" in player.text
        assert not any(secret in player.text for secret in ("was better", "Points to expect"))
        await player.press("t")
        assert player.handheld.top._view == review.at(*review.mistakes()).before
        await player.press("escape")
        assert "Points to expect" not in player.text
        await player.press("t", "enter", "enter")
        assert "Points to expect" in player.text
