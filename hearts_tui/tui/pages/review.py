"""The review: step through finished hands with every card open and the coach's grades beside."""

from collections.abc import Mapping
from functools import partial

from rich.cells import cell_len

from hearts_tui.app.review import Place, Review, Step
from hearts_tui.coach.analysis import Grade
from hearts_tui.players.neural.weights import WeightsError
from hearts_tui.rules.cards import Cards, Suit, in_suit
from hearts_tui.rules.house import Rules
from hearts_tui.table.seat import Seat
from hearts_tui.text import commentary, wording
from hearts_tui.tui import art
from hearts_tui.tui.bezel import Button
from hearts_tui.tui.canvas import Action, Box, Canvas, shorten, wrap
from hearts_tui.tui.handheld import Handheld, Page, in_thread
from hearts_tui.tui.pages.analysing import Analysing
from hearts_tui.tui.pages.busy import after_reading
from hearts_tui.tui.pages.practice import PracticeTable
from hearts_tui.tui.table_picture import side, tag_of
from hearts_tui.tui.themes import Ink, on_glass

_HANDS = (Box(1, 9, 16, 4), Box(1, 1, 16, 4), Box(36, 1, 16, 4), Box(36, 9, 16, 4))
_CARDS = ((20, 7), (20, 2), (27, 2), (27, 7))
"""The seats take the four corners, clockwise from the player's at the bottom left."""
_PANEL = Box(55, 0, 20, 14)
_TEXT_ROW = 15


def review_game(handheld: Handheld, game: Seat | str) -> None:
    """The game at a table, or a stored one by its id."""

    def read() -> Review:
        if isinstance(game, str):
            return Review.stored(handheld.profile, game)
        return Review.at_table(handheld.profile, game)

    after_reading(handheld, read, lambda r: open_review(handheld, r, Place(len(r.hands) - 1, 0)))


def open_review(handheld: Handheld, review: Review, place: Place) -> None:
    earlier = [page for page in handheld.pages if isinstance(page, ReviewPage | PracticeTable)]
    handheld.open(ReviewPage(handheld, review, place))
    for page in earlier:
        page.close()


