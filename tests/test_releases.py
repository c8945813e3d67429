"""What the release of format 1 stored and played still opens and plays the same."""

import json
import shutil
from pathlib import Path
from unittest.mock import Mock

import pytest

from hearts_tui.app.review import Place, Review
from hearts_tui.engine.deal import deal
from hearts_tui.formats.record import read_record
from hearts_tui.rules.house import Rules
from hearts_tui.storage.database import Database
from hearts_tui.storage.settings import Settings
from hearts_tui.storage.statistics import Statistics
from tests.helpers import Run, advance, resumed

RELEASE = Path(__file__).parent / "releases" / "1.0"
NAMES = ("Zoë", "[/]", "李雷", "Edie")


@pytest.mark.parametrize("spoil", [0, 100], ids=["whole", "with a damaged header"])
def test_its_folder_opens_whole(home, monkeypatch, spoil):
    shutil.copytree(RELEASE / "data", home)
    with (home / "games.sqlite3").open("r+b") as file:
        file.write(bytes(spoil))
    profile = resumed(home)
    assert profile.settings == Settings(
        NAMES, Rules("omnibus", end_score=50), "hard", "instant", "backlit",
        play_forced=True, sound_card=False,
    )  # fmt: skip
    records = [(RELEASE / f"{n}.json").read_bytes() for n in ("finished", "passing", "mid-trick")]
    stored = [profile.games.load(summary.id) for summary in profile.games.summaries()]
    assert [saved.game for saved in stored] == [read_record(record).game for record in records]
    assert {saved.players for saved in stored} == {NAMES}
    assert profile.game == stored[-1].game
    tally = Statistics.of(profile.games.ledger()).overall
    assert (tally.games, tally.assisted, tally.games_with_par) == (1, 1, 1)
    assert len(profile.notices) == bool(spoil)

    monkeypatch.setattr(Review, "_work_out", None)
    review = Review.stored(profile, stored[0].id)
    for hand in range(len(review.hands)):
        review.analyse(hand)
    assert (review.par, len(review.mistakes())) == (18, 1)


def test_its_folder_is_read_on_a_full_disk_and_upgraded_later(home, monkeypatch):
    shutil.copytree(RELEASE / "data", home)
    before = (path := home / "games.sqlite3").read_bytes()
    with monkeypatch.context() as full:
        full.setattr(Database, "_back_up", Mock(side_effect=OSError(28, "No space left")))
        profile = resumed(home)
        assert profile.game == read_record((RELEASE / "mid-trick.json").read_bytes()).game
        assert (advance(profile, 1).saver.trouble, path.read_bytes()) == ("No space left", before)
    assert advance(profile, 1).game == resumed(home).game


@pytest.mark.parametrize(
    "line",
    (RELEASE / "moves.jsonl").read_text().splitlines(),
    ids=lambda line: f"{json.loads(line)['level']} {json.loads(line)['rules']['preset']}",
)
def test_its_seeds_give_the_same_deals_and_its_opponents_have_changed(home, line):
    record = read_record(line)
    for hand in record.game.hands:
        assert hand.deal == deal(hand.rules, record.seed, hand.number)
    if record.level != "easy":
        assert "have changed" in Review(Run(home), record).decide_again(Place(0, 1))
