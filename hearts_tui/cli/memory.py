"""Keeps a long run's memory level."""

import gc
import sys
from contextlib import suppress

_M_ARENA_MAX = -8


def collect_seldom() -> None:
    """On a server, each search for garbage walks every cell of every screen, and stops them all.

    So it searches less often. Each search may then go deeper, or old pages would wait too long.
    """
    gc.set_threshold(10_000, 0, 0)


def share_one_heap() -> None:
    """glibc gives each thread a heap of its own, and each keeps the most that it ever held.

    Thinking moves from thread to thread, so all would grow in turn. Call it before any starts.
    """
    if sys.platform == "linux":
        with suppress(ImportError, AttributeError):  # a Python without ctypes, or musl
            from ctypes import CDLL

            CDLL(None).mallopt(_M_ARENA_MAX, 1)
