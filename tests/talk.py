"""Tables of the cast, and everything that is said in a game at one."""

from dataclasses import replace

from hearts_tui.players.cast import CAST
from hearts_tui.players.opponents import Opponent
from hearts_tui.storage.meetings import Meeting, Outcome
from hearts_tui.table.contest import Participant
from hearts_tui.text.table_talk import TableTalk

STRANGERS = dict.fromkeys(CAST, Meeting(Outcome.NOT_MET))


def table_of(*sitters):
    """Each sitter is one of the cast, a level, or "you"."""
    return tuple(
        Participant("You", person="owner")
        if name == "you"
        else Participant(name.title(), Opponent.current(name))
        for name in sitters
    )


def moments(game, reader=0):
    """The view at the first card of each hand, and after each of its tricks."""
    for hand in game.hands:
        view, first = hand.view(reader), hand.tricks[0]
        yield replace(view, tricks=(first._replace(cards=first.cards[:1]),))
        for done in range(1, len(hand.tricks) + 1):
            yield replace(view, tricks=hand.tricks[:done])


def heard(game, participants, meetings=STRANGERS, reader=0):
    """Each remark as it appears, with the number of its hand."""
    talk, said, before = TableTalk(game.rules, participants, meetings), [], None
    for view in moments(game, reader):
        remark = talk.remark(view, game)
        if remark and (view.number, remark) != before:
            said.append((view.number, remark))
        before = view.number, remark
    return said
