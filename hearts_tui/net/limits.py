"""What one visitor may cost the others. `docs/friends.md` states each of these."""

import time
from collections import deque

LOGIN_SECONDS = 120
"""The time allowed to log in, as in OpenSSH. A newcomer must first accept the host key."""
MOST_WAITING = 256
"""The most connections that may be waiting to log in. One more pushes out the oldest."""
WRONG_TRIES, WRONG_TRY_SECONDS, PENALTY_SECONDS = 10, 60, 3
"""After this many wrong codes from an address in that time, each of its tries waits the penalty."""
REFUSALS_LOGGED, REFUSAL_SECONDS = 10, 60
"""The most refusals of the web page that are logged in that time, for each cause."""
KEEPALIVE_SECONDS, KEEPALIVES = 10, 3
SILENT_SECONDS = 12
"""A page that sends nothing for this long is away, even if its browser answers keepalives."""
MOST_COLUMNS, MOST_ROWS = 250, 80
INPUT_BYTES, INPUT_SECONDS = 200_000, 10
"""The most input of any kind, SSH's own packets included, allowed in that many seconds."""
KEYS, KEY_SECONDS = 200, 2
"""The most keys and clicks accepted in that many seconds. The rest are ignored."""
UNREAD_BYTES, BLOCKED_SECONDS = 1_000_000, 10
"""The most output that may wait for a guest, and how long the network may accept none of it."""
PARTING_SECONDS = 2
"""How long a connection stays open after it has been ended, so that its last words arrive."""


class RateLimit:
    """A rate limit, which allows at most `most` in any stretch of `seconds`."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds, self._total = most, seconds, 0
        self._spent: deque[tuple[float, int]] = deque()

    @property
    def used(self) -> int:
        while self._spent and self._spent[0][0] < time.monotonic() - self._seconds:
            self._total -= self._spent.popleft()[1]
        return self._total

    def spend(self, amount: int = 1) -> bool:
        """Count an amount and return `True`, or return `False` if there is not that much left."""
        if self.used + amount > self._most:
            return False
        self._spent.append((time.monotonic(), amount))
        self._total += amount
        return True
