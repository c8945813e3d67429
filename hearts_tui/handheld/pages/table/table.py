"""The card table: what can be done at it, and what it says to the player."""

from collections.abc import Mapping, Sequence
from functools import partial

from hearts_tui.app.playing import Playing
from hearts_tui.handheld.core.actions import Action, Offered
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.canvas import Callback
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import InkedText
from hearts_tui.handheld.pages.table import how_to_play
from hearts_tui.handheld.pages.table.aids import Aids, table_actions
from hearts_tui.handheld.pages.table.chooser import Chooser
from hearts_tui.handheld.pages.table.hint import Hint
from hearts_tui.handheld.table.backdrop import Face, Scene
from hearts_tui.handheld.table.pacing import Pacer
from hearts_tui.handheld.table.picture import TablePicture, Words
from hearts_tui.handheld.table.pointing import JUMPS
from hearts_tui.rules.house import Rules
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.table.events import Event, Turn
from hearts_tui.table.seat import Seat
from hearts_tui.text import narration, wording
from hearts_tui.text.moods import cast_at, mood

_ARROWS = {"left": "◀", "across": "▲", "right": "▶"}


class TablePage(Page):
    """The base of every card table.

    A subclass adds to it through `aside`, `seat_note`, `terms`, `shown` and its actions.
    """

    heading = ""
    """Words to show in place of the number of the hand."""
    has_lessons = False
    """Whether what `aside` says must be read, so that the cards make room for it."""
    layer, keeps_screen_awake = Layer.SCREEN, True

    def __init__(self, handheld: Handheld, seat: Seat) -> None:
        super().__init__(handheld)
        self.seat, self.playing = seat, Playing(self.profile, seat)
        self.pacer = Pacer(self, self, self.playing)
        self._picture, self.hint = TablePicture(), Hint(self, self.playing)
        self.chooser = Chooser(self, seat, self.pacer, self.hint)
        self._can_finish = False
        self._was_waiting = False
        """Whether the player was waiting for their turn when they last saw the table uncovered."""

    @property
    def rules(self) -> Rules:
        return self.seat.finished.rules

    @property
    def open_turn(self) -> Turn | None:
        return self.pacer.turn

    @property
    def standing_notice(self) -> str:
        """A notice of a turn that has come while a dialog covers the table."""
        has_come = self._was_waiting and self.pacer.turn
        return "Your turn" if has_come and self.handheld.top.layer is Layer.DIALOG else ""

    def aside(self) -> str:
        """Return any coaching or talk, to stand between the trick and the hand."""
        return ""

    def offers(self) -> list[Action]:
        """Return any buttons to stand beneath the question of what to pass."""
        return []

    def seat_note(self, seat: int) -> str:
        """Return a word or two to show beside the seat's name."""
        return ""

    def faces(self) -> Mapping[int, Face]:
        """Return the face of each seat that a member of the cast holds."""
        view, cast = self.pacer.shown.view, cast_at(self.seat.participants)
        return {
            seat: Face(name, mood(view, self.seat.finished, seat)) for seat, name in cast.items()
        }

    def terms(self) -> list[str]:
        """Return what kind of game this is, in a line or two of up to 18 columns.

        A table without a panel shows at most the first line.
        """
        return []

    def opened(self) -> None:
        self.pacer.start()

    def slept(self) -> None:
        """Hand any card chosen ahead to the seat, to be played while the player is away."""
        self.seat.preselect_card(self.chooser.held, self.chooser.early.chosen)

    def woken(self) -> None:
        self.seat.preselect_card(self.chooser.held, None)
        self.pacer.catch_up()

    def shown(self, event: Event) -> None:
        self.chooser.follow(event)
        if narration.was_stood_in(event):
            self.handheld.flash(narration.stood_in(event).removesuffix("."))
        self.handheld.redraw()

    def turn_opened(self, turn: Turn) -> None:
        self._can_finish = self.playing.can_finish
        self.chooser.begin_turn(turn)

    def _finish(self) -> None:
        self.playing.finish()
        self.chooser.leave_turn()

    def _undo(self) -> None:
        self.playing.undo()
        self.chooser.leave_turn()
        self.pacer.jump()

    def _look_back(self) -> None:
        from hearts_tui.handheld.pages.table.tricks import TricksPage

        self.handheld.open(TricksPage(self.handheld, self.pacer.shown.view, self.seat.names))

    def cursor_keys(self) -> Mapping[str, Callback]:
        jumps = {key: partial(self.chooser.point, key) for key in JUMPS}
        return {**jumps, "enter": self.chooser.enter, "space": self.chooser.space}

    def how_to_move(self) -> Sequence[tuple[str, str]]:
        if self.seat.number is None:
            return ()
        return how_to_play.BY_TOUCH if self.touch else how_to_play.WITH_KEYS

    def other_key(self, key: str) -> None:
        if self.pacer.turn is None:
            self.pacer.skip()
        elif key == "escape":
            self.chooser.remark = ""

    def refuse(self, action: Action) -> None:
        self.other_key(action.keys[0])
        super().refuse(action)

    def company_actions(self) -> list[Action]:
        """Return what can be done with the other people at the table."""
        return []

    def game_actions(self) -> list[Action]:
        """Return the ways to see the game as a whole, such as its scores."""
        return []

    def exit_actions(self) -> list[Action]:
        return [self.handheld.shortcuts.quit]

    def lent_actions(self) -> list[Action]:
        return [*self.company_actions(), *self.game_actions()]

    def actions(self) -> list[Action]:
        hint, undo, last, finish = self._aids()
        return [
            *self._answers(),
            self.handheld.shortcuts.help,
            hint,
            undo,
            *self.company_actions(),
            last,
            *self.game_actions(),
            finish,
            *self.exit_actions(),
        ]

    def _aids(self) -> tuple[Action, Action, Action, Action]:
        return table_actions(
            self.playing,
            self.pacer,
            Aids(self.chooser.ask_hint, self._undo, self._look_back, self._finish),
            can_finish=self._can_finish,
            touch=self.touch,
        )

    def _answers(self) -> list[Action]:
        """Return Back and Pass once three cards are picked. Until then, Esc takes one back."""
        chooser = self.chooser
        back = Action("Esc", "Back", chooser.take_back, offered=Offered.ON_LCD)
        if chooser.has_picked_all and self.pacer.turn:
            return [back, Action("Enter", "Pass", chooser.enter, offered=Offered.ON_LCD)]
        has_begun = chooser.picked or chooser.early.aimed
        return [back._replace(offered=Offered.BY_KEY)] if has_begun else []

    def draw(self, lcd: Lcd) -> None:
        turn, chooser = self.pacer.turn, self.chooser
        if self.handheld.top is self:
            self._was_waiting = turn is None
        lcd.on_click(lcd.box, self.pacer.skip if turn is None else lambda: None)
        candidates = self._aids() if self._can_finish else self._answers()
        on_lcd = [action for action in candidates if action.offered is Offered.ON_LCD]
        is_passing = bool(turn and turn.view.must_pass)
        prompt = chooser.early.status(touch=self.touch) or self._status()
        is_call = turn and not is_passing  # a turn to play must catch the eye
        tally = "" if chooser.has_picked_all else f"{len(chooser.picked)} of 3 picked"
        words = Words(
            self.hint.texts or [(self.aside(), Ink.TEXT)],
            (chooser.remark, Ink.BOLD)
            if chooser.remark
            else (prompt, Ink.INVERSE if is_call else Ink.TEXT),
            self._question() if is_passing else (),
            keys="← → and Enter"
            if is_call and not self.touch and self.handheld.top is self
            else "",
            tally=tally if is_passing else "",
            answers=on_lcd or self.offers() if is_passing else (),
            offer=next(iter(on_lcd), None) if not is_passing else None,
            is_busy=self.pacer.busy or self.hint.is_awaited,
            must_be_read=bool(self.hint.advice) or self.has_lessons,
        )
        self.draw_with(lcd, words)

    def draw_with(self, lcd: Lcd, words: Words) -> None:
        """Draw the table as it stands, with these words."""
        pacer, names = self.pacer, self.seat.names
        pacer.shown.heading = self.heading
        scene = Scene(
            self.playing.settings,
            pacer.shown,
            names,
            self.terms(),
            self.handheld.capabilities,
            pacer.movement,
            {seat: self.seat_note(seat) for seat in range(len(names))},
            self.faces(),
            [seat for seat, holder in enumerate(self.seat.participants) if holder.person],
            shows_past=self.seat.conditions.aids,
        )
        words = words._replace(keeps_room=self.has_lessons)
        self._picture.draw(lcd, scene, self.chooser.selection, words, self.chooser.tap)

    def _question(self) -> list[InkedText]:
        view = self.pacer.shown.view
        route = f"to {self.seat.names[view.receiver]}"
        if self.chooser.has_picked_all:
            cards = self.chooser.fanned(self.chooser.picked)
            return [(f"Pass {wording.faces(cards)} {route}?", Ink.BOLD)]
        return [(f"{_ARROWS[view.direction]} Pass 3 cards {route}", Ink.BOLD)]

    def _status(self) -> str:
        shown, turn, chooser = self.pacer.shown, self.pacer.turn, self.chooser
        if self.handheld.top is not self and self.standing_notice:
            return ""
        if turn is None:
            seat, is_waiting = shown.view.turn, shown.trick and shown.trick.is_complete
            if is_waiting or seat is None or seat == self.seat.number:
                return ""
            return f"{self.seat.names[seat]} to play"
        if self.handheld.top is not self:
            return "Your turn"
        if chooser.has_picked_all and self.touch:
            return "Tap Pass to give these away"
        if turn.view.must_pass and self.touch:
            left = PASS_SIZE - len(chooser.picked)
            return f"Tap {left} more" if chooser.picked else "Tap the cards to give away"
        if chooser.has_picked_all:
            return "Enter passes these three; Esc puts the last one back"
        if turn.view.must_pass:
            return "← → move the arrow; Enter picks a card or puts it back"
        if chooser.raised and self.touch:
            return f"Tap the {chooser.raised.face} again to play it"
        if self._can_finish:
            return "Your turn, but the hand is decided"
        return wording.instruction(turn.view, "tap" if self.touch else "play")
