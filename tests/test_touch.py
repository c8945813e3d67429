"""The handheld in the hands of someone who has only a finger."""

import pytest

from hearts_tui.handheld.core import frame
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.drawing.themes import Tone
from hearts_tui.rules.house import Rules
from tests.guests import until
from tests.helpers import seated
from tests.pages import PHONES
from tests.screens import at_turn, in_loop, playing
from tests.touch import buttons, faults_for_a_finger, words_of

BY_TOUCH = Capabilities(touch=True, is_browser=True)


def raised(canvas):
    return [placed.card for placed in canvas.cards if placed.paper is Tone.CHOSEN_FACE]


class Finger:
    """It finds each button by its name, and checks every picture that it sees."""

    def __init__(self, player):
        self.player, self.handheld = player, player.handheld

    def look(self):
        canvas = frame.draw(self.handheld)
        assert faults_for_a_finger(canvas) == [], words_of(canvas)
        return canvas

    @property
    def names(self):
        return [spot.name for spot, _ in buttons(self.look())]

    async def tap(self, *names):
        for name in names:
            await until(lambda name=name: name in self.names)
            box = next(spot.box for spot, _ in buttons(self.look()) if spot.name == name)
            await self.player.click_at(box.middle, box.bottom - 1)


@pytest.mark.parametrize(("size", "preset"), [((36, 32), "black-maria"), ((64, 18), "standard")])
@in_loop
async def test_taps_alone_play_a_game_and_review_it(home, size, preset):
    profile = seated(home, 45, rules=Rules(preset, max_hands=2, play_on_ties=False))
    async with playing(profile, size, look=BY_TOUCH) as player:
        finger = Finger(player)
        while "Game over" not in (text := await player.until("Your turn", "Pass 3", " over")):
            view = profile.game.hand.view(0)
            if "is over" in text:
                await finger.tap("Next hand")
            elif view.must_pass:
                await finger.tap(*(card.spoken for card in view.hand[-3:]), "Pass")
            else:
                await finger.tap(*[view.legal[-1].spoken] * 2)
        await finger.tap("Coach", "Review", "Next trick", "Next card", "Next hand")
        assert "hand 2 of 2" in player.text.lower()
        await finger.tap("Back", "Back", "New game")
        await player.until("Pass 3")


@in_loop
async def test_a_first_tap_only_raises_a_card(home):
    async with playing(at_turn(seated(home, 4)), (39, 42), look=BY_TOUCH) as player:
        finger, view = Finger(player), player.profile.game.hand.view(0)
        assert raised(finger.look()) == []
        await finger.tap(*(card.spoken for card in view.legal))
        assert raised(finger.look()) == [view.legal[-1]]
        assert player.profile.game.hand.held[0] == view.hand
        await finger.tap(view.legal[-1].spoken)
        await until(lambda: view.legal[-1] not in player.profile.game.hand.held[0])


@pytest.mark.parametrize("size", [PHONES[0][:2], PHONES[3][:2]])
@in_loop
async def test_every_item_of_the_menu_opens_by_a_tap_and_has_a_way_back(home, size):
    async with playing(at_turn(seated(home, 56 + 4 + 9)), size, look=BY_TOUCH) as player:
        finger, table, tried = Finger(player), player.handheld.top, []
        await finger.tap("Menu")
        titles = [name for name in finger.names if name.endswith(" menu")]
        for title in titles:
            await finger.tap(title)
            for item in set(finger.names) - {*titles, "Menu", "Close", "Quit", "Undo", "Hint"}:
                await finger.tap(item)
                await until(lambda: player.handheld.top is not table)
                while player.handheld.top is not table:
                    ways = {"Back", "Cancel", "Close", "OK", "Leave"}.intersection(finger.names)
                    await finger.tap(min(ways))
                tried.append(item)
                await finger.tap("Menu", title)
        assert {"Taps", "Guided first hand", "Review", "House rules", "Learn"} <= set(tried)
