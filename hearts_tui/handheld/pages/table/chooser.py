"""How the player chooses a card to play, or three to pass, by keys and by taps."""

from hearts_tui.handheld.core.handheld import Page
from hearts_tui.handheld.pages.table.hint import Hint
from hearts_tui.handheld.table.early_card import EarlyCard
from hearts_tui.handheld.table.hand import HandOrder, Selection, fan
from hearts_tui.handheld.table.pacing import Pacer
from hearts_tui.handheld.table.pointing import JUMPS, RANK_KEYS
from hearts_tui.rules.cards import RANK_WORDS, Card, Cards
from hearts_tui.rules.legality import IllegalMoveError
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.tricks import complete_tricks
from hearts_tui.table.events import Event, Kind, Turn
from hearts_tui.table.seat import Seat
from hearts_tui.text import narration, wording


class Chooser:
    """The arrow, the picks and any card chosen ahead, up to the moment that they become a move."""

    def __init__(self, page: Page, seat: Seat, pacer: Pacer, hint: Hint) -> None:
        self._page, self._seat, self._pacer, self._hint = page, seat, pacer, hint
        self._arrow: Card | None = None
        self.raised: Card | None = None
        """The card that a first tap has raised. A second tap plays it."""
        self.early = EarlyCard()
        self.picked: Cards = ()
        self.held: Cards = ()
        """The hand that the picks and the early card were chosen from."""
        self.remark = ""
        """Why the last key did nothing, or what it took back. It replaces the prompt."""
        self._is_overtaken = False
        """Whether a stand-in made the last move, so the next press may be meant for that turn."""

    @property
    def has_picked_all(self) -> bool:
        return len(self.picked) == PASS_SIZE

    @property
    def selection(self) -> Selection:
        """How the hand is shown. By touch there is no arrow until a card is tapped."""
        view, early = self._pacer.shown.view, self.early
        fresh = () if complete_tricks(view.tricks) else view.received
        if view.hand != self.held:  # the suits may be changing places, so nothing stays raised
            return Selection(fresh=fresh)
        if not self._pacer.turn:
            chosen = (early.chosen,) if early.chosen else ()
            return Selection(early.aimed, chosen, None, fresh, is_early=True)
        arrow = self.raised if self._page.touch else self._arrow
        raises = self._page.profile.settings.grey_cards and not view.must_pass
        return Selection(arrow, self.picked, view.legal if raises else None, fresh)

    def fanned(self, cards: Cards) -> Cards:
        """Return the cards in the order in which the player likes to hold them."""
        return fan(cards, HandOrder.of(self._page.profile.settings))

    def follow(self, event: Event) -> None:
        """Forget whatever choices an event that has just been shown puts out of date."""
        self._follow_hand(event.view.hand)
        if event.kind is Kind.TAKEN_BACK:
            self.early, self._arrow = EarlyCard(), event.cards[0]
            self.remark = f"You took back {wording.faces(event.cards)}."
        elif not self._pacer.turn:
            self.leave_turn()
        if narration.was_stood_in(event):
            self._is_overtaken = True

    def _follow_hand(self, hand: Cards) -> None:
        """Forget every choice and hint if the cards in the hand have changed."""
        if hand != self.held:
            self.held, self.early, self.picked, self.raised = hand, EarlyCard(), (), None
            self.remark = ""
            self._hint.drop()

    def begin_turn(self, turn: Turn) -> None:
        """Play any card chosen ahead if it is legal, or else move the arrow to a legal one."""
        self._follow_hand(turn.view.hand)
        view, early, self.early = turn.view, self.early, EarlyCard()
        self._arrow = None if view.must_pass else early.aimed or self._arrow
        self._arrow = self._nearest(view.hand, view.legal)
        if early.aimed in view.legal:
            self.raised = early.aimed
        elif early.aimed:
            self._pacer.skip()  # a press that is on its way was meant for that card
        if early.chosen:
            self.submit(turn, (early.chosen,))

    def leave_turn(self) -> None:
        self._hint.drop()
        self.picked, self.remark = (), ""
        self._pacer.turn = self.raised = None

    def _nearest(self, hand: Cards, among: Cards) -> Card:
        """Return the card of `among` that is nearest to the arrow, which may be its own."""
        arrow = self._arrow or self.fanned(hand)[0]
        cards = self.fanned(tuple({*hand, arrow}))
        return min(among, key=lambda card: abs(cards.index(card) - cards.index(arrow)))

    @property
    def _can_choose_early(self) -> bool:
        view = self._pacer.shown.view
        return bool(view.hand) and not (
            self._pacer.turn or view.is_passing or self._seat.is_finishing
        )

    def point(self, key: str) -> None:
        """Move the arrow as one of the keys in `JUMPS` does."""
        hand, turn = self._pacer.shown.view.hand, self._pacer.turn
        if self._can_choose_early:
            start = self.early.aimed if self.early.aimed in hand else None
            start = start or self._nearest(hand, hand)
            self.early.aimed = JUMPS[key](self.fanned(hand), hand, start) or start
        elif turn and self._arrow:
            card = JUMPS[key](self.fanned(hand), turn.view.legal, self._arrow)
            self._move_arrow(card or self._arrow)
            self.remark = "" if card else f"You hold no {RANK_WORDS[RANK_KEYS[key] - 2]}."
        else:
            self._pacer.skip()

    def _move_arrow(self, card: Card) -> None:
        """Move the arrow at the player's wish, which shows that they have seen their turn."""
        self._arrow, self.remark, self._is_overtaken = card, "", False
        self._pacer.note_attention()

    def enter(self) -> None:
        if self.has_picked_all and self._pacer.turn:
            self.submit(self._pacer.turn, self.picked)
        else:
            self._choose(self._arrow)

    def space(self) -> None:
        if self._can_choose_early and self.early.aimed:
            self.early.choose()
        else:
            self._choose(self._arrow)

    def tap(self, card: Card) -> None:
        turn = self._pacer.turn
        is_first = card != self.raised and self._page.touch
        if self._can_choose_early:
            self.early.tap(card)
        elif turn and card in turn.view.legal and is_first and not turn.view.must_pass:
            self.raised = card
            self._move_arrow(card)
        else:
            self._choose(card)

    def _choose(self, card: Card | None) -> None:
        turn = self._pacer.turn
        if turn is None or card is None:
            self._pacer.skip()
        elif turn.view.must_pass:
            self._pick(card)
        elif self._is_overtaken:
            self._is_overtaken, self.remark = False, "This is a new turn: choose again to play."
        elif self._pacer.is_stray_press():
            self.remark = "Your turn. That was too quick to count: choose the card again."
        else:
            self._arrow = card
            self.submit(turn, (card,))

    def _pick(self, card: Card) -> None:
        self._move_arrow(card)
        if card in self.picked:
            self.picked = tuple(other for other in self.picked if other != card)
        elif self.has_picked_all:
            self.remark = "You have picked three. Put one back first."
        else:
            self.picked += (card,)

    def take_back(self) -> None:
        """Put back the last card picked, and cancel any card chosen ahead."""
        self.picked, self.remark, self.early = self.picked[:-1], "", EarlyCard()

    def submit(self, turn: Turn, cards: Cards) -> None:
        try:
            self._seat.move(turn, cards)
        except IllegalMoveError as error:
            self.remark = wording.refusal(error)
        else:
            self.leave_turn()

    def ask_hint(self) -> None:
        """Ask for a hint, and select its cards unless the player has made a choice meanwhile."""
        turn, chosen = self._pacer.turn, (self.picked, self.raised, self._arrow)

        def arrived(cards: Cards) -> None:
            if turn and chosen == (self.picked, self.raised, self._arrow):
                self._pacer.note_attention()
                self._arrow, self.remark = cards[-1], ""
                self.picked, self.raised = (cards, None) if turn.view.must_pass else ((), cards[-1])

        if turn:
            self._hint.ask(arrived)
