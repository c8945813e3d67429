"""Nothing is ever lost: damage, full disks, two terminals, and data from other releases."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from threading import Timer
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest

from hearts_tui.app.profile import HomeProfile
from hearts_tui.cli.crash import log_crash
from hearts_tui.net.ssh.host_key import host_key
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.storage import database, files, moves
from hearts_tui.storage.files import UnavailableError
from hearts_tui.storage.games import GameStore
from hearts_tui.storage.migrations import MIGRATIONS
from hearts_tui.storage.settings import Settings
from hearts_tui.storage.shelves import Shelf
from hearts_tui.table.contest import OWNER
from tests.helpers import HEARTS, advance, awaited, hearts, resumed, seated, submit, summaries

NAMES = ("Zoë", "[/]", "李雷", "Edie")


def sql(home, statement):
    with closing(sqlite3.connect(home / "games.sqlite3")) as connection, connection:
        return connection.execute(statement).fetchall()


def test_a_game_resumes_at_the_exact_card_after_every_move(home):
    profile = seated(home, rules=PRESETS["omnibus"], level="easy")
    for _ in range(62):
        again = resumed(home)
        assert (again.game, str(again.seat.lineup), again.notices) == (profile.game, "easy", [])
        advance(profile, 1)


def test_a_new_game_keeps_the_unfinished_one(home):
    first = seated(home, 9)
    second = seated(home, 5, seed=8)
    assert [g.id for g in second.games.recent(OWNER, 0, 9, over=False)] == [
        second.saved.id,
        first.saved.id,
    ]
    assert second.solo.resume(first.saved.id)
    assert resumed(home).game == first.game


def test_options_for_one_run_are_not_remembered(home):
    profile = HomeProfile(home, {"theme": "mono"})
    profile.change(theme="mono", speed="slow")
    assert HomeProfile(home).settings == Settings(speed="slow")


def test_the_terminal_that_is_behind_says_so_and_catches_up(home):
    ahead = seated(home, 8)
    behind = resumed(home)
    advance(ahead, 7)
    turn = behind.next_turn()
    submit(behind.table, turn, turn.view.legal[-1:])
    assert behind.game == ahead.game == resumed(home).game
    assert "another terminal" in behind.notices[0]
    advance(behind, 3)
    awaited(ahead.solo.catch_up())
    assert ahead.game == behind.game


def test_a_rename_elsewhere_leaves_nobody_behind_and_a_hint_is_not_forgotten(home):
    one = seated(home, 8)
    other = resumed(home)
    other.change(names=NAMES)
    other.table.amend(lambda contest: contest.with_participant(0, assisted=True))
    other.saver.finish()
    advance(one, 1)
    assert (len(one.game.hand.moves), one.notices, resumed(home).seat.is_assisted) == (9, [], True)


def test_moves_that_waited_for_the_disk_do_not_give_way_to_another_terminal(home, monkeypatch):
    waiting = seated(home, 8)
    other = resumed(home)
    with monkeypatch.context() as full:
        full.setattr(waiting.games, "save", Mock(side_effect=UnavailableError("full")))
        advance(waiting, 20)
    advance(other, 1)
    awaited(waiting.solo.catch_up())
    waiting.saver.save_waiting()
    assert "separate games" in waiting.notices[-1]
    assert [other.games.load(g.id).game for g in summaries(other.games)] == [
        other.game,
        waiting.game,
    ]
    assert len(waiting.game.hand.moves) == 28


def test_a_file_that_another_terminal_is_enlarging_is_not_taken_for_damaged(home, monkeypatch):
    profile, claimed_size = seated(home), database.Database._claimed_size

    def enlarge_first(connection):
        with (
            suppress(sqlite3.OperationalError),
            closing(sqlite3.connect(home / "games.sqlite3", timeout=0)) as other,
            other,
        ):
            other.execute("INSERT INTO shelves VALUES ('', random(), zeroblob(50000))")
        return claimed_size(connection)

    monkeypatch.setattr(database.Database, "_claimed_size", staticmethod(enlarge_first))
    assert (advance(profile, 2).notices, resumed(home).notices) == ([], [])


def test_a_brief_lock_at_the_start_does_not_hide_the_game(home):
    game = seated(home, 9).game
    lock = sqlite3.connect(home / "games.sqlite3", check_same_thread=False)
    lock.execute("BEGIN EXCLUSIVE")
    Timer(0.8, lock.close).start()
    assert resumed(home).game == game


def test_two_terminals_keep_each_others_settings(home):
    one, other = seated(home), resumed(home)
    one.change(names=NAMES)
    other.change(theme="backlit")
    assert HomeProfile(home).settings == Settings(names=NAMES, theme="backlit")


def test_the_game_goes_on_without_a_folder_and_is_saved_when_there_is_one(home):
    home.write_text("a file where the folder should be")
    profile = seated(home, 10)
    first = profile.game
    profile.change(names=NAMES)
    profile.new_game(seed=9)
    assert profile.saver.trouble
    assert len([notice for notice in profile.notices if "not being saved" in notice]) == 1
    home.unlink()
    advance(profile, 1)
    again = resumed(home)
    assert (profile.saver.trouble, again.game, again.settings.names) == (None, profile.game, NAMES)
    assert again.games.load(again.games.recent(OWNER, 1)[0].id).game == first


@pytest.mark.skipif(sys.platform == "win32", reason="resource limits")
def test_a_disk_that_takes_no_more_is_reported_and_spoils_nothing(home):
    import resource

    before = seated(home).game
    done = subprocess.run(
        [HEARTS, "--plain"],
        input=b"3c 6c 7c\n",
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},  # or Python keeps half of a .pyc
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        check=False,
    )
    assert (done.returncode, b"moves of 1 game could not be saved" in done.stderr) == (1, True)
    assert b"not being saved" in done.stdout
    assert b"Your turn" in done.stdout
    assert resumed(home).game == before


def noise(data, start, length):
    return data[:start] + Random(1).randbytes(length) + data[start + length :]


@pytest.mark.parametrize(
    ("spoil", "recovered"),
    [
        (lambda data: b"", 0),
        (lambda data: noise(data, 0, len(data)), 0),
        (lambda data: data[:100], 0),
        (lambda data: data[:-5], 3),
        (lambda data: data[: -database.PAGE_SIZE], 3),
        (lambda data: noise(data, 0, 4096), 3),
        (lambda data: noise(data, 100, database.PAGE_SIZE), 3),
        (lambda data: data.replace(b'"seed":"1"', b'"seed":"4"'), 2),
        (lambda data: data.replace(b"touched REAL", b"touchy  REAL"), 3),
        (lambda data: data.replace(b"entry BLOB", b"entrx BLOB"), 3),
    ],
    ids=[
        "empty",
        "noise",
        "header only",
        "short",
        "a page short",
        "header",
        "schema",
        "one game",
        "an indexed column",
        "a column",
    ],
)
def test_a_damaged_file_is_kept_and_what_can_be_read_is_recovered(home, spoil, recovered):
    games = [seated(home, 20, seed=seed).game for seed in (1, 2, 3)]
    path = home / "games.sqlite3"
    path.write_bytes(damaged := spoil(path.read_bytes()))
    told = []
    store = GameStore(home, told.append)
    found = [store.load(summary.id).game for summary in summaries(store)]
    assert found == games[3 - recovered :]
    (kept,) = home.glob("games.damaged-*")
    assert kept.read_bytes() == damaged
    assert len(told) == 1
    assert kept.name in told[0]
    assert not resumed(home).saver.trouble


@pytest.mark.parametrize("place", [18, 47, 2 * database.PAGE_SIZE + 4, 3 * database.PAGE_SIZE + 4])
def test_damage_to_the_header_or_an_index_hides_and_doubles_nothing(home, place):
    profiles = [seated(home, 9, seed=seed) for seed in range(5)]
    for value in ("an older one", "an analysis"):
        Shelf(profiles[0].games.database, "any shelf", str).put("a key", value)
    data = bytearray((path := home / "games.sqlite3").read_bytes())
    data[place] ^= 13
    path.write_bytes(data)
    again = advance(resumed(home), 1)
    assert (again.saved.id, again.saver.trouble) == (profiles[-1].saved.id, None)
    assert "Games recovered: 5." in again.notices[0]
    assert len(summaries(again.games)) == 5
    assert Shelf(again.games.database, "any shelf", str).get("a key") == "an analysis"


def test_an_error_that_is_not_damage_is_named_and_repairs_nothing(home):
    profile = seated(home, 9)
    before = {path: path.read_bytes() for path in home.iterdir()}
    with pytest.raises(UnavailableError, match=r"SQLite 3\S+ says: .*syntax error"):
        profile.games.database.write(lambda db: db.execute("A STATEMENT FROM A LATER SQLITE"))
    assert ({path: path.read_bytes() for path in home.iterdir()}, profile.notices) == (before, [])


def test_nothing_holds_the_file_open_when_it_is_replaced(home, monkeypatch):
    profile, held = seated(home, 9), []
    seated(home, 9, seed=8)
    path = home / "games.sqlite3"
    path.write_bytes(path.read_bytes().replace(b'"seed":"7"', b'"seed":"4"'))

    def write_whole(*_):
        if sys.platform != "win32":  # where the replacing itself would fail
            held.extend(file.path for file in psutil.Process().open_files())

    monkeypatch.setattr(database, "write_whole", write_whole)
    assert len(summaries(profile.games)) == 1
    assert str(path) not in held


def test_spoilt_results_are_counted_again_from_the_games(home):
    profile = seated(home, 56, rules=Rules(max_hands=1))
    sound = profile.statistics()
    sql(home, "DELETE FROM categories")
    assert (profile.statistics(), sound.overall.games) == (sound, 1)
    assert "recovered: 1" in profile.notices[0]


def test_a_commit_waits_for_the_removal_of_its_journal(home, monkeypatch):
    monkeypatch.undo()
    store = GameStore(home, print).database
    assert store.write(lambda db: db.execute("PRAGMA synchronous").fetchone()) == (3,)


@pytest.mark.skipif(sys.platform == "win32", reason="no fcntl")
def test_on_macos_every_write_empties_the_drives_cache(home, monkeypatch):
    import fcntl

    profile, flushes = seated(home), []
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda descriptor, command: flushes.append(command))
    assert profile.games.database.read(lambda db: db.execute("PRAGMA fullfsync").fetchone()) == (1,)
    assert flushes == []
    advance(profile, 1).change(theme="mono")
    profile.saver.save_waiting()
    assert flushes == [51, 51]


@pytest.mark.skipif(sys.platform == "win32", reason="only age tells there")
def test_what_killed_writes_left_is_cleared_and_nothing_else(home, tmp_path):
    seated(home)
    (ended := subprocess.Popen([sys.executable, "-c", ""])).wait()
    gone, alive = ended.pid, os.getppid()
    left = [f"games.sqlite3.{gone}.part", f"games.sqlite3.{gone}.part-journal"]
    left += [f"settings.json.{gone}.part", old := f"ssh_host_key.{alive}.part"]
    kept = {f"games.sqlite3.{alive}.part", f"film.{gone}.part", "games.sqlite3"}
    for name in (*left, *kept):
        (home / name).touch()
    os.utime(home / old, (0, 0))
    (beside_a_backup := tmp_path / f"copy[1].{gone}.part").touch()
    resumed(home).games.database.copy_to(tmp_path / "copy[1]")
    assert ({path.name for path in home.iterdir()}, beside_a_backup.exists()) == (kept, False)


def test_a_game_beyond_reading_is_reported(home):
    seated(home, 9)
    path = home / "games.sqlite3"
    path.write_bytes(path.read_bytes().replace(b'"seed":"7"', b'"seed":"4"'))
    assert "beyond reading: 1." in resumed(home).notices[0]


def test_a_game_too_long_for_one_page_is_recovered_too(home, monkeypatch):
    monkeypatch.setattr(database, "PAGE_SIZE", 512)
    game = seated(home, 200).game
    sql(home, "INSERT INTO games VALUES ('bad', 9e9, 0, 'alone', ' owner ', 0, '', 'not a game')")
    again = resumed(home)
    assert again.game == game
    assert "damaged" in again.notices[0]


@pytest.mark.parametrize("command", ["--plain", "--plain --new", "export", "stats"])
def test_games_from_a_newer_version_are_refused_and_left_untouched(home, command):
    seated(home)
    sql(home, "PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in home.iterdir()}
    status, _, err = hearts(*command.split())
    assert (status, err.count("\n")) == (1, 1)
    assert "format 99" in err
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_settings_from_a_newer_version_are_refused(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 3}')
    assert "settings.json is in format 3" in hearts("--plain")[2]


def test_a_migration_is_all_or_nothing_and_follows_a_backup(home, monkeypatch):
    game, now = seated(home, 9).game, database.FORMAT
    before = (home / "games.sqlite3").read_bytes()
    steps = ["CREATE TABLE extra (x)", "INSERT INTO extra VALUES (1)"]
    monkeypatch.setattr(database, "COLUMNS", database.COLUMNS | {now + 1: {}})
    monkeypatch.setattr(database, "FORMAT", now + 1)
    monkeypatch.setitem(MIGRATIONS, now, lambda db: [*map(db.execute, [*steps, "NONSENSE"])])
    with pytest.raises(UnavailableError, match=f"upgrade from format {now} failed"):
        GameStore(home, print).latest(OWNER)
    assert (home / "games.sqlite3").read_bytes() == before
    monkeypatch.setitem(MIGRATIONS, now, lambda db: [*map(db.execute, steps)])
    assert GameStore(home, print).latest(OWNER).game == game
    assert sql(home, "PRAGMA user_version") + sql(home, "SELECT * FROM extra") == [(now + 1,), (1,)]
    (backup,) = home.glob(f"games.format{now}-*")
    backup.replace(home / "games.sqlite3")
    monkeypatch.undo()
    assert sql(home, "PRAGMA user_version") == [(now,)]
    assert GameStore(home, print).latest(OWNER).game == game


def test_export_into_a_closed_pipe_is_quiet(home):
    seated(home, 100)
    process = subprocess.Popen([HEARTS, "export"], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="no modes")
def test_every_file_and_folder_is_private_whenever_it_was_made(tmp_path, monkeypatch):
    def open_to_others(top):
        return [path.name for path in (top, *top.rglob("*")) if path.stat().st_mode & 0o077]

    seated(made := tmp_path / "a" / "b").change(theme="mono")
    host_key(store := GameStore(made, print).database)
    log_crash(ValueError()), store.copy_to(made / "copy")
    assert open_to_others(tmp_path / "a") == open_to_others(tmp_path / "home") == []
    shutil.copytree(Path(__file__).parent / "releases" / "2.0" / "data", old := tmp_path / "old")
    for path in (old, *old.iterdir()):
        path.chmod(0o755)
    resumed(old)
    assert (open_to_others(old), len([*old.glob("games.format2-*")])) == ([], 1)


@pytest.mark.skipif(sys.platform == "win32", reason="no modes")
def test_a_folder_that_holds_other_things_is_left_as_open_as_it_was(home):
    seated(home)
    (home / "letter.txt").touch()
    for path in (home, *home.iterdir()):
        path.chmod(0o755)
    resumed(home)
    modes = {path.name: path.stat().st_mode & 0o777 for path in (home, *home.iterdir())}
    assert modes == {"home": 0o755, "letter.txt": 0o755, "games.sqlite3": 0o700}


def test_a_move_rewrites_no_earlier_hand(home, monkeypatch):
    profile, written = seated(home, 4 * 56 + 9), []
    monkeypatch.setattr(moves, "write_moves", lambda hand: written.append(hand.number) or "")
    advance(profile, 1)
    assert written == [5]
