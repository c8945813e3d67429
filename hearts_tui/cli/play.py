"""`hearts`: the game itself, on the full screen or as lines of text."""

from argparse import Namespace

from hearts_tui import wording
from hearts_tui.cli.front import (
    lines_of_text,
    open_sitting,
    require_terminal,
    run_plain,
    run_screen,
)
from hearts_tui.rules.house import PRESETS


def run(options: Namespace) -> int:
    if not options.plain:
        require_terminal()
    sitting = open_sitting(options)
    resumed = sitting.begin(
        options.seed, PRESETS.get(options.rules), options.level, new=options.new
    )
    if options.plain:
        from hearts_tui.plain.game import play

        return run_plain(
            options, sitting, lambda terminal: play(sitting, terminal, resumed=resumed)
        )
    from hearts_tui.ui.pages.live import show_table

    status = run_screen(options, sitting, lambda handheld: show_table(handheld, resumed=resumed))
    if status == 0 and sitting.game.is_over:
        # The result may not have been on screen yet, and the next run starts a new game.
        lines_of_text(options, sitting).say(*wording.final_standing(sitting.game, sitting.names))
    return status
