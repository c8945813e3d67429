"""Tuning of the garbage collector and the heap for long runs."""

import gc
import sys
from contextlib import suppress

_M_ARENA_MAX = -8


def collect_seldom() -> None:
    """Make the garbage collector run less often, but go deeper when it does.

    On a server, each collection walks every cell of every screen, and stops them all. Without the
    deeper collections, old pages would wait too long to be freed.
    """
    gc.set_threshold(10_000, 0, 0)


def share_one_heap() -> None:
    """Make all threads share one heap. Call this before any thread starts.

    glibc gives each thread a heap of its own, and each keeps the most that it ever held. Thinking
    moves from thread to thread, so all would grow in turn.
    """
    if sys.platform == "linux":
        with suppress(ImportError, AttributeError):  # a Python without ctypes, or musl
            from ctypes import CDLL

            CDLL(None).mallopt(_M_ARENA_MAX, 1)
