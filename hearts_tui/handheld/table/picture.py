"""One whole picture of the table. A page says what to show, and each part gets its own region."""

from collections.abc import Callable, Sequence
from itertools import chain, product
from typing import NamedTuple

from rich.cells import cell_len

from hearts_tui.handheld.core.actions import Action, Offered
from hearts_tui.handheld.core.layout import CardSize, Layout
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.core.lcd_buttons import caption, draw_answer, draw_answers
from hearts_tui.handheld.drawing import art
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import InkedText, shorten, wrapped
from hearts_tui.handheld.table import movements, plates, side_panel
from hearts_tui.handheld.table.backdrop import Backdrop, Scene
from hearts_tui.handheld.table.cards import draw_card
from hearts_tui.handheld.table.hand import (
    HandOrder,
    Rack,
    Selection,
    draw_backs,
    draw_hand,
    fan,
    few_cards,
)
from hearts_tui.handheld.table.plans import Needs
from hearts_tui.handheld.table.regions import (
    TableRegions,
    has_prompt_row,
    table_regions,
    words_width,
)
from hearts_tui.handheld.table.still_out import still_out_lines
from hearts_tui.handheld.table.trick import chair_of, draw_place, draw_trick
from hearts_tui.rules.cards import QUEEN_OF_SPADES, Card, Cards
from hearts_tui.rules.passing import PASS_SIZE
from hearts_tui.rules.view import SeatView
from hearts_tui.text.aids import moon_warning

_BUSY = " Busy "


class Words(NamedTuple):
    """What the table says and asks."""

    texts: Sequence[InkedText] = ()
    prompt: InkedText = "", Ink.TEXT
    question: Sequence[InkedText] = ()
    """A question about the pass, which comes before any other words."""
    tally: str = ""
    """How many cards are picked. A table that is short of rows leaves it out."""
    keys: str = ""
    """The keys that answer the prompt, to be named where that takes no room from anything else."""
    title: str = ""
    """Words for the bottom row, where it has room for a prompt and there is none."""
    answers: Sequence[Action] = ()
    offer: Action | None = None
    """An action whose button stands after the prompt."""
    is_busy: bool = False
    must_be_read: bool = False
    """Whether the cards shrink to make room for the words. Otherwise long text is paged."""
    keeps_room: bool = False
    """Whether the words keep all the room that they have needed, so that the cards stand still."""


class TablePicture:
    def __init__(self) -> None:
        self._backdrop = Backdrop()
        self._most_rows: dict[tuple[Layout, bool], int] = {}

    def draw(
        self,
        lcd: Lcd,
        scene: Scene,
        selection: Selection,
        words: Words,
        click: Callable[[Card], None] | None = None,
    ) -> None:
        """Draw the table. Without `click` the hand is only for looking at, and may shrink more."""
        prompt, words = words.prompt, _arranged(lcd, scene, words)
        needs = _needs(lcd, scene, words, has_click=bool(click))
        if words.keeps_room:
            stage = lcd.layout, needs.is_passing
            rows = self._most_rows[stage] = max(needs.word_rows, self._most_rows.get(stage, 0))
            needs = needs._replace(word_rows=rows, has_own_card=not needs.is_passing)
        regions = table_regions(lcd.layout, needs)
        shown, order = scene.shown, HandOrder.of(scene.settings)
        self._backdrop.draw(lcd, scene, regions)
        with lcd.region("hand", regions.rack.box):
            if shown.view.reader is None:
                _draw_watched_seat(lcd, regions.rack, self._backdrop.own_plate)
            draw_hand(
                lcd,
                _rack(regions, shown.view),
                fan(shown.view.hand, order),
                selection,
                click,
                scene.dealt,
            )
        if regions.picks and words.question:
            _draw_picks(lcd, regions.picks, selection.picked)
        if needs.word_rows > regions.words.height and not needs.may_shrink:
            # Talk that is paged must not hide whose turn it is.
            words = words._replace(texts=sorted(words.texts, key=lambda text: text != prompt))
        with lcd.region("words", regions.words):
            _draw_words(lcd, regions, words)
        with lcd.region("foot", regions.foot):
            _draw_foot(lcd, scene, regions, words, self._backdrop.own_plate)
        _draw_trick(lcd, scene, regions, order)
        _offer_rooms(lcd, scene, regions)
        if scene.movement and scene.movement.kind == "moon":
            movements.draw_moonrise(lcd, scene.movement.share, scene.movement.news)


