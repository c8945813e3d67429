"""Members' names, the commands that look after a club, ratings, and sharing out its thinking."""

import asyncio
import csv
import io
import json
import os
import signal
import sqlite3
import sys
import time
from contextlib import closing
from datetime import datetime
from functools import partial
from threading import Timer

import psutil
import pytest

from hearts_tui.app.thinking import Urgency
from hearts_tui.cli import main
from hearts_tui.club import periods
from hearts_tui.club.lookalikes import look_alike
from hearts_tui.club.thinking import Pool
from tests.guests import LOOPBACK, Guest, real_club, until
from tests.helpers import hearts
from tests.screens import in_loop


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Ada", "ADA"), ("Ada", "\u0410d\u0430"), ("Ian", "lan"), ("Bo", "B0"), ("Tom", "Torn"),
        ("Zoë", "Zoe\u0308"), ("Ada", "Ａｄａ"), ("Jo Ann", "Jo  Ann"), ("Ada", "A\u200dda\ufe0f"),
        ("Di", "DI"), ("Eve", "Eve\u3164"),
    ],
)  # fmt: skip
def test_names_that_look_the_same(name, other):
    assert look_alike(name, other)


def test_names_that_can_be_told_apart():
    names = "Ada", "Adam", "Zoe", "Zoë", "Eli", "Ell", "Jo Ann", "Joann", "李雷", "प्रिया", "Zoë ❤️"
    assert [[look_alike(a, b) for b in names].count(True) for a in names] == [1] * len(names)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["invite", "ada"], "is taken: it looks like Ada"),
        (["invite", " \u2800"], "cannot be empty"),
        (["invite", "you"], "another name"),
        (["invite", "x" * 25], "room for 24"),
        (["invite", "Bob (Left)"], "without (left)"),
        (["invite", "Bob (1ate)"], "without (late)"),
        (["invite", "Expert"], "pass for a computer player"),
        (["invite", "hard level"], "pass for a computer player"),
        (["renew", "Bo"], "no member is called 'Bo'"),
        *(
            ([verb, "\u0410da"], "there is Ada")
            for verb in ("remove", "renew", "line", "organiser")
        ),
        (["backup", "no/such/folder"], "a folder that exists"),
        (["backup", "{home}/games.sqlite3"], "the club's own folder"),
    ],
)
def test_a_bad_command_gets_one_line_and_changes_nothing(home, capsys, words, cause):
    main(["club", "invite", "Ada"])
    before, _ = (home / "games.sqlite3").read_bytes(), capsys.readouterr()
    assert main(["club", *(word.format(home=home) for word in words)]) == 1
    (error,) = capsys.readouterr().err.splitlines()
    assert (cause in error, (home / "games.sqlite3").read_bytes()) == (True, before)


def test_a_member_is_chosen_by_their_name_and_never_by_one_that_looks_like_it(capsys):
    main(["club", "invite", "Arnie Zoë"])
    assert main(["club", "remove", "Amie Zoë"]) == 1
    assert main(["club", "remove", "arnie  zoe\u0308"]) == 0
    assert main(["club", "invite", "Amie Zoë"]) == 1
    assert "it looks like Arnie Zoë, who has left" in capsys.readouterr().err
    assert main(["club", "renew", "Arnie Zoë"]) == 1
    assert "inviting them again brings them back" in capsys.readouterr().err


