"""`hearts`: the game itself, on the full screen or as lines of text."""

from argparse import Namespace

from hearts_tui.cli.front import (
    lines_of_text,
    open_profile,
    require_terminal,
    run_plain,
    run_screen,
)
from hearts_tui.rules.house import PRESETS
from hearts_tui.text import wording


def run(options: Namespace) -> int:
    if not options.plain:
        require_terminal()
    profile = open_profile(options)
    seat = profile.resume_latest()
    wants_new = options.new or options.seed is not None or options.rules or options.level
    resumed = seat is not None and not wants_new
    if seat is None or wants_new:
        seat = profile.new_game(options.seed, PRESETS.get(options.rules), options.level)
    if options.plain:
        from hearts_tui.plain.game import PlainGame

        return run_plain(
            options, profile, lambda t: PlainGame(profile, t, seat).run(resumed=resumed)
        )
    from hearts_tui.tui.pages.live import show_table

    status = run_screen(options, profile, lambda h: show_table(h, seat, resumed=resumed))
    if status == 0 and (last := profile.seat or seat).finished.is_over:
        # The result may not have been on screen yet, and the next run starts a new game.
        standing = wording.final_standing(last.finished, last.terms.names, last.number)
        lines_of_text(options, profile).say(*standing)
    return status
