"""One hand as lines of text, in a real game or in practice."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from time import monotonic

from hearts_tui.app.playing import Playing
from hearts_tui.app.profile import Profile
from hearts_tui.formats.spoken import parse_spoken_cards
from hearts_tui.plain.commands import Command, Commands, command_in, obey, with_initials
from hearts_tui.plain.console import QUITS, Console, QuitError
from hearts_tui.rules.cards import Cards, in_suit
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.rules.tricks import complete_tricks
from hearts_tui.rules.view import SeatView
from hearts_tui.storage.settings import SUIT_ORDERS, Settings
from hearts_tui.table.events import Event, Turn
from hearts_tui.table.seat import Seat
from hearts_tui.tasks import alongside
from hearts_tui.text import aids, narration, wording

_USUAL = Settings()
LATE_SECONDS = 10
"""Seconds after a turn times out during which a card that fits it counts as a late answer."""


def by_suit(cards: Cards, settings: Settings = _USUAL) -> str:
    ranked = sorted(cards, reverse=settings.high_first)
    groups = (wording.faces(in_suit(ranked, suit)) for suit in SUIT_ORDERS[settings.first_suit])
    return ", ".join(filter(None, groups)) or "no cards"


class PlainTable:
    """A table in plain mode. `more` has the commands of whoever set the table up."""

    def __init__(self, profile: Profile, console: Console, seat: Seat, more: Commands) -> None:
        self._profile, self._console, self.seat = profile, console, seat
        self._playing = playing = Playing(profile, seat)
        own: dict[str, Command] = {
            "hint": self._hint,
            "undo": lambda _: playing.undo(),
            "last": self._last,
            "finish": lambda _: playing.finish(),
        }
        asked = {"tricks": self._tricks, "out": self._out, "voids": self._voids, "moon": self._moon}
        self.commands = with_initials(own) | asked | dict(more)
        self._view: SeatView | None = None
        self._missed: tuple[SeatView, float] | None = None
        """The turn that was last withdrawn, and when."""
        self._remarks: set[str] = set()
        """The remarks that have been printed. An undo does not print one again."""
        seat.read_afresh()

    def running(self) -> AbstractAsyncContextManager[None]:
        """Return a context in which the computer players move. Call `step` inside it."""
        return alongside(self._playing.drive)

    async def step(self, is_wanted: Callable[[], bool] = lambda: True) -> Event | None:
        """Describe one event and return it, or else take one answer, or else wait."""
        seat, console = self.seat, self._console
        await seat.until_stored()
        with seat.notifying(console.news):
            self._playing.follow_settings()
            turn = seat.turn
            if event := seat.next_event():
                console.say(*narration.told(event, self._view, seat.names))
                self._say_remark(event.view)
                self._view = event.view
            elif turn:
                await self._ask(turn, lambda: seat.turn != turn or not is_wanted())
            elif is_wanted():
                seat.let_others_play()
                console.news.clear()
                if seat.conditions.with_friends:
                    await self._out_of_turn(is_wanted)
                else:
                    await console.news.wait()
        return event

    def _say_remark(self, view: SeatView) -> None:
        if (remark := self._playing.remark(view)) and remark not in self._remarks:
            self._remarks.add(remark)
            self._console.say(remark)

    async def play_out(self) -> None:
        """Play to the end of the hand."""
        async with self.running():
            while not ((event := await self.step()) and event.is_result):
                pass

    async def _out_of_turn(self, is_wanted: Callable[[], bool]) -> None:
        """Handle input between turns: run commands at once, and keep cards for the next turn."""
        console, kept = self._console, list[str]()
        for line in list(console.typed):
            if line.lower() in QUITS:
                console.typed.remove(line)
                raise QuitError
            if command_in(line, self.commands):
                console.typed.remove(line)
                await obey(console, self.commands, line)
                while kept and not is_wanted():
                    console.typed.remove(kept.pop())
                return
            cards = self._cards_in(line)
            if cards and self.seat.number is not None and not self._is_late(cards, is_asked=False):
                kept.append(line)
            else:
                console.typed.remove(line)
        await console.wait()

    def _cards_in(self, line: str) -> Cards:
        try:
            return parse_spoken_cards(line) if line else ()
        except HeartsError as error:
            self._console.say(f"{wording.sentence(error)} Type help for the commands.")
            return ()

    def _is_late(self, cards: Cards, *, is_asked: bool) -> bool:
        """Return whether the cards answer a turn that has timed out, and say so if they do."""
        if self._missed is None:
            return False
        (view, when), self._missed = self._missed, None
        if is_asked and (monotonic() > when + LATE_SECONDS or not set(cards) <= set(view.legal)):
            return False
        self._console.say("That came too late for its turn, so nothing is played.")
        return True

    async def _ask(self, turn: Turn, is_withdrawn: Callable[[], bool]) -> None:
        view, names, say = turn.view, self.seat.names, self._console.say
        say("", f"Your hand: {by_suit(view.hand, self._profile.settings)}")
        if not view.must_pass:
            self._say_aids()
            if trick := view.trick:
                high = f" ({names[trick.winner]} is winning)" if len(trick.cards) > 1 else ""
                say(f"Trick {len(view.tricks)} so far: {aids.plays(trick, names)}{high}")
            if self._playing.can_finish:
                say("The hand is decided: type finish to play it out at once.")
        answer = await self._console.ask(narration.question(view, names), is_withdrawn)
        if answer is None:
            if self.seat.view.hand != view.hand:
                self._missed = view, monotonic()
        elif not await obey(self._console, self.commands, answer):
            cards = view.legal if not answer and len(view.legal) == 1 else self._cards_in(answer)
            try:
                if cards and not self._is_late(cards if answer else (), is_asked=True):
                    self.seat.move(turn, cards)
            except IllegalMoveError as error:
                say(wording.refusal(error))

    def _say_aids(self) -> None:
        """Print the aids that are switched on."""
        view, names, settings = self.seat.view, self.seat.names, self._playing.settings
        lines = aids.still_out(view) if settings.show_out else []
        lines += aids.voids(view, names) if settings.show_voids else []
        if settings.warn_moon and (warning := aids.moon_warning(view, names)):
            lines.append(f"{warning}.")
        for line in lines:
            self._console.say(line)

    def _tricks(self, _: str) -> None:
        lines = aids.tricks_so_far(self._playing.view_to_look_back(), self.seat.names)
        self._console.say(*lines or ["No trick has been played yet."])

    def _out(self, _: str) -> None:
        self._console.say(*aids.still_out(self._playing.view_to_look_back()))

    def _voids(self, _: str) -> None:
        lines = aids.voids(self._playing.view_to_look_back(), self.seat.names)
        self._console.say(*lines or ["Nobody is known to lack a suit."])

    def _moon(self, _: str) -> None:
        self._console.say(aids.moon_state(self.seat.view, self.seat.names))

    async def _hint(self, _: str) -> None:
        advice = await self._playing.hint()
        self._console.say(advice.heading, advice.reason)

    def _last(self, _: str) -> None:
        view, names = self._playing.view_to_look_back(), self.seat.names
        lines = wording.passes(view, names)
        for trick in complete_tricks(view.tricks)[-1:]:
            lines += [
                f"Last trick: {aids.plays(trick, names)}",
                wording.trick_result(view, trick, names),
            ]
        self._console.say(*lines or ["No trick has been played yet."])
