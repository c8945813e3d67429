"""The wording for what counts in a club, its ratings and its seasons."""

import time
from collections.abc import Sequence

from hearts_tui.text.wording import counted, listed

FRIENDLY = "A friendly: no rating changes."
PROVISIONAL = "A rating with a ? is a first guess"
UNRATED = "A rank needs a rated game."
NO_PAST_SEASON = "No season has ended yet."
NO_GAMES = "The table begins with the first game that counts between two members or more."
NO_DAYS = "The league begins when someone finishes today's deal."
ONE_EVENING = "Those who have come only once are ranked when they come again."
HOW_IT_IS_SCORED = (
    "Each game scores the share of the other members that you finish ahead of. Computer players "
    "are left out, and a tie counts as half.",
    "Your score is the average of your games. You need half as many games as the usual member, "
    "and at least three once they have. Any that you lack score nothing.",
    "Someone who has come on only one evening is not ranked, once others have come again.",
    "If over a third of your games are against one member whom you mostly beat, the rest of those "
    "count as ties.",
    "A game that you give up, or mostly leave to the computer, scores nothing. A friendly is left "
    "out, and so is a game that you joined late.",
)
HOW_THE_LEAGUE_IS_SCORED = (
    "Each hand of today's deal scores the share of the others who took more points than you with "
    "the same cards. The computer's six levels are among them, and a tie counts as half.",
    "A day is the average of its four hands, so one moon cannot decide much.",
    "Your score is the average of your best days, as many as half of the days on which anyone "
    "played, and at least three once there have been three. Any that you lack score nothing.",
    "A deal that is finished late does not count.",
)


def percent(figure: float) -> str:
    return f"{figure:.0f}%"


def day_of(moment: float) -> str:
    return time.strftime("%d %b %Y", time.localtime(moment)).lstrip("0")


def what_counts(why_friendly: str, *, in_season: bool | None) -> str:
    """Say whether a game counts. `in_season` is `None` where there are no seasons."""
    if why_friendly:
        also = "" if in_season is None else " or season"
        return f"This game is a friendly, as {why_friendly}. It changes no rating{also}."
    if in_season is False:
        return "This game counts for your rating. The season needs a member to play against."
    return f"This game counts for ratings{' and the season' if in_season else ''}."


def few(names: Sequence[str]) -> str:
    return listed(names if len(names) < 4 else [*names[:2], f"{len(names) - 2} others"])


def leading(leaders: Sequence[str], holders: Sequence[str]) -> str:
    if leaders:
        return f"{few(leaders)} {'lead' if leaders[1:] else 'leads'}"
    return f"{few(holders)} won the last" if holders else ""


def who_won(season: str, winners: Sequence[str], daily: Sequence[str]) -> str:
    won = f"{few(winners)} won it" if winners else "Nobody played a game in it"
    return f"{season} is over. {won}{f', and {few(daily)} won its daily league' if daily else ''}."


def own_figures(name: str, played: int, wins: int, average: float, unit: str) -> str:
    return f"{name} averages {average}% from {counted(played, unit)}, and won {wins} of them."


def rating_so_far(ratings: Sequence[int]) -> str:
    if not ratings:
        return "No rated game yet."
    best = f" The best was {max(ratings)}." if max(ratings) > ratings[-1] else ""
    return f"{ratings[-1]}, after {counted(len(ratings), 'rated game')}.{best}"


def how_scored(needed: int) -> str:
    return (
        "A game scores the share of the members that you beat. "
        f"Your score is your average, over at least {counted(needed, 'game')}."
    )


def how_days_are_scored(needed: int) -> str:
    best = "your best day" if needed == 1 else f"the average of your best {needed} days"
    return f"A hand scores the share of the others that you beat with it. Your score is {best}."
