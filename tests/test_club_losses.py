"""A club whose file is damaged, or whose disk is full, says so and keeps all that it can."""

import asyncio
import json
import shutil
import sys
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from unittest.mock import Mock

import pytest

from hearts_tui.cli import main
from hearts_tui.club.members import Roster
from hearts_tui.club.periods import EVER, TONIGHT
from hearts_tui.club.rating import NEWCOMER
from hearts_tui.club.standings import Standings
from hearts_tui.rules.house import Rules
from hearts_tui.storage.database import PAGE_SIZE
from hearts_tui.storage.files import UnavailableError
from hearts_tui.storage.games import GameStore
from hearts_tui.table.contest import Conditions, Contest, GameKind, Participant
from tests.browsers import Phone, serving
from tests.days import clock_at
from tests.guests import Guest, real_club, until
from tests.helpers import hearts, whole_game
from tests.screens import in_loop

GAMES = 60
SERVERS = [("club", "serve"), ("host", "--unattended", "--guests", "1")]
needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="signals")
one_hand = cache(lambda seed: whole_game(Rules(max_hands=1), seed))


def club_with_games(home, seeds=range(GAMES)):
    store = GameStore(home, print)
    (roster := Roster(store.database)).refresh()
    members = roster.members or [roster.invite(name) for name in ("Ada", "Bo")]
    people = [Participant(member.name, person=member.id) for member in members]
    for seed in seeds:
        rated = (replace(person, rating=NEWCOMER._replace(mean=1400 + seed)) for person in people)
        seats = *rated, Participant("Nora"), Participant("Edie")
        store.save(Contest(one_hand(seed), seed, seats, Conditions(GameKind.FRIENDS)))
    return Standings(store.database, roster)


def zero_page_with(home, text):
    data = bytearray((path := home / "games.sqlite3").read_bytes())
    start = data.rindex(text) // PAGE_SIZE * PAGE_SIZE
    data[start : start + PAGE_SIZE] = bytes(PAGE_SIZE)
    path.write_bytes(data)


def club(capsys, *words):
    return main(["club", *map(str, words)]), *capsys.readouterr()


def test_wherever_16_kb_are_zeroed_a_command_says_truly_what_is_lost(home, capsys):
    club_with_games(home)
    _, sound, _ = club(capsys, "standings", "--json")
    data, told = (home / "games.sqlite3").read_bytes(), []
    for start in range(0, len(data), PAGE_SIZE):
        shutil.rmtree(home), home.mkdir()
        (home / "games.sqlite3").write_bytes(
            data[:start] + bytes(PAGE_SIZE) + data[start + PAGE_SIZE :]
        )
        status, _, said = club(capsys, "members")
        (kept,) = home.glob("games.damaged-*")
        assert (status, "was damaged" in said, str(kept) in said) == (0, True, True)
        (left,) = GameStore(home, print).database.read(
            lambda db: db.execute("SELECT count(*) FROM games").fetchone()
        )
        assert (f"Games lost beyond reading: {GAMES - left}." in said) == (left < GAMES)
        if "Invite these again" in said:
            assert ("members (2)" in said, "Ada, Bo" in said) == (True, True)
            club(capsys, "invite", "Ada"), club(capsys, "invite", "Bo")
        assert club(capsys, "standings", "--json") == (0, sound, "")
        told.append(said)
    for words in ("Nothing was lost", "Games lost", "Invite these again", "cannot be told"):
        assert any(words in said for said in told)


@needs_signals
@pytest.mark.parametrize("command", SERVERS, ids=["club", "host"])
def test_a_server_logs_the_damage_that_it_finds(home, command):
    club_with_games(home)
    zero_page_with(home, b'"seed":"30"')
    with real_club(command) as (server, _):
        server.terminate()
        log = server.stderr.read()
    assert (log.count("Games lost beyond reading"), "games.damaged-" in log) == (1, True)


