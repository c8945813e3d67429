"""Analysis in the background, and `hearts review --json`."""

import json
import time

import pytest
from hypothesis import given

from hearts_tui.app.analyst import Analyst, decisions
from hearts_tui.app.review import Review
from hearts_tui.cli import main
from hearts_tui.coach import grading, par
from hearts_tui.coach.analysis import Choice, Grade
from hearts_tui.formats.record import write_record
from hearts_tui.rules.house import Rules
from tests.helpers import advance, any_rules, random_hand, seated, seeds
from tests.screens import in_loop, playing


@pytest.fixture
def graded(monkeypatch):
    """A quick coach, for whom a mistake costs more the fewer cards are left, up to trick 6."""
    calls = []

    def grade(view, played, stop):
        calls.append(view)
        other = (
            view.legal[:3] if view.must_pass else next((c,) for c in view.legal if c != played[0])
        )
        own, better = Choice(played, 14 - len(view.hand)), Choice(other, 0)
        return Grade(0, own, (better, own), better if len(view.hand) > 7 else None)

    monkeypatch.setattr(grading, "grade", grade)
    monkeypatch.setattr(par, "par", lambda *_: 4.0)
    monkeypatch.delenv("HEARTS_NO_ANALYSIS")
    return calls


def rest(analyst):
    while analyst._worker.submit(lambda: analyst._is_due).result(30):
        time.sleep(0)


@given(any_rules, seeds)
def test_a_view_gives_back_every_choice_that_led_to_it(rules, seed):
    hand, seat = random_hand(rules, seed, seed % 60), seed % rules.seats
    made = [(then.view(seat), move.cards) for then, move in hand.history() if move.seat == seat]
    assert list(decisions(hand.view(seat))) == [pair for pair in made if len(pair[0].legal) > 1]


def test_each_decision_is_graded_once_as_it_is_made_and_the_game_ends_analysed(home, graded):
    profile = seated(home, rules=Rules(max_hands=2))
    analyst = Analyst(profile, profile.seat)
    advance(profile, 56 + 30)
    rest(analyst)
    assert graded[-1] == [*decisions(profile.seat.view)][-1][0]
    advance(profile, 26)
    rest(analyst)
    assert profile.games.summaries()[0].par == 8
    review = Review.at_table(profile, profile.seat)
    review.analyse(0), review.analyse(1)
    assert len(graded) == sum(len(analysis.grades) for analysis in review.analyses.values())
    assert all(review.at(place).cards == g.played.cards for place, g in review.mistakes().items())


@pytest.mark.parametrize("why", ["setting", "guest", "closed"])
def test_nothing_is_analysed_when_it_is_off(home, graded, why):
    profile = seated(home, analyse=why != "setting")
    profile.is_guest = why == "guest"
    analyst = Analyst(profile, profile.seat)
    if why == "closed":
        analyst.close()
    advance(profile, 56)
    rest(analyst)
    assert (graded, analyst.costliest()) == ([], None)


@in_loop
async def test_the_scores_name_the_costliest_decision_and_r_goes_to_it(home, graded, monkeypatch):
    monkeypatch.setattr("hearts_tui.handheld.pages.play.live.SETTLING", 0)
    profile = seated(home, 56)
    view, (card,) = [d for d in decisions(profile.seat.view) if len(d[0].hand) > 7][-1]
    async with playing(profile) as player:
        await player.until(f"Costliest: {card.face} at trick {14 - len(view.hand)}")
        await player.press("r")
        assert card.spoken in await player.until("A mistake")


def test_the_analysis_as_json_for_any_seat(home, graded, capsys, tmp_path):
    profile = seated(home, 70)
    (file := tmp_path / "game.json").write_text(write_record(profile.saved.record), "utf-8")
    for seat, arguments in ((0, []), (2, ["--seat", "2", str(file)])):
        assert main(["review", "--json", *arguments]) == 0
        (hand,), played = json.loads(capsys.readouterr().out)["hands"], profile.game.hands[0]
        assert (hand["score"], hand["par"]) == (played.scores[seat], 4)
        assert [(d["trick"], d["played"]) for d in hand["decisions"]] == [
            (0 if view.must_pass else 14 - len(view.hand), " ".join(map(str, cards)))
            for view, cards in decisions(played.view(seat))
        ]
        first = hand["decisions"][0]
        assert first.keys() == {"trick", "played", "best", "loss", "mistake", "idea", "reason"}
        assert (first["loss"], first["mistake"]) == (1, True)
    assert main(["review", "--json", "--seat", "4"]) == 1
    assert "no seat 4" in capsys.readouterr().err
