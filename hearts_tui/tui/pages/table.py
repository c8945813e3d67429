"""The card table: the player's keys and clicks, and what they do to the game."""

import asyncio
from collections.abc import Mapping
from functools import partial

from hearts_tui.coach.analysis import Hint
from hearts_tui.players.neural.weights import WeightsError
from hearts_tui.players.thinking import Stop
from hearts_tui.rules.cards import Card, Cards
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.table.events import Event, Kind, Turn
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording
from hearts_tui.text.commentary import advice
from hearts_tui.tui import table_picture as picture
from hearts_tui.tui.bezel import Button
from hearts_tui.tui.canvas import Action, Box, Canvas, wrap
from hearts_tui.tui.handheld import WHOLE_LCD, Handheld, Page, in_thread
from hearts_tui.tui.pacing import Pacer
from hearts_tui.tui.pages.last_trick import LastTrick
from hearts_tui.tui.themes import Ink

_TO_FIRST = ("home", "ctrl+left", "alt+left", "<")
_TO_LAST = ("end", "ctrl+right", "alt+right", ">")
_BUTTONS = {"h": "Hint", "u": "Undo", "l": "Last", "s": "Scores", "f": "Finish", "r": "Review"}
_ARROWS = {"left": "◀", "across": "▲", "right": "▶"}


