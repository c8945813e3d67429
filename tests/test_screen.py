"""The full screen, played as a person would."""

import asyncio
import json
import threading
from random import Random

import pytest
from rich.cells import cell_len
from textual import events

from hearts_tui.formats.record import read_record
from hearts_tui.handheld.core.sound import Speaker
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.table.hand import fan
from hearts_tui.players import levels
from hearts_tui.players.neural import network
from hearts_tui.players.thinking import check
from hearts_tui.rules.cards import parse_cards, write_cards
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.rules.tricks import cards_played
from hearts_tui.table.contest import Contest
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import Table
from tests.benchmarks.monkey import rampage
from tests.helpers import advance, case_named, resumed, seated
from tests.screens import at_turn, in_loop, playing

WIDE = "一二三四五六七八九十百千"


def arrow(player):
    """The card under the arrow."""
    y, line = next((y, line) for y, line in enumerate(player.lines) if "▼" in line)
    x = line.index("▼")
    return "".join(below[x - 1 : x + 2].strip(" ▄▗▏") for below in player.lines[y + 1 : y + 4])


@pytest.mark.parametrize(
    ("cards", "shown"),
    [
        ("2H AS 3D KC 2C", "2C KC 3D AS 2H"),
        ("2H 2S 2C", "2C 2H 2S"),
        ("2H 2D 2C", "2D 2C 2H"),
        ("2H 2S 2D", "2D 2S 2H"),
    ],
)
def test_the_hand_alternates_black_and_red(cards, shown):
    assert write_cards(fan(parse_cards(cards))) == shown


@in_loop
async def test_enter_and_right_alone_finish_a_whole_game(home):
    async with playing(seated(home)) as player:
        while "Game over" not in await player.until("▼", "is over", "Game over"):
            await player.press("enter", "right")
        assert max(player.profile.game.totals) >= 100
        assert "1st" in player.text
        await player.press("enter", "enter")
        assert "Game over" in player.text
        await player.press("n")
        assert "0 of 3" in player.text


@in_loop
async def test_the_mouse_alone_finishes_a_game(home):
    async with playing(seated(home, rules=Rules(end_score=25))) as player:
        while "Game over" not in (text := await player.until("▼", "is over", "Game over")):
            view = player.profile.game.hand.view(0)
            if "Next hand" in text:
                await player.click("Next hand")
                continue
            for card in view.legal[: 3 if view.must_pass else 1]:
                await player.click_card(card)
            if view.must_pass:
                await player.click("Enter Pass")
        assert player.profile.game.is_over


@in_loop
async def test_a_notice_never_cuts_a_sentence_in_two(home):
    async with playing(seated(home)) as player:
        await player.until("Enter picks a card")
        player.handheld.flash("Saved. This applies from the next game")
        assert "move the arrow" not in await player.until("Saved.")


@in_loop
async def test_the_pass_is_picked_put_back_confirmed_and_answered(home):
    async with playing(seated(home)) as player:
        assert "Pass 3 cards to Wes" in player.text
        await player.press("enter", "enter", "left", "space", "<", "enter")
        assert player.text.count("↑") == 2
        await player.press("right", "enter")
        assert "Pass 3♣ 6♣ Q♥ to Wes?" in player.text
        await player.press("escape", "end")
        assert (arrow(player), player.text.count("↑")) == ("Q♥", 2)
        await player.press("left", "enter", "enter")
        assert (await player.until("Your turn")).count("new") == 3
        assert write_cards(player.profile.game.hand.passes[0]) == "3C 8H QH"


@in_loop
async def test_an_illegal_card_sinks_and_enter_says_why(home):
    async with playing(at_turn(seated(home, 4))) as player:
        before = player.profile.game
        assert arrow(player) == before.hand.view(0).legal[0].face
        await player.press("end", "enter")
        assert "You have clubs, so you must follow suit." in player.text
        assert player.profile.game is before


@in_loop
async def test_a_held_enter_skips_the_pauses_but_plays_one_card_only(home, monkeypatch):
    monkeypatch.setattr("hearts_tui.handheld.table.pacing.SETTLE", 60)
    async with playing(at_turn(seated(home, 4, speed="slow"))) as player:
        while "too quick" not in player.text:
            await player.press("enter")
            await asyncio.sleep(0.005)
        assert len(player.profile.game.hand.held[0]) == 12
        await player.press("right", "left", "enter")
        assert len(player.profile.game.hand.held[0]) == 11


