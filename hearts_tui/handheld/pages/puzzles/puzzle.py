"""Puzzles, drills and mistakes tried again: one position at a time, and then the reason."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from hearts_tui.app.after_answer import demonstration, play_on
from hearts_tui.app.learn.puzzles import Origin, PuzzleRun
from hearts_tui.handheld.core.actions import Action, Offered, unless
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import shorten
from hearts_tui.handheld.pages.busy import after_waiting
from hearts_tui.handheld.pages.dialog import Message
from hearts_tui.handheld.pages.puzzles.demonstration import DemonstrationPage
from hearts_tui.handheld.pages.table.aids import has_news
from hearts_tui.handheld.pages.table.practice import PracticeTable
from hearts_tui.handheld.pages.table.tricks import TricksPage
from hearts_tui.handheld.table.backdrop import Scene
from hearts_tui.handheld.table.hand import HandOrder, Selection, fan
from hearts_tui.handheld.table.picture import TablePicture, Words
from hearts_tui.handheld.table.pointing import JUMPS
from hearts_tui.handheld.table.shown import Shown
from hearts_tui.rules.cards import Card, Cards
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.text import wording


class PuzzlePage(Page):
    """A run of puzzles, one at a time.

    Nobody watched the earlier tricks, so the cards still out and the voids always show. `review`
    opens the hand that a drill came from.
    """

    layer = Layer.SCREEN

    def __init__(
        self, handheld: Handheld, run: PuzzleRun, review: Callable[[Origin], None] | None = None
    ) -> None:
        super().__init__(handheld)
        self._run, self._review, self._picture = run, review, TablePicture()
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

    def _show_offer_with(self, card: Card) -> None:
        """Show the next pass that holds this card, or just the next if no other does."""
        offered = self._puzzle.offered
        steps = (
            n for n in range(1, len(offered)) if card in offered[(self._offer + n) % len(offered)]
        )
        self._turn_offer(next(steps, 1))

    def _click(self, card: Card) -> None:
        if self._view.must_pass:
            self._show_offer_with(card)
        else:
            is_first_tap = self.touch and card != self._raised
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

    def _practise(self) -> None:
        handheld, work = self.handheld, partial(play_on, self.profile, self._run)
        after_waiting(handheld, work, lambda seat: handheld.open(PracticeTable(handheld, seat)))

    def _show_tricks(self) -> None:
        self.handheld.open(TricksPage(self.handheld, self._view, self._exercise.names))

    def cursor_keys(self) -> Mapping[str, Callback]:
        if self._run.verdict:
            return {}
        if self._view.must_pass:
            return dict.fromkeys(("left", "up"), partial(self._turn_offer, -1))
        return {key: partial(self._point, key) for key in JUMPS}

    def how_to_move(self) -> Sequence[tuple[str, str]]:
        if self._run.verdict or self._view.must_pass:
            return ()
        return (("A card", "Tap it to choose it") if self.touch else ("← →", "Move the arrow"),)

    @property
    def _shown_arrow(self) -> Card | None:
        """The card under the arrow. By touch there is none until a card is tapped."""
        return self._raised if self.touch else self._arrow

    @property
    def _another(self) -> Action:
        turn = partial(self._turn_offer, 1)
        return Action("→", "Another", turn, also=("down", "tab"), about="Show another pass")

    def actions(self) -> list[Action]:
        has_tricks, verdict = has_news(self._view), self._run.verdict
        tricks = Action(
            "L",
            "Tricks so far",
            self._show_tricks,
            unless(has_tricks, "No trick has been played yet"),
            offered=Offered.IN_MENU if verdict else Offered.ON_CASE,
            menu="View",
            about="Show the tricks so far, and the pass",
            gives_way=1,
        )
        if verdict:
            return [*self._after_answer(), tricks, *super().actions()]
        why_not = unless(self._view.must_pass or self._shown_arrow, "Tap a card first")
        answer = Action(
            "Enter", "Answer", self._enter, why_not, also=("space",), about="Give your answer"
        )
        return [answer, self._another if self._view.must_pass else tricks, *super().actions()]

    def _after_answer(self) -> list[Action]:
        actions = [
            Action("Enter", "Next", self._enter, also=("space",), about="Go on to the next puzzle"),
            Action("W", "Watch", self._watch, about="Watch the wrong move and the right one"),
            Action("P", "Practise", self._practise, about="Play on from here. It does not count"),
        ]
        if self._review and (origin := self._exercise.origin):
            review = partial(self._review, origin)
            actions.append(Action("R", "Review", review, about="Open the hand that this came from"))
        return actions

    def draw(self, lcd: Lcd) -> None:
        view, names, total = self._view, self._exercise.names, self._run.total
        settings = replace(self.profile.settings, show_out=not view.must_pass, show_voids=True)
        shown = Shown(view, view.points, view.trick)
        shown.heading = f"{self._run.number + 1} of {total}" if total > 1 else "Puzzle"
        scene = Scene(settings, shown, names, [self._exercise.label], self.handheld.capabilities)
        prompt = (self._remark, Ink.BOLD) if self._remark else (self._status(), Ink.TEXT)
        words = Words(prompt=prompt, must_be_read=True)
        if verdict := self._run.verdict:
            texts = [
                (verdict.judgement, Ink.BOLD if verdict.is_right else Ink.RED),
                (verdict.reason, Ink.TEXT),
                *((line, Ink.FAINT) for line in verdict.outcomes),
            ]
            selection = Selection(playable=sum(self._puzzle.good, ()))
            self._picture.draw(
                lcd, scene, selection, words._replace(texts=texts, title=self._run.title)
            )
        elif view.must_pass:
            route = wording.pass_route(view, names)
            question = f"Which is the best pass {route}?\n{wording.faces(fan(self._choice))}"
            words = words._replace(question=[(question, Ink.BOLD)])
            self._picture.draw(lcd, scene, Selection(picked=self._choice), words, self._click)
        else:
            texts = [("Which card is best?", Ink.BOLD), (self._reminder(), Ink.TEXT)]
            selection = Selection(self._shown_arrow, playable=view.legal)
            self._picture.draw(lcd, scene, selection, words._replace(texts=texts), self._click)

    def _reminder(self) -> str:
        """Return a reminder of the passed cards still out, the only ones with a known holder."""
        view = self._view
        held = [card for card in view.passed if card in view.out]
        name = shorten(self._exercise.names[view.receiver], 16)
        return f"{name} still has the {wording.faces(held)} that you passed." if held else ""

    def _status(self) -> str:
        if self._run.verdict:
            return ""
        if self._view.must_pass:
            how = self._another.instruction(touch=self.touch)
            return f"Choice {self._offer + 1} of {len(self._puzzle.choices)}. {how} for the next"
        return wording.instruction(self._view, "tap" if self.touch else "play")
