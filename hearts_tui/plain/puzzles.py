"""Puzzles and drills as lines of text."""

from hearts_tui.app.learn.puzzles import Exercise, PuzzleRun
from hearts_tui.formats.spoken import parse_spoken_cards
from hearts_tui.plain.table import by_suit
from hearts_tui.plain.terminal import Terminal
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.text import aids, narration, wording

HELP = "Type your answer. last (l) lists the tricks so far, and quit (q) leaves the puzzles."


async def work_through(terminal: Terminal, run: PuzzleRun) -> None:
    while True:
        place = f"{run.number + 1} of {run.total}" if run.total > 1 else ""
        terminal.say("", f"{', '.join(filter(None, (run.title, place, run.exercise.label)))}.")
        _describe(terminal, run.exercise)
        while not (verdict := run.verdict):
            await _ask(terminal, run)
        terminal.say(
            f"{verdict.judgement} {verdict.news}".strip(), verdict.reason, *verdict.outcomes
        )
        if run.is_at_last:
            break
        await terminal.ask("Enter for the next puzzle, or quit.")
        run.go_on()
    if run.summary:
        terminal.say("", run.summary)


def _describe(terminal: Terminal, exercise: Exercise) -> None:
    view, names, say = exercise.puzzle.view, exercise.names, terminal.say
    for seat, name in enumerate(names):
        say(f"{name}: {view.points[seat]} this hand, {view.scores[seat]} in the game")
    if not view.must_pass:
        say(*wording.passes(view, names), *aids.still_out(view), *aids.voids(view, names))
    say(f"Your hand: {by_suit(view.hand)}")
    if view.trick:
        say(f"Trick {len(view.tricks)} so far: {aids.plays(view.trick, names)}")


def _cards(typed: str) -> Cards:
    return tuple(sorted(parse_spoken_cards(typed)))


async def _ask(terminal: Terminal, run: PuzzleRun) -> None:
    exercise = run.exercise
    view, offered = exercise.puzzle.view, exercise.puzzle.offered
    numbered = {str(n): cards for n, cards in enumerate(offered, 1) if view.must_pass}
    if numbered:
        terminal.say(*(f"{number}: {wording.faces(cards)}" for number, cards in numbered.items()))
        question = f"Which is the best pass {wording.pass_route(view, exercise.names)}?"
    else:
        question = f"{narration.question(view, exercise.names)} Which is best?"
    typed = await terminal.ask(question) or ""
    if typed.lower() in ("l", "last"):
        terminal.say(*aids.tricks_so_far(view, exercise.names) or ["No trick has been played yet."])
    elif typed.lower() in ("", "?", "help"):
        terminal.say(HELP)
    else:
        try:
            run.answer(numbered.get(typed, ()) if numbered and typed.isdigit() else _cards(typed))
        except IllegalMoveError as error:
            terminal.say(wording.refusal(error))
        except HeartsError as error:
            terminal.say(wording.sentence(error), HELP)
