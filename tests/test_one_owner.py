"""One thread writes, each job and task fails alone, and no failure goes untold."""

import asyncio
import sqlite3
import threading
from contextlib import closing
from functools import partial
from unittest.mock import Mock

import pytest

from hearts_tui import tasks
from hearts_tui.app.saving import PROGRESS
from hearts_tui.club.club import Club
from hearts_tui.storage import database
from hearts_tui.storage.database import Database
from hearts_tui.storage.settings_store import SettingsFile
from hearts_tui.storage.writer import Writer
from hearts_tui.table.driver import Driver
from hearts_tui.tasks import alongside
from tests.guests import club_at, hosting, until
from tests.helpers import advance, resumed, seated, typed_alone
from tests.screens import in_loop
from tests.test_club import SHORT, told
from tests.test_club import seated as seated_in_club


@pytest.fixture
def threads(monkeypatch):
    """The threads on which each database has been read or written."""
    used, run = {}, Database._run

    def noted(file, *work):
        used.setdefault(file, set()).add(threading.current_thread().name)
        return run(file, *work)

    monkeypatch.setattr(Database, "_run", noted)
    return used


@in_loop
async def test_every_store_of_a_club_runs_on_its_writers_thread(home, threads):
    async with club_at(home) as club:
        ada, bo = await seated_in_club(club, "Ada", "Bo")
        await club.play_out({0: ada, 1: bo})
        await told(ada, "name Adele\nset level easy", "Saved")
    assert [*threads.values()] == [{"writer_0"}]


def test_so_does_every_store_of_a_game_alone(home, threads):
    assert "Saved" in typed_alone(seated(home), "3c 6c 7c", "undo", "set level easy")
    assert [*threads.values()] == [{"writer_0"}]


def test_a_job_fails_alone_and_a_read_sees_every_write_before_it():
    writer, written = Writer(), []
    jobs = [writer.submit(job) for job in (partial(written.append, 1), lambda: 1 / 0)]
    writer.submit(partial(written.append, 2))
    assert (writer.call(written.copy), type(jobs[1].exception())) == ([1, 2], ZeroDivisionError)


@in_loop
async def test_a_write_that_raises_stops_no_table_and_no_other_write(home, monkeypatch):
    async with club_at(home) as club:
        ada, bo = await club.come("Ada"), await club.come("Bo")
        await told(ada, SHORT + "start", "Pass 3"), await told(bo, SHORT + "start", "Pass 3")
        unlucky, save = club.game(1).contest.id, club.club.games.save
        club.club.saver.keep(PROGRESS, Mock(side_effect=(mistake := ValueError())))
        with monkeypatch.context() as broken:
            broken.setattr(
                club.club.games, "save", lambda *c: {}[1] if c[0].id == unlucky else save(*c)
            )
            one, two = await club.play_out({0: ada}, 1), await club.play_out({0: bo}, 2)
            await ada.until("not being saved")
            assert club.club.games.load(two.id).game == two.game
        club.club.saver.save_waiting()
        assert club.club.games.load(one.id).game == one.game
        await bo.until("Everything is saved again")
        assert sorted(map(repr, club.crashes)) == [repr(KeyError(1)), repr(mistake)]
        club.crashes.clear()


@pytest.mark.parametrize("lock", ["BEGIN EXCLUSIVE", "BEGIN IMMEDIATE"])
def test_a_lock_that_is_held_for_long_is_waited_for_only_once(home, monkeypatch, lock):
    monkeypatch.setattr(database, "WAITS", dict.fromkeys(database.WAITS, 0.05))
    profile, waits, connect = seated(home), [], Database._connection
    monkeypatch.setattr(Database, "_connection", lambda d, s: waits.append(s) or connect(d, s))
    with closing(sqlite3.connect(home / "games.sqlite3")) as other:
        other.execute(lock)
        assert "locked" in advance(profile, 20).saver.trouble
    assert (len(waits), sum(wait > 0.01 for wait in waits)) == (20, 1)
    assert advance(profile, 1).game == resumed(home).game


@in_loop
async def test_guests_play_on_while_the_hosts_option_waits_for_the_disk(home, monkeypatch):
    disk = threading.Event()
    monkeypatch.setattr(SettingsFile, "_update", lambda *_: disk.wait(60))
    async with hosting(home, guests=1, own_name="Hal") as hosted:
        ada = await hosted.join(1, "Ada")
        hosted.host.visit.start()
        hosted.host.visit.profile.change(theme="mono")
        await hosted.play(1, ada)
        disk.set()


@pytest.mark.parametrize(("owner", "method"), [(Club, "catch_up"), (Driver, "_next")])
@in_loop
async def test_a_chore_that_raises_is_reported_and_started_again(home, monkeypatch, owner, method):
    monkeypatch.setattr(tasks, "RESTART_SECONDS", 0.01)
    async with club_at(home) as club:
        (ada,) = await seated_in_club(club, "Ada")
        with monkeypatch.context() as broken:
            broken.setattr(owner, method, Mock(side_effect=ZeroDivisionError))
            club.game().wake()
            await until(lambda: club.crashes)
        await club.play_out({0: ada})
        club.club.roster.renew(ada.person)
        assert "withdrawn" in await ada.until_gone()
        assert {type(error) for error in club.crashes} == {ZeroDivisionError}
        club.crashes.clear()


@in_loop
async def test_an_error_in_a_chore_ends_the_block_that_it_runs_beside():
    async def chore():
        raise KeyError

    with pytest.raises(KeyError):
        async with alongside(chore):
            await asyncio.Future()
