"""Playing alone as lines of text, one game after another."""

from contextlib import suppress

from hearts_tui.app.profile import Profile
from hearts_tui.formats.house_rules import read_seed
from hearts_tui.plain import game, options, personal
from hearts_tui.plain.commands import Command, obey
from hearts_tui.plain.game import PlainGame
from hearts_tui.plain.terminal import QuitError, Terminal
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording

HELP = (
    *game.HELP,
    "new: a new game.  new again: the same deals.  new SEED: the deals of that number.",
    "resume NUMBER: take up an unfinished game.  names: rename the players.",
    *personal.HELP,
    "quit (q): the game is already saved.",
)
OFFER = "Take as few points as you can. New to Hearts? Type guide for a guided first hand."


class PlainSolo:
    def __init__(self, profile: Profile, terminal: Terminal, seat: Seat, *, resumed: bool) -> None:
        self._profile, self._terminal = profile, terminal
        self._commands: dict[str, Command] = {
            **dict.fromkeys(("help", "menu"), lambda _: terminal.say(*HELP)),
            "names": lambda _: options.rename(profile, terminal, len(self._seat.names)),
            "new": self._new,
            "resume": self._resume,
        }
        self._sit(seat, resumed=resumed)

    def _sit(self, seat: Seat, *, resumed: bool) -> None:
        self._seat, self._game = (
            seat,
            PlainGame(self._profile, self._terminal, seat, self._commands),
        )
        rules, start = wording.rules_name(seat.view.rules), "Resuming your" if resumed else "A new"
        greeting = f"{start} game of Hearts: {rules} rules, {seat.lineup} opponents."
        self._game.greet(greeting, resumed=resumed)

    async def run(self) -> None:
        self._terminal.say("Type a card such as qs or queen of spades, or help.")
        if self._profile.solo.is_new:
            self._terminal.say(OFFER)
        with suppress(QuitError):
            while True:
                await self._play(self._game)

    async def _play(self, current: PlainGame) -> None:
        await current.play(lambda: self._game is current)
        while self._game is current:
            answer = await self._terminal.ask(
                "Type par for the coach's verdict, review, new or quit."
            )
            await obey(self._terminal, {**current.commands_at_end, "n": self._new}, answer or "")

    def _new(self, deals: str) -> None:
        solo = self._profile.solo
        if deals.lower() == "again":
            self._sit(solo.same_deals_again(), resumed=False)
        else:
            self._sit(solo.new_game(read_seed(deals) if deals else None), resumed=False)

    async def _resume(self, number: str) -> None:
        game_id = await personal.Personal(self._profile, self._terminal).numbered(number)
        if seat := self._profile.solo.resume(game_id):
            self._sit(seat, resumed=True)
