"""The actions that help a player through a hand: Hint, Undo, Last and Finish."""

from typing import NamedTuple

from hearts_tui.app.playing import Playing
from hearts_tui.handheld.core.actions import Action, Offered, unless
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.table.pacing import Pacer
from hearts_tui.rules.tricks import complete_tricks
from hearts_tui.rules.view import SeatView
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording
from hearts_tui.text.aids import NO_LOOKING_BACK


class Aids(NamedTuple):
    """What each aid does."""

    hint: Callback
    undo: Callback
    look_back: Callback
    finish: Callback


def table_actions(
    playing: Playing, pacer: Pacer, aids: Aids, *, can_finish: bool, touch: bool
) -> tuple[Action, Action, Action, Action]:
    conditions, is_playing = playing.seat.conditions, playing.seat.number is not None
    has_past = has_news(pacer.shown.view)
    can_finish = can_finish and pacer.turn is not None
    finish = Action(
        "F",
        "Finish",
        aids.finish,
        unless(can_finish, "The hand is not decided yet"),
        offered=Offered.ON_LCD if can_finish else Offered.IN_MENU if is_playing else Offered.NEVER,
        menu="Edit",
        menu_label="Finish the hand",
        about="Finish a hand that is already decided",
    )
    hint = Action(
        "H",
        "Hint",
        aids.hint,
        unless(pacer.turn, "It is not your turn"),
        menu="Help",
        about="Show the expert's choice, and why",
    )
    undo = Action(
        "U",
        "Undo",
        aids.undo,
        unless(playing.can_undo, "There is no move to take back"),
        menu="Edit",
        about="Take back your last move, as far back as the pass",
        gives_way=1 if touch else 2,
    )
    last = Action(
        "L",
        "Tricks" if touch else "Last",
        aids.look_back,
        unless(has_past, "No trick has been played yet"),
        menu="View",
        menu_label="Tricks and the pass",
        about="Show the tricks so far, and the pass",
        gives_way=2 if touch else 4,
    )
    return (
        hint.left_out_for(playing.why_no_hints),
        undo.left_out_for(playing.why_no_undo),
        last.left_out_for(unless(conditions.aids, NO_LOOKING_BACK)),
        finish,
    )


def has_news(view: SeatView) -> bool:
    """Return whether there is a pass or a finished trick to look back at."""
    return bool(view.passed or complete_tricks(view.tricks))


def why_no_review(seat: Seat) -> str:
    return wording.NOT_BEFORE_THE_END if seat.conditions.day else ""
