"""The review as lines of text."""

from contextlib import suppress

from hearts_tui import wording
from hearts_tui.coach import commentary
from hearts_tui.plain.table import Command, PlainTable, by_suit, obey, with_initials
from hearts_tui.plain.terminal import QuitError, Terminal
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.seats import HUMAN, SEATS
from hearts_tui.storage.settings import Settings
from hearts_tui.study import Place, Study

HELP = (
    "Enter: the next card.  back (b): the one before.  trick (t): the next trick.",
    "next (n): the next mistake.  hand NUMBER: another hand.  cards (c): all four hands.",
    "play (p): play on from here, as practice.  decide (d): decide an opponent's move again.",
    "quit (q): leave the review.",
)


def analyse(study: Study, hand: int, terminal: Terminal) -> bool:
    """False if it was cancelled, or cannot be done."""
    if hand not in study.analyses:
        terminal.say(f"Analysing hand {hand + 1} of {len(study.hands)} (ctrl+c stops it).")
        try:
            study.analyse(hand)
        except KeyboardInterrupt:
            terminal.say("Stopped.")
        except HeartsError as error:
            terminal.say(wording.sentence(error))
    return hand in study.analyses


def review(study: Study, terminal: Terminal, settings: Settings, place: Place) -> None:
    with suppress(QuitError):
        PlainReview(study, terminal, settings, place).run()


class PlainReview:
    def __init__(self, study: Study, terminal: Terminal, settings: Settings, place: Place) -> None:
        self._study, self._terminal, self._settings = study, terminal, settings
        self._place = place

    def run(self) -> None:
        study, terminal = self._study, self._terminal
        commands: dict[str, Command] = {
            "back": lambda _: self._go(study.by_card(self._place, -1)),
            "trick": lambda _: self._go(study.by_trick(self._place, 1)),
            "next": lambda _: self._next_mistake(),
            "cards": lambda _: self._say_cards(),
            "play": lambda _: self._practise(),
            "decide": lambda _: terminal.say(study.decide_again(self._place)),
        }
        commands = with_initials(commands) | {"hand": self._go_to_hand}
        self._go(self._place, first=True)
        while True:
            answer = terminal.ask(
                "Review: Enter for the next card, n for the next mistake, or help."
            )
            if not answer:
                self._go(study.by_card(self._place, 1))
            elif not obey(terminal, commands, answer):
                terminal.say(*HELP)

    def _go(self, place: Place, *, first: bool = False) -> None:
        study, say = self._study, self._terminal.say
        last, self._place = self._place, place
        if (first or place.hand != last.hand) and analyse(study, place.hand, self._terminal):
            analysis = study.analyses[place.hand]
            say(
                f"Hand {place.hand + 1} of {len(study.hands)}: you scored "
                f"{study.hands[place.hand].scores[HUMAN]}, par was {analysis.par:.1f}, "
                f"and the coach found {wording.counted(len(analysis.mistakes), 'mistake')}."
            )
        before, move = study.at(place)
        if first or place != (last.hand, last.step + 1) or not before.view(HUMAN).trick:
            self._say_cards()
        say(commentary.describe(before, move, study.names))
        if grade := study.grade(place):
            choices = (f"{wording.faces(c.cards)} {c.points:.1f}" for c in grade.choices)
            say(f"Expected points: {', '.join(choices)}")
            say(commentary.verdict(before.view(HUMAN), grade, study.names))

    def _say_cards(self) -> None:
        before, move = self._study.at(self._place)
        say, names = self._terminal.say, self._study.names
        say("", f"Hand {self._place.hand + 1}, {commentary.moment(before, move)}.")
        for seat in SEATS:
            say(f"{names[seat]}: {by_suit((before.deal if move.is_pass else before.held)[seat])}")
        if trick := before.view(HUMAN).trick:
            say(f"On the table: {wording.faces(trick.cards)}")

    def _go_to_hand(self, number: str) -> None:
        numbers = [str(hand + 1) for hand in range(len(self._study.hands))]
        if number not in numbers:
            raise HeartsError(f"give a hand from 1 to {numbers[-1]}")
        self._go(Place(int(number) - 1, 0))

    def _next_mistake(self) -> None:
        study, count = self._study, len(self._study.hands)
        for ahead in range(count):
            hand = (self._place.hand + ahead) % count
            if not analyse(study, hand, self._terminal):
                return
            place = study.next_mistake(self._place)
            if place and place.hand == hand and (ahead or place > self._place):
                break
        if place:
            self._go(place)
        else:
            self._terminal.say("The coach found no clear mistake.")

    def _practise(self) -> None:
        practice, say = self._study.practice(self._place), self._terminal.say
        say("Practice: the real game is left alone. Type quit to return to the review.")
        reminder = "Type a card, or hint, undo, last, finish or quit."
        table = PlainTable(practice, self._terminal, {"help": lambda _: say(reminder)})
        with suppress(QuitError):
            while not practice.session.game.hand.is_over:
                table.step(self._settings)
            say(practice.result())
