"""What each release stored and played still opens, whole."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import Mock

import pytest

from hearts_tui.app.after_answer import review_of
from hearts_tui.app.daily import DailySeries, read_calendar
from hearts_tui.app.learn.course import Course
from hearts_tui.app.review import Review
from hearts_tui.app.steps import Place
from hearts_tui.cli import main
from hearts_tui.coach.reasons import Idea
from hearts_tui.engine.deal import deal
from hearts_tui.formats.record import read_record
from hearts_tui.plain.review import PlainReview
from hearts_tui.plain.table import by_suit
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.cards import parse_cards
from hearts_tui.rules.house import Rules
from hearts_tui.storage import migrations
from hearts_tui.storage.database import Database
from hearts_tui.storage.entries import ShelfEntry, unseal
from hearts_tui.storage.schema import put
from hearts_tui.storage.settings import Settings
from tests.guests import club_at, hosting, until
from tests.helpers import Run, Script, advance, awaited, resumed, summaries
from tests.screens import in_loop, playing

RELEASES = Path(__file__).parent / "releases"
FIRST, SECOND, THIRD = RELEASES / "1.0", RELEASES / "2.0", RELEASES / "3.0"
NAMES = ("Zoë", "[/]", "李雷", "Edie")
WHOLE_OR_NOT = pytest.mark.parametrize("spoil", [0, 100], ids=["whole", "with a damaged header"])


def copied(release, home, spoil=0):
    shutil.copytree(release / "data", home)
    with (home / "games.sqlite3").open("r+b") as file:
        file.write(bytes(spoil))


def review_text(profile, game_id):
    """What a player is told on opening each hand of a stored game's review."""
    review = Review.stored(profile, game_id)
    script = Script(profile, *(f"hand {n + 1}" for n in range(1, len(review.hands))))
    awaited(PlainReview(profile, script, review).run(Place(0, 0)))
    return script.said


@WHOLE_OR_NOT
@pytest.mark.parametrize("release", [FIRST, SECOND], ids=lambda release: release.name)
def test_the_statistics_are_as_that_release_gave_them(home, capsys, release, spoil):
    copied(release, home, spoil)
    assert main(["stats", "--json"]) == 0
    figures, then = (
        json.loads(capsys.readouterr().out),
        json.loads((release / "stats.json").read_bytes()),
    )
    assert {key: figures[key] for key in then} == then


@WHOLE_OR_NOT
def test_a_folder_of_format_1_opens_whole(home, spoil):
    copied(FIRST, home, spoil)
    profile = resumed(home)
    assert profile.settings == Settings(
        NAMES, Rules("omnibus", end_score=50), Lineup(("hard",)), speed="instant", theme="backlit",
        play_forced=True, sound_card=False,
    )  # fmt: skip
    records = [(FIRST / f"{n}.json").read_bytes() for n in ("finished", "passing", "mid-trick")]
    stored = [profile.games.load(summary.id) for summary in summaries(profile.games)]
    assert [contest.game for contest in stored] == [read_record(record).game for record in records]
    assert {contest.names for contest in stored} == {NAMES}
    assert (profile.game, len(profile.notices)) == (stored[-1].game, bool(spoil))
    assert Review.stored(profile, stored[0].id).game == stored[0].game


@WHOLE_OR_NOT
def test_a_folder_of_format_2_opens_whole(home, spoil):
    copied(SECOND, home, spoil)
    profile, record = resumed(home), read_record((SECOND / "alone.json").read_bytes())
    settings, course = profile.settings, Course(profile)
    assert (settings.names, str(settings.level), [*settings.saved_rules]) == (
        NAMES,
        "easy,normal,hard",
        ["Ours"],
    )
    assert profile.saved.record == record
    assert course.lesson_state(Idea.DUCK).startswith("2 of 3 right")
    assert (course.guided_hand_state, len(profile.progress.drills.latest())) == ("done", 3)
    drill = awaited(course.drills()).exercise
    review, place = review_of(profile, drill.origin)
    assert len(review.at(place).before.hand) == len(drill.puzzle.view.hand)
    assert review.at(place).is_own_choice


