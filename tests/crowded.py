"""Every page at its most crowded: the longest names, the longest words and three to five seats."""

from itertools import product
from unittest.mock import patch

from hearts_tui.app.hints import Advice
from hearts_tui.club.limits import LONGEST_REMARK
from hearts_tui.formats.names import NAME_CELLS
from hearts_tui.handheld.core.layout import fit
from hearts_tui.handheld.pages.table.table import TablePage
from hearts_tui.rules.cards import Suit
from hearts_tui.rules.house import Rules
from hearts_tui.text import wording
from tests import pages
from tests.inspection import inspect, watching_for_overwrites
from tests.pages import AIDS, PAGES, Game, Until, touring, with_faces

SURNAME = "-Wolfeschlegelsteinha"
NAMES = tuple(first + SURNAME for first in ("Kit", "Wes", "Nia", "Edi", "Ott"))
ALL_NAMES = (*NAMES, *(name + SURNAME for name in ("Ada", "Bo", "Cy", "Di", "Eve", "Flo", "Hal")))
KEYS_ONLY = "invitations", "links"
"""A host has a keyboard."""
LONGEST_ADVICE = 260
"""The characters in a change of plan and the longest reason."""
_REASON = " ".join(f"reason{number}" for number in range(99))[:LONGEST_ADVICE]
LONGEST_HINT = Advice((), "Hint: 10♣ (or 10♦ 10♠ 10♥)", _REASON)
assert {len(name) for name in NAMES} == {NAME_CELLS}


def hint(player):
    player.handheld.top.hint.advice = LONGEST_HINT
    player.handheld.redraw()


def talk(player):
    remark = f"{NAMES[1]}: {'word ' * (LONGEST_REMARK // 5)}"
    player.handheld.top.aside = lambda: remark
    player.handheld.redraw()


def trick_taken(player):
    shown, seat = player.handheld.top.pacer.shown, player.handheld.top.seat
    shown.trick = [trick for trick in shown.view.tricks if trick.is_complete][-1]
    shown.banner = wording.trick_result(shown.view, shown.trick, seat.names)
    player.handheld.redraw()


def much_to_note(player):
    """Every other seat is away, and lacks three suits."""
    table = player.handheld.find(TablePage)
    table.seat_note = lambda seat: "away"
    lacks = " ".join(suit.symbol for suit in list(Suit)[:3])
    marks = patch("hearts_tui.handheld.table.plates.void_marks", lambda *_: f"no {lacks}")
    player.until_next_page.enter_context(marks)


def _with_seats(preset):
    rules = Rules(preset)
    hand = len(rules.pack) + rules.seats
    first, midway = (
        Game(0, rules, settings=AIDS),
        Game(hand + 3 * rules.seats + 1, rules, settings=AIDS),
    )
    late = Game(2 * hand - 3 * rules.seats, rules, "easy,normal", AIDS)
    three = ["enter", "right"] * 3
    stages = {
        "pass": (first, [hint], "Hint"),
        "confirm": (first, [with_faces, *three, hint], "Hint"),
        "names": (first, ["Edit/Player names"], "Typing"),
        "new-game": (first, ["Game/New game", "left", "left", "left"], "Deal"),
        "hint": (midway, [much_to_note, hint], "Hint"),
        "hint-faces": (midway, [much_to_note, with_faces, hint], "Hint"),
        "talk": (midway, [with_faces, trick_taken, talk], "take"),
        "lesson": (midway, [much_to_note, trick_taken, hint], "take"),
        "scores": (midway, ["s"], "Total"),
        "review": (midway, ["r", "down", "down", "right", "right"], "Hand 1 of 1"),
        "story": (midway, ["r"], "Your cards"),
        "review-pass": (
            midway,
            ["r", Until("Your cards"), "right", Until("try again"), "enter"],
            "xpect",
        ),
        "answer": (
            midway,
            ["r", Until("Your cards"), "right", Until("try again"), "t", "enter"],
            "answer",
        ),
        "late": (late, [with_faces, hint], "Hint"),
        "tricks": (late, ["l"], "so far"),
        "hand-over": (Game(2 * hand, rules), [], "is over"),
        "game-over": (Game(999, Rules(preset, max_hands=9)), [], "Game over"),
        "verdict": (Game(999, Rules(preset, max_hands=9)), ["h"], "par was"),
    }
    return {f"{preset} {name}": page for name, page in stages.items()}


GROUPS = {
    "usual": PAGES,
    **{preset: _with_seats(preset) for preset in ("black-maria", "partners", "five")},
}


def sizes(across, down):
    """Return one size for each layout that terminals and phones get, in steps of these sizes."""
    terminals = product(range(36, 201, across), range(20, 61, down), [False])
    upright = product(range(36, 55, max(across // 2, 1)), range(20, 61, down), [True])
    sideways = product(range(64, 101, across), range(16, 25, max(down // 2, 1)), [True])
    fitted = {fit(*size[:2], touch=size[2]): size for size in (*terminals, *upright, *sideways)}
    return [size for layout, size in fitted.items() if layout]


async def faults_of(home, group, every_size):
    """Yield a line for each fault of each page of the group, at each size."""
    with patch.object(pages, "SURNAME", SURNAME):
        async with touring(home, names=NAMES) as go_to:
            for name, page in group.items():
                player = await go_to(page)
                with watching_for_overwrites():
                    for size in every_size:
                        has_keyboard = name in KEYS_ONLY
                        _, faults = inspect(
                            player.handheld, size, ALL_NAMES, has_keyboard=has_keyboard
                        )
                        for fault in dict.fromkeys(faults):
                            yield f"{name} at {size}: {fault}"
