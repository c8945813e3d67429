"""A guard against taps that were meant for whatever stood in a spot's place before."""

from collections.abc import Iterable
from time import monotonic

from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.drawing.canvas import Spot

REACTION_SECONDS = 0.4
"""A finger needs this long to find a new button. The second tap of a double tap comes sooner."""


class SpotAges:
    """The time since which each spot of the top page has stood in its place."""

    def __init__(self) -> None:
        self._page: object = None
        self._since: dict[tuple[str, Box], float] = {}

    def note(self, page: object, spots: Iterable[Spot]) -> None:
        """Take note of the spots of a picture that is being shown."""
        now, known = monotonic(), self._since if page is self._page else {}
        self._page = page
        self._since = {(name, box): known.get((name, box), now) for box, _, name in spots}

    def could_be_aimed_at(self, spot: Spot) -> bool:
        return monotonic() - self._since.get((spot.name, spot.box), 0) >= REACTION_SECONDS
