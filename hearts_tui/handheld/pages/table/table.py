"""The card table: the player's keys and clicks, and what they do to the game."""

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
from hearts_tui.handheld.pages.table.hint import Hint
from hearts_tui.handheld.table.backdrop import Face, Scene
from hearts_tui.handheld.table.early_card import EarlyCard
from hearts_tui.handheld.table.hand import HandOrder, Selection, fan
from hearts_tui.handheld.table.pacing import Pacer
from hearts_tui.handheld.table.picture import TablePicture, Words
from hearts_tui.handheld.table.pointing import JUMPS, RANK_KEYS
from hearts_tui.rules.cards import RANK_WORDS, Card, Cards
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.tricks import complete_tricks
from hearts_tui.table.events import Event, Kind, Turn
from hearts_tui.table.seat import Seat
from hearts_tui.text import narration, wording

_ARROWS = {"left": "◀", "across": "▲", "right": "▶"}


class TablePage(Page):
    """The base of every card table.

    A subclass adds to it through `aside`, `seat_note`, `terms`, `shown` and its actions.
    """

    heading = ""
    """Words to show in place of the number of the hand."""
    has_lessons = False
    """Whether what `aside` says must be read, so that the cards make room for it."""
    layer = Layer.SCREEN

    def __init__(self, handheld: Handheld, seat: Seat) -> None:
        super().__init__(handheld)
        self.seat, self.playing = seat, Playing(self.profile, seat)
        self.pacer = Pacer(self, self, self.playing)
        self._picture, self.hint = TablePicture(), Hint(self, self.playing)
        self._arrow: Card | None = None
        self._raised: Card | None = None
        """The card that a first tap has raised. A second tap plays it."""
        self._early, self._can_finish = EarlyCard(), False
        self.picked: Cards = ()
        self._remark = ""
        """Why the last key did nothing, or what it took back. It replaces the prompt."""
        self._is_overtaken = False
        """Whether a stand-in made the last move, so the next press may be meant for that turn."""
        self._was_waiting = False
        """Whether the player was waiting for their turn when they last saw the table uncovered."""
        self._held: Cards = ()
        """The hand that the picks and the early card were chosen from."""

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

    def seat_note(self, seat: int) -> str:
        """Return a word or two to show beside the seat's name."""
        return ""

    def faces(self) -> Mapping[int, Face]:
        """Return the face of each seat that a member of the cast holds."""
        seats, shown = self.seat.participants, self.playing.expressions(self.pacer.shown.view)
        return {seat: Face(seats[seat].opponent.character, shown[seat].mood) for seat in shown}

    def terms(self) -> list[str]:
        """Return what kind of game this is, in a line or two of up to 18 columns.

        A table without a panel shows at most the first line.
        """
        return []

    def opened(self) -> None:
        self.pacer.start()

    def slept(self) -> None:
        """Hand any card chosen ahead to the seat, to be played while the player is away."""
        self.seat.preselect_card(self._held, self._early.chosen)

    def woken(self) -> None:
        self.seat.preselect_card(self._held, None)
        self.pacer.catch_up()

    def _follow_hand(self, hand: Cards) -> None:
        """Forget every choice and hint if the cards in the hand have changed."""
        if hand != self._held:
            self._held, self._early, self.picked, self._raised = hand, EarlyCard(), (), None
            self._remark = ""
            self.hint.drop()

    def shown(self, event: Event) -> None:
        self._follow_hand(event.view.hand)
        if event.kind is Kind.TAKEN_BACK:
            self._early, self._arrow = EarlyCard(), event.cards[0]
            self._remark = f"You took back {wording.faces(event.cards)}."
        elif not self.pacer.turn:
            self._leave_turn()
        if narration.was_stood_in(event):
            self._is_overtaken = True
            self.handheld.flash(narration.stood_in(event).removesuffix("."))
        self.handheld.redraw()

    def _finish(self) -> None:
        self.playing.finish()
        self._leave_turn()

    def _leave_turn(self) -> None:
        self.hint.drop()
        self.picked, self._remark = (), ""
        self.pacer.turn = self._raised = None

    def _fan(self, cards: Cards) -> Cards:
        return fan(cards, HandOrder.of(self.profile.settings))

    def _nearest(self, hand: Cards, among: Cards) -> Card:
        """Return the card of `among` that is nearest to the arrow, which may be its own."""
        arrow = self._arrow or self._fan(hand)[0]
        cards = self._fan(tuple({*hand, arrow}))
        return min(among, key=lambda card: abs(cards.index(card) - cards.index(arrow)))

    def turn_opened(self, turn: Turn) -> None:
        """Play any card chosen ahead if it is legal, or else move the arrow to a legal one."""
        self._follow_hand(turn.view.hand)
        view, early, self._early = turn.view, self._early, EarlyCard()
        self._can_finish = self.playing.can_finish
        self._arrow = None if view.must_pass else early.aimed or self._arrow
        self._arrow = self._nearest(view.hand, view.legal)
        if early.aimed in view.legal:
            self._raised = early.aimed
        elif early.aimed:
            self.pacer.skip()  # a press that is on its way was meant for that card
        if early.chosen:
            self._submit(turn, (early.chosen,))

    @property
    def _can_choose_early(self) -> bool:
        view = self.pacer.shown.view
        return not (self.pacer.turn or view.is_passing or self.seat.is_finishing) and bool(
            view.hand
        )

    def _point(self, key: str) -> None:
        hand = self.pacer.shown.view.hand
        if self._can_choose_early:
            start = self._early.aimed if self._early.aimed in hand else None
            start = start or self._nearest(hand, hand)
            self._early.aimed = JUMPS[key](self._fan(hand), hand, start) or start
        elif self.pacer.turn and self._arrow:
            card = JUMPS[key](self._fan(hand), self.pacer.turn.view.legal, self._arrow)
            self._arrow = card or self._arrow
            self._remark = "" if card else f"You hold no {RANK_WORDS[RANK_KEYS[key] - 2]}."
            self._is_overtaken = False
            self.pacer.note_attention()
        else:
            self.pacer.skip()

    def _space(self) -> None:
        if self._can_choose_early and self._early.aimed:
            self._early.choose()
        else:
            self._choose_card(self._arrow)

    def _tap(self, card: Card) -> None:
        turn = self.pacer.turn
        is_first = card != self._raised and self.touch
        if self._can_choose_early:
            self._early.tap(card)
        elif turn and card in turn.view.legal and is_first and not turn.view.must_pass:
            self._arrow = self._raised = card
            self._remark, self._is_overtaken = "", False
            self.pacer.note_attention()
        else:
            self._choose_card(card)

    def _choose_card(self, card: Card | None) -> None:
        """Handle Enter, Space or a click on a card."""
        turn = self.pacer.turn
        if turn is None or card is None:
            self.pacer.skip()
        elif turn.view.must_pass:
            self._pick(card)
        elif self._is_overtaken:
            self._is_overtaken, self._remark = False, "This is a new turn: choose again to play."
        elif self.pacer.is_stray_press():
            self._remark = "Your turn. That press was too quick to count: press again to play."
        else:
            self._arrow = card
            self._submit(turn, (card,))

    def _pick(self, card: Card) -> None:
        self._arrow, self._remark, self._is_overtaken = card, "", False
        self.pacer.note_attention()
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
            self._choose_card(self._arrow)

    def _take_back_choice(self) -> None:
        self.picked, self._remark, self._early = self.picked[:-1], "", EarlyCard()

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
        self.playing.undo()
        self._leave_turn()
        self.pacer.jump()

    def _ask_hint(self) -> None:
        """Ask for a hint, and select its cards unless the player has made a choice meanwhile."""
        turn, chosen = self.pacer.turn, (self.picked, self._raised, self._arrow)

        def arrived(cards: Cards) -> None:
            if turn and chosen == (self.picked, self._raised, self._arrow):
                self.pacer.note_attention()
                self._arrow, self._remark = cards[-1], ""
                self.picked, self._raised = (
                    (cards, None) if turn.view.must_pass else ((), cards[-1])
                )

        if turn:
            self.hint.ask(arrived)

    def _look_back(self) -> None:
        from hearts_tui.handheld.pages.table.tricks import TricksPage

        self.handheld.open(TricksPage(self.handheld, self.pacer.shown.view, self.seat.names))

    def cursor_keys(self) -> Mapping[str, Callback]:
        jumps = {key: partial(self._point, key) for key in JUMPS}
        return {**jumps, "enter": self._enter, "space": self._space}

    def how_to_move(self) -> Sequence[tuple[str, str]]:
        if self.seat.number is None:
            return ()
        return how_to_play.BY_TOUCH if self.touch else how_to_play.WITH_KEYS

    def other_key(self, key: str) -> None:
        if self.pacer.turn is None:
            self.pacer.skip()
        elif key == "escape":
            self._remark = ""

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
            Aids(self._ask_hint, self._undo, self._look_back, self._finish),
            can_finish=self._can_finish,
            touch=self.touch,
        )

    def _answers(self) -> list[Action]:
        """Return Back and Pass once three cards are picked. Until then, Esc takes one back."""
        back = Action("Esc", "Back", self._take_back_choice, offered=Offered.ON_LCD)
        if self._confirming and self.pacer.turn:
            return [back, Action("Enter", "Pass", self._enter, offered=Offered.ON_LCD)]
        return [back._replace(offered=Offered.BY_KEY)] if self.picked or self._early.aimed else []

    def draw(self, lcd: Lcd) -> None:
        turn = self.pacer.turn
        if self.handheld.top is self:
            self._was_waiting = turn is None
        lcd.on_click(lcd.box, partial(self._choose_card, None) if turn is None else lambda: None)
        candidates = self._aids() if self._can_finish else self._answers()
        on_lcd = [action for action in candidates if action.offered is Offered.ON_LCD]
        is_passing = bool(turn and turn.view.must_pass)
        prompt = self._early.status(touch=self.touch) or self._status()
        words = Words(
            self.hint.texts or [(self.aside(), Ink.TEXT)],
            (self._remark, Ink.BOLD) if self._remark else (prompt, Ink.TEXT),
            self._question() if is_passing else (),
            tally=f"{len(self.picked)} of 3 picked" if is_passing and not self._confirming else "",
            answers=on_lcd if is_passing else (),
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
            shows_past=self.seat.conditions.aids,
        )
        self._picture.draw(
            lcd, scene, self._selection(), words._replace(keeps_room=self.has_lessons), self._tap
        )

    def _question(self) -> list[InkedText]:
        view = self.pacer.shown.view
        route = wording.pass_route(view, self.seat.names)
        if self._confirming:
            return [(f"Pass {wording.faces(self._fan(self.picked))} {route}?", Ink.BOLD)]
        return [(f"{_ARROWS[view.direction]} Pass 3 cards {route}", Ink.BOLD)]

    def _selection(self) -> Selection:
        """Return how the hand is shown. By touch there is no arrow until a card is tapped."""
        view, early = self.pacer.shown.view, self._early
        fresh = () if complete_tricks(view.tricks) else view.received
        if not self.pacer.turn:
            chosen = (early.chosen,) if early.chosen else ()
            return Selection(early.aimed, chosen, None, fresh, is_early=True)
        arrow = self._raised if self.touch else self._arrow
        raises = self.profile.settings.grey_cards and not view.must_pass
        return Selection(arrow, self.picked, view.legal if raises else None, fresh)

    def _status(self) -> str:
        shown, turn = self.pacer.shown, self.pacer.turn
        if self.handheld.top is not self and self.standing_notice:
            return ""
        if turn is None:
            seat, is_waiting = shown.view.turn, shown.trick and shown.trick.is_complete
            if is_waiting or seat is None or seat == self.seat.number:
                return ""
            return f"{self.seat.names[seat]} to play"
        if self.handheld.top is not self:
            return "Your turn"
        if turn.view.must_pass and self.touch:
            return "Tap to pick, or to put back"
        if self._confirming:
            return "Enter passes these three; Esc puts the last one back"
        if turn.view.must_pass:
            return "← → move the arrow; Enter picks a card or puts it back"
        if self._raised and self.touch:
            return f"Tap the {self._raised.face} again to play it"
        if self._can_finish:
            return "Your turn, but the hand is decided"
        return wording.prompt(turn.view)