def _arranged(lcd: Lcd, scene: Scene, words: Words) -> Words:
    """Add the table's own news, and move to the texts whatever the bottom row has no room for."""
    shown, prompt, offer = scene.shown, words.prompt, words.offer
    warning = moon_warning(shown.view, scene.names) if scene.settings.warn_moon else ""
    texts = [(shown.banner, Ink.BOLD), *words.texts, (warning, Ink.RED)]
    room = lcd.width - 2 - 4 * lcd.layout.air if has_prompt_row(lcd.layout) else -1
    room -= len(_BUSY) + 1 if words.is_busy else 0
    if room > 0:
        question = [*words.question, (words.tally, Ink.FAINT)] if words.tally else words.question
        prompt = prompt if prompt[0] else (words.title, Ink.TEXT)
        words = words._replace(question=question, prompt=prompt)
    if offer and offer.offered is Offered.ON_CASE and (lcd.touch or room < 0):
        words = words._replace(offer=None)  # its button on the case is near enough
    elif offer and (lcd.touch or cell_len(prompt[0]) + len(caption(lcd, offer)) >= room):
        words = words._replace(answers=[offer], offer=None)
    if prompt[1] is Ink.INVERSE and cell_len(prompt[0]) <= room:  # with keys, the arrow says it
        is_bar = lcd.touch and cell_len(prompt[0]) + 2 <= room
        call = (f" {prompt[0]} ", Ink.INVERSE) if is_bar else (prompt[0], Ink.BOLD)
        words = words._replace(prompt=call)
    if cell_len(prompt[0]) > room:
        is_news = prompt[1] is Ink.BOLD  # it must not wait on a later page
        if is_news or words.tally or not (words.question and words.answers):
            is_alone = not any(text for text, _ in texts)
            texts.insert(0 if is_news and words.texts else len(texts), prompt)
            texts.append((words.keys if is_alone else "", Ink.FAINT))
        words = words._replace(prompt=("", Ink.TEXT), must_be_read=words.must_be_read or is_news)
    return words._replace(texts=[text for text in texts if text[0]])


def _answer_rows(lcd: Lcd, words: Words) -> int:
    return 0 if not words.answers else 3 if lcd.touch else 1 + lcd.layout.air


def _out_rows(lcd: Lcd, scene: Scene) -> int:
    """Return the rows for the cards still out. Spare ones keep the hand from moving."""
    if not scene.settings.show_out or lcd.layout.panel:
        return 0
    usual = 1 if lcd.height < 22 else 2 if has_prompt_row(lcd.layout) else 3
    return max(len(still_out_lines(scene.count, lcd.width - 2)), usual)


def _needs(lcd: Lcd, scene: Scene, words: Words, *, has_click: bool) -> Needs:
    shown, view = scene.shown, scene.shown.view
    lines = wrapped([*words.question, *words.texts], words_width(lcd.layout))
    rows = len(lines) + _answer_rows(lcd, words)
    has_own_card = bool(shown.trick and view.seat in dict(shown.trick.plays()))
    must_fit = words.must_be_read or bool(words.answers or words.question)
    has_voids = scene.settings.show_voids and not view.is_passing
    held = max(len(view.hand), len(shown.held_before) if shown.arriving < 1 else 0)
    return Needs(
        view.rules.seats,
        out_rows=_out_rows(lcd, scene),
        has_faces=bool(scene.faces),
        is_passing=view.is_passing,
        has_own_card=has_own_card,
        has_few_cards=view.reader is not None and held <= few_cards(is_fine=lcd.is_fine),
        notes=has_voids + (len(view.rules.side(view.seat)) > 1) + any(scene.notes.values()),
        word_rows=rows,
        may_shrink=must_fit,
        is_hand_in_use=has_click,
    )