class ReviewPage(Page):
    fills_lcd = stays = True

    def __init__(self, handheld: Handheld, review: Review, place: Place) -> None:
        super().__init__(handheld)
        self._review, self._analysing = review, Analysing(self, review)
        self._go(place)

    @property
    def rules(self) -> Rules:
        return self._review.hands[0].rules

    def opened(self) -> None:
        self._analysing.start()

    def _go(self, place: Place) -> None:
        self._place, self._remark = place, ""
        self._analysing.first = place.hand

    def _next_mistake(self) -> None:
        if place := self._review.next_mistake(self._place):
            self._go(place)
        else:
            self.handheld.flash(f"No mistake found{'' if self._review.is_analysed else ' so far'}")

    def _practise(self) -> None:
        seat, score = self._review.practice(self._place), self._review.score(self._place.hand)
        self.handheld.open(PracticeTable(self.handheld, seat, score))

    async def _decide_again(self, place: Place) -> None:
        try:
            remark = await in_thread(partial(self._review.decide_again, place))
        except WeightsError as error:
            remark = wording.sentence(error)
        if place == self._place:
            self._remark = remark
            self.handheld.redraw()

    def keys(self) -> Mapping[str, Action]:
        review, place = self._review, self._place
        steps = {
            "left": partial(review.by_card, place, -1),
            **dict.fromkeys(("right", "enter", "space"), partial(review.by_card, place, 1)),
            "up": partial(review.by_trick, place, -1),
            "down": partial(review.by_trick, place, 1),
            **dict.fromkeys(("<", ",", "pageup"), partial(review.by_hand, place, -1)),
            **dict.fromkeys((">", ".", "pagedown"), partial(review.by_hand, place, 1)),
        }
        keys: dict[str, Action] = {key: partial(self._go, step()) for key, step in steps.items()}
        if review.at(place).seat != review.seat:
            keys["d"] = lambda: self.handheld.start(self._decide_again(place), self)
        commands = {"escape": self.close, "n": self._next_mistake, "p": self._practise}
        return keys | commands | self._analysing.keys()

    def buttons(self) -> list[Button]:
        keys = self.keys()
        again = [Button("D", "Decide again", keys["d"])] if "d" in keys else []
        return [
            Button("Esc", "Back", self.close),
            Button("N", "Next mistake", self._next_mistake),
            Button("P", "Play on", self._practise),
            *self._analysing.buttons(),
            *again,
        ]

    def draw(self, lcd: Canvas) -> None:
        review = self._review
        step = review.at(self._place)
        for seat, cards in enumerate(step.held):
            self._draw_hand(lcd, seat, cards, step)
        self._draw_middle(lcd, step)
        lcd.fill(Box(_PANEL.x - 2, 0, 1, _PANEL.height), "│", Ink.FAINT)
        self._draw_panel(lcd, step)
        self._draw_steppers(lcd)
        text = wording.move_made(step.after, step.seat, step.cards, review.names)
        if grade := review.grade(self._place):
            text += f" {commentary.verdict(step.before, grade, review.names)}"
        for y, line in enumerate(wrap(self._remark or text, lcd.width - 2), _TEXT_ROW):
            lcd.prose(1, y, line)

    def _draw_hand(self, lcd: Canvas, seat: int, cards: Cards, move: Step) -> None:
        box, name = _HANDS[side(move.before, seat)], self._review.names[seat]
        x = min(box.x, box.right - cell_len(name)) if box.x > 1 else box.x
        y = box.y - 1 if box.y == 1 else box.bottom
        lcd.write(x, y, name, Ink.INVERSE if seat == move.seat else Ink.BOLD)
        for y, suit in enumerate(Suit, box.y):
            held = in_suit(cards, suit)
            x = lcd.write(box.x, y, suit.symbol, on_glass(suit)) + 1
            gap = cell_len(" ".join(card.index_mark for card in held)) <= box.width - 1
            for card in held:
                ink = Ink.INVERSE if card in move.cards else Ink.TEXT
                x = lcd.write(x, y, card.index_mark, ink) + gap

    def _draw_middle(self, lcd: Canvas, move: Step) -> None:
        if move.is_pass:
            for place, card in enumerate(move.cards):
                art.card(lcd, 20 + 4 * place, 5, card)
            lcd.centre(26, 9, f"pass {move.before.direction}", Ink.FAINT)
            return
        trick = move.after.tricks[-1]
        for seat, card in trick.plays():
            art.card(lcd, *_CARDS[side(move.before, seat)], card, tag=tag_of(trick, seat))

    def _draw_panel(self, lcd: Canvas, move: Step) -> None:
        review, x, index = self._review, _PANEL.x, self._place.hand
        lcd.write(x, 0, f"Hand {index + 1}/{len(review.hands)}", Ink.BOLD)
        lcd.right(_PANEL.right, 0, move.moment)
        if analysis := review.analyses.get(index):
            score = review.score(index)
            lcd.write(x, 1, f"Score {score}, par {analysis.par:.1f}")
            lcd.write(x, 2, f"with {wording.counted(len(analysis.mistakes), 'mistake')}")
        if grade := review.grade(self._place):
            _draw_choices(lcd, grade)
        if self._analysing.is_running:
            lcd.write(x, _PANEL.bottom - 1, self._analysing.bar(_PANEL.width), Ink.FAINT)

    def _draw_steppers(self, lcd: Canvas) -> None:
        keys, y = self.keys(), _TEXT_ROW - 1
        lcd.fill(Box(0, y, lcd.width), "─", Ink.FAINT)
        steppers = (
            ("card", ("←", "left"), ("→", "right")),
            ("trick", ("↑", "up"), ("↓", "down")),
            ("hand", ("<", "<"), (">", ">")),
        )
        x = 2
        for label, *ways in steppers:
            for mark, key in ways:
                lcd.on_click(Box(x + 1, y, 3), keys[key])
                x = lcd.write(lcd.write(x, y, " "), y, f" {mark} ", Ink.INVERSE)
            x = lcd.write(x, y, f" {label} ", Ink.FAINT) + 2


def _draw_choices(lcd: Canvas, grade: Grade) -> None:
    lcd.write(_PANEL.x, 4, "Expected points", Ink.FAINT)
    rows = _PANEL.height - 6
    width = _PANEL.width // 2 if len(grade.choices) > rows else _PANEL.width
    for index, choice in enumerate(grade.choices):
        x, y = _PANEL.x + width * (index // rows), 5 + index % rows
        mark = "▶" if choice == grade.played else "★" if choice == grade.better else " "
        ink = Ink.TEXT if mark == " " else Ink.BOLD
        lcd.write(x - 1, y, mark, Ink.RED if grade.better else ink)
        lcd.prose(x, y, shorten(wording.faces(choice.cards), width), ink)
        lcd.right(x + width - 1, y, f"{choice.points:.1f}", ink)
