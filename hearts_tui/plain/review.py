"""The review as lines of text."""

from collections.abc import Callable
from contextlib import suppress

from hearts_tui.app.profile import Profile
from hearts_tui.app.review import Review
from hearts_tui.app.review_cursor import ReviewCursor
from hearts_tui.app.steps import Place
from hearts_tui.plain.commands import Command, obey, with_initials
from hearts_tui.plain.console import Console, QuitError
from hearts_tui.plain.puzzles import REMINDER, PlainPuzzles
from hearts_tui.plain.table import PlainTable, by_suit
from hearts_tui.rules.errors import HeartsError
from hearts_tui.text import wording

HELP = (
    "Enter: the next card.  back (b): the one before.  trick (t): the next trick.",
    "next (n): the next mistake.  hand NUMBER: another hand.  cards (c): every hand.",
    "again (a): at a mistake, look for a better card. Enter there shows it.",
    "play (p): play on from here, as practice.  decide (d): decide an opponent's move again.",
    "quit (q): leave the review.",
)
AT_A_MISTAKE = "Review: a to try again, or Enter to see the better move."


async def analyse(review: Review, hand: int, console: Console) -> bool:
    """Analyse a hand. Return `False` if that was stopped, or cannot be done."""
    if hand in review.unanalysed:
        how = f" ({console.how_to_stop})" if console.how_to_stop else ""
        console.say(f"Analysing hand {hand + 1} of {len(review.hands)}{how}.")
        try:
            await console.until_stopped(review.analyse(hand))
        except HeartsError as error:
            console.say(wording.sentence(error))
    return hand in review.analyses


class PlainReview:
    def __init__(self, profile: Profile, console: Console, review: Review) -> None:
        self._profile, self._console, self._review = profile, console, review
        self._cursor = ReviewCursor(review, Place(0))
        self._told: Place | None = None

    async def run(self, start: Place) -> None:
        cursor, console = self._cursor, self._console
        commands: dict[str, Command] = {
            "back": lambda _: self._step(cursor.by_card, -1),
            "trick": lambda _: self._step(cursor.by_trick, 1),
            "next": lambda _: self._next_mistake(),
            "again": lambda _: self._try_again(),
            "cards": lambda _: self._say_cards(),
            "play": lambda _: self._practise(),
            "decide": self._decide_again,
        }
        commands = with_initials(commands) | {"hand": self._go_to_hand}
        question = "Review: Enter for the next card, n for the next mistake, or help."
        with suppress(QuitError), console.kept_over_drops():
            await self._go(start)
            while True:
                if answer := await console.ask(AT_A_MISTAKE if cursor.is_hidden else question):
                    if not await obey(console, commands, answer):
                        console.say(*HELP)
                elif cursor.is_hidden:
                    cursor.reveal()
                    self._say_comment()
                else:
                    await self._step(cursor.by_card, 1)

    async def _step(self, move: Callable[[int], None], way: int) -> None:
        move(way)
        await self._go(self._cursor.place)

    async def _go(self, place: Place) -> None:
        review, say, last = self._review, self._console.say, self._told
        self._cursor.place = self._told = place
        if (not last or place.hand != last.hand) and await analyse(
            review, place.hand, self._console
        ):
            analysis = review.analyses[place.hand]
            say(
                f"Hand {place.hand + 1} of {len(review.hands)}: you scored "
                f"{review.score(place.hand)}, par was {analysis.par:.1f}, "
                f"and the coach found {wording.counted(len(analysis.mistakes), 'mistake')}."
            )
        is_next = last and place == (last.hand, last.step + 1)
        if not is_next or (place.step and not self._cursor.step.before.trick):
            self._say_cards()
        say(self._cursor.move_made)
        self._say_comment()

    def _say_comment(self) -> None:
        if grade := self._cursor.grade:
            choices = (f"{wording.faces(c.cards)} {c.points:.1f}" for c in grade.choices)
            self._console.say(f"Expected points: {', '.join(choices)}")
        self._console.say(*filter(None, [self._cursor.comment]))

    async def _try_again(self) -> None:
        with suppress(QuitError):
            await PlainPuzzles(self._profile, self._console, self._cursor.try_again()).run()

    async def _decide_again(self, _: str) -> None:
        self._console.say(await self._review.decide_again(self._cursor.place))

    def _say_cards(self) -> None:
        step, say = self._cursor.step, self._console.say
        say("", f"Hand {self._cursor.place.hand + 1}, {step.moment}.")
        for name, cards in zip(self._review.names, step.held, strict=True):
            say(f"{name}: {by_suit(cards, self._profile.settings)}")
        if trick := step.before.trick:
            say(f"On the table: {wording.faces(trick.cards)}")

    async def _go_to_hand(self, number: str) -> None:
        numbers = [str(hand + 1) for hand in range(len(self._review.hands))]
        if number not in numbers:
            raise HeartsError(f"give a hand from 1 to {numbers[-1]}")
        await self._go(Place(int(number) - 1))

    async def _next_mistake(self) -> None:
        """Go to the next mistake, analysing only as many hands as it takes to find one."""
        here, count = self._cursor.place, len(self._review.hands)
        for ahead in range(count):
            hand = (here.hand + ahead) % count
            if not await analyse(self._review, hand, self._console):
                return
            place = self._cursor.next_mistake()
            if place and place.hand == hand and (ahead or place > here):
                break
        if place:
            await self._go(place)
        else:
            self._console.say("The coach found no clear mistake.")

    async def _practise(self) -> None:
        place, say = self._cursor.place, self._console.say
        seat = self._review.practice(place)
        say("Practice: the real game is left alone. Type quit to return to the review.")
        table = PlainTable(self._profile, self._console, seat, {"help": lambda _: say(REMINDER)})
        with suppress(QuitError):
            await table.play_out()
            real_score = self._review.score(place.hand)
            say(wording.practice_result(seat.finished, self._review.seat, real_score))
