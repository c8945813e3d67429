"""Puzzles, drills and mistakes tried again: one position at a time, and then the reason."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from hearts_tui.app.learning import Sitting
from hearts_tui.handheld.bezel import Button
from hearts_tui.handheld.canvas import Action, Canvas, shorten
from hearts_tui.handheld.cards import Selection, fan
from hearts_tui.handheld.handheld import Handheld, Page
from hearts_tui.handheld.pages.dialog import Message
from hearts_tui.handheld.pages.table.tricks import TricksPage
from hearts_tui.handheld.pointing import JUMPS
from hearts_tui.handheld.table_picture import Shown
from hearts_tui.handheld.table_scene import Scene
from hearts_tui.handheld.themes import Ink
from hearts_tui.rules.cards import Card, Cards
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.text import commentary, lessons, wording


class PuzzlePage(Page):
    """Nobody watched the earlier tricks, so the cards still out and the voids always show."""

    fills_lcd = stays = holds_on = True

    def __init__(self, handheld: Handheld, sitting: Sitting) -> None:
        super().__init__(handheld)
        self._sitting, self._right = sitting, 0
        self._turn_to(0)

    @property
    def rules(self) -> Rules:
        return self._view.rules

    def _turn_to(self, number: int) -> None:
        self._number, self._exercise = number, self._sitting.exercises[number]
        self._puzzle, self._view = self._exercise.puzzle, self._exercise.puzzle.view
        self._arrow = next(card for card in fan(self._view.hand) if card in self._view.legal)
        self._offer, self._remark = 0, ""
        self._answer: Cards = ()
        self._explanation: list[tuple[str, Ink]] = []

    @property
    def _choice(self) -> Cards:
        return self._puzzle.offered[self._offer] if self._view.must_pass else (self._arrow,)

    def _point(self, key: str) -> None:
        card = JUMPS[key](fan(self._view.hand), self._view.legal, self._arrow)
        self._arrow, self._remark = card or self._arrow, ""

    def _turn_offer(self, step: int) -> None:
        self._offer = (self._offer + step) % len(self._puzzle.choices)

    def _click(self, card: Card) -> None:
        if self._view.must_pass:
            self._turn_offer(1)
        elif not self._answer:
            self._arrow = card
            self._enter()

    def _enter(self) -> None:
        if self._answer:
            self._go_on()
            return
        try:
            self._view.check(self._choice)
        except IllegalMoveError as error:
            self._remark = wording.refusal(error)
        else:
            self._judge(self._choice)

    def _judge(self, answer: Cards) -> None:
        puzzle, is_right = self._puzzle, answer in self._puzzle.good
        self._answer, self._remark = answer, self._exercise.record(is_right)
        self._right += is_right
        good, bad = puzzle.pair(answer)
        self._explanation = [
            (lessons.judgement(puzzle, answer), Ink.BOLD if is_right else Ink.RED),
            (commentary.reason_for(self._view, good, bad, self._exercise.names), Ink.TEXT),
            *((line, Ink.FAINT) for line in lessons.outcomes(good, bad)),
        ]

    def _go_on(self) -> None:
        title, total = self._sitting.title, len(self._sitting.exercises)
        if self._number + 1 < total:
            self._turn_to(self._number + 1)
            return
        self.close()
        if total > 1:
            self.handheld.open(Message(self.handheld, title, [lessons.summary(self._right, total)]))

    def keys(self) -> Mapping[str, Action]:
        keys: dict[str, Action] = {"enter": self._enter, "space": self._enter, "escape": self.close}
        if TricksPage.has_news(self._view):
            tricks = partial(TricksPage, self.handheld, self._view, self._exercise.names)
            keys["l"] = lambda: self.handheld.open(tricks())
        if self._answer:
            return keys
        if not self._view.must_pass:
            return keys | {key: partial(self._point, key) for key in JUMPS}
        steps = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}
        return keys | {key: partial(self._turn_offer, step) for key, step in steps.items()}

    def buttons(self) -> list[Button]:
        return [
            Button("Enter", "Go on " if self._answer else "Answer", self._enter),
            Button("L", "Tricks so far", self.keys().get("l")),
            Button("Esc", "Back", self.close),
        ]

    def draw(self, lcd: Canvas) -> None:
        view, names, total = self._view, self._exercise.names, len(self._sitting.exercises)
        settings = replace(self.profile.settings, show_out=not view.must_pass, show_voids=True)
        shown = Shown(view, view.points, view.trick)
        shown.heading = f"{self._number + 1} of {total}" if total > 1 else "Puzzle"
        terms = [self._exercise.label]
        scene = Scene(self.handheld.layout, settings, shown, None, names, [""] * len(names), terms)
        scene.draw_table(lcd)
        status = (self._remark, Ink.BOLD) if self._remark else (self._status(), Ink.TEXT)
        if self._answer:
            scene.draw_cards(lcd, Selection(playable=sum(self._puzzle.good, ())), None)
            scene.draw_words(lcd, self._explanation, status)
        elif view.must_pass:
            route = wording.pass_route(view, names)
            question = f"Which is the best pass {route}?\n{wording.faces(fan(self._choice))}"
            scene.draw_cards(lcd, Selection(picked=self._choice), self._click)
            scene.ask(lcd, [(question, Ink.BOLD)], self._choice)
            scene.draw_words(lcd, [], status)
        else:
            scene.draw_cards(lcd, Selection(self._arrow, playable=view.legal), self._click)
            question = "Which card is best?"
            scene.draw_words(lcd, [(question, Ink.BOLD), (self._reminder(), Ink.TEXT)], status)

    def _reminder(self) -> str:
        """Of the cards passed, which are the only ones whose holder is known."""
        view = self._view
        held = [card for card in view.passed if card in view.out]
        name = shorten(self._exercise.names[view.receiver], 16)
        return f"{name} still has the {wording.faces(held)} that you passed." * bool(held)

    def _status(self) -> str:
        if self._answer:
            return "" if self.handheld.layout.is_upright else self._sitting.title
        if self._view.must_pass:
            how = "tap for another" if self.handheld.capabilities.touch else "← → shows the others"
            return f"Pass {self._offer + 1} of {len(self._puzzle.choices)}: {how}"
        return wording.prompt(self._view)