@pytest.mark.parametrize("release", [FIRST, SECOND], ids=lambda release: release.name)
def test_every_hand_that_an_earlier_coach_judged_can_be_reviewed(home, release, quick_coach):
    copied(release, home)
    game = summaries((profile := Run(home)).games)[0]
    scores = [hand.scores[0] for hand in profile.games.load(game.id).game.finished.hands]
    told = re.findall(r"you scored (-?\d+), par was", review_text(profile, game.id))
    assert [*map(int, told)] == scores != []


@WHOLE_OR_NOT
@in_loop
async def test_its_hosted_table_is_taken_up_with_the_same_invitations(home, spoil):
    copied(SECOND, home, spoil)
    then = json.loads((SECOND / "hosted.json").read_bytes())
    async with hosting(home, own_name="Zoë", level=None, seed=None) as hosted:
        assert [hosted.code(1), hosted.code(2)] == then["codes"]
        assert (hosted.table.seating.timer, hosted.game().contest.conditions.hints) == (90, True)
        ada = await hosted.join(1)
        await ada.until(f"Your hand: {by_suit(parse_cards(then['held']))}")
        assert not hosted.table.stands_still
        await hosted.play(1, ada)
        await (await hosted.join(2, "Bo")).until("for Zoë, Ada, Bo and")


@WHOLE_OR_NOT
def test_a_folder_of_format_3_opens_whole_and_its_dragged_dates_are_mended(home, spoil):
    """One game was saved with the clock at 25 March, which then made the 17th's deal late."""
    copied(THIRD, home, spoil)
    profile, then = Run(home), json.loads((THIRD / "stats.json").read_bytes())
    games = summaries(profile.games)
    assert [datetime.fromtimestamp(game.played_at, UTC).day for game in games] == [
        15,
        15,
        17,
        18,
        25,
    ]
    assert (profile.settings.names, profile.statistics().overall.games) == (NAMES, then["games"])
    calendar = read_calendar(profile, DailySeries(profile.saver))
    assert {day.day: result.is_late for day, result in calendar.results.items()} == {
        15: False,
        17: False,
    }
    assert not calendar.begun
    skill = Course(profile).skill
    assert (skill.hands, skill.waiting) == (1, 4)


def test_what_the_coach_of_format_3_got_wrong_is_judged_again(home, capsys, monkeypatch):
    """Its last daily hand had four mistakes, which cost 54 points and became drills."""
    monkeypatch.setattr("hearts_tui.coach.par.REPLAYS", 1)
    copied(THIRD, home)
    progress, then = Run(home).progress, json.loads((THIRD / "stats.json").read_bytes())
    sound, *_, upside_down = hands = progress.hands.latest()
    assert len(hands[upside_down].losses) == 4
    assert sum(key.startswith(upside_down) for key in progress.drills.latest()) == 4
    for notes in (1, 0):
        assert main(["stats", "--json"]) == 0
        out, err = capsys.readouterr()
        assert err.count("4 hands that the coach is judging again") == notes
    now = json.loads(out)
    assert now | {"skill": 0} == then | {"skill": 0}
    assert (now["skill"]["decisions"], then["skill"]["loss"]) == (then["skill"]["decisions"], 1.16)
    assert now["skill"]["loss"] < 0.3
    assert (progress.hands.get(sound), progress.hands.get(upside_down).losses) == (hands[sound], ())
    assert not any(key.startswith(upside_down) for key in progress.drills.latest())


@pytest.mark.parametrize("where", ["table", "course"])
@in_loop
async def test_it_is_judged_again_in_the_background_too(home, quick_coach, where):
    copied(THIRD, home)
    (profile := resumed(home)).change(analyse=where == "table")
    async with playing(profile) as player:
        if where == "course":
            await player.menu("Game", "Learn")
        await until(
            lambda: sum(h.is_misjudged for h in profile.progress.hands.latest().values()) < 4
        )


