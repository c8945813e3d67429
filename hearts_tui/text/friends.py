"""What is said of a table shared with friends."""

from hearts_tui.formats.names import Names
from hearts_tui.formats.typed import write_changes
from hearts_tui.rules.house import Rules

QUICK_REMARKS = {
    "1": "Well played!",
    "2": "Ouch.",
    "3": "Sorry!",
    "4": "Mind the moon!",
    "5": "Good game.",
}
GOODBYE = "The same command brings you back to your seat."
REPLACED = "Your invitation has been opened somewhere else."
WITHDRAWN = "The host has withdrawn your invitation."
HOST_LEFT = "The host has stopped. When they host again, the same command brings you back."
FLOODED = f"You sent too much at once. {GOODBYE}"
CRASHED = f"Your screen stopped on an unexpected error. {GOODBYE}"
GIVEN_UP = "The host has given up that game, to start another."
CHOSEN_SEED = "The host chose the seed of this game, and so could know its deals."


def own_name(names: Names) -> str:
    """The host's name for the others, to whom `You` would mean themselves."""
    return "Host" if names[0].casefold() == "you" else names[0]


def arrived(name: str, *, again: bool) -> str:
    return f"{name} is {'back' if again else 'here'}."


def left(name: str, *, in_play: bool) -> str:
    return f"{name} has {'dropped. A computer takes over in 30 seconds' if in_play else 'left'}."


def rematch(name: str) -> str:
    return f"{name} has started a rematch."


def presence(is_person: bool, is_here: bool, has_been: bool) -> str:
    if not is_person:
        return "computer"
    return "here" if is_here else "away" if has_been else "invited"


def seat_state(name: str, presence: str, *, is_own: bool) -> str:
    """As the host reads it beside an invitation."""
    if is_own:
        return name
    return {"computer": f"{name}, a computer player", "invited": "waiting"}.get(
        presence, f"{name} is {presence}"
    )


def terms(rules: Rules, timer: int, hints: bool, seed_was_chosen: bool) -> list[str]:
    pace = f"{timer} seconds a move" if timer else "no turn timer"
    line = f"Rules: {write_changes(rules)}; {pace}; {'hints for all' if hints else 'no hints'}."
    return [line, *[CHOSEN_SEED] * seed_was_chosen]


def remark(speaker: str | None, text: str) -> str:
    return f"{speaker}: {text}" if speaker else text


def invitation(code: str, address: str, port: int) -> str:
    return f"ssh -p {port} {code}@{address}"
