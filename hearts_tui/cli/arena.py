"""The `hearts arena` command, which plays one player against another."""

import json
import os
import signal
from argparse import Namespace
from contextlib import closing
from dataclasses import asdict

from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from hearts_tui.arena.jobs import play_match
from hearts_tui.arena.match import Match
from hearts_tui.arena.report import Report, report
from hearts_tui.cli.choices import chosen_rules
from hearts_tui.formats.names import printable
from hearts_tui.text.wording import counted

DEFAULT_HANDS = 280


def run(options: Namespace) -> int:
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    players = options.a, options.b
    match = Match(
        players, chosen_rules(options), options.seed, bool(options.games), options.timeout
    )
    count = -(-(options.games or options.hands or DEFAULT_HANDS) // len(match.arrangements))
    errors = Console(stderr=True)
    with closing(play_match(match, count, options.jobs or min(os.cpu_count() or 1, 60))) as rounds:
        shown = track(
            rounds, "Playing", count, console=errors, transient=True, disable=not errors.is_terminal
        )
        result = report(match, list(shown))
    if options.json:
        print(json.dumps(asdict(result)))
    else:
        _print(result)
    return 0


def _print(result: Report) -> None:
    table = Table("", "Player", box=None, pad_edge=False)
    for heading in ("Points a hand", "Moons", "Moon rate", "ms a move", "95th"):
        table.add_column(heading, justify="right")
    for label, side in (("A", result.a), ("B", result.b)):
        table.add_row(
            label,
            Text(printable(side.player)),
            f"{side.points:.2f}",
            str(side.moons),
            f"{side.moon_rate:.1%}",
            f"{side.ms_per_move:.2f}",
            f"{side.ms_per_move_p95:.2f}",
        )
    Console().print(table)
    error = "unknown" if result.standard_error is None else f"{result.standard_error:.2f}"
    print(f"\nEdge of A: {result.edge:+.2f} points a hand, standard error {error}")
    if result.win_share is not None:
        error = "unknown" if result.win_share_error is None else f"{result.win_share_error:.1%}"
        print(f"A won {result.win_share:.1%} of {result.games} games, standard error {error}")
    source = counted(result.rounds, "seed" if result.games else "deal")
    rules = f"{result.rules} rules"
    if result.switches:
        rules += f" with {json.dumps(result.switches)}"
    print(f"{result.hands:,} hands from {source}, {rules}, seed {result.seed}")
