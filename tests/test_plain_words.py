"""Someone who has never seen a terminal meets no code, and can find out how to play."""

import re
from random import Random

import pytest

from hearts_tui.club.address import Web
from hearts_tui.handheld.core import frame
from hearts_tui.handheld.core.layout import fit
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.pages.club.shared_table import SharedTable
from hearts_tui.handheld.pages.learn.course import LearnPage
from hearts_tui.handheld.pages.options.house_rules import HouseRules
from hearts_tui.handheld.pages.options.names import PlayerNames
from hearts_tui.handheld.pages.options.options import OptionsDialog
from hearts_tui.handheld.pages.play.new_game import NewGame
from hearts_tui.handheld.review.ranks import draw_ranks
from hearts_tui.handheld.review.regions import open_hands, review_regions
from hearts_tui.rules.house import Rules
from hearts_tui.storage.settings import AIDS, OPTIONS, SCREEN, SOUNDS
from tests import crowded
from tests.browsers import Phone, handheld_of, seat_phone
from tests.guests import hosting, until
from tests.helpers import seated
from tests.pages import PAGES, at_page, touring
from tests.screens import in_loop, playing
from tests.touch import buttons, faults_for_a_finger, words_of

PHONE = Capabilities(touch=True, is_browser=True)
NOT_FOR_A_PHONE = re.compile(
    r"[Tt]erminal|\bssh\b|[Cc]lipboard|hearts verify|[Ff]ingerprint"
    r"|\bpts\b|\w\*|\b[2-9TJQKA][CDSH]\b"
)


def on_a_phone(player, size=(39, 42)):
    """Return the picture, once it is known to have nothing that is meant for a terminal."""
    canvas = player.drawn_at(*size, touch=True)
    words = words_of(canvas)
    assert faults_for_a_finger(canvas) + NOT_FOR_A_PHONE.findall(words) == [], words
    return canvas


def button_names(canvas):
    return {spot.name for spot, _ in buttons(canvas)}


def try_every_value(player, form):
    index = 0
    while index < len(form.rows):
        for _ in form.rows[index].choices:
            form.turn(index, 0 if form.rows[index].key == "switches" else 1)
            on_a_phone(player)
        index += 1


@in_loop
async def test_no_row_or_value_of_a_form_is_meant_for_a_terminal(home):
    async with at_page(home, PAGES["table-rules"]) as player:
        player.handheld.capabilities = PHONE
        handheld, ours = player.handheld, Rules(end_score=50)
        try_every_value(player, handheld.top)
        handheld.close(handheld.base)
        handheld.profile.preferences.save_rules("Ours", ours)
        forms = [
            *(OptionsDialog(handheld, title) for title in (SCREEN, AIDS, SOUNDS)),
            *(HouseRules(handheld, rules, print) for rules in (ours, Rules("five", sun=True))),
            NewGame(handheld),
            PlayerNames(handheld),
        ]
        for form in forms:
            handheld.open(form)
            try_every_value(player, form)
            form.close()
        assert "forget" in [row.key for row in forms[3].rows]


@in_loop
async def test_no_page_is_meant_for_a_terminal(home):
    names = "help", "fair-play", "review", "tricks", "skill", "room", "newcomer", "day-result"
    async with touring(home) as go_to:
        for name in names:
            game, steps, _ = PAGES[name]
            player = await go_to((game, [], ""))
            player.handheld.capabilities = Capabilities(is_browser=True)
            player = await go_to((game, steps, ""))
            on_a_phone(player)
        await player.until("3 days")
        await player.press("p")
        assert "ready to paste" in words_of(on_a_phone(player))


@in_loop
async def test_options_follow_the_device(home):
    async with playing(seated(home)) as player:
        handheld = player.handheld

        def offered(device):
            handheld.capabilities = device
            rows = (
                row for title in (SCREEN, SOUNDS) for row in OptionsDialog(handheld, title).rows
            )
            return {row.key: row.choices for row in rows}

        terminal, phone = offered(Capabilities()), offered(PHONE)
        assert (terminal.keys() - phone, phone.keys() - terminal) == ({"keep_small"}, {"buzz"})
        assert set(terminal["theme"]) - set(phone["theme"]) == {"clear"}
        assert not OPTIONS["buzz"].in_plain_mode


