"""The page in real Chromium, served by the real command. It needs the extra `browser`."""

import json
import re
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from hearts_tui.rules.cards import parse_cards
from hearts_tui.text import web as words
from tests.guests import LOOPBACK

pytest.importorskip("playwright")

from tests.chromium import Relay, RunningClub, Visitor, chromium, expect

pytestmark = pytest.mark.xdist_group("browser")
A_LINE_THAT_WAS_CUT = re.compile("WebSocket connection|ERR_CONNECTION|ERR_EMPTY|ERR_SOCKET")
PHONES = {"small": ((360, 640), 3), "usual": ((390, 844), 2.625), "on its side": ((844, 390), 2)}


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with RunningClub(tmp_path_factory.mktemp("club")) as running:
        yield running


@pytest.fixture
def visit(browser, club):
    """Opens a new member's link."""

    def opened(*device, link=None, script=None, **manner):
        visitors.append(visitor := Visitor(browser, *device, **manner))
        if script:
            visitor.page.add_init_script(script)
        visitor.page.goto(link or club.link(club.invite()))
        return visitor

    visitors = []
    yield opened
    for visitor in visitors:
        visitor.context.close()
        assert [e for e in map(str, visitor.errors) if not A_LINE_THAT_WAS_CUT.search(e)] == []


def pass_three(visitor):
    """Gives the name of a card that can then be played."""
    for name in visitor.cards[:3]:
        visitor.card(name).tap()
    visitor.tap("Pass")
    expect(visitor.news).to_contain_text("You may play")
    expect(visitor.page).to_have_title("Your turn · Hearts")
    offered = re.findall("You may play (.*?)[.]", visitor.news.inner_text())[-1]
    return visitor.cards[0] if "any" in offered else parse_cards(offered)[0].spoken


def assert_made_for_a_thumb(visitor):
    size = visitor.page.viewport_size
    assert visitor.buttons
    for name, left, top, right, bottom in visitor.buttons:
        assert name
        assert min(right - left, bottom - top) >= 39.99, name
        assert min(left, top, size["width"] - right, size["height"] - bottom) > -0.5, name


@pytest.mark.parametrize("phone", PHONES)
def test_a_hand_is_begun_by_taps_on_named_buttons_that_a_thumb_can_hit(visit, phone):
    visitor = visit(*PHONES[phone])
    visitor.until("Open a table")
    assert_made_for_a_thumb(visitor)
    visitor.start_a_game()
    assert_made_for_a_thumb(visitor)
    card = pass_three(visitor)
    visitor.card(card).tap()
    visitor.tap("Menu")
    visitor.until("Options")
    assert_made_for_a_thumb(visitor)
    visitor.tap("Close")
    expect(visitor.card(card)).to_be_visible()  # the first tap only raised it
    visitor.card(card).tap()
    expect(visitor.news).to_contain_text(re.compile(f"You (play|lead) the {card}"))
    blur = "c => Math.abs(c.getBoundingClientRect().width * devicePixelRatio - c.width)"
    assert visitor.page.eval_on_selector("#glass", blur) < 0.1
    own = visitor.page.url.partition("#")[0]
    assert all(url.startswith(own) and "#" not in url for url in visitor.requests)


def test_on_a_desktop_keys_and_the_mouse_work_as_in_a_terminal(visit):
    visitor = visit((1280, 720), 1, touch=False)
    keyboard = visitor.page.keyboard
    for words_shown in ("Open a table", "Start"):
        visitor.until(words_shown)
        keyboard.press("Enter")
    visitor.until("0 of 3")
    visitor.until("H E A R T S")
    for key in ("Enter", "ArrowRight", " "):
        keyboard.press(key)
    visitor.until("2 of 3")
    keyboard.press("Escape")
    visitor.until("1 of 3")
    visitor.tap("Chat")
    expect(visitor.page.get_by_role("textbox")).to_be_focused()
    keyboard.type("5 more points\n")
    expect(visitor.news).to_contain_text(": 5 more points")
    visitor.until("1 of 3")


def test_turning_reloading_and_a_dropped_line_all_lead_back_to_the_same_cards(visit, club):
    with closing(Relay(club.port)) as relay:
        visitor = visit(link=club.link(club.invite(), relay.port))
        visitor.start_a_game()
        card = pass_three(visitor)
        cards, page = visitor.cards, visitor.page
        page.set_viewport_size({"width": 844, "height": 390})
        expect(visitor.rows.locator("div")).to_have_count(19)
        assert visitor.cards == cards
        page.reload()
        visitor.card(card).tap()
        where = visitor.card(card).bounding_box()
        relay.cut()
        expect(page.get_by_role("alert")).to_contain_text(re.compile("Coming back|Still trying"))
        for _ in range(2):
            page.touchscreen.tap(where["x"] + 20, where["y"] + 20)
        expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
        relay.is_down = False
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.get_by_role("alert")).to_be_hidden()
        expect(page).to_have_title("Your turn · Hearts")
        assert visitor.cards == cards


