"""Playing alone as lines of text, one game after another."""

import asyncio
from contextlib import suppress

from hearts_tui.app.daily import DailySeries
from hearts_tui.app.ladder import Ladder, records
from hearts_tui.app.profile import Profile
from hearts_tui.formats.house_rules import read_seed
from hearts_tui.plain import daily, game, options, personal
from hearts_tui.plain.commands import Command, obey
from hearts_tui.plain.console import Console, QuitError
from hearts_tui.plain.game import PlainGame
from hearts_tui.players.cast import CAST
from hearts_tui.players.opponents import Lineup
from hearts_tui.table.ladder import rung_of
from hearts_tui.table.seat import Seat
from hearts_tui.text import cast, wording
from hearts_tui.text.house_rules import rules_in_words, rules_title

HELP = (
    *game.HELP,
    "new: a new game.  new again: the same deals.  new SEED: the deals of that number.",
    "resume NUMBER: take up an unfinished game.  remove NUMBER: take one off the list.",
    daily.HELP,
    "ladder: its tables; then ladder NUMBER.  cast: the twelve, and your record with each.",
    "names: rename the players.",
    *personal.HELP,
    "quit (q): the game is already saved.",
)
OFFER = "Take as few points as you can. New to Hearts? Type guide for a guided first hand."


class PlainSolo:
    def __init__(self, profile: Profile, console: Console, seat: Seat, *, resumed: bool) -> None:
        self._profile, self._console = profile, console
        self._commands: dict[str, Command] = {
            **dict.fromkeys(("help", "menu"), lambda _: console.say(*HELP)),
            "names": lambda _: options.rename(profile, console, len(self._seat.names)),
            "new": self._new,
            "resume": self._resume,
            "remove": self._remove,
            "ladder": self._ladder,
            "cast": self._say_cast,
            **daily.PlainDaily(profile, console, DailySeries(profile.saver), {}).commands,
        }
        self._sit(seat, resumed=resumed)

    def _sit(self, seat: Seat, *, resumed: bool) -> None:
        self._seat, self._game = (
            seat,
            PlainGame(self._profile, self._console, seat, self._commands),
        )
        rules, start = seat.view.rules, "Resuming your" if resumed else "A new"
        named = rules_in_words(rules) if rules.changes else rules_title(rules)
        greeting = f"{start} game of Hearts: {named}, {wording.opposition(seat.lineup)}."
        for participant in seat.participants:
            if character := CAST.get(participant.opponent.character):
                greeting += f"\n{participant.name}: {character.style}"
        self._game.greet(greeting, resumed=resumed)

    async def run(self) -> None:
        self._console.say("Type a card such as qs or queen of spades, or help.")
        if self._profile.solo.is_new:
            self._console.say(OFFER)
        with suppress(QuitError):
            while True:
                await self._play(self._game)

    async def _play(self, current: PlainGame) -> None:
        if await current.play(lambda: self._game is current):
            number = rung_of(self._seat.view.rules, self._seat.participants)
            if number and self._seat.finished.places[0] == 1:
                self._console.say(f"{cast.after_a_win(number)} Type ladder to go on.")
        while self._game is current:
            answer = await self._console.ask(
                "Type par for the coach's verdict, review, new or quit."
            )
            await obey(self._console, {**current.commands_at_end, "n": self._new}, answer or "")

    def _new(self, deals: str) -> None:
        solo = self._profile.solo
        if deals.lower() == "again":
            self._sit(solo.same_deals_again(), resumed=False)
        else:
            self._sit(solo.new_game(read_seed(deals) if deals else None), resumed=False)

    async def _resume(self, number: str) -> None:
        game_id = await personal.Personal(self._profile, self._console).numbered(number)
        if seat := self._profile.solo.resume(game_id):
            self._sit(seat, resumed=True)

    async def _remove(self, number: str) -> None:
        game_id = await personal.Personal(self._profile, self._console).numbered(number)
        await asyncio.to_thread(self._profile.solo.remove, game_id)
        self._console.say("Removed. The games after it have moved up one.")

    async def _ladder(self, number: str) -> None:
        ladder = await asyncio.to_thread(Ladder, self._profile)
        if tables := [table for table in ladder.tables if str(table.number) == number]:
            seat, resumed = ladder.sit(tables[0])
            self._sit(seat, resumed=resumed)
            return
        for table in ladder.tables:
            three = wording.opposition(Lineup(table.characters))
            self._console.say(f"{table.number}. {table.name}, with {three}: {table.state}")
        highest = ladder.highest_open.number
        self._console.say(cast.ABOUT_THE_LADDER, f"Type ladder {highest} to play there.")

    async def _say_cast(self, _: str) -> None:
        against = await asyncio.to_thread(records, self._profile)
        self._console.say(*(cast.introduction(name, against[name]) for name in against))
        self._console.say("To play any three: set level rex vera luna, and then new.")
