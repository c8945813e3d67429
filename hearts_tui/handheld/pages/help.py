"""The Help, Fair play and About dialogs."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from hearts_tui import __version__
from hearts_tui.handheld.core.actions import Action, Offered
from hearts_tui.handheld.core.dialog_box import dialog_box, inner_width
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import wrapped
from hearts_tui.handheld.pages.dialog import Dialog, Message
from hearts_tui.table.seat import Seat
from hearts_tui.text import manual
from hearts_tui.text.house_rules import aim, rules_in_force, short_name

_KEY_COLUMN = 9


class Help(Message):
    """The Help dialog. Its first topic has the aim, and the actions of the screen beneath it."""

    WIDTH = 70

    def __init__(self, handheld: Handheld, topic: int = 0) -> None:
        super().__init__(handheld, "", ())
        self._screen = next(
            page
            for page in handheld.active_pages
            if page.layer is not Layer.SHEET and page.layer.stays
        )
        self._topic = topic

    def _controls(self) -> list[str]:
        menu, _, quit_game, _ = self.handheld.shortcuts
        lent = [one for one in self.handheld.base.lent_actions() if one.works_anywhere]
        rows = list(self._screen.how_to_move())
        actions: dict[str, Action] = {}
        for action in (menu, *self._screen.actions(), *lent, quit_game):
            actions.setdefault(
                action.label, action
            )  # the screen may give a lent action its own key
        for action in actions.values():
            if action.about and action.offered is not Offered.NEVER:
                if not self.touch:
                    rows.append((action.key, action.about))
                elif action.offered is not Offered.BY_KEY:
                    rows.append((action.label, action.about))
        return [f"{control:{_KEY_COLUMN - 2}}  {about}" for control, about in rows]

    def refresh(self) -> None:
        from hearts_tui.text.lessons import GLOSSARY

        rules, gap = self.handheld.rules_in_view(), [" "] if self.touch else []
        topics: dict[str, Callable[[], Sequence[str]]] = {
            "Taps" if self.touch else "Keys": lambda: [aim(rules), *gap, *self._controls()],
            f"Rules of this game: {short_name(rules)}": lambda: _items(rules_in_force(rules)),
            "Advice for a beginner": lambda: _items(manual.ADVICE),
            "Glossary": lambda: list(GLOSSARY),
        }
        self._topic %= len(topics)
        title, paragraphs = list(topics.items())[self._topic]
        self._title, self._paragraphs = (
            f"{title} ({self._topic + 1} of {len(topics)})",
            paragraphs(),
        )

    def _turn(self, step: int) -> None:
        self._topic, self._scrolled = self._topic + step, 0

    def cursor_keys(self) -> Mapping[str, Callback]:
        return {**super().cursor_keys(), **dict.fromkeys(("left", "<"), partial(self._turn, -1))}

    def actions(self) -> list[Action]:
        return [
            Action("Esc", "Close", self.close, also=("enter", "space", "?")),
            Action("→", "Next page", partial(self._turn, 1), also=(">",)),
            Action("E", "Learn", self._learn),  # the list above it has another use for L
        ]

    def _learn(self) -> None:
        from hearts_tui.handheld.pages.learn.course import show_course

        self.close()
        show_course(self.handheld)


def _items(lines: Sequence[str]) -> list[str]:
    return [f"· {line}" for line in lines]


def fair_play(handheld: Handheld, seat: Seat) -> Message:
    """Return the Fair play dialog. In a browser, what a checker needs is one tap further on."""
    proof = Message(handheld, "Fair play", manual.fair_play(seat.record))
    return _FairPlayInBrief(handheld, proof) if handheld.capabilities.is_browser else proof


class _FairPlayInBrief(Message):
    def __init__(self, handheld: Handheld, proof: Message) -> None:
        super().__init__(handheld, "Fair play", manual.FAIR_PLAY_IN_BRIEF)
        self._proof = proof

    def _show_proof(self) -> None:
        self.close()
        self.handheld.open(self._proof)

    def actions(self) -> list[Action]:
        return [*super().actions(), Action("P", "Proof", self._show_proof)]


class About(Dialog):
    def draw(self, lcd: Lcd) -> None:
        words = [
            ("Opponents that never peek, and a coach at your elbow.", Ink.TEXT),
            (" ", Ink.TEXT),
            ("In fond memory of the Psion Series 3a.", Ink.FAINT),
        ]
        lines = wrapped(words, inner_width(lcd, 62))
        title = f"About Hearts {__version__}"
        with dialog_box(lcd, title, 62, len(lines) + 6, self.buttons()) as room:
            art.logo(lcd, room.middle, room.y + 1)
            lcd.paragraphs(room.below(room.y + 5), words, centred=True)
