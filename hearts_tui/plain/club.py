"""A club or a hosted table as lines of text. News and talk arrive while a question is open."""

from collections.abc import Callable
from contextlib import suppress

from hearts_tui.club.results import Result
from hearts_tui.club.visit import Visit
from hearts_tui.plain import club_figures, club_night, daily, game, personal
from hearts_tui.plain.club_commands import CLUB_HELP, TABLE_HELP, ClubCommands
from hearts_tui.plain.commands import Commands, obey
from hearts_tui.plain.console import Console, QuitError
from hearts_tui.plain.game import PlainGame
from hearts_tui.rules.errors import HeartsError
from hearts_tui.table.seat import Seat
from hearts_tui.text import club as words
from hearts_tui.text import wording
from hearts_tui.text.daily import played
from hearts_tui.text.story import as_told


class PlainVisit:
    """A visit in plain mode. `warning` returns any warning to confirm before quitting."""

    def __init__(self, visit: Visit, console: Console, warning: Callable[[], str] = str) -> None:
        self._visit, self._console, self._warning = visit, console, warning
        self._club, self._heard, self._heard_at = ClubCommands(visit, console), 0, visit.table
        self._commands: Commands = {
            **self._club.commands,
            **dict.fromkeys(("help", "menu"), lambda _: console.say(*self._help())),
            "ascii": lambda _: setattr(console, "ascii_only", not console.ascii_only),
        }
        self._between_games = {
            **personal.Personal(visit.profile, console).commands,
            **self._commands,
        }

    def _help(self) -> list[str]:
        visit = self._visit
        in_a_club = *CLUB_HELP, *club_figures.SEASON_HELP, *club_night.HELP
        return [
            *(game.HELP if visit.seat else ()),
            *(in_a_club if visit.club.policy.has_room else ()),
            *(club_night.ORGANISERS_HELP if visit.member.is_organiser else ()),
            *(() if visit.table else [daily.HELP]),
            *TABLE_HELP,
            *club_figures.HELP,
            *personal.HELP,
            "ascii: letters in place of symbols, or back.  quit (q): your seat in a game is kept.",
        ]

    def _hear(self) -> None:
        visit, console = self._visit, self._console
        for remark in (
            visit.conversation.after(self._heard) if visit.table is self._heard_at else ()
        ):
            console.interject(str(remark))
        self._heard, self._heard_at = visit.conversation.talk.last_number, visit.table
        while visit.calls:
            console.interject(f"\a{visit.calls.pop(0)}")
        console.news.set()

    async def run(self) -> None:
        visit = self._visit
        with suppress(QuitError):
            await self._give_name()
            visit.come_in()
            self._heard, self._heard_at = visit.conversation.talk.last_number, visit.table
            visit.listeners.append(self._hear)
            while not await self._stay():
                pass

    async def _stay(self) -> bool:
        """Run the room or a table until the person moves. Return whether they want to quit."""
        try:
            await self._dealt()
            await self._say_missed_results()
            if self._visit.table is None:
                await self._in_the_room()
            elif seat := self._visit.seat:
                await self._play(seat)
            else:
                await self._before_the_start()
        except QuitError:
            if not (warning := self._warning()):
                return True
            answer = await self._console.read(f"{warning} Type yes to stop hosting.")
            return (answer or "").lower() in ("y", "yes", "q", "quit")
        return False

    async def _say_missed_results(self) -> None:
        while game_id := self._visit.missed_result:
            if seat := await self._visit.read_result(game_id):
                standing = wording.final_standing(*as_told(seat))
                self._console.say("", words.result_missed(seat.names), *standing)
                self._console.say(*Result.at(seat).in_full)
                self._visit.saw_result(game_id)

    async def _give_name(self) -> None:
        visit = self._visit
        visit.be_here()
        while not visit.name:
            usual = visit.usual_name
            name = await self._console.ask(
                f"Welcome to Hearts. Type your name, or Enter for {usual}."
            )
            try:
                await visit.give_name(name or usual)
            except HeartsError as error:
                self._console.say(wording.sentence(error))

    async def _take_commands(
        self, question: Callable[[], str], commands: Commands, on_enter: str = ""
    ) -> None:
        """Take commands until the person is somewhere else."""
        visit, place = self._visit, (self._visit.table, self._visit.seat)

        def has_moved() -> bool:
            is_owed_result = visit.table is None and visit.missed_result is not None
            return (visit.table, visit.seat) != place or is_owed_result

        while not has_moved():
            answer = await self._console.ask(question(), has_moved)
            if answer and not await obey(self._console, commands, answer):
                self._console.say("That is not a command here. Type help to list them.")
            elif answer == "":
                await obey(self._console, commands, on_enter)
            await self._dealt()

    async def _dealt(self) -> None:
        """Wait until a game that has been started is dealt and stored."""
        while (table := self._visit.table) and table.game and not table.game.hand_number:
            self._console.news.clear()
            await self._console.news.wait()

    async def _in_the_room(self) -> None:
        club = self._visit.club
        self._console.say("", f"{club.address.title}: {len(club.attendance.here)} here.")
        if club.board.notice:
            self._console.say(f"Notice: {club.board.notice}")
        if (season := club.scorer.latest) and season.in_brief:
            self._console.say(season.headline)
        self._console.say(*self._club.tables(), *self._visit.reminders)
        if finished := played(len(club.daily.finished_today)):
            self._console.say(f"Today's deal: {finished}.")
        talk = {word: self._commands[word] for word in ("say", "talk", "who", "ascii")}
        days = daily.PlainDaily(self._visit.profile, self._console, club.daily, talk)
        if day := self._visit.place.day:
            await obey(self._console, days.commands, f"daily {day}")
            self._visit.profile.daily.close()
        question = "Type open, join or watch and a number, daily, season, standings, or help."
        await self._take_commands(lambda: question, self._between_games | days.commands)

    async def _before_the_start(self) -> None:
        visit, table = self._visit, self._visit.own_table
        self._console.say("", *self._club.at_the_table())
        is_host = not visit.profile.is_guest

        def question() -> str:
            if is_host:
                return "Press Enter to start. A computer holds any empty seat."
            if table.may_start(visit.person) and visit.club.policy.has_room:
                return (
                    "Type start when you like: computers take the empty seats. Or leave, or help."
                )
            start = (
                " Type start to begin without the others." if table.may_start(visit.person) else ""
            )
            return (
                f"Waiting for the game to start.{start} Type say and some words to talk, or help."
            )

        await self._take_commands(question, self._between_games, "start" if is_host else "")

    async def _play(self, seat: Seat) -> None:
        visit, table = self._visit, self._visit.own_table
        current = PlainGame(visit.profile, self._console, seat, self._commands)
        self._console.say("", *table.terms)
        doing = "You are watching" if seat.number is None else "Type a card, or help"
        greeting = f"A game of Hearts for {wording.listed(seat.names)}. {doing}."
        current.greet(greeting, resumed=bool(seat.finished.hands))
        if not table.stands_still and table.is_in_play:
            self._console.say(*filter(None, [table.absence_note]))
        if table.stands_still or not (seat.turn or seat.view.is_passing):
            self._console.say(*filter(None, [self._club.waiting()]))
        if await current.play(lambda: visit.seat is seat):
            visit.saw_result(seat.id)
            self._console.say(*Result.at(seat).in_full, *filter(None, [await visit.tally()]))
            way_out = "leave" if visit.club.policy.has_room else "quit"

            def question() -> str:
                if visit.person in table.seating.agreed:
                    return self._club.waiting()
                return f"Type rematch, review, par or {way_out}."

            await self._take_commands(question, current.commands_at_end)
