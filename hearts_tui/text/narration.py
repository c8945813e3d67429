"""What happens at the table, as lines to read or to hear."""

from collections.abc import Sequence

from hearts_tui.engine.game import Game
from hearts_tui.formats.names import Names
from hearts_tui.rules.tricks import hearts_broken
from hearts_tui.rules.view import SeatView
from hearts_tui.table.events import Event, Kind
from hearts_tui.text import wording


def told(event: Event, before: SeatView | None, names: Names) -> list[str]:
    """Return the lines that describe an event. `before` is the view at the previous event."""
    view = event.view
    match event.kind:
        case Kind.DEALT:
            return ["", f"Hand {view.number}."]
        case Kind.PASSED | Kind.PLAYED if event.cards and event.actor is not None:
            lines = [wording.move_made(view, event.actor, event.cards, names)]
            if was_stood_in(event):
                lines.insert(0, stood_in(event))
            if before and breaks_hearts(before, view):
                lines.append("Hearts are broken.")
            return lines
        case Kind.RECEIVED if view.received:
            return [wording.received(view, names)]
        case Kind.TAKEN_BACK:
            return [f"You took back {wording.faces(event.cards)}."]
    return []


def breaks_hearts(before: SeatView, after: SeatView) -> bool:
    rules = after.rules
    return hearts_broken(rules, after.tricks) and not hearts_broken(rules, before.tricks)


def was_stood_in(event: Event) -> bool:
    """Return whether the event is a move that a stand-in made for the reader."""
    is_move = event.kind in (Kind.PASSED, Kind.PLAYED)
    return is_move and event.by_stand_in and event.actor == event.view.reader


def stood_in(event: Event) -> str:
    return f"Time ran out, so a computer chose {wording.faces(event.cards)} for you."


def question(view: SeatView, names: Names) -> str:
    if view.must_pass:
        return f"Pass 3 cards {wording.pass_route(view, names)}."
    choice = "any card" if view.legal == view.hand else wording.faces(view.legal)
    return f"{wording.prompt(view)}. You may play {choice}."


def result(game: Game, names: Names, reader: int | None, places: Sequence[int] = ()) -> str:
    """Return the result of the latest hand, in one line."""
    ending = (
        wording.game_result(game, names, reader, places)
        if game.is_over
        else f"Hand {len(game.hands)} is over."
    )
    totals = ", ".join(f"{name} {total}" for name, total in zip(names, game.totals, strict=True))
    return " ".join(filter(None, (ending, wording.moon(game, names, reader), f"{totals}.")))
