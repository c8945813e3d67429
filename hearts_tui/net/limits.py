"""What one visitor may cost the others. `docs/friends.md` states each of these."""

import time
from collections import deque

LOGIN_SECONDS = 120
"""As OpenSSH allows, since a newcomer must first answer the question about the host key."""
MOST_WAITING = 256
"""Connections that have not logged in. One more pushes out the oldest."""
WRONG_TRIES, WRONG_TRY_SECONDS, PENALTY_SECONDS = 10, 60, 3
"""After so many wrong invitations from an address in that time, each of its tries must wait."""
REFUSALS_LOGGED, REFUSAL_SECONDS = 10, 60
"""How many refusals of the page are logged in that time, for each cause."""
KEEPALIVE_SECONDS, KEEPALIVES = 10, 3
SILENT_SECONDS = 12
"""A page that sends nothing for this long is away, even if its browser answers keepalives."""
MOST_COLUMNS, MOST_ROWS = 250, 80
INPUT_BYTES, INPUT_SECONDS = 200_000, 10
"""Of anything at all, SSH's own packets included."""
KEYS, KEY_SECONDS = 200, 2
"""Keys and clicks beyond these are ignored."""
UNREAD_BYTES, BLOCKED_SECONDS = 1_000_000, 10
"""Output that waits for the guest's `ssh` to take it, and how long the network may take none."""
PARTING_SECONDS = 2
"""How long a connection outlives its game."""


class Allowance:
    """So much in any stretch of so many seconds."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds, self._total = most, seconds, 0
        self._spent: deque[tuple[float, int]] = deque()

    @property
    def used(self) -> int:
        while self._spent and self._spent[0][0] < time.monotonic() - self._seconds:
            self._total -= self._spent.popleft()[1]
        return self._total

    def spend(self, amount: int = 1) -> bool:
        """False, and nothing is counted, if there is not that much left."""
        if self.used + amount > self._most:
            return False
        self._spent.append((time.monotonic(), amount))
        self._total += amount
        return True
