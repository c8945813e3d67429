"""The review as lines of text."""

from contextlib import suppress

from hearts_tui.app.profile import Profile
from hearts_tui.app.review import Place, Review
from hearts_tui.plain.puzzles import solve
from hearts_tui.plain.table import Command, PlainTable, by_suit, obey, with_initials
from hearts_tui.plain.terminal import QuitError, Terminal
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text import commentary, wording

HELP = (
    "Enter: the next card.  back (b): the one before.  trick (t): the next trick.",
    "next (n): the next mistake.  hand NUMBER: another hand.  cards (c): every hand.",
    "again (a): at a mistake, look for a better card. Enter there shows it.",
    "play (p): play on from here, as practice.  decide (d): decide an opponent's move again.",
    "quit (q): leave the review.",
)
AT_A_MISTAKE = "Review: a to try again, or Enter to see the better move."


def analyse(review: Review, hand: int, terminal: Terminal) -> bool:
    """False if it was cancelled, or cannot be done."""
    if hand not in review.analyses:
        terminal.say(f"Analysing hand {hand + 1} of {len(review.hands)} (ctrl+c stops it).")
        try:
            review.analyse(hand, terminal.is_gone)
        except KeyboardInterrupt:
            terminal.say("Stopped.")
        except HeartsError as error:
            terminal.say(wording.sentence(error))
    return hand in review.analyses


class PlainReview:
    def __init__(self, profile: Profile, terminal: Terminal, review: Review) -> None:
        self._profile, self._terminal, self._review = profile, terminal, review
        self._place, self._is_hidden = Place(0, 0), False

    def run(self, start: Place) -> None:
        review, terminal = self._review, self._terminal
        commands: dict[str, Command] = {
            "back": lambda _: self._go(review.by_card(self._place, -1)),
            "trick": lambda _: self._go(review.by_trick(self._place, 1)),
            "next": lambda _: self._next_mistake(),
            "again": lambda _: self._try_again(),
            "cards": lambda _: self._say_cards(),
            "play": lambda _: self._practise(),
            "decide": lambda _: terminal.say(review.decide_again(self._place)),
        }
        commands = with_initials(commands) | {"hand": self._go_to_hand}
        self._go(start, first=True)
        question = "Review: Enter for the next card, n for the next mistake, or help."
        with suppress(QuitError):
            while True:
                if not (answer := terminal.ask(AT_A_MISTAKE if self._is_hidden else question)):
                    self._reveal() if self._is_hidden else self._go(review.by_card(self._place, 1))
                elif not obey(terminal, commands, answer):
                    terminal.say(*HELP)

    def _go(self, place: Place, *, first: bool = False) -> None:
        review, say = self._review, self._terminal.say
        last, self._place = self._place, place
        if (first or place.hand != last.hand) and analyse(review, place.hand, self._terminal):
            analysis = review.analyses[place.hand]
            say(
                f"Hand {place.hand + 1} of {len(review.hands)}: you scored "
                f"{review.score(place.hand)}, par was {analysis.par:.1f}, "
                f"and the coach found {wording.counted(len(analysis.mistakes), 'mistake')}."
            )
        step = review.at(place)
        if first or place != (last.hand, last.step + 1) or not step.before.trick:
            self._say_cards()
        say(wording.move_made(step.after, step.seat, step.cards, review.names))
        grade = review.grade(place)
        self._is_hidden = bool(grade and grade.better)
        if grade and grade.better:
            say(commentary.challenge(grade))
        else:
            self._reveal()

    def _try_again(self) -> None:
        if self._place not in self._review.mistakes():
            raise HeartsError("this move was no mistake; type n for the next that was")
        with suppress(QuitError):
            solve(self._terminal, self._review.try_again(self._place))
            self._is_hidden = False

    def _reveal(self) -> None:
        review, say, self._is_hidden = self._review, self._terminal.say, False
        if grade := review.grade(self._place):
            choices = (f"{wording.faces(c.cards)} {c.points:.1f}" for c in grade.choices)
            say(f"Expected points: {', '.join(choices)}")
            say(commentary.verdict(review.at(self._place).before, grade, review.names))

    def _say_cards(self) -> None:
        step, say = self._review.at(self._place), self._terminal.say
        say("", f"Hand {self._place.hand + 1}, {step.moment}.")
        for name, cards in zip(self._review.names, step.held, strict=True):
            say(f"{name}: {by_suit(cards)}")
        if trick := step.before.trick:
            say(f"On the table: {wording.faces(trick.cards)}")

    def _go_to_hand(self, number: str) -> None:
        numbers = [str(hand + 1) for hand in range(len(self._review.hands))]
        if number not in numbers:
            raise HeartsError(f"give a hand from 1 to {numbers[-1]}")
        self._go(Place(int(number) - 1, 0))

    def _next_mistake(self) -> None:
        review, count = self._review, len(self._review.hands)
        for ahead in range(count):
            hand = (self._place.hand + ahead) % count
            if not analyse(review, hand, self._terminal):
                return
            place = review.next_mistake(self._place)
            if place and place.hand == hand and (ahead or place > self._place):
                break
        if place:
            self._go(place)
        else:
            self._terminal.say("The coach found no clear mistake.")

    def _practise(self) -> None:
        seat, say = self._review.practice(self._place), self._terminal.say
        say("Practice: the real game is left alone. Type quit to return to the review.")
        reminder = "Type a card, or hint, undo, last, finish or quit."
        table = PlainTable(self._profile, self._terminal, seat, {"help": lambda _: say(reminder)})
        with suppress(QuitError):
            while not table.step():
                pass
            score = seat.finished.hand.scores[seat.number]
            say(wording.practice_result(score, self._review.score(self._place.hand)))
