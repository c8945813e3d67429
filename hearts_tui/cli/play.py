"""The `hearts` command with no subcommand: the game, on the full screen or as lines of text."""

from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING

from hearts_tui.cli.choices import asks_for_new_game, chosen_level, chosen_rules
from hearts_tui.cli.front import (
    keyboard,
    open_profile,
    require_terminal,
    run_plain,
    run_screen,
)
from hearts_tui.text import wording

if TYPE_CHECKING:
    from hearts_tui.handheld.core.handheld import Handheld


def run(options: Namespace) -> int:
    profile = open_profile(options)
    rules = chosen_rules(options, profile.settings)
    level = chosen_level(options, rules.seats - 1)
    if not options.plain:
        require_terminal()
    seat = profile.solo.resume_latest()
    resumed = seat is not None and not asks_for_new_game(options)
    if seat is None or not resumed:
        seat = profile.solo.new_game(options.seed, rules, level)
    if options.plain:
        from hearts_tui.plain.solo import PlainSolo

        return run_plain(
            options, profile, lambda t: PlainSolo(profile, t, seat, resumed=resumed).run()
        )
    from hearts_tui.handheld.pages.play.live import show_table

    def begin(handheld: "Handheld") -> None:
        handheld.invite_friends = partial(_invite_friends, handheld)
        handheld.show_daily = partial(_show_daily, handheld)
        show_table(handheld, seat, resumed=resumed)

    status = run_screen(options, profile, begin)
    if status == 0 and (last := profile.solo.seat or seat).finished.is_over:
        # The result may not have been on screen yet, and the next run starts a new game.
        standing = wording.final_standing(last.finished, last.names, last.number)
        keyboard(options, profile).say(*standing)
    return status


def _invite_friends(handheld: "Handheld") -> None:
    from hearts_tui.cli.host import open_from_menu

    open_from_menu(handheld)


def _show_daily(handheld: "Handheld") -> None:
    from hearts_tui.app.daily import DailySeries
    from hearts_tui.handheld.pages.daily.table import show_day

    show_day(handheld, DailySeries(handheld.profile.saver))
