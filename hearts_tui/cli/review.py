"""`hearts review`."""

from argparse import Namespace

from hearts_tui.app.profile import Profile
from hearts_tui.app.review import NOTHING_TO_REVIEW, Place, Review
from hearts_tui.cli.front import open_profile, require_terminal, run_plain, run_screen
from hearts_tui.cli.records import record_from
from hearts_tui.cli.streams import keyboard_as_input
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text.statistics import last_played

_LOOK_BACK = 100


def run(options: Namespace) -> int:
    record = record_from(options.file) if options.file else None
    if options.file == "-":
        keyboard_as_input()
    profile = open_profile(options)
    review = Review(profile, record) if record else _last_with_a_finished_hand(profile)
    if options.plain:
        from hearts_tui.plain.review import PlainReview

        return run_plain(
            options, profile, lambda t: PlainReview(profile, t, review).run(Place(0, 0))
        )
    require_terminal()
    from hearts_tui.tui.pages.review import open_review

    return run_screen(options, profile, lambda handheld: open_review(handheld, review, Place(0, 0)))


def _last_with_a_finished_hand(profile: Profile) -> Review:
    for place, game in enumerate(profile.games.recent(0, _LOOK_BACK)):
        if (saved := profile.games.load(game.id)) and saved.game.finished.hands:
            if place:
                instead = f"so this is the one of {last_played(game)}"
                profile.notices.append(f"Your latest game has no finished hand, {instead}.")
            return Review(profile, saved.record, max(saved.seat, 0), saved.id)
    raise HeartsError(NOTHING_TO_REVIEW)
