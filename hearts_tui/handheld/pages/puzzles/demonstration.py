"""The wrong answer played out with every hand open, a trick at a time; and then the right one."""

import asyncio
from collections.abc import Mapping

from hearts_tui.app.after_answer import Demonstration, Stage
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import lines_of
from hearts_tui.handheld.review.hands import draw_step
from hearts_tui.handheld.review.regions import demonstration_regions
from hearts_tui.handheld.table.hand import HandOrder
from hearts_tui.handheld.table.pacing import PACES
from hearts_tui.text import examples, wording


class DemonstrationPage(Page):
    layer = Layer.SCREEN

    def __init__(self, handheld: Handheld, shown: Demonstration) -> None:
        super().__init__(handheld)
        self._shown, self._line = shown, shown.wrong
        self._number = self._card = 0
        self._dealing: asyncio.Task[None] | None = None

    @property
    def _stage(self) -> Stage:
        return self._line.stages[self._number]

    @property
    def _is_at_last(self) -> bool:
        return self._number + 1 == len(self._line.stages)

    def opened(self) -> None:
        self._go_to(0)

    def _go_to(self, number: int) -> None:
        if self._dealing:
            self._dealing.cancel()
        self._number, pause = number, PACES[self.profile.settings.speed].card
        self._card = 0 if pause else len(self._stage.steps) - 1
        self._dealing = self.handheld.start(self._play_cards(pause), self)
        self.handheld.device.announce(self._words())

    async def _play_cards(self, pause: float) -> None:
        while self._card + 1 < len(self._stage.steps):
            await asyncio.sleep(pause)
            self._card += 1
            self.handheld.redraw()

    def _go_on(self) -> None:
        if not self._is_at_last:
            self._go_to(self._number + 1)
        elif self._line is self._shown.wrong:
            self._switch()
        else:
            self.close()

    def _go_back(self) -> None:
        self._go_to(max(self._number - 1, 0))

    def _switch(self) -> None:
        wrong, right, _ = self._shown
        self._line = right if self._line is wrong else wrong
        self._go_to(0)

    def cursor_keys(self) -> Mapping[str, Callback]:
        return dict.fromkeys(("left", "up"), self._go_back)

    def actions(self) -> list[Action]:
        return [
            Action(
                "Enter", "Go on", self._go_on, also=("space", "right", "down"), about="Next trick"
            ),
            Action("O", "Other move", self._switch, about="Show what the other move leads to"),
            *super().actions(),
        ]

    def _words(self) -> str:
        wrong, right, _ = self._shown
        if not self._is_at_last:
            return self._stage.words if self._number else f"{examples.OPENING} {self._stage.words}"
        other = right if self._line is wrong else wrong
        return f"{self._stage.words}\n{self._line.result} {other.result}"

    def draw(self, lcd: Lcd) -> None:
        step, words = self._stage.steps[self._card], self._words()
        verdict = "Wrong" if self._line is self._shown.wrong else "Right"
        title = f"{verdict} move: {wording.faces(self._line.cards)}, {step.moment}"
        room = art.title_bar(lcd, title)
        needed = len(lines_of(words, room.width - 2 * lcd.layout.text_margin))
        table, rule, foot = demonstration_regions(lcd.layout, room, step.after.rules, needed)
        lcd.on_click(lcd.box, self._go_on)
        draw_step(lcd, table, step, self._shown.names, HandOrder.of(self.profile.settings))
        lcd.fill(rule, "─", Ink.SHADOW)
        with lcd.region("words", foot):
            lcd.paragraph(foot, words if step is self._stage.steps[-1] else "")
