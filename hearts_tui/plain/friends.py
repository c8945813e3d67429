"""A game with friends as lines of text. News and talk arrive while a question is open."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from hearts_tui.app.friends.friend import Friend
from hearts_tui.app.profile import Profile
from hearts_tui.formats.names import printable
from hearts_tui.plain.game import PlainGame
from hearts_tui.plain.table import Command, command_in, obey
from hearts_tui.plain.terminal import LONGEST_LINE, QUITS, QuitError, Terminal
from hearts_tui.players.thinking import CancelledError, Stop, never
from hearts_tui.rules.errors import HeartsError
from hearts_tui.table.seat import Seat
from hearts_tui.text import friends as words
from hearts_tui.text import wording
from hearts_tui.text.glyphs import to_ascii

HELP = (
    "Type a card to play it, or three to pass them: qs, 10h, Q♠, queen of spades.",
    "say WORDS: talk to the table.  say 1 to say 5: a quick remark.  who: who is here.",
    "last (l): the tricks so far.  scores (s): the points so far.  review (r): finished hands.",
    "rules, advice, fair: as they say.  ascii: letters in place of symbols, or back.",
    "quit (q): leave. The same command brings you back to your seat.",
)
_FROM_HOME = "s", "scores", "r", "review", "rules", "advice", "fair"
"""The only commands of a game alone that are on offer here."""
MOST_TYPED_AHEAD = 1000
_END = "\0"


class FedTerminal(Terminal):
    """Its input is handed to it from another thread, so that a question can be withdrawn."""

    def __init__(
        self, notices: list[str], write: Callable[[str], object], *, ascii_only: bool = False
    ) -> None:
        super().__init__(notices, ascii_only=ascii_only)
        self._write, self._part = write, b""
        self._is_gone = self._is_asking = False
        self._lines: deque[str] = deque()
        self.meanwhile: dict[str, Command] = {}
        """Commands that need not wait for the player's turn."""

    def write(self, text: str) -> None:
        if not self._is_gone:
            self._write(text)

    def interject(self, line: str) -> None:
        """From any thread, whether or not a question is open."""
        line = to_ascii(line) if self.ascii_only else line
        self.write(f"\n{line}\n> " if self._is_asking else f"{line}\n")

    def feed(self, data: bytes) -> None:
        """Nothing at all is the end of the input."""
        *lines, rest = (self._part + data).split(b"\n")
        self._part = rest[:LONGEST_LINE]
        for line in lines if data else [*filter(None, [rest])]:
            if len(self._lines) < MOST_TYPED_AHEAD:
                self._lines.append(printable(line[:LONGEST_LINE].decode(errors="ignore")).strip())
        if not data:
            self._lines.append(_END)
        self.news.set()

    def hang_up(self) -> None:
        self._is_gone = True
        self.news.set()

    def is_gone(self) -> bool:
        return self._is_gone

    def wait(self) -> None:
        """A card that is typed ahead keeps for the turn."""
        lines = self._lines.copy()
        if self._is_gone or (lines and lines[0].lower() in QUITS):
            raise QuitError
        if line := next((line for line in lines if command_in(line, self.meanwhile)), None):
            self._lines.remove(line)
            obey(self, self.meanwhile, line)
        else:
            self.news.wait()

    def read(self, question: str, unless: Stop = never) -> str:
        self.say(question)
        self.write("> ")
        self._is_asking = True
        try:
            return self._next_line(unless)
        finally:
            self._is_asking = False

    def _next_line(self, unless: Stop) -> str:
        while True:
            self.news.clear()
            if self._is_gone or (self._lines and self._lines[0] == _END):
                raise QuitError
            if unless():
                self.write("\n")
                return ""
            if self._lines:
                return self._lines.popleft()
            self.news.wait()


class _FriendsGame(PlainGame):
    def __init__(self, profile: Profile, terminal: FedTerminal, friend: Friend, seat: Seat) -> None:
        super().__init__(profile, terminal, seat)
        self._friend = friend
        self._commands = {name: self._commands[name] for name in _FROM_HOME} | terminal.meanwhile
        self._sit(seat, resumed=bool(seat.finished.hands))
        terminal.meanwhile = self._table.commands

    def play(self) -> None:
        """For as long as this is the party's game."""
        while self._friend.seat is self._seat:
            if self._table.step():
                self._end_hand()

    def _greeting(self, *, resumed: bool) -> str:
        return (
            f"A game of Hearts for {wording.listed(self._seat.terms.names)}. Type a card, or help."
        )

    def _after_the_game(self) -> None:
        seat, friend = self._seat, self._friend
        more: dict[str, Command] = {
            "rematch": lambda _: friend.rematch(),
            "par": lambda _: self._say_par(),
        }
        while friend.seat is seat:
            question = "Type rematch, review, par or quit."
            answer = self._terminal.ask(question, lambda: friend.seat is not seat)
            obey(self._terminal, self._table.commands | more, answer)


def play_with_friends(
    profile: Profile, terminal: FedTerminal, friend: Friend, start: Callable[[], None] | None = None
) -> None:
    """The host's `start` begins the first game."""
    heard = friend.last_remark

    def hear() -> None:
        nonlocal heard
        for remark in friend.remarks(heard):
            heard = remark.number
            terminal.interject(words.remark(remark.speaker, remark.text))
        terminal.news.set()

    def who(_: str) -> None:
        terminal.say(*(f"{name}: {state}" for name, state in friend.company), *friend.terms)

    always: dict[str, Command] = {
        "say": lambda text: friend.say(words.QUICK_REMARKS.get(text, text)),
        "who": who,
        "ascii": lambda _: setattr(terminal, "ascii_only", not terminal.ascii_only),
        **dict.fromkeys(("help", "menu"), lambda _: terminal.say(*HELP)),
    }
    friend.listen(terminal, hear)
    try:
        with suppress(QuitError, CancelledError):
            _sit_down(terminal, friend)
            while True:
                terminal.meanwhile = always
                seat, start = _wait_for_start(terminal, friend, start), None
                terminal.say(*friend.terms)
                _FriendsGame(profile, terminal, friend, seat).play()
    finally:
        friend.listen(terminal, None)


def _sit_down(terminal: Terminal, friend: Friend) -> None:
    question = f"Welcome to Hearts. Type your name, or Enter for {friend.usual_name}."
    while True:
        try:
            return friend.sit_down(friend.name or terminal.read(question))
        except HeartsError as error:
            terminal.say(wording.sentence(error))


def _wait_for_start(
    terminal: FedTerminal, friend: Friend, start: Callable[[], None] | None
) -> Seat:
    if start:
        while answer := terminal.ask("Press Enter to start. A computer holds any empty seat."):
            obey(terminal, terminal.meanwhile, answer)
        start()
    elif not friend.seat:
        terminal.say("Waiting for the game to start. Type say and some words to talk, or help.")
    while True:
        terminal.news.clear()
        if seat := friend.seat:
            return seat
        terminal.wait()