def _rack(regions: TableRegions, view: SeatView) -> Rack:
    """Return the rack, with the places that a browser slides its cards from and to."""
    if not regions.rack.is_fine:
        return regions.rack
    if view.received:
        return regions.rack._replace(comes_from=chair_of(regions, view, view.giver).home)
    deck = regions.seats.middle - regions.rack.card.width // 2, regions.seats.height // 2
    receiver = chair_of(regions, view, view.receiver).home if view.is_passing else None
    return regions.rack._replace(comes_from=deck, picks_go_to=receiver)


def _draw_watched_seat(lcd: Lcd, rack: Rack, plate: plates.Plate) -> None:
    """Draw the seat at the bottom for a watcher: its name above the backs of its cards."""
    draw_backs(lcd, rack, plate.cards)
    facts = " ".join(filter(None, (plate.voids, plate.note)))
    name = f" {shorten(plate.name, rack.box.width - 2 * len(facts) - 4)} "
    y = rack.box.y + rack.headroom
    if lcd.is_fine:  # the backs leave no row free, so the name lies on them
        label = f"{name.strip()} {facts}".strip()
        box = Box(rack.box.middle - cell_len(label) // 2 - 1, y + 1, cell_len(label) + 2)
        art.label(lcd, box, label, plate.ink)
        return
    x = lcd.write(rack.box.middle - cell_len(name) // 2, y, name, plate.ink)
    lcd.prose(x + 1, y, facts, Ink.FAINT)


def _draw_picks(lcd: Lcd, room: Box, picked: Cards) -> None:
    size = CardSize((room.width + 1) // PASS_SIZE - 1, room.height)
    with lcd.region("picks", room):
        for place in range(PASS_SIZE):
            x = room.x + place * (size.width + 1)
            if place < len(picked):
                draw_card(lcd, x, room.y, picked[place], size)
            else:
                draw_place(lcd, Box(x, room.y, *size))


def _draw_words(lcd: Lcd, regions: TableRegions, words: Words) -> None:
    """Centre the words in their room. On a table without picks, a question stands high."""
    room, beneath = regions.words, _answer_rows(lcd, words)
    texts = [*words.question, *words.texts]
    rows = len(wrapped(texts, room.width))
    if rows + beneath > room.height and beneath > lcd.pitch:
        beneath -= 1  # the blank row above the buttons goes before any word does
    spare = max(room.height - rows - beneath, 0)
    if words.question and not regions.picks and regions.has_prompt_row:
        if words.texts and spare > 1:
            texts.insert(len(words.question), (" ", Ink.TEXT))
            rows += 1
        spare = min(spare, 2) if regions.seats.height < 6 else 0
    elif spare == 1 and regions.has_prompt_row and not lcd.layout.air:
        spare = 2
    answers, rest = room.below(room.y + spare // 2).cut_top(rows + beneath)[0].cut_bottom(beneath)
    with lcd.region("text", rest):
        lcd.paragraphs(rest, texts, centred=True)
    with lcd.region("answers", answers):
        draw_answers(lcd, answers.middle, answers.bottom - lcd.pitch, words.answers)


def _draw_foot(
    lcd: Lcd, scene: Scene, regions: TableRegions, words: Words, own: plates.Plate
) -> None:
    """Draw the prompt, and in the room that it leaves the player's own points or tricks."""
    row, (prompt, ink) = regions.foot, words.prompt
    x = lcd.write(row.x, row.y, _BUSY, Ink.INVERSE) + 1 if words.is_busy else row.x + 1
    if prompt:
        x = lcd.prose(x, row.y, prompt, ink) + 1
    has_room = x + len(words.keys) < regions.table.middle + (0 if lcd.layout.air else 20)
    if prompt and lcd.layout.panel and has_room and not words.offer:
        lcd.write(x + 1, row.y, words.keys, Ink.FAINT)  # a notice may take its place
    offer_at = x
    if words.offer:
        x = draw_answer(lcd, x, row.y, words.offer) + 1
    rest = Box(x, row.y, row.right - 1 - x)
    if lcd.layout.air:
        left = max(x + 1, regions.table.middle + 2)
        if (width := regions.table.right - 3 - left) > 12:
            plates.draw_taken(lcd, Box(left, row.y, width), own, is_right=True)
    elif not regions.has_prompt_row:
        has_state = scene.shows_past and not (regions.corners and regions.corners.state)
        end = _draw_own_points(lcd, rest, scene, own, spare=12 if has_state else 0)
        state = side_panel.state_of_play(scene.shown.view, rest.right - end - 2) * has_state
        lcd.prose(rest.right - len(state), row.y, state, Ink.FAINT)
    else:
        _draw_own_points(lcd, rest.within(regions.table.inset(1)), scene, own, is_right=True)
    # A notice stands after the prompt if it can, and never on the offer or on a card taken.
    end = min((card.box.x for card in lcd.cards if card.box.y == row.y), default=lcd.width)
    start = x if prompt or words.offer or words.is_busy else 0
    lcd.notice_rooms = (
        Box(start, row.y, end - start),
        Box(0, row.y, offer_at if words.offer else end),
    )


def _draw_own_points(
    lcd: Lcd, box: Box, scene: Scene, own: plates.Plate, spare: int = 0, *, is_right: bool = False
) -> int:
    """Write the player's name and points if they fit, and return the column after them.

    The words are shortened a little if that leaves `spare` columns free.
    """
    if not (points := own.points):
        return box.x
    view, names = scene.shown.view, scene.names
    partners = [names[seat] for seat in view.rules.side(view.seat) if seat != view.seat]
    name = shorten(own.name, 8) if view.reader is None else "You"
    side = " & ".join((name, *(shorten(partner, 8) for partner in partners)))
    forms = [(side, "  ".join(points.in_words(brevity))) for brevity in plates.BREVITIES]
    forms += [(name, text) for _, text in forms[1:]]
    rooms = product((box.width - spare, box.width), forms[:4]), product([box.width], forms[4:])
    for room, (who, text) in chain(*rooms):
        if (width := cell_len(who) + 1 + len(text)) <= room:
            x = box.right - width if is_right else box.x
            x = lcd.write(x, box.y, who, Ink.RED if points.is_ahead else Ink.BOLD)
            return lcd.write(x + 1, box.y, text, Ink.FAINT)
    return box.x


def _draw_trick(lcd: Lcd, scene: Scene, regions: TableRegions, order: HandOrder) -> None:
    shown, share = scene.shown, scene.share_of("queen")
    is_shaken = share is not None and share < 0.7 and int(10 * share) % 2
    draw_trick(lcd, regions, shown, scene.names, order, QUEEN_OF_SPADES if is_shaken else None)
    for seat, card in shown.trick.plays() if shown.trick else ():
        if card == QUEEN_OF_SPADES and share is not None:
            movements.draw_sparks(lcd, chair_of(regions, shown.view, seat).card, share)


def _offer_rooms(lcd: Lcd, scene: Scene, regions: TableRegions) -> None:
    """Say where a dialog can stand without cutting a card in two."""
    table, rack = regions.table.above(regions.foot.y), regions.rack
    if not regions.has_prompt_row:
        lcd.dialog_rooms = regions.table.below(regions.seats.bottom), regions.table
        return
    lcd.first_kept_row = lcd.height if scene.movement or lcd.layout.air else regions.foot.y
    if lcd.layout.air:
        best = regions.table.below(regions.seats.bottom)
    elif scene.shown.has_cards:
        best = table.above(rack.box.y + min(rack.headroom, 1))
    else:
        best = regions.table
    lcd.dialog_rooms = best, regions.table