@in_loop
async def test_the_proof_of_fair_play_is_one_step_on_in_a_browser(home):
    async with playing(seated(home), look=Capabilities(is_browser=True)) as player:
        fingerprint = player.profile.seat.record.fingerprint
        await player.menu("Help", "Fair play")
        assert fingerprint not in await player.until("Proof")
        await player.press("p")
        assert fingerprint in player.text


@pytest.mark.parametrize("preset", ["black-maria", "standard", "five"])
def test_every_open_hand_is_written_whole_with_its_ranks_apart(preset):
    rules, random = Rules(preset), Random(1)
    tens = [card for card in rules.pack if card.rank == 10]
    others = [card for card in rules.pack if card not in tens]
    hands = [tens + random.sample(others, rules.hand_size - 4) for _ in range(12)]
    hands += [tens + some[: rules.hand_size - 4] for some in (others, others[::-1])]
    boxes = set()
    for width, height, touch in crowded.sizes(4, 1):
        for word_rows in (1, 12):
            table = review_regions(fit(width, height, touch=touch), rules, word_rows).table
            places = open_hands(table, rules.seats, rules.hand_size).hands
            boxes |= {place.box._replace(x=0, y=0) for place in places if not place.size}
    for box in boxes:
        for held in hands:
            draw_ranks(canvas := Canvas(box.width, box.height), box, tuple(sorted(held)), ())
            ranks = [word for word in words_of(canvas).split() if word not in "♣♦♠♥"]
            assert sorted(ranks) == sorted(card.index_mark for card in held), box


@in_loop
async def test_help_begins_with_the_aim_and_leads_to_learn(home):
    async with playing(seated(home, rules=Rules("omnibus"))) as player:
        await player.press("?")
        assert "J♦" in await player.until("Take as few points as you can")
        await player.click("E Learn")
        await until(lambda: isinstance(player.handheld.top, LearnPage))


@in_loop
async def test_the_room_and_the_waiting_page_have_a_help_button(home):
    leading = *PAGES["room"][:1], [*PAGES["room"][1], "enter"], "Start when"
    async with touring(home) as go_to:
        for page in (leading, PAGES["waiting"], PAGES["lobby"], PAGES["room"]):
            player = await go_to(page)
            for size in ((36, 20), (80, 24), (36, 32, True), (64, 16, True)):
                assert "Help" in button_names(player.drawn_at(*size)), size
            assert "Show me how" not in player.text
        await player.click("Learn Hearts")
        await until(lambda: isinstance(player.handheld.top, LearnPage))


@in_loop
async def test_a_newcomer_learns_while_waiting_and_is_fetched_when_the_game_begins(home):
    async with hosting(home, web=Web(0), guests=2) as hosted:
        phone = await seat_phone(hosted, 1, "Bo")
        handheld = handheld_of(hosted, 1)
        handheld.profile.is_newcomer = True
        handheld.redraw()
        await phone.until("Take as few points as you can")
        await phone.tap("Show me how")
        await phone.tap("Go on")
        await hosted.join(0, "Ada")
        await phone.until("The game has begun")
        await phone.tap("OK")
        await until(lambda: isinstance(handheld.top, SharedTable))


@in_loop
async def test_a_phone_is_told_why_a_table_stands_still_after_a_restart(home):
    async with hosting(home, web=Web(0), guests=2) as hosted:
        phone, code = await seat_phone(hosted, 1, "Bo"), hosted.code(1)
        await hosted.join(0, "Ada")
        await phone.until("Pass 3")
    async with hosting(home, web=Web(0), guests=2) as hosted:
        phone = await Phone.join(hosted.web_port, code)
        said = " ".join((await phone.until("interrupted")).split())
        assert "Wait for Ada to come back, or play on" in said
        assert "Play on" in phone.buttons


@in_loop
async def test_a_daily_result_that_is_the_only_page_offers_no_way_back(home):
    async with at_page(home, PAGES["day-result"]) as player:
        handheld = player.handheld
        assert "Back" in button_names(frame.draw(handheld))
        handheld.close(handheld.pages[0])
        assert {"Back", "Quit"} & button_names(frame.draw(handheld)) == {"Quit"}
        await player.press("?")
        assert "Esc " not in (await player.until("Keys")).replace("Esc Close", "")
