"""`hearts review`."""

from argparse import Namespace

from hearts_tui.cli.front import open_sitting, require_terminal, run_plain, run_screen
from hearts_tui.cli.records import record_from
from hearts_tui.cli.streams import keyboard_as_input
from hearts_tui.rules.errors import HeartsError
from hearts_tui.sitting import Sitting
from hearts_tui.storage.saved import SavedGame
from hearts_tui.study import NOTHING_TO_REVIEW, Place, Study

_LOOK_BACK = 100


def run(options: Namespace) -> int:
    record = record_from(options.file) if options.file else None
    if options.file == "-":
        keyboard_as_input()
    sitting = open_sitting(options)
    if record:
        study = Study(record, sitting.games)
    else:
        study = Study.of(_last_with_a_finished_hand(sitting), sitting.games)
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


def _last_with_a_finished_hand(sitting: Sitting) -> SavedGame:
    for place, summary in enumerate(sitting.games.recent(0, _LOOK_BACK)):
        if (saved := sitting.games.load(summary.id)) and saved.game.finished_hands:
            if place:
                sitting.notices.append(
                    f"Your latest game has no finished hand, so this is the one of {summary.when}."
                )
            return saved
    raise HeartsError(NOTHING_TO_REVIEW)