def test_a_command_that_fails_after_a_repair_still_tells_of_it(home, capsys):
    club_with_games(home, range(2))
    zero_page_with(home, b"SQLite format")
    assert main(["review", "--json"]) == 1
    assert "games.damaged-" in capsys.readouterr().err


@pytest.mark.parametrize("is_repaired", [False, True])
@pytest.mark.parametrize(
    ("lost", "why"), [(b'"seed":"30"', "games that the club has not"), (b'"code":', "repaired")]
)
def test_a_backup_is_never_replaced_by_less(home, tmp_path, capsys, is_repaired, lost, why):
    club_with_games(home)
    backup = tmp_path / "club #1"
    assert club(capsys, "backup", backup)[0] == 0
    good = backup.read_bytes()
    zero_page_with(home, lost)
    if is_repaired:
        club(capsys, "members")
    for _ in range(2):
        status, _, said = club(capsys, "backup", backup)
        assert (status, why in said, backup.read_bytes() == good) == (1, True, True)
    assert [club(capsys, "backup", tmp_path / "new")[0] for _ in range(2)] == [0, 0]


def test_a_backup_follows_a_sound_club_and_checks_every_entry_of_it(home, tmp_path, capsys):
    backup = tmp_path / "backup"
    for seed in range(2):
        club_with_games(home, [seed])
        assert club(capsys, "backup", backup)[0] == 0
    path = home / "games.sqlite3"
    path.write_bytes(path.read_bytes().replace(b'"seed":"1"', b'"seed":"4"'))
    assert club(capsys, "backup", backup)[0] == 1
    assert b'"seed":"1"' in backup.read_bytes()


@needs_signals
@pytest.mark.parametrize("command", SERVERS, ids=["club", "host"])
def test_a_server_that_stops_with_games_unsaved_says_so_and_fails(home, command):
    import resource

    async def play(server, port, code):
        ada = await Guest.join(port, code)
        ada.send("open\nstart\n" if command[0] == "club" else "Ada\n")
        hand = (await ada.until("Your hand")).partition("Your hand: ")[2].replace(",", "").split()
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (0, 0))
        ada.send(" ".join(hand[:3]) + "\n")
        await ada.until("not being saved")
        server.terminate()
        assert "may be lost" in await ada.until_gone()

    if not hasattr(resource, "prlimit"):
        pytest.skip("no way to fill another process's disk")
    code = json.loads(hearts("club", "invite", "Ada", "--json")[1])["code"]
    with real_club(command) as (server, port):
        guests = Roster(GameStore(home, print).database, "guests")
        guests.refresh()
        asyncio.run(play(server, port, next((g.code for g in guests.members if g.code), code)))
        assert server.wait(30) == 1
        assert "could not be saved" in server.stderr.read().splitlines()[-1]


@in_loop
async def test_whoever_arrives_while_the_disk_is_full_is_told(home, monkeypatch):
    async with serving(home) as served:
        bo, cy = await served.come("Bo"), served.club.roster.invite("Cy")
        monkeypatch.setattr(served.club.games, "save", Mock(side_effect=UnavailableError("full")))
        bo.send("open\nstart\n")
        await until(lambda: served.club.saver.trouble)
        await (await served.connect(cy.code)).until("The game is not being saved: full")
        await (await Phone.join(served.web_port, served.code)).until("not being saved")


def test_tonight_has_the_games_of_tonight_whatever_the_clock_once_said(home):
    for seed, days in enumerate((-3, 9, -2)):
        with clock_at(date.today() + timedelta(days)):
            club_with_games(home, [seed])
    standings = club_with_games(home, [3])
    ada = standings.table(TONIGHT)[0].member.id
    for period, games in ((TONIGHT, 1), (EVER, 4)):
        assert [standing.games for standing in standings.table(period)] == [games, games]
        assert sum(standings.head_to_head(ada, period)[0][1]) == games
    standings.load_ratings()
    assert standings.ratings[ada].mean == 1403
