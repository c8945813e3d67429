"""A hand of cards: its order, where each card lies, and how it is drawn."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise, permutations
from typing import NamedTuple

from hearts_tui.handheld.core.layout import SMALL_CARD, CardSize
from hearts_tui.handheld.drawing.box import FINGER, Box, Cell
from hearts_tui.handheld.drawing.canvas import Canvas, PlacedCard
from hearts_tui.handheld.drawing.themes import Ink, Tone, mix
from hearts_tui.handheld.table.cards import BACKS, draw_face_up
from hearts_tui.rules.cards import DECK, Card, Cards, Suit, in_suit
from hearts_tui.storage.settings import SUIT_ORDERS, Settings

_CARD_WIDTHS = 11, 9, 7, 6, 5, 4, 3
"""The widths that a card may have. A picture cannot be centred in 8 or 10 columns."""
_HANDS_IN_VIEW = 1024
"""The size of the caches of hands. A busy club draws this many hands by turns."""
_NEW = "new"
"""The tag on a card that was passed to the player."""


class Rack(NamedTuple):
    """Where a hand stands. The cards lie at the foot of the box."""

    box: Box
    card: CardSize
    rows: int = 1
    raises_playable: bool = False
    """Whether playable cards rise by a whole row, as cards that are picked do."""
    is_fine: bool = False
    """Whether the cards are sprites, so that the last of a row is a column wider than the rest."""
    has_arrow: bool = False
    """Whether an arrow stands above the sprite that is pointed at. If not, the sprite rises."""
    comes_from: Cell | None = None
    """Where a browser slides a card from when it comes into the hand."""
    picks_go_to: Cell | None = None
    """Where a browser slides the cards that are passed."""

    @property
    def headroom(self) -> int:
        """The rows above the cards. The arrow needs one, and a card that rises another."""
        return self.box.height - self.rows * self.card.height


class HandOrder(NamedTuple):
    """The suits from the left, and whether each runs from high to low."""

    suits: tuple[Suit, ...] = tuple(Suit)
    high_first: bool = False

    @classmethod
    def of(cls, settings: Settings) -> "HandOrder":
        return cls(SUIT_ORDERS[settings.first_suit], settings.high_first)


USUAL_ORDER = HandOrder()


class Selection(NamedTuple):
    """The cards that are pointed at, picked or marked. None of this is the game's state."""

    arrow: Card | None = None
    picked: Cards = ()
    playable: Cards | None = None
    """The cards that are raised, while the rest are pale. With `None`, all lie level."""
    fresh: Cards = ()
    is_early: bool = False
    """Whether the player's turn is still to come. The arrow is then hollow."""


def few_cards(*, is_fine: bool) -> int:
    """Return the most cards that lie in one row even where there is room for two."""
    return 7 if is_fine else 5


@lru_cache(maxsize=_HANDS_IN_VIEW)
def fan(cards: Cards, order: HandOrder = USUAL_ORDER) -> Cards:
    """Return the cards in order from left to right.

    Suits change places only to keep black and red alternating.
    """
    held = [suit for suit in order.suits if in_suit(cards, suit)]
    suits = min(permutations(held), key=lambda s: sum(a.is_red == b.is_red for a, b in pairwise(s)))
    ranked = sorted(cards, reverse=order.high_first)
    return tuple(card for suit in suits for card in in_suit(ranked, suit))


@lru_cache(maxsize=_HANDS_IN_VIEW)
def places(rack: Rack, fanned: Cards) -> dict[Card, Box]:
    """Return the box of each card in a hand, before any is raised."""
    rows = _rows(rack, fanned)
    size = rack.card._replace(width=_card_width(rack, max(map(len, rows))))
    boxes: dict[Card, Box] = {}
    overhang = 2 if rack.is_fine else 0
    for from_foot, row in enumerate(reversed(rows), 1):
        left = rack.box.x + max(rack.box.width - size.width * len(row) + 1 - overhang, 0) // 2
        y = rack.box.bottom - from_foot * size.height
        boxes |= {card: Box(left + n * size.width, y, *size) for n, card in enumerate(row)}
    return {card: boxes[card] for card in fanned}


