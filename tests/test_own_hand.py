"""The player's own hand: its order, a card chosen early, and what is said above it."""

import re

import pytest

from hearts_tui.handheld.drawing.themes import Tone
from hearts_tui.handheld.table import pacing
from hearts_tui.handheld.table.hand import HandOrder, fan
from hearts_tui.plain.table import by_suit
from hearts_tui.rules.cards import in_suit, parse_cards, write_cards
from hearts_tui.rules.tricks import cards_played, hearts_broken
from hearts_tui.storage.settings import Settings
from tests.guests import hosting, until
from tests.helpers import Script, advance, seated
from tests.screens import at_turn, in_loop, playing

HAND = parse_cards("2C KC 3D 9D 4S AS 5H QH")


@pytest.mark.parametrize(
    ("first_suit", "high_first", "shown"),
    [
        ("clubs", True, "KC 2C 9D 3D AS 4S QH 5H"),
        ("spades", False, "4S AS 5H QH 2C KC 3D 9D"),
        ("hearts", True, "QH 5H AS 4S 9D 3D KC 2C"),
    ],
)
def test_both_front_ends_put_the_hand_in_the_order_chosen(first_suit, high_first, shown):
    settings = Settings(first_suit=first_suit, high_first=high_first)
    assert write_cards(fan(HAND, HandOrder.of(settings))) == shown
    assert by_suit(HAND, settings).replace(",", "").split() == [c.face for c in parse_cards(shown)]


@in_loop
async def test_the_arrow_follows_the_order_on_the_screen(home):
    async with playing(seated(home, first_suit="hearts", high_first=True)) as player:
        await player.press("enter", "right", "enter", "end", "enter", "enter")
        await player.until("Your turn")
        hand, order = player.profile.game.hand, HandOrder.of(player.profile.settings)
        shown = fan(hand.deal[0], order)
        assert set(hand.passes[0]) == {shown[0], shown[1], shown[-1]}


def before_following(home, monkeypatch):
    """Another seat is about to lead the second trick, and every pause lasts until it is skipped."""
    monkeypatch.setitem(pacing.PACES, "slow", pacing.Pace(60, 60, 0))
    monkeypatch.setattr(pacing, "SETTLE", 0)
    profile = seated(home, 4 + 4, speed="slow")
    while profile.game.hand.view(0).trick or profile.next_turn().view.seat == 0:
        advance(profile, 1)
    return profile


def own_cards(player):
    return set(player.profile.game.hand.held[0])


async def skip_until(player, is_done):
    while not is_done():
        await player.press("x")


async def aim_at(player, card):
    table = player.handheld.top
    await player.press("home", *["right"] * fan(table.pacer.shown.view.hand).index(card))


async def cards_for_the_turn(player):
    """A legal card and an illegal one, known here once the lead is made but not yet shown."""
    await until(lambda: player.profile.game.hand.view(0).trick)
    view = player.profile.game.hand.view(0)
    assert player.handheld.top.open_turn is None
    return [
        next(c for c in view.hand if (c.suit is view.trick.suit) is fits) for fits in (True, False)
    ]


@in_loop
async def test_a_card_chosen_early_is_played_when_the_turn_comes(home, monkeypatch):
    async with playing(before_following(home, monkeypatch)) as player:
        held, (card, _) = own_cards(player), await cards_for_the_turn(player)
        await aim_at(player, card)
        assert "▽" in player.text
        await player.press("space")
        assert f"{card.face} goes next" in player.text
        await skip_until(player, lambda: "Your turn" in player.text)
        assert held - own_cards(player) == {card}


@pytest.mark.parametrize(
    ("is_legal", "keys", "words"),
    [
        (False, ["space"], "must follow suit"),
        (True, ["enter"], "Your turn"),
        (True, ["space", "space"], "Your turn"),
        (True, ["space", "escape"], "Your turn"),
    ],
)
@in_loop
async def test_no_other_early_press_plays_a_card(home, monkeypatch, is_legal, keys, words):
    async with playing(before_following(home, monkeypatch)) as player:
        held, (legal, illegal) = own_cards(player), await cards_for_the_turn(player)
        await aim_at(player, legal if is_legal else illegal)
        await player.press(*keys)
        await skip_until(player, lambda: "▼" in player.text)
        assert words in player.text
        assert own_cards(player) == held


@in_loop
async def test_space_before_any_arrow_only_skips_the_pause(home, monkeypatch):
    async with playing(before_following(home, monkeypatch)) as player:
        held = own_cards(player)
        await player.press("space")
        await skip_until(player, lambda: "▼" in player.text)
        assert own_cards(player) == held


@in_loop
async def test_only_the_card_under_the_arrow_has_its_own_paper(home):
    async with playing(at_turn(seated(home, 4))) as player:
        for size in ((60, 20), (36, 24), (160, 45)):
            canvas = player.drawn_at(*size)
            arrow = next(row.index("▼") for row in canvas.text if "▼" in row)
            cells = (cell for row in canvas.inks for cell in enumerate(row))
            columns = {x for x, ink in cells if ink.back is Tone.CHOSEN_FACE}
            assert arrow in columns
            assert max(columns) - min(columns) < 11


@in_loop
async def test_hearts_breaking_is_noticed_once_and_the_smallest_table_shows_the_queen(home):
    async with playing(seated(home, 4), size=(60, 20)) as player:
        notices, flash = [], player.handheld.flash
        player.handheld.flash = lambda text: (notices.append(text), flash(text))
        while "is over" not in (text := await player.until("▼", "is over")):
            view = player.profile.game.hand.view(0)
            is_gone = parse_cards("QS")[0] in cards_played(view.tricks)
            is_held = parse_cards("QS")[0] in view.hand
            assert re.search(
                "Q♠ played" if is_gone else "You hold" if is_held else "Q♠ (not |un)played", text
            )
            assert notices.count("Hearts are broken: they may be led") == hearts_broken(
                view.rules, view.tricks
            )
            await player.press("enter")


def test_plain_mode_breaks_a_line_between_cards_and_leaves_an_invitation_whole(home):
    terminal, line = Script(seated(home)), "ssh -p 2323 k7mq-x2vd-9pwe@192.168.1.20"
    terminal.width = lambda: 20
    terminal.say(
        hand := f"Your hand: {by_suit(parse_cards('2C TC KC TD JD TS AS 5H TH QH'))}", line
    )
    *lines, last = terminal.said.splitlines()
    assert max(map(len, lines)) < 20
    assert (" ".join(lines), last) == (hand, line)


@in_loop
async def test_in_plain_mode_a_card_typed_early_is_played_when_the_turn_comes(home):
    async with hosting(home) as hosted:
        guests = {0: await hosted.join(0, "Ada"), 1: await hosted.join(1, "Bo")}

        def ada_is_to_follow(game):
            trick = game.hand.view(0).trick
            return game.hand.due == (0,) and trick is not None and trick.leader != 1

        await hosted.play_out(guests, goal=ada_is_to_follow)
        view = hosted.game().game.hand.view(1)
        card = (in_suit(view.hand, view.trick.suit) or view.hand)[0]
        guests[1].send(f"{write_cards([card])}\nscores\n")
        await guests[1].until("in the game")
        assert card in hosted.game().game.hand.held[1]
        await hosted.play(0, guests[0])
        await guests[1].until(f"You play the {card.spoken}")
