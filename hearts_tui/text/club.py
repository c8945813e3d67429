"""What is said in a club, and at a table that is hosted for friends."""

from collections.abc import Sequence

from hearts_tui.formats.names import Names
from hearts_tui.players.cast import CAST
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.house import Rules
from hearts_tui.text.house_rules import rules_in_words
from hearts_tui.text.wording import counted, listed

QUICK_REMARKS = {
    "1": "Well played!",
    "2": "Ouch.",
    "3": "Sorry!",
    "4": "Mind the moon!",
    "5": "Good game.",
}
GOODBYE = "Goodbye."
SEAT_KEPT = "The same invitation brings you back to your seat."
REPLACED = "Your invitation has been opened somewhere else."
BACK_IN_PLACE = "You are back where you were. Type quit to leave this for the table or the room."
WITHDRAWN = "Your invitation has been withdrawn."
HOST_LEFT = "The host has stopped. When they host again, the same invitation lets you in."
CLUB_CLOSED = "The club has closed for now. Every table will be as it was when it opens again."
CLOSED_UNSAVED = "The server has stopped while it could not save, so the latest moves may be lost."
RESULTS_STAY = "Their results stay, and inviting them again brings them back."
FLOODED = "You sent too much at once. You can come straight back."
CRASHED = "Your screen stopped on an unexpected error. You can come straight back."
WRONG_CODE = (
    "That is not an invitation to this game of Hearts. The code before the @ is mistyped, or it "
    "has been replaced or withdrawn. Ask whoever invited you for a new one."
)
GAME_BEGUN = "The game has begun"
TO_THE_REAL_GAME = "Now you play with the others. You can find the guided hand again under Help."
GIVEN_UP = "The host has given up that game, to start another."
CHOSEN_SEED = "The host chose the shuffle, and so could know the deals."
WHAT_HOSTING_DOES = (
    "This computer will listen on port {port} of {where}, until you stop hosting.",
    "Each friend gets an invitation to paste into a terminal. Only those let anyone in, and "
    "they lead to the table and to nothing else of yours.",
    "Your own game stays saved.",
)


def back_again(name: str) -> str:
    return f"{name} was a member before, and has their record back."


def cast_note(level: str) -> str:
    """Return a note of which levels play in place of any cast that were asked for, or ""."""
    lineup = Lineup.read(level)
    instead = {CAST[name].name: CAST[name].level for name in lineup.names if name in CAST}
    swaps = (
        listed([f"{plain} plays for {name}" for name, plain in instead.items()]) if instead else ""
    )
    return swaps and f"The cast do not play in a club, so {swaps}."


def terms(rules: Rules, lineup: Lineup, timer: int, hints: bool) -> str:
    pace = f"{timer} seconds a move" if timer else "no turn timer"
    computers, aid = ", ".join(lineup.levels), "hints for all" if hints else "no hints"
    return f"Rules: {rules_in_words(rules)}; computers play {computers}; {pace}; {aid}."


def club_rules(rules: Rules) -> str:
    handicap = " A game with a handicap never counts." if rules.handicap else ""
    return f"The club's rules: {rules_in_words(rules)}.{handicap}"


def pairs(names: Names) -> str:
    return f"{names[0]} and {names[2]} play against {names[1]} and {names[3]}."


def seats_kept(names: Sequence[str]) -> str:
    away = "is away, and keeps their seat" if len(names) == 1 else "are away, and keep their seats"
    return f"{listed(names)} {away}."


def stand_in_after(seconds: float) -> str:
    return f"A computer stands in after {seconds:.0f} seconds."


def result_missed(names: Names) -> str:
    return f"The game for {listed(names)} ended while you were away."


def waiting_for(names: Sequence[str], to: str) -> str:
    return f"Waiting for {listed(names)} to {to}"


def interrupted(absent: Sequence[str], *, may_play_on: bool) -> str:
    """Say why an adjourned game stands still, and what the reader can do about it."""
    wait = f"The game was interrupted. Wait for {listed(absent)} to come back"
    return f"{wait}, or play on with the computer standing in" if may_play_on else wait


def free_seats(count: int, *, are_kept: bool) -> str:
    return f"{counted(count, 'seat')} {'kept' if are_kept else 'free'}" if count else ""


def remark(speaker: str | None, text: str) -> str:
    return f"{speaker}: {text}" if speaker else text


def invitation(code: str, address: str, port: int) -> str:
    return f"ssh -p {port} {code}@{address}"
