"""Help, fair play and About."""

from collections.abc import Mapping, Sequence
from functools import partial

from hearts_tui import __version__
from hearts_tui.handheld.core import art
from hearts_tui.handheld.core.canvas import Action, Canvas, wrapped
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.handheld.pages.dialog import Dialog, Message, inner_width, panel
from hearts_tui.table.seat import Seat
from hearts_tui.text import manual
from hearts_tui.text.house_rules import rules_in_force, short_name

KEYS = (
    "← →      Move the arrow. < and > jump to the ends",
    "↑ ↓ Tab  To the next suit; to the next playable card",
    "2 to A   To a card of that rank. The queen is shift+Q",
    "Enter    Play the card, or pick it to pass. Space too",
    "Enter    Skip a pause. Most keys do; none plays a card",
    "Space    Before your turn, keep the card under the arrow for it",
    "Mouse    Click a card, a button or a menu",
    "M        Menu: new game, names, options, statistics",
    "H        Hint: the expert's choice, and why",
    "U        Undo your last move, as far back as the pass",
    "L, S     The tricks so far and the pass; the scores",
    "F        Finish a hand that is already decided",
    "R        Review the finished hands with the coach",
    "Q        Quit. The game is already saved",
)
TAPS = (
    "A card   Tap it to raise it, and again to play it. Tap three to pass them",
    "Early    Two taps before your turn keep a card for it",
    "Table    Tap it to skip a pause",
    "Menu     New game, names, options and statistics",
    "Hint     The expert's choice, and why",
    "Undo     Takes back your last move",
    "Last     The tricks so far, and the pass",
    "A list   Drag it to see more",
)


class Help(Message):
    WIDTH = 70

    def __init__(self, handheld: Handheld, topic: int = 0) -> None:
        super().__init__(handheld, "", ())
        self._turn_to(topic)

    def _turn_to(self, topic: int) -> None:
        from hearts_tui.text.lessons import GLOSSARY

        rules = self.handheld.rules_in_view()
        topics = {
            **({"Taps": TAPS} if self.handheld.capabilities.touch else {"Keys": KEYS}),
            f"Rules of this game: {short_name(rules)}": _items(rules_in_force(rules)),
            "Advice for a beginner": _items(manual.ADVICE),
            "Glossary": GLOSSARY,
        }
        self._topic = topic % len(topics)
        title, paragraphs = list(topics.items())[self._topic]
        self.show(f"{title} ({self._topic + 1} of {len(topics)})", paragraphs)

    def keys(self) -> Mapping[str, Action]:
        return {
            **super().keys(),
            "?": self.close,
            **dict.fromkeys(("left", "<"), partial(self._turn_to, self._topic - 1)),
            **dict.fromkeys(("right", ">"), partial(self._turn_to, self._topic + 1)),
        }

    def buttons(self) -> list[Button]:
        return [Button("Esc", "Close", self.close), Button("→", "Next page", self.keys()["right"])]


def _items(lines: Sequence[str]) -> list[str]:
    return [f"· {line}" for line in lines]


def fair_play(handheld: Handheld, seat: Seat) -> Message:
    return Message(handheld, "Fair play", manual.fair_play(seat.record))


class About(Dialog):
    def draw(self, lcd: Canvas) -> None:
        words = [
            ("Opponents that never peek, and a coach at your elbow.", Ink.TEXT),
            (" ", Ink.TEXT),
            ("In fond memory of the Psion Series 3a.", Ink.FAINT),
        ]
        lines = wrapped(words, inner_width(lcd, 62))
        room = panel(lcd, f"About Hearts {__version__}", 62, len(lines) + 6, self.buttons())
        art.logo(lcd, room.middle, room.y + 1)
        lcd.centre_lines(room.middle, room.y + 5, lines)
