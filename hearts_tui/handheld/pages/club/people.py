"""Lists of members to choose among: who is here and may be muted, the draw, and kept seats."""

from functools import partial

from hearts_tui.club.draw import Draw, Part
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.drawing.themes import Ink
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage
from hearts_tui.text.club_night import MUTING
from hearts_tui.text.wording import sentence


class WhoIsHere(ListPage):
    """Those who are here, and anyone else whom the person has muted."""

    title, verb, least_rows = "Who is here", "Mute", 6
    columns = Column(), Column(spare=True), Column(is_figure=True)

    def __init__(self, handheld: Handheld, visit: Visit) -> None:
        super().__init__(handheld)
        self._visit, self._listed = visit, dict[str, None]()
        """Someone who leaves keeps their row, so that a tap cannot land on their neighbour."""
        self.refresh()

    def refresh(self) -> None:
        club, muted = self._visit.club, self._visit.place.muted
        everyone = club.roster.everyone
        new = ((club.attendance.here | muted) & everyone.keys()) - self._listed.keys()
        self._listed |= dict.fromkeys(sorted(new, key=lambda p: everyone[p].name.casefold()))
        self._entries = [*map(self._entry, self._listed)]
        self.verb = "Unmute" if self._listed and [*self._listed][self.cursor] in muted else "Mute"

    def _entry(self, person: str) -> Entry:
        visit, club = self._visit, self._visit.club
        cells = club.roster.everyone[person].name, club.whereabouts(person)
        if person == visit.person:
            return Entry((*cells, "you"), ink=Ink.BOLD)
        is_muted = person in visit.place.muted
        change = partial(visit.conversation.mute, person, not is_muted)
        return Entry(
            (*cells, "Unmute" if is_muted else "Mute"), change, Ink.FAINT if is_muted else Ink.TEXT
        )

    def entries(self) -> list[Entry]:
        return self._entries

    def foot(self) -> list[str]:
        return [MUTING]


class DrawPage(ListPage):
    """Who is in the draw. The page closes when the person is taken to a table."""

    title, least_rows = "Draw tables", 6
    columns = Column(), Column(is_figure=True)

    def __init__(self, handheld: Handheld, visit: Visit) -> None:
        super().__init__(handheld)
        self._visit, self._draw, self._table = visit, Draw(visit), visit.table
        self._entries: list[Entry] = []

    def refresh(self) -> None:
        if self._visit.table is not self._table:
            self.close()
        everyone = self._visit.club.roster.everyone
        self._entries = [
            Entry((everyone[person].name, part), ink=Ink.TEXT if part is Part.IN else Ink.FAINT)
            for person, part in self._draw.parts.items()
        ]

    def entries(self) -> list[Entry]:
        return self._entries

    def foot(self) -> list[str]:
        why_not = self._draw.why_not
        return [
            self._draw.plan,
            sentence(why_not) if why_not else "Those who have met least sit together.",
        ]

    def _make(self) -> None:
        async def make() -> None:
            await self._draw.make()
            self.close()

        self.handheld.start(make(), None)

    def actions(self) -> list[Action]:
        sits_out, why_not = self._visit.place.sits_out, self._draw.why_not
        return [
            Action("Esc", "Back", self.close),
            Action(
                "S",
                "Sit in" if sits_out else "Sit out",
                partial(self._draw.sit_out, not sits_out),
                longest_label="Sit out",
                about="Stay out of the draw, or join it",
            ),
            Action(
                "D",
                "Draw",
                self._make,
                why_not and sentence(why_not)[:-1],
                is_main=True,
                about="Seat everyone who is in it",
            ),
        ]


class KeptSeats(ListPage):
    """The choice of whom a table's free seats are kept for. Those who are here come first."""

    title, verb, least_rows = "Who can sit here", "Choose", 6
    columns = Column(), Column(is_figure=True)

    def __init__(self, handheld: Handheld, visit: Visit) -> None:
        super().__init__(handheld)
        self._visit, self._table, club = visit, visit.own_table, visit.club
        others = (m for m in club.roster.members if m.id not in self._table.seating.seated)
        self._members = sorted(others, key=lambda member: member.id not in club.attendance.here)
        self.refresh()

    def refresh(self) -> None:
        kept, keep = self._table.seating.kept_for, self._visit.keep_seats
        is_open, chosen = kept is None, kept or set()
        self._entries = [
            Entry(
                ("Anyone", "● yes" if is_open else "no"),
                partial(keep, set() if is_open else None),
                Ink.BOLD,
            ),
            *(
                Entry((m.name, "● kept" if m.id in chosen else ""), partial(keep, chosen ^ {m.id}))
                for m in self._members
            ),
        ]
        if self._visit.table is not self._table:
            self.close()

    def entries(self) -> list[Entry]:
        return self._entries

    def foot(self) -> list[str]:
        return [self._table.kept_note or "Choose members, to keep the free seats for them."]


def keep_action(handheld: Handheld, visit: Visit) -> Action:
    return Action(
        "K",
        "Keep",
        lambda: handheld.open(KeptSeats(handheld, visit)),
        menu="Game",
        menu_label="Keep seats",
        about="Keep the free seats for members whom you choose",
        gives_way=2,
    )
