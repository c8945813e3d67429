"""Puzzles and drills as lines of text."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from hearts_tui.app.after_answer import demonstration, play_on
from hearts_tui.app.learn.puzzles import Exercise, Origin, PuzzleRun
from hearts_tui.app.profile import Profile
from hearts_tui.formats.spoken import parse_spoken_cards
from hearts_tui.plain.commands import Command, obey, with_initials
from hearts_tui.plain.console import Console, QuitError
from hearts_tui.plain.table import PlainTable, by_suit
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.storage.settings import Settings
from hearts_tui.text import aids, examples, narration, wording

HELP = "Type your answer. last (l) lists the tricks so far, and quit (q) leaves the puzzles."
REMINDER = "Type a card, or hint, undo, last, finish or quit."


class PlainPuzzles:
    """A run of puzzles in plain mode. `review` goes through the hand that a drill came from."""

    def __init__(
        self,
        profile: Profile,
        console: Console,
        run: PuzzleRun,
        review: Callable[[Origin], Awaitable[None]] | None = None,
    ) -> None:
        self._profile, self._console, self._run, self._review = profile, console, run, review

    async def run(self) -> None:
        console, run = self._console, self._run
        while True:
            place = f"{run.number + 1} of {run.total}" if run.total > 1 else ""
            console.say("", f"{', '.join(filter(None, (run.title, place, run.exercise.label)))}.")
            _describe(console, run.exercise, self._profile.settings)
            while not (verdict := run.verdict):
                await _ask(console, run)
            console.say(
                f"{verdict.judgement} {verdict.news}".strip(), verdict.reason, *verdict.outcomes
            )
            await self._after_answer()
            if run.is_at_last:
                break
            run.go_on()
        if run.summary:
            console.say("", run.summary)

    async def _after_answer(self) -> None:
        commands: dict[str, Command] = {"watch": self._watch, "play": self._play_on}
        question = "Enter to go on, watch (w) the wrong move go wrong, play (p) on"
        if (review := self._review) and (origin := self._run.exercise.origin):
            commands["review"] = lambda _: review(origin)
            question += ", review (r) its hand"
        while answer := await self._console.ask(f"{question}, or quit."):
            await obey(self._console, with_initials(commands), answer)

    async def _watch(self, _: str) -> None:
        wrong, right, names = await demonstration(self._profile, self._run)
        say, held = self._console.say, wrong.stages[0].steps[0].held
        say("", examples.OPENING)
        for name, cards in zip(names, held, strict=True):
            say(f"{name}: {by_suit(cards, self._profile.settings)}")
        for line in wrong, right:
            say("", f"With {wording.faces(line.cards)}:")
            say(*(stage.words for stage in line.stages), line.result)

    async def _play_on(self, _: str) -> None:
        seat, say = await play_on(self._profile, self._run), self._console.say
        say("Practice, with the unseen cards dealt afresh. Type quit to return to the puzzle.")
        table = PlainTable(self._profile, self._console, seat, {"help": lambda _: say(REMINDER)})
        with suppress(QuitError):
            await table.play_out()
            say(wording.practice_result(seat.finished, seat.view.seat))


def _describe(console: Console, exercise: Exercise, settings: Settings) -> None:
    view, names, say = exercise.puzzle.view, exercise.names, console.say
    for seat, name in enumerate(names):
        say(f"{name}: {view.points[seat]} this hand, {view.scores[seat]} in the game")
    if not view.must_pass:
        say(*wording.passes(view, names), *aids.still_out(view), *aids.voids(view, names))
    say(f"Your hand: {by_suit(view.hand, settings)}")
    if view.trick:
        say(f"Trick {len(view.tricks)} so far: {aids.plays(view.trick, names)}")


def _cards(typed: str) -> Cards:
    return tuple(sorted(parse_spoken_cards(typed)))


async def _ask(console: Console, run: PuzzleRun) -> None:
    exercise = run.exercise
    view, offered = exercise.puzzle.view, exercise.puzzle.offered
    numbered = {str(n): cards for n, cards in enumerate(offered, 1) if view.must_pass}
    if numbered:
        console.say(*(f"{number}: {wording.faces(cards)}" for number, cards in numbered.items()))
        question = f"Which is the best pass {wording.pass_route(view, exercise.names)}?"
    else:
        question = f"{narration.question(view, exercise.names)} Which is best?"
    typed = await console.ask(question) or ""
    if typed.lower() in ("l", "last"):
        console.say(*aids.tricks_so_far(view, exercise.names) or ["No trick has been played yet."])
    elif typed.lower() in ("", "?", "help"):
        console.say(HELP)
    else:
        try:
            run.answer(numbered.get(typed, ()) if numbered and typed.isdigit() else _cards(typed))
        except IllegalMoveError as error:
            console.say(wording.refusal(error))
        except HeartsError as error:
            console.say(wording.sentence(error), HELP)
