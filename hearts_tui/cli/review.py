"""`hearts review`."""

from argparse import Namespace

from hearts_tui.cli.front import open_sitting, require_terminal, run_plain, run_screen
from hearts_tui.cli.records import record_from
from hearts_tui.cli.streams import keyboard_as_input
from hearts_tui.rules.errors import HeartsError
from hearts_tui.study import NOTHING_TO_REVIEW, Place, Study


def run(options: Namespace) -> int:
    record = record_from(options.file) if options.file else None
    if options.file == "-":
        keyboard_as_input()
    sitting = open_sitting(options)
    if record:
        study = Study(record, sitting.games)
    elif saved := sitting.games.latest():
        study = Study.of(saved, sitting.games)
    else:
        raise HeartsError(NOTHING_TO_REVIEW)
    if options.plain:
        from hearts_tui.plain.review import review

        return run_plain(
            options,
            sitting,
            lambda terminal: review(study, terminal, sitting.settings, Place(0, 0)),
        )
    require_terminal()
    from hearts_tui.ui.pages.review import open_review

    return run_screen(options, sitting, lambda handheld: open_review(handheld, study, Place(0, 0)))
