"""How a device starts the handheld, and gets each picture from it."""

from hearts_tui.app.profile import Profile
from hearts_tui.app.saving import SAVED_AGAIN
from hearts_tui.handheld.core import frame
from hearts_tui.handheld.core.device import Device
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.sound import Speaker
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.shortcuts import shortcuts


def new_handheld(
    device: Device, profile: Profile, capabilities: Capabilities, speaker: Speaker
) -> Handheld:
    """Return a handheld with no pages. Open one before asking for a picture."""
    return Handheld(device, profile, capabilities, speaker, shortcuts)


def picture(handheld: Handheld) -> Canvas:
    """Return the picture to show, after opening a dialog for any notices that have come."""
    if handheld.has_notices:
        from hearts_tui.handheld.pages.dialog import Message  # not needed for a quick start

        notices = handheld.profile.notices
        handheld.open(Message(handheld, "Please note", list(dict.fromkeys(notices))))
        notices.clear()
    canvas = frame.draw(handheld)
    handheld.spot_ages.note(handheld.top, canvas.spots)
    return canvas


async def watch_saving(handheld: Handheld) -> None:
    """Show any trouble with saving the player's own data, until cancelled.

    A club shows its own trouble.
    """
    saver, had_trouble = handheld.pages[0].profile.saver, False

    def follow() -> None:
        nonlocal had_trouble
        if had_trouble and not saver.trouble:
            handheld.flash(SAVED_AGAIN)
        if had_trouble or saver.trouble or handheld.has_notices:
            handheld.redraw()
        had_trouble = bool(saver.trouble)

    await saver.watch(follow, handheld.device.crash)
