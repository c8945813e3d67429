"""Plain mode for a guest with no terminal."""

import asyncio
from collections.abc import Callable

from hearts_tui.app.friends.friend import Friend
from hearts_tui.app.profile import Profile
from hearts_tui.plain.friends import FedTerminal, play_with_friends


class GuestLines:
    """The game runs in a thread, and its lines go out on the event loop."""

    def __init__(self, profile: Profile, friend: Friend, write: Callable[[str], None]) -> None:
        self._profile, self._friend, self._write = profile, friend, write
        loop = asyncio.get_running_loop()
        self._terminal = FedTerminal(
            profile.notices, lambda text: loop.is_closed() or loop.call_soon_threadsafe(write, text)
        )

    async def run(self) -> None:
        try:
            await asyncio.to_thread(play_with_friends, self._profile, self._terminal, self._friend)
        finally:
            self._terminal.hang_up()

    def feed(self, data: bytes) -> None:
        self._terminal.feed(data)

    def resize(self, width: int, height: int) -> None:
        """Lines have no width."""

    def end_input(self) -> None:
        self._terminal.feed(b"")

    def stop(self, last_words: str) -> None:
        self._terminal.hang_up()
        self._write(f"{last_words}\n")
