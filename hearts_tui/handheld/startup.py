"""How a device starts the handheld, and gets each picture from it."""

from hearts_tui.app.profile import Profile
from hearts_tui.app.saving import SAVED_AGAIN
from hearts_tui.handheld.core.canvas import Canvas
from hearts_tui.handheld.core.capabilities import Capabilities
from hearts_tui.handheld.core.handheld import Device, Handheld
from hearts_tui.handheld.core.sound import Speaker
from hearts_tui.handheld.pages.dialog import Message
from hearts_tui.handheld.shortcuts import shortcuts


def new_handheld(
    device: Device, profile: Profile, capabilities: Capabilities, speaker: Speaker
) -> Handheld:
    """It has no page yet: open one before asking for a picture."""
    handheld = Handheld(device, profile, capabilities, speaker)
    handheld.shortcuts = shortcuts(handheld)
    return handheld


def picture(handheld: Handheld) -> Canvas:
    """What to show now. Notices that have come meanwhile open as a dialog."""
    if handheld.has_notices:
        notices = handheld.profile.notices
        handheld.open(Message(handheld, "Please note", list(dict.fromkeys(notices))))
        notices.clear()
    return handheld.draw()


async def watch_saving(handheld: Handheld) -> None:
    """Show the news of the disk at home, until this is cancelled. A club shows its own."""
    saver, had_trouble = handheld.pages[0].profile.saver, False

    def follow() -> None:
        nonlocal had_trouble
        if had_trouble and not saver.trouble:
            handheld.flash(SAVED_AGAIN)
        if had_trouble or saver.trouble or handheld.has_notices:
            handheld.redraw()
        had_trouble = bool(saver.trouble)

    await saver.watch(follow, handheld.device.crash)
