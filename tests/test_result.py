"""The result of a game, and the pages that it leads to."""

import asyncio
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_tui.app.review import Review
from hearts_tui.app.untried import DAILY, LADDER, untried
from hearts_tui.handheld.core.layout import fit
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.pages.play import game_over
from hearts_tui.handheld.pages.play.game_over import GameOver
from hearts_tui.handheld.result.picture import ResultPicture
from hearts_tui.handheld.result.podium import step_heights
from hearts_tui.players import cast
from hearts_tui.rules.errors import HeartsError
from hearts_tui.table.seat import Seat
from hearts_tui.text import wording
from hearts_tui.text.story import Story
from tests import crowded
from tests.days import begin_day, store_game
from tests.guests import until
from tests.helpers import advance, seated
from tests.inspection import regions_that_meet, watching_for_overwrites
from tests.pages import PAGES, PHONES, SIZES, WON, Until, at_page
from tests.screens import in_loop
from tests.test_story import NAMES, games
from tests.touch import words_of


@pytest.mark.parametrize("page", ["won", "cast-over"])
@in_loop
async def test_the_result_says_who_won_and_where_you_came_and_leaves_out_the_report(home, page):
    async with at_page(home, PAGES[page]) as player:
        player.profile.table.amend(lambda contest: contest.with_participant(0, assisted=True))
        game, names = player.profile.game, player.profile.seat.names
        for size in (*SIZES, *PHONES):
            shown = words_of(player.drawn_at(*size))
            assert wording.game_result(game, names, 0) in shown
            assert f"You came {wording.PLACES[game.places[0]]} with {game.totals[0]} point" in shown
            assert ("You shot the moon" in " ".join(shown.split())) == (page == "won")
            assert not any(word in shown for word in ("Seed", "assisted", " par", "Stop"))
        await player.press("s")
        assert "Total" in player.text
        await player.press("escape", "h")
        assert "a hint, an undo" in await player.until("Par is what")
        await player.press("escape")
        await player.menu("Help", "Fair play")
        assert "Seed" in player.text


@pytest.mark.parametrize("name", ["ties", "level", "moons off", "negative", "spot"])
def test_every_total_shows_and_nothing_is_cut_whoever_reads_the_result(name):
    sizes = (36, 20, False), (80, 24, False), (160, 45, False), (36, 32, True), (64, 16, True)
    devices = Capabilities(), Capabilities(ascii_only=True), Capabilities("none")
    most_shared = sorted(games(name), key=lambda game: -game.places.count(1))[:3]
    for game, me, device in zip(most_shared, (None, 0, 1), devices, strict=True):
        for names in (NAMES, crowded.NAMES, ("Zoë", "李雷", "ß", "Al-Jo", "\u200d")):
            told = game, names[: game.rules.seats], me
            picture = ResultPicture(wording.game_result(*told), Story(*told), {}, device, "News")
            for width, height, touch in sizes:
                lcd = Lcd(fit(width, height, touch=touch), has_pixels=not device.ascii_only)
                with watching_for_overwrites(), lcd.region("page", lcd.box):
                    picture.draw(lcd)
                assert (lcd.lost, regions_that_meet(lcd)) == ([], [])
                words = " ".join([words_of(lcd), *(sprite.words for sprite in lcd.sprites)])
                assert {str(total) for total in game.totals} <= set(words.split())


@given(st.lists(st.integers(-3000, 600), min_size=2, max_size=5).map(sorted), st.integers(3, 14))
def test_a_lower_total_never_stands_lower_and_the_winner_stands_highest(totals, tallest):
    heights = step_heights(totals, tallest)
    assert heights == sorted(heights, reverse=True)
    assert [height == tallest for height in heights] == [total == totals[0] for total in totals]
    assert min(heights) >= 2
    if tallest > len(totals):
        assert len(set(heights)) == len(set(totals))


