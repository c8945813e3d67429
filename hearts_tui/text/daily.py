"""The wording for the daily deal: its result, the line to paste, and the calendar."""

from datetime import date

from hearts_tui.arena.daily import DAILY_SEAT, FirstDifference
from hearts_tui.engine.hand import Hand
from hearts_tui.storage.days import Calendar, DayResult
from hearts_tui.text.wording import counted, faces

ABOUT = "Four hands, the same for everyone.\nOne try, with no hint or undo."
WAITING = "The computer is still playing these cards at each level."
STARS = "A ★ is a level that you beat, and an = one that you tied with."
CALENDAR_MARKS = "Under a date are your points, in brackets if you played it late."
HANDS = "Left", "Right", "Across", "Hold"


def short_date(day: date) -> str:
    return f"{day.day} {day:%b}"


def title(day: date, today: date) -> str:
    return "Today's deal" if day == today else f"The deal of {short_date(day)} {day.year}"


def stars(result: DayResult) -> str:
    """Return a mark for each level, which shows whether it was beaten, tied with, or neither."""
    return ("★" * result.beaten + "=" * result.tied).ljust(len(result.levels), "·")


def line_to_paste(day: date, calendar: Calendar, *, is_clubs: bool = False) -> str:
    """Return the result as a line to share with friends.

    It leaves out the score of each hand, since a 13 or a 26 would say where the danger lies.
    """
    result, streak = calendar.results[day], calendar.streak_to(day)
    ending = f", streak {streak}" if streak > 1 else ""
    return f"Hearts {'club ' if is_clubs else ''}{day} {stars(result)} {outcome(result)}{ending}"


def summary(day: date, calendar: Calendar) -> str:
    """Return the result of a day in whole sentences."""
    result, streak = calendar.results[day], calendar.streak_to(day)
    levels = f"{result.beaten} of the computer's {len(result.levels)} levels"
    took = f"You took {counted(result.points, 'point')}, and beat {levels}."
    return f"{took} That is {streak} days in a row." if streak > 1 else took


def outcome(result: DayResult) -> str:
    levels = f", beat {result.beaten} of {len(result.levels)} levels" if result.has_levels else ""
    return f"{counted(result.points, 'point')}{levels}{' (late)' if result.is_late else ''}"


def describe_difference(first_difference: FirstDifference, own: Hand, experts: Hand) -> str:
    """Describe the first move in which the expert differed in a hand, and what each scored."""
    verb, when = (
        ("played", f", trick {first_difference.trick}")
        if first_difference.trick
        else ("passed", "")
    )
    took = own.scores[DAILY_SEAT]
    return (
        f"Hand {own.number}{when}: you {verb} {faces(first_difference.own)} and took {took}; "
        f"the expert {verb} {faces(first_difference.other)} and took {experts.scores[DAILY_SEAT]}."
    )


def experts_way(first_difference: FirstDifference, experts: Hand) -> str:
    verb, took = "played" if first_difference.trick else "passed", experts.scores[DAILY_SEAT]
    return f"Here the expert {verb} {faces(first_difference.other)}, and took {took} in the hand."


def played(count: int) -> str:
    return f"{count} {'has' if count == 1 else 'have'} played" if count else ""


def streaks(calendar: Calendar) -> str:
    run = f"{calendar.streak} in a row, best {calendar.best_streak}"
    return f"{run}, {len(calendar.results)} played"


def state(day: date, calendar: Calendar) -> str:
    """Describe the state of a day's deal, to be shown after its date."""
    if result := calendar.results.get(day):
        return outcome(result)
    if day in calendar.begun:
        return "begun, and not finished"
    return "not played yet" if day == calendar.today else "missed; it can be played late"
