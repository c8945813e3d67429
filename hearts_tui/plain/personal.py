"""The commands that are about the person and not the table: options, past games and lessons."""

import asyncio

from hearts_tui.app.ladder import records
from hearts_tui.app.learn.course import skill_of
from hearts_tui.app.profile import Profile
from hearts_tui.app.review import Review
from hearts_tui.app.steps import Place
from hearts_tui.plain import house_rules, options
from hearts_tui.plain.commands import Command
from hearts_tui.plain.console import Console
from hearts_tui.plain.learn import open_course
from hearts_tui.plain.review import PlainReview
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text import manual, skill, statistics
from hearts_tui.text.cast import head_to_head

HELP = (
    "games: list them; then review NUMBER.  stats, advice: as they say.",
    "learn: lessons, puzzles and your own mistakes.  guide: a guided first hand.",
    "options: list them; then set NAME VALUE.  set preset: list the ways to play.",
    "save NAME, forget NAME: keep your own house rules.",
)
LISTED = 20


class Personal:
    def __init__(self, profile: Profile, console: Console) -> None:
        self._profile, self._console, say = profile, console, console.say
        self.commands: dict[str, Command] = {
            "games": self._list_games,
            "review": self.review,
            "options": lambda _: say(*options.listing(profile)),
            "set": self._set,
            "save": self._save,
            "forget": lambda name: say(house_rules.forget(profile, name)),
            "advice": lambda _: say(*manual.ADVICE),
            "stats": self._say_statistics,
            "learn": self._learn,
            "guide": self._guide,
        }

    async def _set(self, words: str) -> None:
        self._console.say(*await options.change(self._profile, words))

    async def _save(self, name: str) -> None:
        self._console.say(await house_rules.save(self._profile, name))

    async def _learn(self, first: str) -> None:
        await (await open_course(self._profile, self._console)).run(first)

    async def _guide(self, _: str) -> None:
        await (await open_course(self._profile, self._console)).guided_hand()

    async def _say_statistics(self, _: str) -> None:
        figures = await asyncio.to_thread(self._profile.statistics)
        play = await asyncio.to_thread(skill_of, self._profile.progress)
        cast = await asyncio.to_thread(records, self._profile)
        self._console.say(*statistics.report(figures), *head_to_head(cast), *skill.report(play))

    async def _list_games(self, _: str) -> None:
        person = self._profile.person
        games = await asyncio.to_thread(self._profile.games.recent, person, 0, LISTED)
        lines = (
            f"{n}: {', '.join(statistics.described(g, person))}" for n, g in enumerate(games, 1)
        )
        self._console.say(*lines if games else ["You have no games yet."])

    async def numbered(self, number: str) -> str:
        """Return the id of the game with this number in the list."""
        if number.isascii() and number.isdigit() and 0 < int(number) < 10**9:
            profile = self._profile
            if games := await asyncio.to_thread(
                profile.games.recent, profile.person, int(number) - 1
            ):
                return games[0].id
        raise HeartsError("give the number of a game; type games to list them")

    async def review(self, number: str) -> None:
        game_id = await self.numbered(number or "1")
        await self.go_through(await asyncio.to_thread(Review.stored, self._profile, game_id))

    async def go_through(self, review: Review) -> None:
        await PlainReview(self._profile, self._console, review).run(Place(len(review.hands) - 1))