def test_picks_and_a_half_typed_remark_outlast_a_reload(visit):
    visitor = visit()
    visitor.start_a_game()
    for name in visitor.cards[:3]:
        visitor.card(name).tap()
    visitor.tap("Chat")
    field = visitor.page.get_by_role("textbox")
    field.fill("Who has")
    visitor.until("Who has")
    visitor.page.reload()
    expect(field).to_have_value("Who has")
    field.focus()
    visitor.page.keyboard.type(" it")
    visitor.until("Who has it")
    visitor.tap("Close", "Pass")
    expect(visitor.news).to_contain_text("You may play")


def test_a_page_says_when_it_is_hidden_and_when_it_is_back(visit):
    def set_hidden(is_hidden):
        away.page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    away, other = visit(), visit()
    away.until("Open a table"), other.until("Open a table")
    here = int(re.search(r"(\d+) here", other.rows.text_content())[1])
    for is_hidden in (True, False):
        set_hidden(is_hidden)
        other.until(f"{here - is_hidden} here")


def test_a_page_comes_back_by_itself_when_the_club_is_stopped_and_started(visit, tmp_path):
    with RunningClub(tmp_path) as first:
        visitor = visit(link=first.link(first.invite()))
        visitor.start_a_game()
        cards = visitor.cards
    expect(visitor.page.get_by_role("alert")).to_contain_text("will come back by itself")
    with RunningClub(tmp_path):
        expect(visitor.page.get_by_role("alert")).to_be_hidden()
        visitor.until("Pass 3")
        assert visitor.cards == cards


def test_a_line_that_dies_in_silence_is_noticed_on_waking(visit, club):
    with closing(Relay(club.port)) as relay:
        visitor = visit(link=club.link(club.invite(), relay.port))
        visitor.until("Open a table")
        relay.mute()
        with visitor.page.expect_websocket():
            visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        visitor.start_a_game()


def test_a_link_that_is_wrong_or_cut_short_gets_a_sentence(visit, club):
    visitor = visit(link=club.link("k7mq-x2vd-9pwe"))
    expect(visitor.page.get_by_role("alert")).to_have_text(words.WRONG_LINK)
    visitor.page.goto(club.link(""))
    expect(visitor.page.get_by_role("alert")).to_contain_text("no invitation in it")


def test_talk_is_typed_in_a_real_field_and_stays_text(visit):
    visitor, talk = visit(), "<img src=x onerror=alert(1)> [b]Zoë ❤️"
    visitor.tap("Chat")
    field = visitor.page.get_by_role("textbox")
    assert field.bounding_box()["height"] >= 39.99
    field.tap()
    visitor.page.keyboard.insert_text(talk)
    visitor.tap("Say")
    expect(visitor.news).to_contain_text(talk)
    visitor.until("<img src=x")
    expect(visitor.page.locator("img")).to_have_count(0)


def test_the_form_sends_a_remark_and_a_key_that_ends_a_word_does_not(visit):
    """Safari's Enter comes just after the word is composed. Android's keyboard sends no key."""
    visitor = visit()
    visitor.tap("Chat")
    (field := visitor.page.get_by_role("textbox")).tap()
    visitor.page.keyboard.insert_text("你好")
    for key in ("Enter", "Escape"):
        field.dispatch_event("keydown", {"key": key, "keyCode": 229, "bubbles": True})
    session = visitor.context.new_cdp_session(visitor.page)
    session.send("Input.imeSetComposition", {"text": "all", "selectionStart": 3, "selectionEnd": 3})
    field.evaluate("field => field.form.requestSubmit()")
    expect(visitor.news).to_contain_text(": 你好all")
    visitor.tap("Chat")
    field.fill("and by a key")
    field.press("Enter")
    expect(visitor.news).to_contain_text(": and by a key")


