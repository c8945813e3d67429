"""The daily deal in words: its result, the line to paste, and the calendar."""

from datetime import date

from hearts_tui.arena.field import Parting
from hearts_tui.storage.days import Calendar, DayResult
from hearts_tui.text.wording import counted, faces

ABOUT = "Four hands, the same for everyone. One try, with no hint or undo."
HANDS = "Left", "Right", "Across", "Hold"


def long_date(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def short_date(day: date) -> str:
    return f"{day.day} {day:%b}"


def title(day: date, today: date) -> str:
    return "Today's deal" if day == today else f"The deal of {short_date(day)} {day.year}"


def against_the_field(result: DayResult) -> str:
    """`beat 3 and tied 1 of the 6 levels`."""
    levels = f"{len(result.field)} levels"
    if result.beaten == len(result.field):
        return f"beat all {levels}"
    counts = {"beat": result.beaten, "tied": result.tied}
    done = " and ".join(f"{verb} {count}" for verb, count in counts.items() if count)
    return f"{done} of the {levels}" if done else f"behind all {levels}"


def stars(result: DayResult) -> str:
    """One for each level that was beaten."""
    return ("★" * result.beaten).ljust(len(result.field), "·")


def line_to_paste(day: date, calendar: Calendar) -> str:
    """It has no hand's own score, since a 13 or a 26 would say where the danger lies."""
    result, streak = calendar.results[day], calendar.streak_to(day)
    ending = " (late)" if result.is_late else f", day {streak} in a row" if streak > 1 else ""
    points = counted(result.points, "point")
    return f"Hearts {day} {stars(result)} {points}, {against_the_field(result)}{ending}"


def parted(number: int, own: int, experts: int, parting: Parting | None) -> str:
    """Where the expert first went another way in a hand, and what each took in it."""
    if parting is None:
        return f"Hand {number}: you played every card as the expert did."
    verb, when = ("played", f" at trick {parting.trick}") if parting.trick else ("passed", "")
    return (
        f"Hand {number}: you {verb} {faces(parting.own)}{when} and took {own}; "
        f"the expert {verb} {faces(parting.other)} and took {experts}."
    )


def streaks(calendar: Calendar) -> str:
    played = len(calendar.results)
    return f"Streak {calendar.streak}, best {calendar.best_streak}, {played} played"


def state(day: date, calendar: Calendar) -> str:
    """How a day stands, after its date."""
    if result := calendar.results.get(day):
        late = " (late)" if result.is_late else ""
        return f"{counted(result.points, 'point')}, {against_the_field(result)}{late}"
    if day in calendar.begun:
        return "begun, and saved at the card"
    return "not played yet" if day == calendar.today else "missed; it can be played late"