@WHOLE_OR_NOT
@in_loop
async def test_a_club_of_format_3_opens_whole(home, capsys, spoil):
    copied(THIRD, home, spoil)
    assert main(["club", "standings", "--json"]) == 0
    then = json.loads((THIRD / "standings.json").read_bytes())
    ranks = ({"rank": rank, "rated_games": 1} for rank in (1, 1, 3))
    members = [member | rank for member, rank in zip(then["members"], ranks, strict=True)]
    assert json.loads(capsys.readouterr().out) == then | {"members": members}
    assert main(["club", "season", "--json"]) == 0
    season = json.loads(capsys.readouterr().out)
    lines = [(line["name"], line["games"], line["score"]) for line in season["table"]]
    assert (season["name"], sorted(lines)) == (
        "First season",
        [("Ada", 1, 100), ("Bo", 1, 100), ("Cy", 1, 0)],
    )
    async with club_at(home) as served:
        ada = await served.connect(json.loads((THIRD / "codes.json").read_bytes())["Ada"])
        await ada.until("Your turn")
        ada.send("record\n")
        assert "against Bo" not in await ada.until("against Cy: 1 ahead, 0 behind, 0 level")


@in_loop
async def test_someone_who_had_stepped_out_in_format_3_comes_back_to_the_room(home):
    copied(THIRD, home)
    with closing(sqlite3.connect(home / "games.sqlite3")) as connection, connection:
        (row,) = connection.execute("SELECT entry FROM shelves WHERE shelf = 'tables'").fetchone()
        table = unseal(row, ShelfEntry)
        table.value["stepped_out"] = [*filter(None, table.value["people"])]
        put(connection, table)
    async with club_at(home) as served:
        ada = await served.connect(json.loads((THIRD / "codes.json").read_bytes())["Ada"])
        assert "on hold" in await ada.until("Type open")
        ada.send("join 1\n")
        await ada.until("Your turn")


def test_a_removed_member_comes_back_with_their_record(home, capsys):
    copied(THIRD, home)
    assert main(["club", "invite", "Cy"]) == main(["club", "standings", "--json"]) == 0
    out, err = capsys.readouterr()
    *others, cy = json.loads((THIRD / "standings.json").read_bytes())["members"]
    now = [{key: row[key] for key in cy} for row in json.loads(out.splitlines()[-1])["members"]]
    assert now == [*others, cy | {"removed": False}]
    assert "Cy was a member before" in err


@pytest.mark.parametrize("release", [FIRST, SECOND, THIRD], ids=lambda release: release.name)
def test_an_upgrade_that_is_cut_short_anywhere_changes_nothing(home, monkeypatch, release):
    copied(release, home)
    path, put, allowed = home / "games.sqlite3", migrations.put, 0

    def contents():
        with closing(sqlite3.connect(path)) as connection:
            return [*connection.iterdump()]

    def put_until_killed(connection, entry):
        if next(puts) == allowed:
            raise SystemExit
        put(connection, entry)

    before = contents()
    monkeypatch.setattr(migrations, "put", put_until_killed)
    for allowed in range(99):  # noqa: B007
        puts = iter(range(99))
        try:
            resumed(home)
            break
        except SystemExit:
            assert contents() == before
    assert (allowed > 3, len([*home.glob("games.format*")])) == (True, 1)


def test_an_old_folder_is_read_on_a_full_disk_and_upgraded_later(home, monkeypatch):
    copied(FIRST, home)
    before = (path := home / "games.sqlite3").read_bytes()
    with monkeypatch.context() as full:
        full.setattr(Database, "_back_up", Mock(side_effect=OSError(28, "No space left")))
        profile = resumed(home)
        assert profile.game == read_record((FIRST / "mid-trick.json").read_bytes()).game
        assert (advance(profile, 1).saver.trouble, path.read_bytes()) == ("No space left", before)
    assert advance(profile, 1).game == resumed(home).game


@pytest.mark.parametrize(
    "line",
    (FIRST / "moves.jsonl").read_text().splitlines(),
    ids=lambda line: f"{json.loads(line)['level']} {json.loads(line)['rules']['preset']}",
)
def test_old_seeds_give_the_same_deals_and_the_review_owns_up_to_new_opponents(home, line):
    record = read_record(line)
    for hand in record.game.hands:
        assert hand.deal == deal(hand.rules, record.seed, hand.number)
    if record.level != "easy":
        assert "have changed" in awaited(Review(Run(home), record).decide_again(Place(0, 1)))