def _rows(rack: Rack, fanned: Cards) -> list[Cards]:
    """Split the hand into rows, between two suits unless that would make the cards narrower."""
    count = len(fanned)
    if rack.rows == 1 or count <= few_cards(is_fine=rack.is_fine):
        return [fanned]
    width = min(_card_width(rack, (count + 1) // 2), FINGER[0] + 1)
    room = rack.box.width - rack.is_fine
    cuts = [
        cut
        for cut in range(1, count)
        if fanned[cut - 1].suit is not fanned[cut].suit
        and max(cut, count - cut) * width <= room
        and abs(count - 2 * cut) <= 3
    ]
    cut = min(cuts, key=lambda cut: abs(count - 2 * cut), default=count // 2)
    return [fanned[:cut], fanned[cut:]]


def _card_width(rack: Rack, count: int) -> int:
    """Return the width of each card in a row of this many."""
    widest = rack.card.width - 1 if rack.card == SMALL_CARD else rack.card.width
    room = min(rack.box.width // max(count, 1), widest)
    if rack.is_fine:
        return max(min((rack.box.width - 1) // max(count, 1), widest), min(room, FINGER[0]), 1)
    return next((width for width in _CARD_WIDTHS if width <= room), 1)


def draw_hand(
    lcd: Canvas,
    rack: Rack,
    fanned: Cards,
    selection: Selection,
    click: Callable[[Card], object] | None = None,
    dealt: int | None = None,
) -> None:
    """Draw the cards in the order given: all of them, or only the first `dealt`."""
    before, boxes = Box(0, 0, 0), places(rack, fanned)
    spare = _spare_columns(rack, boxes) if lcd.is_fine else 0
    for card, box in list(boxes.items())[:dealt]:
        if lcd.is_fine:
            _draw_sprite(lcd, rack, box, spare, card, selection, is_named=bool(click))
        else:
            has_edge = box.y == before.y and bool(before.width)
            _draw_held(lcd, rack, box, card, selection, has_edge=has_edge)
        before = box
        if click:
            lcd.on_click(box, partial(click, card), card.spoken)


def _spare_columns(rack: Rack, boxes: dict[Card, Box]) -> int:
    """Return how many columns the longest row leaves free: 2 for any even number, 3 for any odd."""
    left = min((box.x for box in boxes.values()), default=0)
    spare = max(rack.box.width + left - max((box.right for box in boxes.values()), default=0), 0)
    return min(spare, 2 + spare % 2)


def _draw_sprite(
    lcd: Canvas,
    rack: Rack,
    box: Box,
    spare: int,
    card: Card,
    selection: Selection,
    *,
    is_named: bool,
) -> None:
    from hearts_tui.handheld.table.card_sprites import held_card

    is_picked, is_pointed = card in selection.picked, card == selection.arrow
    paper, lift, tag = Tone.FACE, 0.0, _NEW if card in selection.fresh else ""
    if selection.playable is not None:
        paper, lift = (paper, 0.3) if card in selection.playable else (Tone.PALE_FACE, lift)
    if is_picked or is_pointed:
        paper = Tone.CHOSEN_FACE
    if is_picked or (is_pointed and not rack.has_arrow):
        lift = 0.3 + 0.4 * min(rack.headroom, 1)
    if is_picked:
        tag = "next" if selection.is_early else "pass"
    if is_pointed and rack.has_arrow:
        row = box.y - (2 if is_picked and rack.headroom > 1 else 1)
        lcd.write(box.middle, row, "▽" if selection.is_early else "▼", Ink.BOLD)
    lcd.cards.append(PlacedCard(card, box, paper))
    journey = rack.comes_from, rack.picks_go_to if is_picked else None
    lcd.sprites.append(held_card(card, box, spare, paper, lift, tag, journey, is_named=is_named))


def _draw_held(
    lcd: Canvas, rack: Rack, box: Box, card: Card, selection: Selection, *, has_edge: bool
) -> None:
    is_picked, is_pointed = card in selection.picked, card == selection.arrow
    is_up = is_picked or card in (selection.playable or ())
    paper = Tone.FACE if is_up or selection.playable is None else Tone.PALE_FACE
    if is_pointed or (is_picked and not rack.headroom):
        paper = Tone.CHOSEN_FACE
    rises = rack.headroom > 1 and (is_picked or (is_up and rack.raises_playable))
    y = box.y - 1 if rises else box.y
    draw_face_up(lcd, box.moved(0, -1) if rises else box, card, paper, has_edge=has_edge)
    if card in selection.fresh:
        edge = 1 if box.width > len(_NEW) else 0
        foot = Box(box.x + edge, y + box.height - 1, box.width - edge)
        with lcd.region(f"card {card}", foot):
            lcd.write(foot.x, foot.y, f"{_NEW:^{foot.width}}", mix(Tone.SPADE_PIP, paper))
    arrow_ink, picked_ink, mark_row = Ink.BOLD, Ink.RED, y
    if is_up and not rack.headroom and (is_pointed or is_picked):  # a whole row, to carry the mark
        arrow_ink = picked_ink = mix(Tone.SPADE_PIP, paper, bold=True)
        lcd.fill(Box(box.x, y, box.width), " ", arrow_ink)
    elif is_up:
        lcd.write(box.x, y, "▄" * box.width, mix(paper))
        mark_row = y - 1
    middle = box.x + (box.width - 1) // 2
    if is_picked:
        lcd.write(middle + 1 if is_pointed else middle, mark_row, "↑", picked_ink)
    if is_pointed:
        lcd.write(middle, mark_row, "▽" if selection.is_early else "▼", arrow_ink)


def draw_backs(lcd: Canvas, rack: Rack, count: int) -> None:
    """Draw a hand face down."""
    boxes = places(rack, tuple(DECK[:count]))
    for number, box in enumerate(boxes.values()):
        if lcd.is_fine:
            from hearts_tui.handheld.table.card_sprites import draw_back

            draw_back(lcd, box, _spare_columns(rack, boxes), number)
        else:
            back = box.below(box.y + 1)
            lcd.fill(back, " ", BACKS)
            lcd.fill(back._replace(width=1), "▏", BACKS)
