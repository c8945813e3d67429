"""The table at every size, with three to five seats, and what moves on it."""

import asyncio
import json
from itertools import combinations, cycle, product
from random import Random

import pytest

from hearts_tui.formats.record import read_record
from hearts_tui.handheld.core import frame
from hearts_tui.handheld.core.layout import fit
from hearts_tui.handheld.drawing.themes import Tone, pip_tone
from hearts_tui.handheld.pages.table.table import TablePage
from hearts_tui.handheld.table import pacing
from hearts_tui.handheld.table.hand import fan, places
from hearts_tui.handheld.table.regions import Needs, table_regions
from hearts_tui.rules.house import Rules
from hearts_tui.table.contest import Contest
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import Table
from tests.helpers import case_named, seated
from tests.pages import SIZES
from tests.screens import at_turn, in_loop, playing


def every_layout():
    terminals = product(range(36, 190), range(20, 50))
    phones = product(range(36, 102, 2), range(16, 50))
    fitted = {fit(*size): size for size in terminals}
    fitted |= {fit(*size, touch=True): size for size in phones}
    fitted.pop(None)
    assert all(lay.width <= size[0] and lay.height <= size[1] for lay, size in fitted.items())
    return fitted


@pytest.mark.parametrize(("seats", "cards"), [(3, 17), (4, 13), (5, 10)])
def test_every_card_and_face_has_a_place_of_its_own_on_any_screen(seats, cards):
    hand = fan(Rules().pack[::3][:cards])
    random = Random(seats)
    for layout in every_layout():
        needs = Needs(
            seats, *(random.random() < 0.5 for _ in range(4)), word_rows=random.randrange(12)
        )
        needs = needs._replace(may_shrink=True, is_hand_in_use=random.random() < 0.5)
        table = table_regions(layout, needs)
        chairs = table.chairs[0 if needs.has_own_card else 1 :]
        boxes = [table.picks] if needs.is_passing else [chair.card for chair in chairs]
        for chair in table.chairs[1:]:
            assert chair.lines, (layout, needs)
            boxes += [chair.marks, chair.portrait, chair.taken, *(line.box for line in chair.lines)]
        boxes = [*filter(None, boxes), table.words, table.rack.box, table.still_out]
        assert not any(a.meets(b) for a, b in combinations([*boxes, table.foot], 2)), (
            layout,
            needs,
        )
        assert all(box.within(table.table) == box for box in boxes), (layout, needs)
        held = places(table.rack, hand).values()
        assert all(box.within(table.rack.box) == box for box in held), layout
        assert min(box.width for box in held) >= (4 if layout.touch else len("▏10")), layout


def test_the_sizes_begin_where_the_manual_says():
    assert fit(35, 50) is fit(200, 19) is None
    assert {fit(*size).name for size in ((36, 20), (36, 24), (59, 50))} == {"upright"}
    assert {fit(*size).name for size in ((60, 20), (79, 50), (200, 23))} == {"slim"}
    assert fit(80, 24) == fit(109, 50) == fit(200, 31) == fit(160, 45, keep_small=True)
    assert fit(110, 32).name == "large"


@in_loop
async def test_a_red_card_is_red_whether_or_not_it_can_be_played(home):
    async with playing(at_turn(seated(home, 4))) as player:
        view = player.profile.seat.view
        for size in SIZES[:4]:
            canvas = player.drawn_at(*size)
            held = {
                card: box.moved(*canvas.glass[:2])
                for card, box, _ in canvas.cards
                if card in view.hand
            }
            assert tuple(held) == fan(view.hand)
            for card, (x, y, *_) in held.items():
                above, corner = canvas.inks[y - 1][x + 1], canvas.inks[y][x + 1]
                assert corner.fore is pip_tone(card.suit)
                assert (above.fore in (Tone.FACE, Tone.CHOSEN_FACE)) == (card in view.legal)


