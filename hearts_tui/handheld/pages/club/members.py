"""An organiser's pages for the members: inviting them, showing their links, and removing them."""

from functools import partial

from hearts_tui.club.members import Member
from hearts_tui.club.organiser import Organiser
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.pages.club.ask_name import AskName
from hearts_tui.handheld.pages.club.scan import Scan
from hearts_tui.handheld.pages.dialog import Confirmation, Message
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage
from hearts_tui.text.club import RESULTS_STAY, back_again
from hearts_tui.text.club_night import RENEWING


def show_invitation(handheld: Handheld, visit: Visit, member: Member) -> None:
    """Show a member's link, if there are links. Only a terminal is given the line for ssh too."""
    club = visit.club
    if not handheld.capabilities.is_browser:
        handheld.open(SshInvitation(handheld, member, visit))
    if club.address.web:
        handheld.open(Scan(handheld, club, {member.name: member}))
        handheld.profile.notices.extend(filter(None, [club.link_warning()]))


class MembersPage(ListPage):
    title, verb = "Members", "Choose"
    columns = Column(), Column(is_figure=True)

    def __init__(self, handheld: Handheld, visit: Visit) -> None:
        super().__init__(handheld)
        self._visit = visit

    def entries(self) -> list[Entry]:
        return [
            Entry(("Invite someone", ""), self._ask_name),
            *map(self._entry, self._visit.club.roster.members),
        ]

    def _entry(self, member: Member) -> Entry:
        cells = member.name, "organiser" if member.is_organiser else ""
        return Entry(cells, partial(self._open, member))

    def _open(self, member: Member) -> None:
        Organiser(self._visit).check(None if member.id == self._visit.person else member)
        self.handheld.open(MemberPage(self.handheld, self._visit, member))

    def _ask_name(self) -> None:
        self.handheld.open(AskName(self.handheld, "Invite someone", "Invite", "", self._invite))

    async def _invite(self, name: str) -> None:
        known = self._visit.club.roster.everyone
        if (member := await Organiser(self._visit).invite(name)).id in known:
            self.profile.notices.append(back_again(member.name))
        show_invitation(self.handheld, self._visit, member)


class MemberPage(ListPage):
    verb, columns = "Choose", (Column(),)

    def __init__(self, handheld: Handheld, visit: Visit, member: Member) -> None:
        super().__init__(handheld)
        self._visit, self._organiser = visit, Organiser(visit)
        self._member, self.title = member, member.name

    def entries(self) -> list[Entry]:
        changes = [
            Entry(("Replace the invitation",), self._ask_to_renew),
            Entry(("Remove from the club",), self._ask_to_remove),
        ]
        show = Entry(("Show the invitation",), self._show)
        return [show, *([] if self._member.is_organiser else changes)]

    def foot(self) -> list[str]:
        return [
            ""
            if self._member.is_organiser
            else "Show a lost link again. Replace one that someone else may have."
        ]

    def _show(self) -> None:
        show_invitation(self.handheld, self._visit, self._organiser.look_up(self._member))

    def _ask_to_renew(self) -> None:
        async def renew() -> None:
            show_invitation(self.handheld, self._visit, await self._organiser.renew(self._member))

        answer = Action("Y", "Replace", lambda: self.handheld.start(renew(), self))
        title = f"A new invitation for {self._member.name}?"
        self.handheld.open(Confirmation(self.handheld, title, [RENEWING], answer))

    def _ask_to_remove(self) -> None:
        async def remove() -> None:
            await self._organiser.remove(self._member)
            self.close()

        words = [f"Their invitation ends at once. {RESULTS_STAY}"]
        answer = Action("Y", "Remove", lambda: self.handheld.start(remove(), self))
        self.handheld.open(
            Confirmation(self.handheld, f"Remove {self._member.name}?", words, answer)
        )


class SshInvitation(Message):
    selectable = True

    def __init__(self, handheld: Handheld, member: Member, visit: Visit) -> None:
        words = ["Send them this, to paste into a terminal.", visit.club.invitation_for(member)]
        super().__init__(handheld, f"{member.name} is invited", words)
