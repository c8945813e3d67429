"""The list of the cast, with the player's record against each."""

from collections.abc import Mapping
from functools import partial

from hearts_tui.app.ladder import records
from hearts_tui.handheld.cast import faces
from hearts_tui.handheld.cast.introduction import introduce_all, introduce_in_a_column
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.core.lcd import Lcd
from hearts_tui.handheld.drawing.box import Box
from hearts_tui.handheld.pages.busy import after_reading
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage, for_reading
from hearts_tui.players.cast import CAST
from hearts_tui.storage.statistics import HeadToHead

_LIST_WIDTH = 35


def show_cast(handheld: Handheld) -> None:
    def show(against: Mapping[str, HeadToHead]) -> None:
        handheld.open(CastPage(handheld, against))

    after_reading(handheld, partial(records, handheld.profile), show)


class CastPage(ListPage):
    title = "Head to head: you and the cast"
    columns = (
        Column(),
        Column("Level"),
        *(Column(h, is_figure=True) for h in ("Won", "Lost", "Tied")),
    )

    def __init__(self, handheld: Handheld, against: Mapping[str, HeadToHead]) -> None:
        super().__init__(handheld)
        self._against = against

    def entries(self) -> list[Entry]:
        return [
            Entry(
                (
                    CAST[name].name,
                    CAST[name].level,
                    *(str(n) if any(record) else "" for n in record),
                )
            )
            for name, record in self._against.items()
        ]

    def draw_foot(self, lcd: Lcd, room: Box) -> Box:
        chosen, capabilities = list(self._against)[self.cursor], self.handheld.capabilities
        if room.width < _LIST_WIDTH + 2 + faces.LARGE.width + 2:
            return room.above(
                introduce_all(lcd, for_reading(lcd, room), {chosen: ""}, capabilities)
            )
        width = max(room.width * 3 // 5, _LIST_WIDTH)
        beside = Box(room.x + width + 2, room.y + 1, room.width - width - 2, room.height - 1)
        introduce_in_a_column(lcd, beside, chosen, capabilities)
        return room._replace(width=width)
