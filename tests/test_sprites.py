"""The cards and buttons that a browser is sent, and the corner that every card has."""

import json
import re
from dataclasses import replace

import msgspec
import pytest

from hearts_tui.club.address import Web
from hearts_tui.handheld.artwork.fine_cards import CORNER, HEIGHT, WIDTH, face_of
from hearts_tui.handheld.artwork.fine_faces import portrait, silhouette
from hearts_tui.handheld.artwork.sheets import PAPER
from hearts_tui.handheld.core import frame
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Sprite
from hearts_tui.handheld.drawing.palette import TONES
from hearts_tui.net.web.messages import Picture
from hearts_tui.net.web.sprites import SpritesSent
from hearts_tui.rules.cards import DECK, QUEEN_OF_SPADES
from hearts_tui.rules.tricks import Trick
from tests.browsers import Phone, handheld_of, seat_phone, serving
from tests.guests import hosting, until
from tests.helpers import seated
from tests.pages import PAGES, PHONES, at_page, walk
from tests.screens import at_turn, in_loop, playing
from tests.test_touch import BY_TOUCH, raised
from tests.touch import words_of


def test_each_card_is_told_by_its_corner_and_has_nothing_where_the_next_card_lies():
    width, height = CORNER
    corners = {tuple(row[:width] for row in face_of(card)[:height]) for card in DECK}
    assert len(corners) == len(DECK)
    for picture in map(face_of, DECK):
        assert (len(picture), {len(row) for row in picture}) == (HEIGHT, {WIDTH})
        assert set("".join(picture)) <= {*TONES, PAPER, "."}
        assert set("".join(row[WIDTH * 4 // 5 :] for row in picture)) == {PAPER, "e", "."}


@in_loop
async def test_every_card_in_a_terminal_has_its_rank_and_suit_in_the_corner(home):
    sizes = (36, 20), (39, 41), (54, 48), (60, 20), (80, 24), (110, 32), (160, 45)
    names = "title", "confirm", "first-trick", "table", "three", "five-taken", "review"
    async for name, size, canvas in walk(home, names, sizes):
        for card, box, _ in canvas.cards:
            x, y, width, height = box.moved(*canvas.glass[:2])
            rows = canvas.text[y : y + min(height, 2)]
            corner = "".join("".join(row[x : x + min(width, 4)]) for row in rows)
            assert re.sub("[▏ ]", "", corner).startswith(card.face), (name, size, card)


def test_a_picture_is_sent_once_and_then_only_what_has_changed():
    def send(*sprites, theme="lcd"):
        sent.add_changes(message := Picture(1, [], []), sprites, theme)
        return json.loads(msgspec.json.encode(message))

    sent, box, picture = SpritesSent(), Box(1, 2, 8, 4), portrait("pip", "won")
    face = Sprite("face", box, box.fitting(1, 1), picture)
    ((width, packed),) = send(face)["art"].values()
    dots = re.sub(r"(\d+)(\D)", lambda run: int(run[1]) * run[2], packed)
    assert (width, dots) == (32, "".join(picture))
    assert send(face).keys() == {"type", "number", "pens", "runs"}
    assert send()["sprites"] == {"face": None}
    again = send(face.moved(1, 0))
    assert ("art" in again, again["sprites"]["face"][0]) == (False, [2, 2, 8, 4])
    assert send(face, theme="mono")["palette"]["r"] == "#111111"


@in_loop
async def test_a_phone_gets_the_pictures_of_its_own_cards_and_of_no_others(home):
    async with serving(home) as site:
        phone = await Phone.join(site.web_port, site.code)
        await phone.tap("Open a table"), await phone.tap("Start")
        await phone.until("Pass 3")
        await phone.answered()
        art = [art for data in phone.output for art in json.loads(data).get("art", {}).values()]
        assert sum(width == WIDTH for width, _ in art) == 13
        assert {str(card) for card in site.game().game.hand.held[0]} <= phone.sprites.keys()
        assert phone.state["stays_awake"]


@in_loop
async def test_a_newcomer_with_a_phone_is_told_the_aim_and_offered_the_guided_hand(home):
    async with serving(home) as site:
        phone = await Phone.join(site.web_port, site.code)
        await phone.tap("Open a table"), await phone.tap("Start")
        words = " ".join((await phone.until("Pass 3")).split())
        assert "Avoid taking hearts and the Q♠: low score wins." in words
        assert "Help" in phone.buttons
        await phone.tap("New? Learn to play")
        await phone.until("points are bad")
        await phone.tap("Leave")
        assert "Avoid" not in await phone.until("Pass 3")


@in_loop
async def test_the_others_are_told_when_a_newcomer_leaves_the_pass_to_learn(home):
    async with hosting(home, web=Web(0), seed=None) as hosted:
        nora = await seat_phone(hosted, 0, "Nora")
        await until(lambda: nora.state["stays_awake"])  # or she would be away when Bo comes
        bo = await seat_phone(hosted, 1, "Bo")
        await nora.tap("New? Learn to play")
        await nora.until("Your turn in the real game")
        await bo.until("Nora is learning")
        faces = [sprite.picture for sprite in frame.draw(handheld_of(hosted, 1)).sprites]
        assert silhouette(is_taken=True) in faces
        assert portrait("nora", "plain") not in faces


@in_loop
async def test_what_is_said_between_the_start_and_the_first_picture_of_the_table_is_shown(home):
    async with hosting(home, web=Web(0)) as hosted:
        nora, table = await seat_phone(hosted, 0, "Nora"), hosted.table
        await nora.until("The game starts")
        table.start(table.seating.people[0])
        table.talk.add("Good luck!", "Bo")
        assert "Bo: Good luck!" in await nora.until("Tap the cards to give away")


@in_loop
async def test_what_was_said_before_the_start_is_not_shown_at_the_table(home):
    async with hosting(home, web=Web(0)) as hosted:
        nora, table = await seat_phone(hosted, 0, "Nora"), hosted.table
        await nora.until("The game starts")
        table.talk.add("Are we ready?", "Bo")
        table.start(table.seating.people[0])
        await nora.until("Tap the cards to give away")
        assert "Are we ready?" not in nora.text


@in_loop
async def test_the_panel_does_not_call_a_card_in_the_trick_unplayed(home):
    async with playing(at_turn(seated(home, 4))) as player:
        await player.until("Q♠ 13 pts  in hand")
        shown = player.handheld.top.pacer.shown
        trick = Trick(shown.view.trick.leader, (*shown.view.trick.cards[:-1], QUEEN_OF_SPADES), 4)
        shown.view = replace(shown.view, tricks=(trick,))
        assert re.search("Q♠ 13 pts +played", words_of(player.drawn_at(80, 24)))


@in_loop
async def test_a_phones_buttons_are_all_of_one_size(home):
    async with at_page(home, PAGES["review"]) as player:
        for size in PHONES:
            sprites = player.drawn_at(*size).sprites
            buttons = [sprite.place[2:] for sprite in sprites if sprite.name.startswith("button")]
            assert (len(buttons), len(set(buttons))) == (5, 1)


@in_loop
async def test_no_card_is_raised_while_the_hand_changes(home):
    """Suits change places only then."""
    async with playing(at_turn(seated(home, 4)), (39, 42), look=BY_TOUCH) as player:
        table = player.handheld.top
        await until(lambda: table.pacer.turn)
        view, chooser = table.pacer.turn.view, table.chooser
        chooser.leave_turn()
        chooser.tap(kept := view.hand[-1])
        assert raised(frame.draw(player.handheld)) == [kept]
        chooser.held = (*view.hand, next(card for card in DECK if card not in view.hand))
        assert raised(frame.draw(player.handheld)) == []


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("table", ["You hold the Q♠", "Your turn: tap a diamond", "+5 this hand", "★ winning"]),
        ("partners", ["partner", "You & Nora", "Others hold"]),
        ("scores-midway", ["This hand so far: Edie +5."]),
    ],
)
@in_loop
async def test_the_table_says_how_things_stand_in_words(home, page, words):
    async with at_page(home, PAGES[page]) as player:
        text = " ".join("".join(row) for row in player.drawn_at(39, 42, touch=True).text)
        text = " ".join(text.replace("│", " ").split())
        assert [one for one in words if one not in text] == []
