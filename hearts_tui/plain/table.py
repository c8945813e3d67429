"""One hand as lines of text: the real game's, or practice."""

from collections.abc import Callable, Mapping

from hearts_tui import wording
from hearts_tui.ai import levels
from hearts_tui.coach.commentary import describe
from hearts_tui.engine.hand import Move
from hearts_tui.plain.terminal import Terminal
from hearts_tui.rules.cards import Cards, Suit, in_suit, parse_spoken_cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.rules.seats import HUMAN
from hearts_tui.rules.tricks import Trick, complete_tricks, hearts_broken
from hearts_tui.session import Turn
from hearts_tui.sitting import Play
from hearts_tui.storage.settings import Settings

Command = Callable[[str], object]
"""Is given whatever was typed after its name."""


def by_suit(cards: Cards) -> str:
    groups = (wording.faces(in_suit(cards, suit)) for suit in Suit)
    return ", ".join(filter(None, groups)) or "no cards"


def with_initials(commands: Mapping[str, Command]) -> dict[str, Command]:
    return {name[0]: command for name, command in commands.items()} | dict(commands)


def obey(terminal: Terminal, commands: Mapping[str, Command], answer: str) -> bool:
    """Run the command that the answer names. False if none."""
    word, _, rest = answer.partition(" ")
    word = "help" if word == "?" else word.lower()
    # A letter with more after it may be a rank, as in "a spades".
    command = None if rest and len(word) == 1 else commands.get(word)
    if command:
        try:
            command(rest.strip())
        except HeartsError as error:
            terminal.say(wording.sentence(error))
    return command is not None


class PlainTable:
    """`more` are the commands of whoever set the table up."""

    def __init__(self, play: Play, terminal: Terminal, more: Mapping[str, Command]) -> None:
        self._play, self._terminal = play, terminal
        self._finishing = False
        own = {
            "hint": self._hint,
            "undo": self._undo,
            "last": self._look_back,
            "finish": self._finish,
        }
        self.commands = with_initials(own) | dict(more)

    def step(self, settings: Settings) -> None:
        """One move, or one command."""
        session = self._play.session
        turn = session.next_turn()
        if turn is None:
            return
        decided = session.game.hand.is_decided
        self._finishing = decided and (self._finishing or settings.finish_early)
        if turn.view.seat != HUMAN:
            self._move(turn, self._think(turn))
        elif self._finishing or (settings.play_forced and len(turn.view.legal) == 1):
            self._move(turn, turn.view.legal[:1])
        else:
            self._ask(turn, decided=decided)

    def _think(self, turn: Turn) -> Cards:
        try:
            return levels.choose(turn.view, self._play.level)
        except levels.WeightsError as error:
            self._play.do_without(error)
            return self._think(turn)

    def _move(self, turn: Turn, cards: Cards) -> None:
        before, move, names = (
            self._play.session.game.hand,
            Move(turn.view.seat, cards),
            self._play.names,
        )
        if not self._play.submit(turn, cards):
            return
        if move.seat == HUMAN or not move.is_pass:
            self._terminal.say(describe(before, move, names))
        view = self._play.session.game.hand.view(HUMAN)
        if move.is_pass and view.received:
            self._terminal.say(wording.received(view, names))
        if hearts_broken(view.rules, view.tricks) and not hearts_broken(view.rules, before.tricks):
            self._terminal.say("Hearts are broken.")

    def _ask(self, turn: Turn, *, decided: bool) -> None:
        view, say = turn.view, self._terminal.say
        say("", f"Your hand: {by_suit(view.hand)}")
        if view.must_pass:
            question = f"Pass 3 cards {wording.pass_route(view, self._play.names)}."
        else:
            if view.trick:
                say(f"Trick {len(view.tricks)} so far: {self._plays(view.trick)}")
            if decided and len(view.hand) > 1:
                say("The hand is decided: type finish to play it out at once.")
            choice = "any card" if view.legal == view.hand else wording.faces(view.legal)
            question = f"{wording.prompt(view)}. You may play {choice}."
        answer = self._terminal.ask(question)
        if not answer and len(view.legal) == 1:
            self._move(turn, view.legal)
        elif answer and not obey(self._terminal, self.commands, answer):
            try:
                self._move(turn, parse_spoken_cards(answer))
            except IllegalMoveError as error:
                say(wording.refusal(error))
            except HeartsError as error:
                say(f"{wording.sentence(error)} Type help for the commands.")

    def _plays(self, trick: Trick) -> str:
        return ", ".join(f"{self._play.names[seat]} {card.face}" for seat, card in trick.plays())

    def _hint(self, _words: str) -> None:
        from hearts_tui.coach.hints import hint

        hand = self._play.session.game.hand
        if not (view := hand.view(HUMAN)).legal:
            raise HeartsError("there is no move to make")
        _, advice, reason = hint(view, self._play.names, decided=hand.is_decided)
        self._play.mark_assisted()
        self._terminal.say(advice, reason)

    def _undo(self, _: str) -> None:
        if not (cards := self._play.undo()):
            raise HeartsError("there is no move to take back")
        self._terminal.say(f"You took back {wording.faces(cards)}.")

    def _look_back(self, _: str) -> None:
        view, names = self._play.session.game.hand.view(HUMAN), self._play.names
        lines = wording.passes(view, names)
        for trick in complete_tricks(view.tricks)[-1:]:
            lines += [
                f"Last trick: {self._plays(trick)}",
                wording.trick_result(view.rules, trick, names),
            ]
        self._terminal.say(*lines or ["No trick has been played yet."])

    def _finish(self, _: str) -> None:
        if not self._play.session.game.hand.is_decided:
            raise HeartsError("the hand is not decided yet")
        self._finishing = True
