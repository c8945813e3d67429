"""The card table: the player's keys and clicks, and what they do to the game."""

import asyncio
from collections.abc import Mapping
from functools import partial

from hearts_tui.app.playing import Playing
from hearts_tui.handheld.core.canvas import Action, Canvas
from hearts_tui.handheld.core.case import Button
from hearts_tui.handheld.core.handheld import Handheld, Layer, Page
from hearts_tui.handheld.core.themes import Ink
from hearts_tui.handheld.pages.table.tricks import TricksPage
from hearts_tui.handheld.table.cards import HandOrder, Selection, fan
from hearts_tui.handheld.table.early_card import EarlyCard
from hearts_tui.handheld.table.pacing import Pacer
from hearts_tui.handheld.table.picture import Backdrop, Face, Scene
from hearts_tui.handheld.table.pointing import JUMPS, RANK_KEYS
from hearts_tui.rules.cards import RANK_WORDS, Card, Cards
from hearts_tui.rules.house import Rules
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.tricks import complete_tricks
from hearts_tui.table.events import Event, Kind, Turn
from hearts_tui.table.seat import Seat
from hearts_tui.text import narration, wording

_BUTTONS = {"h": "Hint", "u": "Undo", "l": "Last", "s": "Scores", "r": "Review"}
_EXCUSES = {"l": "No trick has been played yet", "r": "There is no finished hand to review yet"}