@pytest.mark.parametrize(
    "socket",
    [
        "throw new DOMException('refused', 'SecurityError')",
        "setTimeout(() => this.onclose?.()); this.close = () => {}",
    ],
    ids=["refused by the browser", "closed on the way"],
)
def test_a_socket_that_never_opens_is_not_blamed_on_the_host(visit, socket):
    visitor = visit(script=f"WebSocket = class {{ static OPEN = 1; constructor() {{ {socket} }} }}")
    expect(visitor.page.get_by_role("alert")).to_contain_text("The host is there, but this browser")


def test_a_long_list_is_dragged_and_back_closes_it_but_never_leaves(visit):
    visitor = visit((360, 640))
    visitor.tap("Menu", "Learn")
    visitor.until("Puzzle")
    expect(visitor.button("Scroll up")).to_have_count(0)
    visitor.drag(180, 480, 60)
    expect(visitor.button("Scroll up")).to_be_visible()
    visitor.until("Learn")
    for _ in range(3):
        visitor.page.evaluate("history.back()")
        visitor.until("Open a table")
        visitor.page.wait_for_timeout(100)
    visitor.start_a_game()


def test_sounds_play_once_a_tap_has_allowed_them(visit):
    visitor = visit(script="OscillatorNode.prototype.stop = () => (document.body.id = 'heard')")
    visitor.start_a_game()
    expect(visitor.page.locator("#heard")).to_be_attached()


def test_from_the_home_screen_it_opens_at_the_members_seat(visit):
    visitor = visit()
    visitor.until("Open a table")
    found = visitor.context.new_cdp_session(visitor.page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], visitor.page.url)
    assert json.loads(found["data"])["display"] == "standalone"


def test_another_page_cannot_frame_it(browser, club, tmp_path):
    (tmp_path / "index.html").write_text(f'<iframe src="{club.link(club.invite())}"></iframe>')
    files = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer((LOOPBACK, 0), files) as other:
        Thread(target=other.serve_forever, args=[0.01]).start()
        visitor = Visitor(browser)  # not by `visit`, which would count the other page's errors
        try:
            with closing(visitor.context), visitor.page.expect_event("requestfailed") as refused:
                visitor.page.goto(club.link("", other.server_port))
        finally:
            other.shutdown()
    assert refused.value.failure == "net::ERR_BLOCKED_BY_RESPONSE"


def test_the_second_tap_of_a_double_tap_misses_the_next_button(visit):
    note_taps = """const send = WebSocket.prototype.send; window.taps = [];
        WebSocket.prototype.send = function (text) {
            if (JSON.parse(text).type === "tap") taps.push(JSON.parse(text).name);
            send.call(this, text);
        };"""
    visitor = visit(script=note_taps)
    visitor.tap("Open a table")
    visitor.until("Start when you like")
    expect(leave := visitor.button("Leave")).to_be_enabled()
    where = leave.bounding_box()
    point = where["x"] + where["width"] / 2, where["y"] + where["height"] / 2
    visitor.page.evaluate(
        """([x, y]) => new MutationObserver((_, observer) => {
            const button = document.elementFromPoint(x, y);
            if (button.ariaLabel === "Leave") return;
            observer.disconnect();
            button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
            // The finger lifts late, so only the page can know that it came down too soon.
            const click = new MouseEvent("click", { bubbles: true, detail: 1 });
            setTimeout(() => button.dispatchEvent(click) && (window.tapped = true), 600);
        }).observe(document.getElementById("spots"), { childList: true })""",
        point,
    )
    visitor.page.touchscreen.tap(*point)
    visitor.page.wait_for_function("() => window.tapped")
    assert visitor.page.evaluate("taps") == ["Open a table", "Leave"]


NOTE_CALLS = """window.calls = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...path) {
        calls.push("slide");
        return animate.apply(this, path);
    };
    navigator.vibrate = () => calls.push("buzz");
    navigator.wakeLock.request = async () => {
        calls.push("lock");
        return { release: () => calls.push("release") };
    };"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_slide_unless_motion_is_reduced_and_a_turn_buzzes(browser, tmp_path, motion):
    with RunningClub(tmp_path, "fast") as club:
        visitor = Visitor(browser)
        with closing(visitor.context):
            page = visitor.page
            page.emulate_media(reduced_motion=motion)
            page.add_init_script(NOTE_CALLS)
            page.goto(club.link(club.invite()))
            visitor.start_a_game()
            pass_three(visitor)
            expect(page.locator("#sprites span", has_text="new")).to_have_count(3)
            calls = set(page.evaluate("calls"))
            assert calls == {"buzz", "lock", *(["slide"] if motion == "no-preference" else [])}
            visitor.tap("Menu", "Leave the table")
            page.wait_for_function("() => calls.includes('release')")
            assert visitor.errors == []
