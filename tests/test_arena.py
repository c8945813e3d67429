import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from hearts_tui.arena.match import Match, Round, play_rounds
from hearts_tui.arena.report import report
from hearts_tui.players.thinking import never
from hearts_tui.rules.house import Rules
from tests.helpers import HEARTS, hearts

DOCS = Path(__file__).parents[1] / "docs"


def arena(*arguments):
    status, out, err = hearts("arena", *arguments, "--json")
    assert (status, err) == (0, "")
    return json.loads(out)


def bot(tmp_path, source):
    (path := tmp_path / "bot.py").write_text(source)
    return f'cmd:"{sys.executable}" "{path}"'


def running(tmp_path):
    processes = psutil.process_iter(["cmdline"])
    return [p for p in processes if str(tmp_path / "bot.py") in (p.info["cmdline"] or ())]


def assert_none_left(tmp_path):
    assert not psutil.wait_procs(running(tmp_path), timeout=5)[1]


def test_the_edge_and_its_error_are_taken_over_deals():
    def round_where_b_takes(points, number):
        hands = [
            (s, tuple(points * side for side in s), ())
            for s in Match(("a", "b"), Rules(), 0).arrangements
        ]
        return Round(number, hands, seconds=([0.001], [0.002]))

    result = report(
        Match(("a", "b"), Rules(), 0), [round_where_b_takes(2, 0), round_where_b_takes(4, 1)]
    )
    assert (result.hands, result.edge, result.standard_error) == (28, 3, pytest.approx(1))
    assert (result.a.points, result.b.points, result.b.ms_per_move) == (0, 3, 2)


def test_a_player_is_level_with_itself():
    result = arena("easy", "easy", "--games", 4, "--jobs", 1)
    assert (result["edge"], result["win_share"], result["games"]) == (pytest.approx(0), 0.5, 4)


@pytest.mark.parametrize(("preset", "count"), [("three", 6), ("five", 30), ("partners", 2)])
def test_a_deal_is_played_in_every_seating_that_holds_both_with_partners_alike(preset, count):
    match = Match(("easy", "easy"), Rules(preset), 0)
    assert len(set(match.arrangements)) == count
    for arrangement in match.arrangements:
        assert set(arrangement) == {0, 1}
        assert len({arrangement[seat] for seat in match.rules.side(1)}) == 1
    assert report(match, list(play_rounds(match, [0], never))).edge == pytest.approx(0)


def test_a_game_that_the_rules_would_never_end_is_stopped(monkeypatch):
    monkeypatch.setattr("hearts_tui.arena.match.MOST_HANDS", 3)
    rules = Rules("partners", card_points=dict.fromkeys(Rules().penalty_cards, 0))
    match = Match(("easy", "random"), rules, 0, whole_games=True)
    result = report(match, list(play_rounds(match, [0], never)))
    assert (result.games, result.hands, result.win_share) == (2, 6, 0.5)


def test_loading_is_not_timed_as_a_move():
    cold, warm = play_rounds(Match(("easy", "random"), Rules(), 0), [0, 0], never)
    assert [len(times) + 1 for times in cold.seconds] == [len(times) for times in warm.seconds]


def test_jobs_and_the_protocol_change_no_result():
    inside = arena("normal", "easy", "--hands", 42, "--seed", 4, "--jobs", 1)
    outside = arena(
        f'cmd:"{HEARTS}" bot --level normal', "easy", "--hands", 42, "--seed", 4, "--jobs", 2
    )
    assert (outside["edge"], outside["standard_error"]) == (
        inside["edge"],
        inside["standard_error"],
    )


def test_the_bot_in_the_docs_plays_a_match(tmp_path):
    source = re.search(r"```python\n(.*?)```", (DOCS / "bots.md").read_text("utf-8"), re.S)[1]
    status, out, _ = hearts("arena", "normal", bot(tmp_path, source), "--hands", 28, "--jobs", 1)
    assert status == 0
    assert re.search(r"Edge of A: [+-]\d+\.\d\d points a hand, standard error", out)


@pytest.mark.parametrize(
    ("source", "jobs", "cause"),
    [
        ("raise SystemExit('no luck')", 2, "ended with status 1 before it answered: 'no luck'"),
        ("import time; time.sleep(99)", 2, "no answer in 2 seconds"),
        ("while True: print('hello', flush=True)", 1, "answered 'hello'"),
        ("while True: print('x' * 9999, end='')", 1, "limit of 1 MB"),
        ('while input(): print(\'{"cards": "2C"}\', flush=True)', 1, "illegal move"),
        ('while input(): print(\'{"cards": ["2C"]}\', flush=True)', 1, "cards in one string"),
        ('while input(): print(\'{"error": "\\\\u001b"}\', flush=True)', 1, r"no cards: '\x1b'"),
    ],
)
def test_a_faulty_bot_ends_the_match_in_one_line(tmp_path, source, jobs, cause):
    status, out, err = hearts(
        "arena", "easy", bot(tmp_path, source), "--jobs", jobs, "--timeout", 2
    )
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err
    assert_none_left(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="its commands know no ~")
def test_a_command_may_name_a_file_in_the_home_folder(tmp_path):
    bot(tmp_path, "raise SystemExit('found')")
    command = f'cmd:"{sys.executable}" ~/bot.py'
    _, _, err = hearts("arena", "easy", command, "--jobs", 1, env={"HOME": str(tmp_path)})
    assert "'found'" in err


def test_a_missing_program_is_named():
    assert (
        "cannot be started" in hearts("arena", "easy", "cmd:no-such-program-here", "--jobs", 1)[2]
    )


@pytest.mark.skipif(sys.platform == "win32", reason="process groups")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_is_quiet_and_ends_a_bot_and_its_children(tmp_path, jobs):
    source = "import os, time\nos.fork()\ntime.sleep(99)"
    command = [HEARTS, "arena", "easy", bot(tmp_path, source), "--jobs", str(jobs)]
    process = subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while len(running(tmp_path)) < 2 * jobs and process.poll() is None:
        time.sleep(0.05)
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate(timeout=30)[1], process.returncode) == (b"", 130)
    assert_none_left(tmp_path)