@pytest.mark.parametrize(
    ("game", "settings", "falls"),
    [
        (WON, {"speed": "fast"}, True),
        (WON, {"speed": "fast", "motion": False}, False),
        (WON, {"speed": "instant"}, False),
        (PAGES["cast-over"][0], {"speed": "fast"}, False),
    ],
)
@in_loop
async def test_confetti_falls_only_for_your_own_win_and_holds_up_no_key(
    home, monkeypatch, game, settings, falls
):
    drawn = []
    monkeypatch.setattr(game_over, "draw_confetti", lambda _, share: drawn.append(share))
    monkeypatch.setattr(game_over, "CONFETTI_SECONDS", 1000)
    async with at_page(home, (game, [], "Game over")) as player:
        player.profile.change(**settings)
        player.handheld.open(GameOver(player.handheld, player.profile.seat, print))
        await player.press("left", "left")
        if falls:
            await until(lambda: drawn)
        assert bool(drawn) == falls
        await player.press("s")
        assert "Total" in player.text


@in_loop
async def test_a_costly_decision_in_the_verdict_opens_the_review_there(home):
    async with at_page(home, PAGES["verdict"]) as player:
        assert "You shot the moon in hand" in player.text
        hands = len(player.profile.game.hands)
        await player.click("Hand 2, ")
        await player.until(f"Hand 2 of {hands}")
        await player.press("escape", "3")
        await player.until(f"Hand 3 of {hands}")


@in_loop
async def test_the_analysis_has_no_stop_button_and_goes_on_after_a_look_at_the_verdict(
    home, monkeypatch
):
    async with at_page(home, PAGES["game-over"]) as player:
        may_go_on, kept = asyncio.Event(), Review._kept

        async def slowly(review, hand):
            await may_go_on.wait()
            return await kept(review, hand)

        with monkeypatch.context() as patched:
            patched.setattr(Review, "_kept", slowly)
            player.handheld.open(page := GameOver(player.handheld, player.profile.seat, print))
            for key, words in (("h", "going through"), ("r", "Hand 1 of")):
                await player.press(key)
                assert "Stop" not in await player.until(words)
            await player.press("escape", "escape")
            may_go_on.set()
            await until(lambda: page._review.is_analysed)


@in_loop
async def test_a_failed_analysis_can_be_tried_again(home, monkeypatch):
    async def failing(review, hand):
        raise HeartsError("its weights are missing")

    async with at_page(home, PAGES["game-over"]) as player:
        with monkeypatch.context() as patched:
            patched.setattr(Review, "_kept", failing)
            player.handheld.open(GameOver(player.handheld, player.profile.seat, print))
            for key in ("h", "left"):
                await player.until("weights are missing")
                await player.press("escape", key)
        await player.until("could not go through")
        await player.press("a")
        await player.until("par was")


@in_loop
async def test_a_watcher_is_told_the_story_and_is_offered_no_coach(home):
    async with at_page(home, (WON, [Until("Game over")], "Coach")) as player:
        table = player.profile.table
        table.amend(lambda contest: contest.with_participant(0, name="Ada"))
        player.handheld.open(GameOver(player.handheld, Seat(player.profile.table, None), print))
        shown = await player.until("Ada wins")
        assert ("Ada shot the moon" in shown, "You" in shown, "Coach" in shown) == (
            True,
            False,
            False,
        )


@in_loop
async def test_a_hand_with_a_stand_in_earns_no_praise(home):
    async with at_page(home, PAGES["won"]) as player:
        profile, record = player.profile, player.profile.seat.record
        moons = tuple((hand.number, 0, 5) for hand in record.game.hands if 0 in hand.shooters)
        praise = [
            " ".join(Review(profile, replace(record, stand_ins=moves)).went_well())
            for moves in ((), moons)
        ]
        assert ["shot the moon" in words for words in praise] == [True, False]


def test_todays_deal_and_the_ladder_are_pointed_out_until_each_is_begun(home, tmp_path):
    profile = seated(home)
    assert untried(profile) == [DAILY, LADDER]
    begin_day(profile)
    assert untried(profile) == [LADDER]
    profile.new_game(level=",".join(cast.LADDER[0].characters))
    assert untried(advance(profile, 4)) == []
    other = seated(tmp_path / "other")
    store_game(other, cast.LADDER[0].characters, is_won=False)
    assert untried(other) == [DAILY]