class TablePage(Page):
    """A kind of table adds to it through `aside`, `seat_note`, `terms`, `shown` and `commands`."""

    layer = Layer.SCREEN

    def __init__(self, handheld: Handheld, seat: Seat) -> None:
        super().__init__(handheld)
        self.seat, self.playing = seat, Playing(self.profile, seat)
        self.pacer = Pacer(self, self, self.playing)
        self._backdrop = Backdrop()
        self._arrow: Card | None = None
        self._raised: Card | None = None
        """By a first tap, so that a second plays it."""
        self._early, self._can_finish = EarlyCard(), False
        self.picked: Cards = ()
        self._advice = self._remark = ""
        self._is_overtaken = False
        """A stand-in made the last move, so the next press may have been meant for that turn."""
        self._hinting: asyncio.Task[None] | None = None
        self._held: Cards = ()
        """The hand that the picks and the early card were chosen from."""

    @property
    def rules(self) -> Rules:
        return self.seat.finished.rules

    @property
    def open_turn(self) -> Turn | None:
        return self.pacer.turn

    def aside(self) -> str:
        """Coaching or talk, between the trick and the hand. Two lines of 53 always fit."""
        return ""

    def seat_note(self, seat: int) -> str:
        """A word or two by a name."""
        return ""

    def faces(self) -> Mapping[int, Face]:
        """Of the seats in which members of the cast sit."""
        seats, shown = self.seat.participants, self.playing.expressions(self.pacer.shown.view)
        return {seat: Face(seats[seat].opponent.character, shown[seat].mood) for seat in shown}

    def terms(self) -> list[str]:
        """What kind of game this is, in a line or two of 18. The smallest table shows the first."""
        return []

    def opened(self) -> None:
        self.pacer.start()

    def slept(self) -> None:
        """A card that is chosen ahead is still played, if its turn comes while they are away."""
        self.seat.leave_card(self._held, self._early.chosen)

    def woken(self) -> None:
        self.seat.leave_card(self._held, None)
        self.pacer.catch_up()

    def _follow_hand(self, hand: Cards) -> None:
        """Nothing that was chosen outlasts the hand that it was chosen from."""
        if hand != self._held:
            self._held, self._early, self.picked, self._raised = hand, EarlyCard(), (), None
            self._advice = self._remark = ""

    def shown(self, event: Event) -> None:
        self._follow_hand(event.view.hand)
        if event.kind is Kind.TAKEN_BACK:
            self._early = EarlyCard()
        if event.kind is Kind.TAKEN_BACK:
            self._arrow, self._remark = (
                event.cards[0],
                f"You took back {wording.faces(event.cards)}.",
            )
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
        if self._hinting:
            self._hinting.cancel()
        self.picked, self._advice, self._remark, self._hinting = (), "", "", None
        self.pacer.turn = self._raised = None

    def _fan(self, cards: Cards) -> Cards:
        return fan(cards, HandOrder.of(self.profile.settings))

    def _nearest(self, hand: Cards, among: Cards) -> Card:
        """The arrow's own card, if it is among these."""
        arrow = self._arrow or self._fan(hand)[0]
        cards = self._fan(tuple({*hand, arrow}))
        return min(among, key=lambda card: abs(cards.index(card) - cards.index(arrow)))

    def turn_opened(self, turn: Turn) -> None:
        """A card chosen ahead is played if it is legal. Otherwise the arrow goes to one that is."""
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
            self._touch(self._arrow)

    def _tap(self, card: Card) -> None:
        turn = self.pacer.turn
        is_first = card != self._raised and self.handheld.capabilities.touch
        if self._can_choose_early:
            self._early.tap(card)
        elif turn and card in turn.view.legal and is_first and not turn.view.must_pass:
            self._arrow = self._raised = card
            self._remark, self._advice, self._is_overtaken = "", "", False
            self.pacer.note_attention()
        else:
            self._touch(card)

    def _touch(self, card: Card | None) -> None:
        """Enter, Space or a click on a card."""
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
            self._touch(self._arrow)

    def go_back(self) -> None:
        self.picked, self._remark, self._early = self.picked[:-1], "", EarlyCard()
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
        self.playing.undo()
        self._leave_turn()
        self.pacer.jump()

    def _ask_hint(self) -> None:
        if self.pacer.turn and not self._hinting:
            self._hinting = self.handheld.start(self._hint(self.pacer.turn), self)

    async def _hint(self, turn: Turn) -> None:
        try:
            cards, self._advice, self._remark = await self.playing.hint()
        finally:
            if self._hinting is asyncio.current_task():
                self._hinting = None
            self.handheld.redraw()
        self.pacer.note_attention()
        self._arrow = cards[-1]
        self.picked, self._raised = (cards, None) if turn.view.must_pass else ((), cards[-1])
        self.handheld.device.announce(f"{self._advice}. {self._remark}")

    def commands(self) -> dict[str, Action]:
        """Those that would do something just now, by their keys."""
        view, turn, playing = self.pacer.shown.view, self.pacer.turn, self.playing
        may_look_back = self.seat.conditions.aids and TricksPage.has_news(view)
        commands: dict[str, Action | None] = {
            "h": self._ask_hint if turn and playing.has_hints else None,
            "u": self._undo if playing.can_undo else None,
            "l": self._look_back if may_look_back else None,
            "f": self._finish if turn and self._can_finish else None,
        }
        return {key: action for key, action in commands.items() if action}

    def _look_back(self) -> None:
        self.handheld.open(TricksPage(self.handheld, self.pacer.shown.view, self.seat.names))

    def keys(self) -> Mapping[str, Action]:
        return {
            **{key: partial(self._point, key) for key in JUMPS},
            "enter": self._enter,
            "space": self._space,
            "escape": self.go_back,
            **self.commands(),
        }

    def other_key(self, key: str) -> None:
        if self.pacer.turn is None:
            self.pacer.skip()
        elif refused := {"h": self._ask_hint, "u": self._undo, "f": self._finish}.get(key):
            refused()  # it says why not
        elif excuse := _EXCUSES.get(key):
            self.playing.view_to_look_back()  # it refuses first, where there are no aids
            self.handheld.flash(excuse)

    def buttons(self) -> list[Button]:
        commands, shortcuts = self.commands(), self.handheld.shortcuts
        return [
            Button("?", "Help", shortcuts["?"]),
            *(Button(key.upper(), label, commands.get(key)) for key, label in _BUTTONS.items()),
            Button("Q", "Quit", shortcuts["q"]),
        ]

    def scene(self) -> Scene:
        pacer, handheld, names = self.pacer, self.handheld, self.seat.names
        return Scene(
            handheld.layout,
            self.playing.settings,
            pacer.shown,
            pacer.movement,
            names,
            [self.seat_note(seat) for seat in range(len(names))],
            self.terms(),
            self.faces(),
            handheld.capabilities,
            shows_past=self.seat.conditions.aids,
        )

    def draw(self, lcd: Canvas) -> None:
        pacer, scene = self.pacer, self.scene()
        view, turn = pacer.shown.view, pacer.turn
        lcd.on_click(lcd.box, partial(self._touch, None) if turn is None else lambda: None)
        self._backdrop.draw(lcd, scene)
        scene.draw_cards(lcd, self._selection(), self._tap)
        if turn and view.must_pass:
            answers = Button("Esc", "Back", self.go_back), Button("Enter", "Pass", self._enter)
            scene.draw_pass(lcd, self.picked, answers)
        words = [(self._advice, Ink.BOLD), (self.aside(), Ink.TEXT)]
        status = self._early.status(touch=lcd.touch) or self._status(), Ink.TEXT
        if self._advice:  # the remark is the hint's reason
            words[1] = self._remark, Ink.TEXT
        elif self._remark:
            status = self._remark, Ink.BOLD
        finish = Button("F", "Finish", self._finish) if turn and self._can_finish else None
        is_busy = pacer.busy or self._hinting is not None
        scene.draw_words(lcd, words, status, is_busy=is_busy, offer=finish)

    def _selection(self) -> Selection:
        """By touch there is no arrow until a card is tapped."""
        view, early = self.pacer.shown.view, self._early
        fresh = () if complete_tricks(view.tricks) else view.received
        if not self.pacer.turn:
            chosen = (early.chosen,) if early.chosen else ()
            return Selection(early.aimed, chosen, None, fresh, is_early=True)
        arrow = self._raised if self.handheld.capabilities.touch else self._arrow
        raises = self.profile.settings.grey_cards and not view.must_pass
        return Selection(arrow, self.picked, view.legal if raises else None, fresh)

    def _status(self) -> str:
        shown, turn = self.pacer.shown, self.pacer.turn
        if turn is None:
            seat, is_waiting = shown.view.turn, shown.trick and shown.trick.is_complete
            if is_waiting or seat is None or seat == self.seat.number:
                return ""
            return f"{self.seat.names[seat]} to play"
        if self.handheld.top is not self:
            return "Your turn"
        if turn.view.must_pass and self.handheld.capabilities.touch:
            return "Tap to pick, or to put back"
        if self._confirming:
            return "Enter passes these three; Esc puts the last one back"
        if turn.view.must_pass:
            return "← → move the arrow; Enter picks a card or puts it back"
        if self._raised and self.handheld.capabilities.touch:
            return f"Tap the {self._raised.face} again to play it"
        if self._can_finish:
            return "Your turn, but the hand is decided"
        return wording.prompt(turn.view)