@in_loop
async def test_names_show_as_typed_and_are_remembered(home):
    names = ("Zoë", "[/]", "李雷", WIDE)
    async with playing(seated(home)) as player:
        await player.press("m", "right", "enter", "backspace", "enter")
        assert "A name cannot be empty." in player.text
        for name in names:
            await player.type(name)
            await player.press("tab")
        await player.press("up", "end", "x")
        assert "room for 24 letters" in player.text
        await player.press("enter")
        assert "room for 24 letters" in player.text
        await player.press("end", "backspace", "enter")
        for keys in ((), ("s",)):
            await player.press(*keys)
            assert all(name in player.text for name in names)
            assert {cell_len(line) for line in player.lines} == {80}
    assert resumed(home).settings.names == names


@in_loop
async def test_a_paste_plays_nothing_and_brings_no_escape_into_a_name(home):
    async with playing(seated(home)) as player:
        player.app.post_message(events.Paste("q\r\r\r"))
        await player.press("m", "right", "enter")
        player.app.post_message(events.Paste("A\x1b[2J\x9b\u202eda\n"))
        await player.pilot.pause()
        await player.press("enter")
        assert (player.profile.settings.names[0], player.profile.game.hand.moves) == ("A[2Jda", ())


@in_loop
async def test_rules_apply_to_the_next_game_and_the_old_one_can_be_resumed(home):
    async with playing(at_turn(seated(home, 9))) as player:
        first = player.profile.game
        await player.menu("Options", "House")
        await player.press("right", "down", "right", *["up"] * 6, "5", "enter")
        assert "a whole number" in player.text
        await player.press("5", "enter")
        assert "applies from the next game" in player.text
        assert player.profile.game is first
        await player.press("m", "enter", "enter")
        assert "psion, to 55" in player.text
        assert player.profile.game.rules.end_score == 55
        await player.press("m", "down", "enter", "enter")
        assert player.profile.game == first == resumed(home).game


@pytest.mark.parametrize("keys", [("u",), ("m", "enter", "enter"), ("q",)])
@in_loop
async def test_undo_a_new_game_or_a_quit_cancels_the_thinking(home, monkeypatch, keys):
    stopped = threading.Event()

    def think_for_ever(view, level, stop):
        while not stopped.wait(0.002):
            if stop():
                stopped.set()
        check(stop)

    profile = seated(home, 1)
    monkeypatch.setattr(levels, "choose", think_for_ever)
    async with playing(profile) as player:
        await player.until("Busy")
        await player.press(*keys)
        if keys != ("q",):
            await player.until("0 of 3")
            assert profile.game.hand.moves == ()
    assert await asyncio.to_thread(stopped.wait, 10)


def decided(profile):
    while not (
        profile.game.hand.view(0).is_decided
        and len(profile.game.hand.view(0).legal) > 1
        and len(profile.game.hand.held[0]) > 2
    ):
        advance(profile, 1)
    return profile


@in_loop
async def test_a_hint_in_a_decided_hand_says_so_and_goes_when_the_hand_is_finished(home):
    async with playing(decided(seated(home, seed=10))) as player:
        await player.press("h")
        assert "decided, so any card will do" in await player.until("Hint:")
        await player.press("f")
        assert "any card" not in await player.until("is over")


@in_loop
async def test_the_sidebar_of_a_finished_hand_counts_a_moon_as_the_score_sheet_does(home):
    profile = seated(home)
    record = read_record(json.dumps(case_named("a moon")))
    table = Table(Contest(record.game, 0))
    async with playing(profile, seat=Seat(table, 0)) as player:
        await player.until("shot the moon")
        player.handheld.top.close()
        await player.press()
        y, x = next((y, s.index("hand│")) for y, s in enumerate(player.lines) if "hand│" in s)
        shown = [int(line[x : x + 4]) for line in player.lines[y + 1 : y + 5]]
        assert shown == list(record.game.hand.scores)


@in_loop
async def test_a_decided_hand_finishes_at_once_and_is_stored_whole(home):
    profile = decided(seated(home, seed=10, speed="slow"))
    async with playing(profile) as player:
        await player.click("F Finish")
        await player.until("is over")
    assert len(cards_played(resumed(home).game.hand.tricks)) == 52
    assert not profile.seat.is_assisted


@in_loop
async def test_neither_the_menu_nor_a_key_finishes_a_hand_that_is_not_decided(home):
    async with playing(at_turn(seated(home, 8))) as player:
        before = player.profile.game
        await player.press("m", "right", "f", "escape", "f")
        assert "The hand is not decided yet" in player.text
        with pytest.raises(HeartsError, match="not decided"):
            player.profile.seat.finish()
        assert player.profile.game == before


@in_loop
async def test_an_arrow_and_enter_leave_the_score_sheet_however_quickly(home, monkeypatch):
    monkeypatch.setattr("hearts_tui.handheld.table.pacing.SETTLE", 60)
    async with playing(seated(home, 56, speed="slow")) as player:
        await player.until("is over")
        player.handheld.pages[0].pacer.skip()
        await player.press("enter")
        assert "is over" in player.text
        await player.press("right", "enter")
        assert len(player.profile.game.hands) == 2