def test_a_name_stays_text_in_every_listing(capsys):
    names = ["=1+1", "@x", "[b]\x1b[2JBo", 'a,"b"']
    for name in names:
        main(["club", "invite", "--", name])
    capsys.readouterr()
    main(["club", "standings", "--csv"])
    rows = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert [row["name"] for row in rows] == ["'=1+1", "'@x", "[b][2JBo", 'a,"b"']
    main(["club", "standings"]), main(["club", "members"])
    assert capsys.readouterr().out.count("[b][2JBo") == 2


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
def test_the_real_server_needs_no_set_up_refuses_a_second_and_stops_cleanly_with_its_workers():
    with real_club() as (server, port):
        code = json.loads(hearts("club", "invite", "Ada", "--json")[1])["code"]
        status, _, error = hearts("club", "serve", "--port", "0", "--listen", LOOPBACK)
        assert (status, "already" in error) == (1, True)

        async def visit():
            ada = await Guest.join(port, code)
            ada.send("open passing=none opening=dealers_left level=hard\nseat 2\nstart\n")
            await ada.until("Your turn")
            workers = psutil.Process(server.pid).children()
            server.send_signal(signal.SIGTERM)
            assert "has closed for now" in await ada.until_gone()
            return workers

        workers = asyncio.run(visit())
        assert (server.wait(30), "Traceback" in server.stderr.read()) == (0, False)
        assert workers


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
def test_neither_ctrl_z_nor_a_renewals_sighup_stops_the_club_or_its_workers():
    async def visit(server, port, code):
        ada = await Guest.join(port, code)
        ada.send("open passing=none opening=dealers_left level=expert\nseat 2\nstart\n")
        own = psutil.Process(server.pid)
        while "Your turn" not in ada.text:  # from the workers' first moments on
            for number in (signal.SIGTSTP, signal.SIGHUP):
                os.killpg(server.pid, number)
            assert psutil.STATUS_STOPPED not in [worker.status() for worker in own.children()]
            await asyncio.sleep(0.05)
        return own.children()

    code = json.loads(hearts("club", "invite", "Ada", "--json")[1])["code"]
    with real_club(process_group=0) as (server, port):
        workers = asyncio.run(asyncio.wait_for(visit(server, port, code), 60))
        assert len(workers) > 1
        assert psutil.STATUS_ZOMBIE not in [worker.status() for worker in workers]
        server.terminate()
        assert server.wait(30) == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_closing_its_terminal_still_stops_the_club():
    from tests.terminal import Terminal

    with Terminal("club", "serve", "--port", "0", "--listen", LOOPBACK) as terminal:
        terminal.until("host key")
        os.close(terminal.master)
        terminal.master = os.open(os.devnull, os.O_RDONLY)
        assert terminal.process.wait(30) == 0


@pytest.mark.parametrize(("now", "start"), [("12-01T01:00", "11-30"), ("12-01T19:00", "12-01")])
def test_tonight_runs_on_past_midnight(monkeypatch, now, start):
    class Then(datetime):
        now = staticmethod(lambda: datetime.fromisoformat(f"2026-{now}"))

    monkeypatch.setattr(periods, "datetime", Then)
    dawn = datetime.fromisoformat(f"2026-{start}T06").timestamp()
    assert periods.span_of(periods.TONIGHT) == (dawn, dawn + 24 * 3600)


def named(name, stop):
    return name


def until_stopped(stop):
    while not stop():
        time.sleep(0.002)


def die_once(mark, stop):
    if not mark.exists():
        mark.touch()
        os._exit(1)
    return "done"


@in_loop
async def test_work_is_shared_out_by_turns_can_be_stopped_and_outlives_a_dead_worker(tmp_path):
    pool, done = Pool(2), []

    async def ask(owner, name, urgency=Urgency.AWAITED):
        done.append(await pool.run(owner, partial(named, name), urgency))

    try:
        hog = asyncio.create_task(pool.run("ada", until_stopped, Urgency.AWAITED))
        asked = [
            ("ada", "her second"),
            ("bo", "idle", Urgency.BACKGROUND),
            ("cy", "cy"),
            ("di", "di"),
        ]
        blocker = asyncio.create_task(pool.run("eve", until_stopped, Urgency.AWAITED))
        tasks = [asyncio.create_task(ask(*words)) for words in asked]
        await asyncio.sleep(0)
        blocker.cancel()
        await until(lambda: len(done) == 3)
        hog.cancel()
        await asyncio.gather(*tasks)
        assert done == ["cy", "di", "idle", "her second"]
        assert (
            await pool.run("ada", partial(die_once, tmp_path / "mark"), Urgency.AWAITED) == "done"
        )
    finally:
        pool.close()


def test_a_command_waits_for_a_club_that_is_busy_writing(home, capsys):
    assert main(["club", "invite", "Ada"]) == 0
    with closing(sqlite3.connect(home / "games.sqlite3", check_same_thread=False)) as club:
        club.execute("BEGIN IMMEDIATE")
        (release := Timer(1, club.rollback)).start()
        assert main(["club", "remove", "Ada"]) == 0
        release.join()
    capsys.readouterr()
    assert (main(["club", "members"]), "Ada" in capsys.readouterr().out) == (0, False)


def test_a_backup_to_an_unknown_users_folder_is_refused_in_a_line(capsys):
    main(["club", "invite", "Ada"])
    assert main(["club", "backup", "~no-such-user/club"]) == 1
    assert "unexpected" not in capsys.readouterr().err