class TablePage(Page):
    fills_lcd = stays = True

    def __init__(self, handheld: Handheld, seat: Seat) -> None:
        super().__init__(handheld)
        self.seat = seat
        self.pacer = Pacer(self, self, seat)
        self._arrow: Card | None = None
        self.picked: Cards = ()
        self._advice = self._remark = ""
        self._hinting: asyncio.Task[None] | None = None

    @property
    def rules(self) -> Rules:
        return self.seat.view.rules

    def opened(self) -> None:
        self.pacer.start()

    def shown(self, event: Event) -> None:
        if event.kind is Kind.TAKEN_BACK:
            self._arrow, self._remark = (
                event.cards[0],
                f"You took back {wording.faces(event.cards)}.",
            )
        elif not self.pacer.turn:
            self._leave_turn()
        self.handheld.redraw()

    def _finish(self) -> None:
        if self._can_finish:
            self._leave_turn()
            self.seat.finish()

    def _leave_turn(self) -> None:
        if self._hinting:
            self._hinting.cancel()
        self.picked, self._advice, self._remark, self._hinting = (), "", "", None
        self.pacer.turn = None

    def turn_opened(self, turn: Turn) -> None:
        """The arrow stays on its card if that is legal, or else goes to the nearest that is."""
        view = turn.view
        if view.must_pass or self._arrow is None:
            self._arrow = next(card for card in picture.fan(view.hand) if card in view.legal)
        cards = picture.fan(tuple({*view.hand, self._arrow}))
        here = cards.index(self._arrow)
        self._arrow = min(view.legal, key=lambda card: abs(cards.index(card) - here))

    def _point(self, step: int | None, end: int = 0) -> None:
        if self.pacer.turn and self._arrow:
            cards = picture.fan(self.pacer.turn.view.hand)
            self._arrow = cards[
                end if step is None else (cards.index(self._arrow) + step) % len(cards)
            ]
            self._remark = ""
            self.pacer.note_attention()
        else:
            self.pacer.skip()

    def _touch(self, card: Card | None, *, plays: bool = True) -> None:
        """Enter, Space or a click on a card."""
        turn = self.pacer.turn
        if turn is None or card is None:
            self.pacer.skip()
        elif turn.view.must_pass:
            self._pick(card)
        elif plays and self.pacer.is_stray_press():
            self._remark = "Your turn. That press was too quick to count: press again to play."
        elif plays:
            self._arrow = card
            self._submit(turn, (card,))

    def _pick(self, card: Card) -> None:
        self._arrow, self._remark = card, ""
        if card in self.picked:
            self.picked = tuple(other for other in self.picked if other != card)
        elif len(self.picked) < PASS_SIZE:
            self.picked += (card,)
        else:
            self._remark = "You have picked three. Put one back first."

    def _enter(self) -> None:
        if self._confirming and self.pacer.turn:
            self._submit(self.pacer.turn, self.picked)
        else:
            self._touch(self._arrow)

    def go_back(self) -> None:
        self.picked, self._remark = self.picked[:-1], ""
        self.other_key("escape")

    @property
    def _confirming(self) -> bool:
        return len(self.picked) == PASS_SIZE

    def _submit(self, turn: Turn, cards: Cards) -> None:
        try:
            self.seat.move(turn, cards)
        except IllegalMoveError as error:
            self._remark = wording.refusal(error)
        else:
            self._leave_turn()

    def _undo(self) -> None:
        self._leave_turn()
        self.seat.undo()
        self.pacer.jump()

    def _ask_hint(self) -> None:
        if self.pacer.turn and not self._hinting:
            self._hinting = self.handheld.start(self._hint(self.pacer.turn), self)

    async def _hint(self, turn: Turn) -> None:
        def ask(stop: Stop) -> Hint:
            from hearts_tui.coach.hints import hint

            return hint(turn.view, stop)

        try:
            given = await in_thread(ask)
        except WeightsError as error:
            self.profile.notices.append(wording.sentence(error))
        else:
            self.seat.mark_assisted()
            self.pacer.note_attention()
            self._advice, self._remark = advice(turn.view, given, self.seat.terms.names)
            self._arrow, self.picked = given.cards[-1], given.cards * turn.view.must_pass
        self._hinting = None
        self.handheld.redraw()

    def commands(self) -> dict[str, Action]:
        """Those that would do something just now, by their keys."""
        view, turn = self.pacer.shown.view, self.pacer.turn
        commands: dict[str, Action | None] = {
            "h": turn and self._ask_hint,
            "u": self._undo if self.seat.can_undo else None,
            "l": self._look_back if LastTrick.has_news(view) else None,
            "f": self._finish if turn and self._can_finish else None,
        }
        return {key: action for key, action in commands.items() if action}

    @property
    def _can_finish(self) -> bool:
        return self.pacer.shown.view.is_decided and len(self.pacer.shown.view.hand) > 1

    def _look_back(self) -> None:
        self.handheld.open(LastTrick(self.handheld, self.pacer.shown.view, self.seat.terms.names))

    def keys(self) -> Mapping[str, Action]:
        return {
            "left": partial(self._point, -1),
            "right": partial(self._point, 1),
            **dict.fromkeys(_TO_FIRST, partial(self._point, None, 0)),
            **dict.fromkeys(_TO_LAST, partial(self._point, None, -1)),
            "enter": self._enter,
            "space": partial(self._touch, self._arrow, plays=False),
            "escape": self.go_back,
            **self.commands(),
        }

    def other_key(self, key: str) -> None:
        if self.pacer.turn is None:
            self.pacer.skip()
        elif excuse := _EXCUSES.get(key):
            self.handheld.flash(excuse)

    def buttons(self) -> list[Button]:
        commands, shortcuts = self.commands(), self.handheld.shortcuts
        if "f" in commands:
            del commands["h"]
        return [
            Button("?", "Help", shortcuts["?"]),
            Button("Q", "Quit", shortcuts["q"]),
            *(Button(k.upper(), _BUTTONS[k], commands[k]) for k in "srluhf" if k in commands),
        ]

    def draw(self, lcd: Canvas) -> None:
        shown, turn, names = self.pacer.shown, self.pacer.turn, self.seat.terms.names
        view = shown.view
        lcd.on_click(WHOLE_LCD, partial(self._touch, None) if turn is None else lambda: None)
        picture.draw_table(lcd, shown, names)
        lcd.centre(picture.FELT.middle, picture.BANNER_ROW - view.must_pass, self._advice, Ink.BOLD)
        if turn and view.must_pass:
            self._draw_pass(lcd)
        legal = turn.view.legal if turn and self.profile.settings.grey_cards else view.hand
        grey = tuple(card for card in view.hand if card not in legal)
        picture.draw_hand(
            lcd, view, picture.Selection(turn and self._arrow, self.picked, grey), self._touch
        )
        self.draw_terms(lcd, picture.SIDEBAR._replace(y=15, height=2))
        picture.draw_trick(lcd, shown)
        self._draw_status(lcd)

    def draw_terms(self, lcd: Canvas, box: Box) -> None:
        """What kind of game this is, at the foot of the sidebar."""
        raise NotImplementedError

    def _draw_pass(self, lcd: Canvas) -> None:
        view, middle = self.pacer.shown.view, picture.FELT.middle
        route = wording.pass_route(view, self.seat.terms.names)
        if not self._confirming:
            lcd.centre(middle, 5, f"{_ARROWS[view.direction]} Pass 3 cards {route}", Ink.BOLD)
            lcd.centre(middle, 7, f"{len(self.picked)} of 3 picked", Ink.FAINT)
            return
        lcd.centre(middle, 5, f"Pass {wording.faces(picture.fan(self.picked))} {route}?", Ink.BOLD)
        for x, label, action in (
            (-12, " Esc Back ", self.go_back),
            (0, " Enter Pass ", self._enter),
        ):
            lcd.write(middle + x, 7, label, Ink.INVERSE)
            lcd.on_click(Box(middle + x, 7, len(label)), action)

    def _draw_status(self, lcd: Canvas) -> None:
        x = 1
        if self.pacer.busy or self._hinting:
            x = lcd.write(0, lcd.height - 1, " Busy ", Ink.INVERSE) + 1
        lines = wrap(self._remark or self._status(), lcd.width - 1 - x)
        for y, line in enumerate(lines, lcd.height - len(lines)):
            lcd.fill(Box(x, y, lcd.width))
            lcd.prose(x, y, line, Ink.BOLD if self._remark else Ink.TEXT)

    def _status(self) -> str:
        shown, turn = self.pacer.shown, self.pacer.turn
        if turn is None:
            seat, waiting = shown.view.turn, shown.trick and shown.trick.is_complete
            return (
                ""
                if waiting or seat in (None, self.seat.number)
                else f"{self.seat.terms.names[seat or 0]} to play"
            )
        if self._confirming:
            return "Enter passes these three; Esc puts the last one back"
        if turn.view.must_pass:
            return "← → move the arrow; Enter picks a card or puts it back"
        settled = ". The hand is decided: F finishes it" * self._can_finish
        return wording.prompt(turn.view) + settled


_EXCUSES = {
    "u": "There is no move to take back",
    "l": "No trick has been played yet",
    "r": "There is no finished hand to review yet",
    "f": "The hand is not decided yet",
}
