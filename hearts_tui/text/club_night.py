"""The wording for a club night: the draw, joining a table, and games that are left unfinished."""

from collections import Counter
from collections.abc import Sequence

from hearts_tui.text.season import day_of
from hearts_tui.text.wording import counted, listed

GIVING_UP = "A computer finishes the game in your seat, and you are placed last."
SETTLED = "This game has been left unfinished, so computers finish it."
CLOSING = "Computers finish any game there, and its result stands."
RENEWING = "Their old invitation stops working at once. They keep their name, seats and record."
NEW_SEASON = "This ends the present season, whose tables are kept. Ratings carry on."
MUTING = (
    "You do not see a muted member's remarks, and they are not told. "
    "Their nudge rings only if it limits your time."
)


def draw_plan(people: int, seats: Sequence[int]) -> str:
    tables = listed([f"{counted(n, 'table')} of {size}" for size, n in Counter(seats).items()])
    computers = f", with {counted(spare, 'computer')}" if (spare := sum(seats) - people) else ""
    return f"{people} people make {tables}{computers}."


def drawn_at(table: int, names: Sequence[str]) -> str:
    return f"Drawn at table {table}: {listed(names)}."


def joining_late(name: str, total: int, *, counts: bool) -> str:
    result = f"You get no result{', but the game still counts for the others' if counts else ''}."
    return (
        "Joining means that you watch this hand. At the next deal, if there is one, you take over "
        f"from {name}, who has {counted(total, 'point')}. {result}"
    )


def seats_kept_for(names: Sequence[str]) -> str:
    return f"The free seats are kept for {listed(names)}." if names else "Nobody else can join."


def on_hold(table: int, until: float) -> str:
    return f"Your game at table {table} is on hold. Computers finish it on {day_of(until)}."


def time_to_move(seconds: float) -> str:
    return f"A computer moves for you in {seconds / 60:.0f} minutes, and sooner after that."
