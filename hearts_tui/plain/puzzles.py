"""Puzzles and drills as lines of text."""

from hearts_tui.app.learning import Exercise, Sitting
from hearts_tui.formats.spoken import parse_spoken_cards
from hearts_tui.plain.table import by_suit
from hearts_tui.plain.terminal import Terminal
from hearts_tui.rules.cards import Cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.text import aids, commentary, lessons, wording

HELP = "Type your answer. last (l) lists the tricks so far, and quit (q) leaves the puzzles."


def work_through(terminal: Terminal, sitting: Sitting) -> None:
    right, total = 0, len(sitting.exercises)
    for number, exercise in enumerate(sitting.exercises, 1):
        if number > 1:
            terminal.ask("Enter for the next puzzle, or quit.")
        place = [f"{number} of {total}"] * (total > 1)
        terminal.say("", f"{', '.join(filter(None, (sitting.title, *place, exercise.label)))}.")
        right += solve(terminal, exercise)
    if total > 1:
        terminal.say("", lessons.summary(right, total))


def solve(terminal: Terminal, exercise: Exercise) -> bool:
    puzzle, names = exercise.puzzle, exercise.names
    _describe(terminal, exercise)
    while not (answer := _ask(terminal, exercise)):
        pass
    news, (good, bad) = exercise.record(answer in puzzle.good), puzzle.pair(answer)
    terminal.say(
        f"{lessons.judgement(puzzle, answer)} {news}".strip(),
        commentary.reason_for(puzzle.view, good, bad, names),
        *lessons.outcomes(good, bad),
    )
    return answer in puzzle.good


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


def _ask(terminal: Terminal, exercise: Exercise) -> Cards:
    """The answer, or nothing if it has to be asked again."""
    view, offered = exercise.puzzle.view, exercise.puzzle.offered
    numbered = {str(n): cards for n, cards in enumerate(offered, 1) if view.must_pass}
    if numbered:
        terminal.say(*(f"{number}: {wording.faces(cards)}" for number, cards in numbered.items()))
        question = f"Which is the best pass {wording.pass_route(view, exercise.names)}?"
    else:
        choice = "any card" if view.legal == view.hand else wording.faces(view.legal)
        question = f"{wording.prompt(view)}. You may play {choice}. Which is best?"
    typed = terminal.ask(question)
    if typed.lower() in ("l", "last"):
        terminal.say(*aids.tricks_so_far(view, exercise.names) or ["No trick has been played yet."])
    elif typed.lower() in ("", "?", "help"):
        terminal.say(HELP)
    else:
        try:
            cards = numbered.get(typed, ()) if numbered and typed.isdigit() else _cards(typed)
            if numbered and cards not in offered:
                raise HeartsError("choose one of the passes listed, by its number")
            view.check(cards)
        except IllegalMoveError as error:
            terminal.say(wording.refusal(error))
        except HeartsError as error:
            terminal.say(wording.sentence(error), HELP)
        else:
            return cards
    return ()
