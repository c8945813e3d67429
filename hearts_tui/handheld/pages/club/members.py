"""An organiser's page: inviting people to the club, and removing them."""

from functools import partial

from hearts_tui.club.members import Member
from hearts_tui.club.visit import Visit
from hearts_tui.handheld.core.actions import Action
from hearts_tui.handheld.core.handheld import Handheld
from hearts_tui.handheld.pages.club.ask_name import AskName
from hearts_tui.handheld.pages.club.scan import Scan
from hearts_tui.handheld.pages.dialog import Confirmation, Message
from hearts_tui.handheld.pages.listing import Column, Entry, ListPage
from hearts_tui.text.club import RESULTS_STAY, back_again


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
        if member.is_organiser:
            return Entry((member.name, "organiser"))
        return Entry((member.name, "Remove"), partial(self._ask_to_remove, member))

    def _ask_name(self) -> None:
        self.handheld.open(AskName(self.handheld, "Invite someone", "Invite", "", self._invite))

    async def _invite(self, name: str) -> None:
        known = self._visit.club.roster.everyone
        if (member := await self._visit.invite(name)).id in known:
            self.profile.notices.append(back_again(member.name))
        self.handheld.open(NewInvitation(self.handheld, member, self._visit))
        if self._visit.club.address.web:
            self.handheld.open(Scan(self.handheld, self._visit.club, {member.name: member}))
            self.profile.notices.extend(filter(None, [self._visit.club.link_warning()]))

    def _ask_to_remove(self, member: Member) -> None:
        def remove() -> None:
            self.handheld.start(self._visit.remove(member), self)

        words = [f"Their invitation ends at once. {RESULTS_STAY}"]
        answer = Action("Y", "Remove", remove)
        self.handheld.open(Confirmation(self.handheld, f"Remove {member.name}?", words, answer))


class NewInvitation(Message):
    selectable = True

    def __init__(self, handheld: Handheld, member: Member, visit: Visit) -> None:
        club, is_browser = visit.club, handheld.capabilities.is_browser
        words = [
            "Send them this invitation now. It is not shown again.",
            club.link_of(member) if is_browser else club.invitation_for(member),
        ]
        super().__init__(handheld, f"{member.name} is invited", words)
