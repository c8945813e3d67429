"""One whole picture of the handheld: its pages, any notice, the case and the buttons."""

from hearts_tui.handheld.core.buttons import draw_buttons
from hearts_tui.handheld.core.case import Case
from hearts_tui.handheld.core.handheld import Handheld, Page
from hearts_tui.handheld.core.layout import SMALLEST
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.core.notice import draw_notice
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.drawing.wrapping import wrap


def draw(handheld: Handheld) -> Canvas:
    handheld.resize(*handheld.size)  # the settings may have changed
    _refresh_pages(handheld)
    if handheld.too_small:
        return _too_small(*handheld.size, is_guest=handheld.profile.is_guest)
    device, trouble = handheld.capabilities, "NOT SAVED" if handheld.profile.saver.trouble else ""
    outlined = device.ascii_only or device.depth in ("16", "none") or handheld.theme == "clear"
    lcd = _draw_lcd(handheld, "" if handheld.layout.rim else trouble)
    case = Case(lcd, trouble or "saved as you play", outlined=outlined)
    draw_buttons(case, handheld.layout, handheld.split_buttons(handheld.top)[0], handheld.perform)
    return case


def _refresh_pages(handheld: Handheld) -> None:
    """Refresh each page once, and also any page that is opened meanwhile."""
    refreshed: list[Page] = []
    while waiting := [page for page in handheld.pages if page not in refreshed]:
        refreshed.append(waiting[0])
        waiting[0].refresh()


def _draw_lcd(handheld: Handheld, trouble: str) -> Lcd:
    """Draw each page that shows as a layer over the last, and then any notice."""
    lcd = Lcd(handheld.layout, handheld.bookmarks, has_pixels=not handheld.capabilities.ascii_only)
    lcd.read_on_key = "PgDn" if handheld.top.takes_text else "V"
    lowest = max((i for i, page in enumerate(handheld.pages) if page.layer.fills_lcd), default=0)
    for number, page in enumerate(handheld.pages[lowest:]):
        lcd.spots.clear()
        lcd.long_texts.clear()
        with lcd.region(f"layer {number}", lcd.box):
            page.draw(lcd)
    handheld.bookmarks.keep_only(lcd.long_texts)
    standing = (page.standing_notice for page in handheld.active_pages[1:])
    if handheld.notice.text:
        handheld.notice.draw(lcd)
    elif words := " · ".join(filter(None, (*standing, trouble))):
        draw_notice(lcd, words)
    return lcd


def _too_small(width: int, height: int, *, is_guest: bool) -> Canvas:
    plain = "come back with ssh -T" if is_guest else "run hearts --plain"
    canvas = Canvas(width, height, Ink.DESK)
    notice = (
        f"This terminal is too small: it is {width}x{height}, and Hearts needs "
        f"{SMALLEST[0]}x{SMALLEST[1]}. Make it larger, or press q and {plain}."
    )
    lines = wrap(notice, max(min(width - 2, 50), 2))
    for row, line in enumerate(lines, max((height - len(lines)) // 2, 0)):
        canvas.centre(width // 2, row, line, Ink.DESK)
    return canvas
