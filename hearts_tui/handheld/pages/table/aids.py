"""The actions that help a player through a hand: Hint, Undo, Last and Finish."""

from typing import NamedTuple

from hearts_tui.app.playing import Playing
from hearts_tui.handheld.core.actions import Action, Offered, unless
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.pages.table.tricks import TricksPage
from hearts_tui.handheld.table.pacing import Pacer


class Aids(NamedTuple):
    """The callback of each aid. One that the game does not have raises an error that says so."""

    hint: Callback
    undo: Callback
    look_back: Callback
    finish: Callback


def table_actions(
    playing: Playing, pacer: Pacer, aids: Aids, *, can_finish: bool, touch: bool
) -> tuple[Action, Action, Action, Action]:
    conditions, is_playing = playing.seat.conditions, playing.seat.number is not None
    has_undo = playing.settings.undo and conditions.undo
    has_past = TricksPage.has_news(pacer.shown.view)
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
        offered=_button_if(playing.has_hints and is_playing),
        menu="Help",
        about="Show the expert's choice, and why",
    )
    undo = Action(
        "U",
        "Undo",
        aids.undo,
        unless(not has_undo or playing.can_undo, "There is no move to take back"),
        offered=_button_if(has_undo),
        menu="Edit",
        about="Take back your last move, as far back as the pass",
        gives_way=1,
    )
    last = Action(
        "L",
        "Last",
        aids.look_back,
        unless(has_past or not conditions.aids, "No trick has been played yet"),
        offered=_button_if(conditions.aids),
        menu="View",
        menu_label="Tricks and the pass",
        about="Show the tricks so far, and the pass",
        gives_way=2 if touch else 4,
    )
    return hint, undo, last, finish


def _button_if(game_has_it: bool) -> Offered:
    return Offered.ON_CASE if game_has_it else Offered.NEVER
