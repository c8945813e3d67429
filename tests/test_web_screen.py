"""What a browser's taps, keys and text do to a handheld."""

from contextlib import asynccontextmanager
from functools import partial

from hearts_tui.handheld.core.handheld import Page
from hearts_tui.handheld.core.layer import Layer
from hearts_tui.handheld.core.text_field import TextField
from hearts_tui.handheld.drawing.box import Box
from tests.browsers import Phone, handheld_of, serving
from tests.screens import in_loop


class Counter(Page):
    """A row of things to tap, and a note of each that was."""

    layer = Layer.SCREEN
    open_turn, field = 1, None

    def __init__(self, handheld):
        super().__init__(handheld)
        self.things, self.done = ["ace", "king"], []

    def draw(self, lcd):
        lcd.write(0, 4, f"Turn {self.open_turn}, done: {' '.join(self.done)}.")
        for place, name in enumerate(self.things):
            lcd.on_click(Box(6 * place, 0, 6, 2), partial(self.done.append, name), name)
        if self.field:
            self.field.draw(lcd, Box(0, 6, 20))

    def other_key(self, key):
        self.done.append(key)

    def type(self, text):
        self.field.type(text)


@asynccontextmanager
async def at_counter(home):
    async with serving(home) as site:
        phone = await Phone.join(site.web_port, site.code)
        await phone.until("Menu")
        handheld = handheld_of(site)
        handheld.open(page := Counter(handheld))
        await phone.until("Turn 1")
        yield phone, page


@in_loop
async def test_a_tap_or_an_enter_made_on_one_turn_never_counts_on_a_later_one(home):
    async with at_counter(home) as (phone, page):
        earlier, page.open_turn = phone.seen, 2
        page.handheld.redraw()
        await phone.tap("ace", earlier)
        for key in ("enter", "space", "left"):
            await phone.press(key, earlier)
        await phone.until("Turn 2, done: left.")
        await phone.tap("king")
        await phone.until("done: left king.")


@in_loop
async def test_a_tap_made_on_one_page_never_lands_on_the_next(home):
    async with at_counter(home) as (phone, page):
        earlier = phone.seen
        page.handheld.open(second := Counter(page.handheld))
        await phone.tap("ace", earlier)
        await phone.answered()
        await phone.tap("king")
        await phone.until("done: king.")
        assert (page.done, second.done) == ([], ["king"])


@in_loop
async def test_a_tap_follows_its_thing_and_never_hits_what_took_its_place(home):
    async with at_counter(home) as (phone, page):
        for things in (["king", "ace"], ["king"]):
            page.things = things
            page.handheld.redraw()
            await phone.send("tap", seen=phone.seen, name="ace", x=0, y=0)
            await phone.answered()
        assert page.done == ["ace"]


@in_loop
async def test_text_goes_only_to_the_field_that_it_was_typed_in_and_is_cleaned(home):
    async with at_counter(home) as (phone, page):
        page.field = first = TextField("Old")
        page.handheld.redraw()
        await phone.type("<b>Zoë\x1b\u202e</b>")
        await phone.until("<b>Zoë</b>")
        assert phone.state["field"]["text"] == first.text == "<b>Zoë</b>"
        await phone.type("")
        await phone.answered()
        earlier, page.field = phone.seen, TextField("Next")
        page.handheld.redraw()
        await phone.send("text", seen=earlier, text="late")
        await phone.answered()
        assert (first.text, page.field.text) == ("", "Next")


@in_loop
async def test_the_bell_buzzes_until_that_is_switched_off(home):
    async with at_counter(home) as (phone, page):
        for buzz in (True, False):
            page.profile.change(buzz=buzz)
            page.handheld.device.bell()
            await phone.answered()
            assert phone.output.count('{"type":"buzz"}') == 1