@pytest.mark.parametrize(
    "keys",
    [("enter", "right", "enter", "right"), ("m", "right", "enter", "Z", "o"), ("?", "right")],
)
@in_loop
async def test_a_resize_loses_nothing(home, keys):
    async with playing(seated(home)) as player:
        await player.press(*keys)
        before = player.lines
        for size in ((60, 20), (20, 5), (160, 45), (80, 24)):
            await player.pilot.resize_terminal(*size)
            await player.press()
            assert ("too" in player.text.split()) == (size == (20, 5))
        assert player.lines == before


@pytest.mark.parametrize("preset", ["black-maria", "five"])
@in_loop
async def test_a_hand_plays_on_through_every_movement_while_the_size_changes(
    home, monkeypatch, preset
):
    """Time stands still but for the frames, so that none is dropped on a slow machine."""
    seen, size = set(), cycle(SIZES[:3])

    async def frames(pacer, *_):
        for share in (0.1, 0.9):
            yield share
            pacer._handheld.resize(*next(size))
            frame.draw(pacer._handheld)
            shown, movement = pacer.shown, pacer.movement
            seen.add(movement.kind if movement else "take" if shown.leaving else "play")
            await asyncio.sleep(0)
        pacer._handheld.redraw()

    monkeypatch.setattr(pacing.Pacer, "_frames", frames)
    monkeypatch.setitem(pacing.PACES, "fast", pacing.Pace(0, 0, 0.01))
    async with playing(seated(home, rules=Rules(preset), speed="fast"), resumed=False) as player:
        await player.press("x")
        while "is over" not in (text := await player.until("▼", "is over")):
            await player.press("enter", "tab" if "Pass" not in text else "right")
    assert seen >= {"deal", "play", "take", "queen"}


@in_loop
async def test_a_key_is_obeyed_while_the_cards_are_being_dealt(home, monkeypatch):
    monkeypatch.setitem(pacing.PACES, "slow", pacing.Pace(60, 60, 60))
    async with playing(seated(home, speed="slow"), resumed=False) as player:
        await player.press("x")
        await player.until("0 of 3")
        assert player.handheld.top.pacer.movement.kind == "deal"
        await player.press("enter")
        assert "1 of 3" in player.text
        assert player.handheld.top.pacer.movement is None


@in_loop
async def test_the_moon_rises_and_a_key_goes_on_to_the_scores(home, monkeypatch):
    monkeypatch.setitem(pacing.PACES, "slow", pacing.Pace(0, 0, 0.01))
    monkeypatch.setitem(pacing._LENGTHS, "moon", 10**5)
    record = read_record(json.dumps(case_named("a moon")))
    *_, (before, last) = record.game.hand.history()
    table = Table(Contest(record.game.with_hand(before), 0), players={})
    async with playing(seated(home, speed="slow"), seat=Seat(table, last.seat)) as player:
        pacer = player.handheld.top.pacer
        await player.press("enter")
        while not (pacer.movement and pacer.movement.kind == "moon"):
            assert "is over" not in player.text
            await asyncio.sleep(0.002)
        await player.press("x")
        assert "shot the moon" in await player.until("is over")


@pytest.mark.parametrize(("speed", "has_movement"), [("instant", False), ("fast", True)])
@in_loop
async def test_nothing_is_shown_in_motion_at_instant_speed(home, monkeypatch, speed, has_movement):
    monkeypatch.setitem(pacing.PACES, "fast", pacing.Pace(0, 0, 0.05))
    in_motion, draw = [], TablePage.draw

    def watched(page, lcd):
        shown = page.pacer.shown
        in_motion.append(bool(page.pacer.movement or shown.leaving or shown.arriving < 1))
        draw(page, lcd)

    monkeypatch.setattr(TablePage, "draw", watched)
    async with playing(seated(home, 4 + 40, speed=speed)) as player:
        while "is over" not in await player.until("▼", "is over"):
            await player.press("enter")
    assert any(in_motion) == has_movement
