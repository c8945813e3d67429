"""The table as it is being shown, which may lag a moment behind the game, and its picture."""

from dataclasses import dataclass

from hearts_tui.handheld.core.canvas import Box, Canvas, Cell
from hearts_tui.handheld.core.layout import CardSize
from hearts_tui.handheld.core.themes import Ink, Tone, mix
from hearts_tui.handheld.table.cards import HandOrder, draw_card, draw_chip, fan, places
from hearts_tui.handheld.table.regions import Chair, Felt
from hearts_tui.rules.cards import Card, Cards
from hearts_tui.rules.scoring import Scores, totals_after
from hearts_tui.rules.tricks import Trick
from hearts_tui.rules.view import SeatView


@dataclass(eq=False, repr=False)
class Shown:
    """Cards on the move are a share of the way, so that a resize finds them a new place."""

    view: SeatView
    points: Scores
    trick: Trick | None = None
    banner: str = ""
    held_before: Cards = ()
    arriving: float = 1
    """How far the trick's latest card has come."""
    leaving: float = 0
    """How far the trick has gone towards its taker."""
    heading: str = ""
    """In place of the hand's number."""

    @property
    def active(self) -> int | None:
        return self.trick.winner if self.trick and self.trick.is_complete else self.view.turn

    @property
    def moment(self) -> str:
        begun = len(self.view.tricks)
        trick = begun if self.trick else min(begun + 1, self.view.rules.hand_size)
        return "Passing" if self.view.is_passing else f"Trick {trick}"

    @property
    def has_cards(self) -> bool:
        """Until the last trick of the hand is gathered."""
        return bool(self.trick) or len(self.view.tricks) < self.view.rules.hand_size

    @property
    def totals(self) -> Scores:
        """They take in the hand's points once it is over."""
        view = self.view
        return view.scores if self.has_cards else totals_after(view.rules, view.scores, self.points)

    def leads(self, seat: int) -> bool:
        totals = self.totals
        return totals[seat] == min(totals) < max(totals)


def chair_of(felt: Felt, view: SeatView, seat: int) -> Chair:
    """The view's own seat is at the bottom."""
    return felt.chairs[(seat - view.seat) % view.rules.seats]


def draw_played(
    lcd: Canvas, corner: Cell, size: CardSize, marks: Box | None, trick: Trick, seat: int
) -> None:
    """A card, and whether it was led or is winning: beside it, or else on its foot."""
    card, (x, y) = dict(trick.plays())[seat], corner
    words = [("led", Ink.FAINT)] if seat == trick.leader else []
    if seat == trick.winner and len(trick.cards) > 1:
        words.append(("won", Ink.INVERSE) if trick.is_complete else ("high", Ink.BOLD))
    if size.height < 3:
        draw_chip(lcd, x, y, card)
        lcd.write(x + 1, y + 1, words[-1][0] if words else "", Ink.FAINT)
        return
    draw_card(lcd, x, y, card, size, words[-1][0] if words and not marks else "")
    if not marks:
        return
    for row, (word, ink) in enumerate(words, marks.bottom - len(words)):
        if marks.x > x:
            lcd.write(marks.x, row, word if word == "led" else f"◀ {word} ", ink)
        else:
            lcd.right(marks.right, row, word if word == "led" else f" {word} ▶", ink)


def draw_place(lcd: Canvas, corner: Cell, size: CardSize) -> None:
    """A mat for a card to lie on."""
    x, y = corner
    lcd.fill(Box(x, y + 1, size.width, size.height - 1), " ", mix(Tone.MAT, Tone.MAT))


def _between(start: Cell, end: Cell, share: float) -> Cell:
    (x, y), (to_x, to_y) = start, end
    return round(x + (to_x - x) * share), round(y + (to_y - y) * share)


def draw_trick(
    lcd: Canvas, felt: Felt, shown: Shown, order: HandOrder, shaken: Card | None = None
) -> None:
    """Drawn after the hand, since a card in flight passes over everything."""
    if not (trick := shown.trick):
        return
    view, plays = shown.view, list(trick.plays())
    goal = chair_of(felt, view, trick.winner).home
    landed = trick if shown.arriving == 1 else Trick(trick.leader, trick.cards[:-1], trick.seats)
    if shown.leaving:
        plays.sort(key=lambda play: play[0] == trick.winner)
    for seat, card in plays:
        chair = chair_of(felt, view, seat)
        x, y = _between(chair.card, goal, shown.leaving)
        if card not in landed.cards:
            held = places(felt.rack, fan(shown.held_before, order))
            start = held[card][:2] if card in held else chair.home
            x, y = _between(start, chair.card, shown.arriving)
        if shown.leaving or card not in landed.cards:
            draw_card(lcd, x, y, card, felt.card)
        else:
            corner = x + 1 if card == shaken else x, y
            draw_played(lcd, corner, felt.card, chair.marks, landed, seat)
