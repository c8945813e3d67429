"""One hand as lines of text: the real game's, or practice."""

from collections.abc import Callable, Mapping

from hearts_tui.app.profile import Profile
from hearts_tui.formats.spoken import parse_spoken_cards
from hearts_tui.plain.terminal import Terminal
from hearts_tui.rules.cards import Cards, Suit, in_suit
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.rules.tricks import complete_tricks, hearts_broken
from hearts_tui.table.events import Event, Kind, Turn
from hearts_tui.table.seat import Seat
from hearts_tui.text import aids, wording
from hearts_tui.text.commentary import advice

Command = Callable[[str], object]
"""Is given whatever was typed after its name."""


def by_suit(cards: Cards) -> str:
    groups = (wording.faces(in_suit(cards, suit)) for suit in Suit)
    return ", ".join(filter(None, groups)) or "no cards"


def with_initials(commands: Mapping[str, Command]) -> dict[str, Command]:
    return {name[0]: command for name, command in commands.items()} | dict(commands)


def command_in(answer: str, commands: Mapping[str, Command]) -> Command | None:
    word, _, rest = answer.partition(" ")
    word = "help" if word == "?" else word.lower()
    # A letter with more after it may be a rank, as in "a spades".
    return None if rest and len(word) == 1 else commands.get(word)


def obey(terminal: Terminal, commands: Mapping[str, Command], answer: str) -> bool:
    """Run the command that the answer names. False if none."""
    if command := command_in(answer, commands):
        try:
            command(answer.partition(" ")[2].strip())
        except HeartsError as error:
            terminal.say(wording.sentence(error))
    return command is not None


class PlainTable:
    """`more` are the commands of whoever set the table up."""

    def __init__(
        self, profile: Profile, terminal: Terminal, seat: Seat, more: Mapping[str, Command]
    ) -> None:
        self._profile, self._terminal, self.seat = profile, terminal, seat
        own = {"hint": self._hint, "undo": self._undo, "last": self._last, "finish": self._finish}
        asked = {"tricks": self._tricks, "out": self._out, "voids": self._voids, "moon": self._moon}
        self.commands = with_initials(own) | asked | dict(more)
        seat.listen(terminal.news.set)
        self.event: Event | None = None

    def step(self) -> bool:
        """Tell of one event, or take one answer, or wait. True when a hand has just been scored."""
        seat, settings = self.seat, self._profile.settings
        seat.prefer(play_forced=settings.play_forced, finish_early=settings.finish_early)
        self._terminal.news.clear()
        turn = seat.turn
        if event := seat.next_event():
            self._tell(event)
            return event.is_result
        if turn:
            self._ask(turn)
        elif not seat.let_others_play():
            self._terminal.wait()
        return False

    def _tell(self, event: Event) -> None:
        view, names, say = event.view, self.seat.terms.names, self._terminal.say
        before, self.event = self.event, event
        match event.kind:
            case Kind.DEALT:
                say("", f"Hand {view.number}.")
            case Kind.PASSED | Kind.PLAYED if event.cards and event.actor is not None:
                say(wording.move_made(view, event.actor, event.cards, names))
                was_broken = before and hearts_broken(view.rules, before.view.tricks)
                if hearts_broken(view.rules, view.tricks) and not was_broken:
                    say("Hearts are broken.")
            case Kind.RECEIVED:
                say(wording.received(view, names))
            case Kind.TAKEN_BACK:
                say(f"You took back {wording.faces(event.cards)}.")

    def _ask(self, turn: Turn) -> None:
        view, names, say = turn.view, self.seat.terms.names, self._terminal.say
        say("", f"Your hand: {by_suit(view.hand)}")
        if view.must_pass:
            question = f"Pass 3 cards {wording.pass_route(view, names)}."
        else:
            self._say_aids()
            if trick := view.trick:
                high = f" ({names[trick.winner]} is winning)" * (len(trick.cards) > 1)
                say(f"Trick {len(view.tricks)} so far: {aids.plays(trick, names)}{high}")
            if view.is_decided and len(view.hand) > 1:
                say("The hand is decided: type finish to play it out at once.")
            choice = "any card" if view.legal == view.hand else wording.faces(view.legal)
            question = f"{wording.prompt(view)}. You may play {choice}."
        answer = self._terminal.ask(question, lambda: self.seat.turn != turn)
        if not answer and len(view.legal) == 1:
            self.seat.move(turn, view.legal)
        elif answer and not obey(self._terminal, self.commands, answer):
            try:
                self.seat.move(turn, parse_spoken_cards(answer))
            except IllegalMoveError as error:
                say(wording.refusal(error))
            except HeartsError as error:
                say(f"{wording.sentence(error)} Type help for the commands.")

    def _say_aids(self) -> None:
        """Those that are switched on come before every card, unasked."""
        view, names, settings = self.seat.view, self.seat.terms.names, self._profile.settings
        lines = (
            aids.still_out(view) * settings.show_out + aids.voids(view, names) * settings.show_voids
        )
        if settings.warn_moon and (warning := aids.moon_warning(view, names)):
            lines.append(f"{warning}.")
        for line in lines:
            self._terminal.say(line)

    def _tricks(self, _: str) -> None:
        lines = aids.tricks_so_far(self.seat.view, self.seat.terms.names)
        self._terminal.say(*lines or ["No trick has been played yet."])

    def _out(self, _: str) -> None:
        self._terminal.say(*aids.still_out(self.seat.view))

    def _voids(self, _: str) -> None:
        lines = aids.voids(self.seat.view, self.seat.terms.names)
        self._terminal.say(*lines or ["Nobody is known to lack a suit."])

    def _moon(self, _: str) -> None:
        self._terminal.say(aids.moon_state(self.seat.view, self.seat.terms.names))

    def _hint(self, _words: str) -> None:
        from hearts_tui.coach.hints import hint

        if not (self._profile.settings.hints and self.seat.terms.hints):
            raise HeartsError(aids.HINTS_OFF)
        if not (view := self.seat.view).legal:
            raise HeartsError("there is no move to make")
        lines = advice(view, hint(view, self._terminal.is_gone), self.seat.terms.names)
        self.seat.mark_assisted()
        self._terminal.say(*lines)

    def _undo(self, _: str) -> None:
        if not self._profile.settings.undo:
            raise HeartsError(aids.UNDO_OFF)
        if not self.seat.can_undo:
            raise HeartsError("there is no move to take back")
        self.seat.undo()

    def _last(self, _: str) -> None:
        view, names = self.seat.view, self.seat.terms.names
        lines = wording.passes(view, names)
        for trick in complete_tricks(view.tricks)[-1:]:
            lines += [
                f"Last trick: {aids.plays(trick, names)}",
                wording.trick_result(view, trick, names),
            ]
        self._terminal.say(*lines or ["No trick has been played yet."])

    def _finish(self, _: str) -> None:
        if not self.seat.view.is_decided:
            raise HeartsError("the hand is not decided yet")
        self.seat.finish()
