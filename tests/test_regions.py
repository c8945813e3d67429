"""Nothing hides a card, a word or a button, on any page and at any size."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from hearts_tui.app.learn.puzzles import Exercise, PuzzleRun
from hearts_tui.coach.puzzles import shipped
from hearts_tui.formats.names import names_for
from hearts_tui.handheld.core.layout import fit
from hearts_tui.handheld.core.lcd import READ_ON
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import paged, shorten
from hearts_tui.handheld.pages.puzzles.puzzle import PuzzlePage
from hearts_tui.handheld.table.plans import Needs
from hearts_tui.handheld.table.regions import table_regions
from tests import crowded
from tests.helpers import seated
from tests.inspection import inspect, watching_for_overwrites
from tests.pages import MIDWAY, PAGES, PHONES, at_page
from tests.screens import in_loop, playing
from tests.touch import words_of

DESKTOPS = (50, 40, "browser"), (100, 30, "browser"), (128, 36, "browser"), (192, 50, "browser")
SIZES = dict.fromkeys(
    [*crowded.sizes(41, 10), (60, 20), (80, 24), (110, 32), (160, 45), *PHONES, *DESKTOPS]
)
"""`python -m tests.benchmarks.regions` takes smaller steps."""
SMALL = (36, 20), (80, 24), (36, 27, True), (64, 16, True)


@pytest.mark.parametrize("group", crowded.GROUPS)
@in_loop
async def test_no_regions_meet_and_every_word_and_action_is_in_reach(home, group):
    faults = [fault async for fault in crowded.faults_of(home, crowded.GROUPS[group], SIZES)]
    assert faults == []


@pytest.mark.parametrize(
    ("mistake", "fault"),
    [
        (lambda lcd: lcd.write(3, 14, "A hint over the hand, as it once was"), "under"),
        (lambda lcd: lcd.write(70, 3, "Off the edge"), "lost: Off the edge"),
        (lambda lcd: lcd.region("late", Box(0, 12, 20, 3)).__enter__(), "meets"),
        (lambda lcd: lcd.on_click(lcd.box, print), "is covered"),
        (lambda lcd: lcd.write(0, 9, shorten("Some long words", 8)), "cut short"),
        (lambda lcd: setattr(lcd, "notice_rooms", (Box(0, 15, 76),)), "a notice hides"),
    ],
)
@in_loop
async def test_the_inspection_notices_a_planted_fault(home, mistake, fault):
    async with playing(seated(home)) as player:
        page, draw = player.handheld.top, player.handheld.top.draw
        page.draw = lambda lcd: (draw(lcd), mistake(lcd))
        with watching_for_overwrites():
            assert fault in "\n".join(inspect(player.handheld, (80, 24))[1])


def read_through(handheld, size):
    """Return the words of every page of the long text in view, turning them as a player would."""
    seen = []
    while (text := words_of(canvas := inspect(handheld, size)[0])) not in seen:
        seen.append(text)
        for spot in canvas.spots:
            if spot.name == READ_ON:
                spot.do() if size[2:] else handheld.press("v", "v")
    return " ".join(seen).split()


@pytest.mark.parametrize("preset", ["black-maria", "partners", "five"])
@pytest.mark.parametrize("stage", ["confirm", "hint"])
@in_loop
async def test_the_longest_hint_can_be_read_whole_with_every_card_in_view(home, preset, stage):
    page = crowded.GROUPS[preset][f"{preset} {stage}"]
    async with at_page(home, page, names=crowded.NAMES) as player:
        view = player.profile.seat.view
        cards = {*view.hand, *(view.trick.cards if view.trick else ())}
        for size in SMALL:
            assert set(crowded.LONGEST_HINT.reason.split()) <= set(
                read_through(player.handheld, size)
            )
            assert {placed.card for placed in inspect(player.handheld, size)[0].cards} == cards


@in_loop
async def test_no_answer_to_a_puzzle_covers_its_trick_on_a_small_phone(home):
    async with playing(seated(home)) as player:
        for mined in shipped():
            puzzle = mined.puzzle
            run = PuzzleRun("", [Exercise(puzzle, names_for(4, ()), "", lambda _: "")])
            run.answer(puzzle.trap)
            player.handheld.open(page := PuzzlePage(player.handheld, run))
            with watching_for_overwrites():
                canvas, faults = inspect(player.handheld, (36, 32, True))
            trick = puzzle.view.trick.cards if puzzle.view.trick else ()
            assert faults == []
            assert {placed.card for placed in canvas.cards} >= {*trick, *puzzle.view.hand}
            page.close()


@given(
    st.lists(st.text("ab 李\n", max_size=60), max_size=4), st.integers(12, 30), st.integers(1, 4)
)
def test_pages_hold_every_letter_once_and_leave_their_corner_free(texts, width, height):
    pages = paged([(text, Ink.TEXT) for text in texts], width, height, 9)
    lines = [line for page in pages for line, _ in page]
    assert "".join("".join(lines).split()) == "".join("".join(texts).split())
    assert all(cell_len(line) <= width for line in lines)
    assert all(cell_len(line) <= width - 9 for page in pages for line, _ in page[height - 1 :])


def test_the_face_at_the_top_never_stands_above_anothers_card():
    for width, height, touch in crowded.sizes(4, 2):
        layout = fit(width, height, touch=touch)
        _, left, top, right = table_regions(layout, Needs(4, has_faces=True)).chairs
        if top.portrait and not layout.is_upright:
            assert left.card.right <= top.portrait.x < top.portrait.right <= right.card.x


@in_loop
async def test_a_long_notice_is_shown_a_line_at_a_time(home, monkeypatch):
    monkeypatch.setattr("hearts_tui.handheld.core.notice.SECONDS", 0.05)
    async with playing(seated(home), (36, 24)) as player:
        hand = player.canvas.cards
        player.handheld.flash("The first part of a long notice, and then the second")
        await player.until("The first part")
        await player.until("the second")
        assert player.canvas.cards == hand


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (110, 32), (36, 27, True), (64, 16, True)])
@pytest.mark.parametrize(("page", "words"), [("table", "a diamond"), ("learn", "Learn Hearts")])
@in_loop
async def test_a_short_notice_leaves_the_prompt_and_a_title_in_view(home, page, words, size):
    async with at_page(home, PAGES[page]) as player:
        player.handheld.flash("9 seconds left")
        shown = words_of(player.drawn_at(*size))
        assert (words in shown, "9 seconds left" in shown) == (True, True), shown


@in_loop
async def test_long_talk_does_not_push_the_prompt_to_a_later_page(home):
    async with at_page(home, (MIDWAY, [crowded.talk], "word")) as player:
        assert "Your turn" in words_of(player.drawn_at(36, 20))


@in_loop
async def test_cards_that_have_shrunk_for_a_lesson_stay_as_they_are(home):
    async with at_page(home, PAGES["guided"]) as player:
        heights = []
        for _ in range(8):
            await player.until("▼", "Go on")
            cards = player.drawn_at(36, 32, touch=True).cards
            heights += [placed.box.height for placed in cards if placed.box.y < 8][:1]
            await player.press("enter")
        assert len(heights) > 3
        assert heights == sorted(heights, reverse=True)
