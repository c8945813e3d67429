"""Puzzles, drills and mistakes tried again: one position at a time, and then the reason."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from hearts_tui.app.after_answer import demonstration, play_on
from hearts_tui.app.learn.puzzles import Origin, PuzzleRun
from hearts_tui.handheld.core.canvas import Action, Canvas, shorten
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Layer, Page
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.handheld.pages.busy import after_waiting
from hearts_tui.handheld.pages.dialog import Message
from hearts_tui.handheld.pages.puzzles.demonstration import DemonstrationPage
from hearts_tui.handheld.pages.table.practice import PracticeTable
from hearts_tui.handheld.pages.table.tricks import TricksPage
from hearts_tui.handheld.table.cards import HandOrder, Selection, fan
from hearts_tui.handheld.table.picture import Scene
from hearts_tui.handheld.table.pointing import JUMPS
from hearts_tui.handheld.table.trick import Shown
from hearts_tui.rules.cards import Card, Cards
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.text import wording


class PuzzlePage(Page):
    """Nobody watched the earlier tricks, so the cards still out and the voids always show.

    `review` opens the hand that a drill came from.
    """

    layer = Layer.SCREEN

    def __init__(
        self, handheld: Handheld, run: PuzzleRun, review: Callable[[Origin], None] | None = None
    ) -> None:
        super().__init__(handheld)
        self._run, self._review = run, review
        self._set_up()

    @property
    def rules(self) -> Rules:
        return self._view.rules

    def _set_up(self) -> None:
        self._exercise = self._run.exercise
        self._puzzle, self._view = self._exercise.puzzle, self._exercise.puzzle.view
        self._arrow = next(card for card in self._hand if card in self._view.legal)
        self._offer, self._remark = 0, ""
        self._raised: Card | None = None

    @property
    def _hand(self) -> Cards:
        return fan(self._view.hand, HandOrder.of(self.profile.settings))

    @property
    def _choice(self) -> Cards:
        return self._puzzle.offered[self._offer] if self._view.must_pass else (self._arrow,)

    def _point(self, key: str) -> None:
        card = JUMPS[key](self._hand, self._view.legal, self._arrow)
        self._arrow, self._remark = card or self._arrow, ""

    def _turn_offer(self, step: int) -> None:
        self._offer = (self._offer + step) % len(self._puzzle.choices)

    def _click(self, card: Card) -> None:
        if self._view.must_pass:
            self._turn_offer(1)
        elif not self._run.verdict:
            is_first_tap = self.handheld.capabilities.touch and card != self._raised
            self._arrow = self._raised = card
            if not is_first_tap:
                self._enter()

    def _enter(self) -> None:
        if self._run.verdict:
            self._go_on()
            return
        try:
            verdict = self._run.answer(self._choice)
        except IllegalMoveError as error:
            self._remark = wording.refusal(error)
        else:
            self._remark = verdict.news
            self.handheld.device.announce(f"{verdict.judgement} {verdict.reason}")

    def _go_on(self) -> None:
        run = self._run
        if not run.is_at_last:
            run.go_on()
            self._set_up()
            return
        self.close()
        if run.summary:
            self.handheld.open(Message(self.handheld, run.title, [run.summary]))

    def _watch(self) -> None:
        handheld, work = self.handheld, partial(demonstration, self.profile, self._run)
        after_waiting(
            handheld, work, lambda shown: handheld.open(DemonstrationPage(handheld, shown))
        )

    def _play_on(self) -> None:
        handheld, work = self.handheld, partial(play_on, self.profile, self._run)
        after_waiting(handheld, work, lambda seat: handheld.open(PracticeTable(handheld, seat)))

    def _after_answer(self) -> list[Button]:
        buttons = [Button("W", "Watch", self._watch), Button("P", "Play on", self._play_on)]
        if self._review and (origin := self._exercise.origin):
            buttons.append(Button("R", "Review", partial(self._review, origin)))
        return buttons

    def keys(self) -> Mapping[str, Action]:
        keys: dict[str, Action] = {"enter": self._enter, "space": self._enter, "escape": self.close}
        if TricksPage.has_news(self._view):
            tricks = partial(TricksPage, self.handheld, self._view, self._exercise.names)
            keys["l"] = lambda: self.handheld.open(tricks())
        if self._run.verdict:
            return keys | {b.key.lower(): b.action for b in self._after_answer() if b.action}
        if not self._view.must_pass:
            return keys | {key: partial(self._point, key) for key in JUMPS}
        steps = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}
        return keys | {key: partial(self._turn_offer, step) for key, step in steps.items()}

    @property
    def _shown_arrow(self) -> Card | None:
        """By touch there is none until a card is tapped."""
        return self._raised if self.handheld.capabilities.touch else self._arrow

    def buttons(self) -> list[Button]:
        back = Button("Esc", "Back", self.close)
        if self._run.verdict:
            return [Button("Enter", "Next", self._enter), *self._after_answer(), back]
        is_ready = self._view.must_pass or self._shown_arrow
        answer = Button("Enter", "Answer", self._enter if is_ready else None)
        return [answer, Button("L", "Tricks so far", self.keys().get("l")), back]

    def draw(self, lcd: Canvas) -> None:
        view, names, total = self._view, self._exercise.names, self._run.total
        settings = replace(self.profile.settings, show_out=not view.must_pass, show_voids=True)
        shown = Shown(view, view.points, view.trick)
        shown.heading = f"{self._run.number + 1} of {total}" if total > 1 else "Puzzle"
        terms = [self._exercise.label]
        scene = Scene(self.handheld.layout, settings, shown, None, names, [""] * len(names), terms)
        scene.draw_table(lcd)
        status = (self._remark, Ink.BOLD) if self._remark else (self._status(), Ink.TEXT)
        if verdict := self._run.verdict:
            explanation = [
                (verdict.judgement, Ink.BOLD if verdict.is_right else Ink.RED),
                (verdict.reason, Ink.TEXT),
                *((line, Ink.FAINT) for line in verdict.outcomes),
            ]
            scene.draw_cards(lcd, Selection(playable=sum(self._puzzle.good, ())), None)
            scene.draw_words(lcd, explanation, status)
        elif view.must_pass:
            route = wording.pass_route(view, names)
            question = f"Which is the best pass {route}?\n{wording.faces(fan(self._choice))}"
            scene.draw_cards(lcd, Selection(picked=self._choice), self._click)
            scene.ask(lcd, [(question, Ink.BOLD)], self._choice)
            scene.draw_words(lcd, [], status)
        else:
            scene.draw_cards(lcd, Selection(self._shown_arrow, playable=view.legal), self._click)
            question = "Which card is best?"
            scene.draw_words(lcd, [(question, Ink.BOLD), (self._reminder(), Ink.TEXT)], status)

    def _reminder(self) -> str:
        """Of the cards passed, which are the only ones whose holder is known."""
        view = self._view
        held = [card for card in view.passed if card in view.out]
        name = shorten(self._exercise.names[view.receiver], 16)
        return f"{name} still has the {wording.faces(held)} that you passed." if held else ""

    def _status(self) -> str:
        if self._run.verdict:
            return "" if self.handheld.layout.is_upright else self._run.title
        if self._view.must_pass:
            how = "tap for another" if self.handheld.capabilities.touch else "← → shows the others"
            return f"Pass {self._offer + 1} of {len(self._puzzle.choices)}: {how}"
        return wording.prompt(self._view)
