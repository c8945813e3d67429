"""How a device starts the handheld, and gets each picture from it."""

import asyncio

from hearts_tui.app.profile import Profile
from hearts_tui.handheld.canvas import Canvas
from hearts_tui.handheld.capabilities import Capabilities
from hearts_tui.handheld.handheld import Device, Handheld
from hearts_tui.handheld.pages.dialog import Message
from hearts_tui.handheld.shortcuts import shortcuts
from hearts_tui.handheld.sound import Speaker

RETRY_SECONDS = 3.0


def switch_on(
    device: Device, profile: Profile, capabilities: Capabilities, speaker: Speaker
) -> Handheld:
    """It has no page yet: open one before asking for a picture."""
    handheld = Handheld(device, profile, capabilities, speaker)
    handheld.shortcuts = shortcuts(handheld)
    return handheld


def picture(handheld: Handheld) -> Canvas:
    """What to show now. Notices that have come meanwhile open as a dialog."""
    if notices := handheld.profile.notices:
        handheld.open(Message(handheld, "Please note", list(dict.fromkeys(notices))))
        notices.clear()
    return handheld.draw()


async def keep_saving(handheld: Handheld) -> None:
    """Whenever the disk has refused something, try it again."""
    profile = handheld.profile
    while True:
        await asyncio.sleep(RETRY_SECONDS)
        if profile.saver.trouble:
            await asyncio.to_thread(profile.save_again)
            handheld.flash("" if profile.saver.trouble else "The game is saved again")