@in_loop
async def test_a_forced_card_plays_itself_if_asked_to(home):
    async with playing(seated(home, 4 + 48, play_forced=True)) as player:
        assert "★" in await player.until("Hand 1 is over")


@in_loop
async def test_a_hint_moves_the_arrow_and_marks_the_game(home):
    async with playing(at_turn(seated(home, 20))) as player:
        expected = levels.choose(player.profile.game.hand.view(0), "expert")[0].face
        await player.press("h")
        assert f"Hint: {expected}" in await player.until("Hint:")
        assert arrow(player) == expected
    assert resumed(home).seat.is_assisted


@in_loop
async def test_review_and_practice_leave_the_real_game_alone(home, quick_coach):
    async with playing(at_turn(seated(home, 56 + 10))) as player:
        real = player.profile.game
        await player.press("r", ">")
        assert "Hand 1 of 1" in await player.until("An expert's")
        assert "Your cards" in player.text
        await player.press("right", "right", "d")
        await player.until("as in the game")
        await player.press(*["down"] * 10, "p")
        assert "This is practice" in player.text
        while "Practice is over" not in await player.until("▼", "Practice is over"):
            await player.press("enter")
        await player.press("enter", "escape")
        assert "Hand 2" in player.text
    assert resumed(home).game == real


@in_loop
async def test_without_weights_the_game_says_so_and_goes_on_at_normal(home, monkeypatch):
    monkeypatch.setattr(network, "WEIGHTS_FILE", home / "absent.npz")
    async with playing(seated(home, 1, level="expert")) as player:
        await player.until("weights are missing")
        await player.press("enter")
        assert "standard · normal" in await player.until("Your turn")


@in_loop
async def test_the_screen_that_is_behind_catches_up(home):
    async with playing(at_turn(seated(home, 8))) as player:
        ahead = at_turn(advance(resumed(home), 9))
        await player.press("enter")
        await player.until("another terminal")
        await player.press("enter")
        assert (
            f"Trick {len(ahead.game.hand.tricks) + (not ahead.game.hand.view(0).trick)}"
            in player.text
        )
        assert resumed(home).game == ahead.game


@in_loop
async def test_a_small_terminal_gets_a_notice_and_a_large_one_a_centred_game(home):
    async with playing(seated(home)) as player:
        await player.press("enter")
        before = player.lines
        await player.pilot.resize_terminal(35, 20)
        await player.until("36x20")
        await player.press("enter")
        await player.pilot.resize_terminal(100, 30)
        await player.until("1 of 3")
        assert [line[10:90] for line in player.lines[3:27]] == before


@in_loop
async def test_each_sound_comes_once_and_never_on_resume(home):
    heard = []

    class Ear(Speaker):
        def play(self, sound, settings):
            heard.append(sound)

    async with playing(seated(home, 4), speaker=Ear(None)) as player:
        while "is over" not in await player.until("▼", "is over"):
            await player.press("enter")
    assert sorted(heard) == ["broken"] + ["card"] * 51 + ["queen"]
    async with playing(resumed(home), speaker=Ear(None)) as player:
        await player.until("is over")
    assert len(heard) == 53


@in_loop
async def test_the_title_opens_a_new_game_and_a_key_skips_it(home):
    async with playing(seated(home, speed="normal"), resumed=False) as player:
        assert "normal opponents" in player.text
        await player.press("enter")
        assert "0 of 3" in player.text


@in_loop
async def test_every_page_is_ascii_when_asked_and_always_has_the_menu_button(home):
    seated(home, 500, seed=1, rules=Rules(end_score=10))
    pages = {
        "Game": ["New game", "Resume", "Review a game"],
        "Edit": ["Player names"],
        "View": ["Scores", "Tricks", "Statistics", "Review"],
        "Options": ["House", "Screen", "Sounds"],
        "Help": ["Keys", "Rules", "Advice", "Fair play", "About"],
    }
    async with playing(at_turn(seated(home, 70))) as player:
        for title, items in pages.items():
            for item in items:
                await player.menu(title, item)
                assert len(player.handheld.pages) == 2
                assert Capabilities(ascii_only=True).spell(player.text).isascii()
                assert "Menu" in player.lines[22]
                await player.press("escape")


@in_loop
async def test_random_keys_clicks_and_resizes_crash_nothing(home, quick_coach):
    profile = seated(home, seed=1, rules=Rules(end_score=15))
    assert await rampage(profile, Random(1), 600) == 600
