"""When the cast speak, and which line they choose.

All of it follows from the cards played, the totals and the reader's last game with each character.
So a game that is resumed or taken back shows the same remarks, and none gives a hidden card away.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Self
from zlib import crc32

from hearts_tui.engine.game import Game
from hearts_tui.rules.cards import QUEEN_OF_SPADES, write_cards
from hearts_tui.rules.house import Rules
from hearts_tui.rules.scoring import Scores
from hearts_tui.rules.tricks import Tricks, cards_played, complete_tricks
from hearts_tui.rules.view import SeatView
from hearts_tui.storage.meetings import Meeting, Outcome
from hearts_tui.table.contest import Participants
from hearts_tui.text.moods import cast_at, is_the_end
from hearts_tui.text.remarks import Remark
from hearts_tui.text.voices import Lines, voice_of

TRICKS_SHOWN = 2
"""A remark stays for this many tricks, and nobody interrupts it."""
LEAST_QUEEN = 5
"""A queen of spades that costs fewer points than this is not worth a remark."""
HANDS_REMEMBERED = 3
"""A queen counts as paid back if she is returned within this many hands."""
HANDS_PER_CHAT = 3
"""About one hand in this many opens with talk of the scores, or of nothing much."""
LINES_KEPT = 2
"""How many lines of each kind about the queen a character keeps for speaking to a person."""
GREETINGS = {
    Outcome.NOT_MET: "first_meeting",
    Outcome.AHEAD: "you_were_ahead",
    Outcome.BEHIND: "you_were_behind",
    Outcome.LEVEL: "we_were_level",
    Outcome.PARTNERS: "hello",
    Outcome.UNKNOWN: "hello",
}


class _Queen(NamedTuple):
    after: int
    giver: int
    taker: int


class _Moon(NamedTuple):
    after: int
    shooters: tuple[int, ...]


class _Story(NamedTuple):
    """What everyone has seen of one hand: the totals before it, and its complete tricks."""

    totals: Scores
    tricks: Tricks
    queen: _Queen | None
    moon: _Moon | None

    @classmethod
    def of(cls, rules: Rules, totals: Scores, tricks: Tricks) -> Self:
        queen, moon, takers, left = None, None, set(), set(rules.penalty_cards)
        for after, trick in enumerate(tricks, 1):
            if left.isdisjoint(trick.cards):
                continue
            left.difference_update(trick.cards)
            takers.add(side := rules.side(taker := trick.winner))
            if QUEEN_OF_SPADES in trick.cards and rules.values[QUEEN_OF_SPADES] >= LEAST_QUEEN:
                giver = next(seat for seat, card in trick.plays() if card == QUEEN_OF_SPADES)
                queen = _Queen(after, giver, taker)
            if not left and len(takers) == 1 and rules.can_shoot(taker):
                moon = _Moon(after, side)
        return cls(totals, tricks, queen, moon)


class _Cue(NamedTuple):
    """A reason for a seat to speak. It is passed over unless more than `keeps` lines are left."""

    speaker: int
    occasion: str
    to: int | None = None
    keeps: int = 0


def _luck(tricks: Tricks) -> int:
    return crc32(write_cards(cards_played(tricks)).encode())


class TableTalk:
    """The talk at one table, as one person hears it. Only the greetings differ between people.

    `meetings` has that person's last game with each character. A character who is not in it does
    not greet them.
    """

    def __init__(
        self, rules: Rules, participants: Participants, meetings: Mapping[str, Meeting]
    ) -> None:
        self._rules, self._cast, self._meetings = rules, cast_at(participants), meetings
        self._people = {seat for seat, sitter in enumerate(participants) if sitter.person}
        self._stories: list[_Story] = []
        self._said: list[Remark] = []
        """The stories of the hands before the one last asked about, and what was said in them."""
        self._moon_untold: _Moon | None = None
        """A moon in the last of those hands that came too late for a remark."""

    def remark(self, view: SeatView, finished: Game) -> Remark | None:
        """Return the remark that stands at the moment of `view`. `finished` may run ahead of it.

        Nobody speaks before the first card of a hand, since the pass needs the rows of a phone.
        """
        if not (view.tricks and self._cast):
            return None
        self._recall([(hand.before, hand.tricks) for hand in finished.hands[: view.number - 1]])
        story = _Story.of(self._rules, view.scores, complete_tricks(view.tricks))
        done, remarks = len(story.tricks), self._remarks_in(story)
        if is_the_end(view, finished):
            cues = self._at_the_end(finished.places, remarks)
            return self._first(cues, done, remarks, _luck(story.tricks))
        standing = (remark for remark in remarks if done < remark.after + TRICKS_SHOWN)
        return next((remark for remark in standing if remark.line), None)

    def _recall(self, hands: list[tuple[Scores, Tricks]]) -> None:
        """Go through those of the earlier hands that have not been gone through yet."""
        if hands[: len(self._stories)] != [story[:2] for story in self._stories]:
            self._stories, self._said, self._moon_untold = [], [], None
        for totals, tricks in hands[len(self._stories) :]:
            story = _Story.of(self._rules, totals, tricks)
            remarks = self._remarks_in(story)
            is_told = any(said.after and said.occasion in ("moon", "your_moon") for said in remarks)
            self._said += remarks
            self._moon_untold = None if is_told else story.moon
            self._stories.append(story)

    def _remarks_in(self, story: _Story) -> list[Remark]:
        """Return what has been said so far in the hand that follows the recalled ones.

        News waits for the remark before it, and greetings wait for news if there is time.
        Nothing is begun after the last trick, when the scores would cover it.
        """
        remarks: list[Remark] = []
        greetings = [] if self._stories else self._greetings()
        free = 0
        for after in range(min(len(story.tricks) + 1, self._rules.hand_size)):
            if after < free:
                continue
            remark = self._opening(story.totals) if self._stories and not after else None
            if not remark and after + TRICKS_SHOWN * len(greetings) < self._rules.hand_size:
                remark = self._news(story, after, remarks)
            if not remark and greetings:
                remark = greetings.pop(0)._replace(after=after)
            if remark:
                remarks.append(remark)
                free = after + TRICKS_SHOWN
        return remarks

    def _greetings(self) -> list[Remark]:
        """Return each character's greeting. One that is not known yet has no line."""
        greetings = []
        for seat, character in self._cast.items():
            meeting = self._meetings.get(character)
            occasion = GREETINGS[meeting.outcome] if meeting else "hello"
            lines: Lines = getattr(voice_of(character), occasion)
            line = lines[(meeting.games + seat) % len(lines)] if meeting else ""
            greetings.append(Remark(0, seat, occasion, line))
        return greetings

    def _opening(self, totals: Scores) -> Remark | None:
        luck = _luck(self._stories[-1].tricks)
        return self._first(self._at_the_deal(totals, luck), 0, [], luck // HANDS_PER_CHAT)

    def _at_the_deal(self, totals: Scores, luck: int) -> Iterator[_Cue]:
        last, owed = self._stories[-1], self._owed([])
        if self._moon_untold:
            yield from self._about_a_moon(self._moon_untold, [])
        if (queen := last.queen) and not last.moon and self._is_between_rivals(queen):
            if queen.giver in self._people:
                yield _Cue(queen.taker, "grudge", queen.giver)
            elif owed and queen.after == self._rules.hand_size:
                yield _Cue(queen.taker, "grudge", queen.giver, LINES_KEPT)
        if owed > 1 or (owed and luck % HANDS_PER_CHAT == 0):
            for seat in self._quietest_first(self._cast, []):
                if standing := self._standing(seat, totals):
                    yield _Cue(seat, standing)
                yield _Cue(seat, "small_talk")

    def _news(self, story: _Story, after: int, remarks: Sequence[Remark]) -> Remark | None:
        """Return a remark on a moon or a queen that has come since anybody could last speak."""
        was_busy = bool(remarks) and remarks[-1].after + TRICKS_SHOWN == after
        fresh = range(remarks[-1].after + 1 if was_busy else after, after + 1)
        if story.moon and story.moon.after in fresh:
            cues = self._about_a_moon(story.moon, remarks)
        elif story.queen and story.queen.after in fresh:
            cues = self._about_the_queen(story.queen, remarks)
        else:
            return None
        return self._first(cues, after, remarks, _luck(story.tricks[:after]))

    def _about_a_moon(self, moon: _Moon, remarks: Sequence[Remark]) -> Iterator[_Cue]:
        yield from (_Cue(seat, "moon") for seat in moon.shooters)
        to = min(moon.shooters, key=lambda seat: seat not in self._people)
        for seat in self._quietest_first(self._cast.keys() - moon.shooters, remarks):
            yield _Cue(seat, "your_moon", to)

    def _about_the_queen(self, queen: _Queen, remarks: Sequence[Remark]) -> Iterator[_Cue]:
        """A queen to or from a person always draws a remark, and any other if one is owed."""
        _, giver, taker = queen
        is_personal = giver in self._people or taker in self._people
        if not (is_personal or self._owed(remarks)):
            return
        if giver == taker:
            yield _Cue(taker, "own_queen")
        elif self._is_between_rivals(queen):
            keeps = 0 if is_personal else LINES_KEPT
            if self._is_paid_back(queen):
                yield _Cue(giver, "payback", taker, keeps)
            for seat in self._quietest_first((taker, giver), remarks):
                occasion, to = ("given_queen", giver) if seat == taker else ("gave_queen", taker)
                yield _Cue(seat, occasion, to, keeps)

    def _at_the_end(self, places: Sequence[int], remarks: Sequence[Remark]) -> Iterator[_Cue]:
        winners = [seat for seat, place in enumerate(places) if place == 1]
        yield from (_Cue(seat, "won") for seat in winners)
        to = min(winners, key=lambda seat: seat not in self._people)
        for seat in self._quietest_first(self._cast.keys() - winners, remarks):
            yield _Cue(seat, "you_won", to)

    def _is_between_rivals(self, queen: _Queen) -> bool:
        return queen.giver not in self._rules.side(queen.taker)

    def _is_paid_back(self, queen: _Queen) -> bool:
        """Return whether the last queen between these two went the other way, and lately."""
        for story in reversed(self._stories[-HANDS_REMEMBERED:]):
            if (last := story.queen) and {last.giver, last.taker} == {queen.giver, queen.taker}:
                return last.taker == queen.giver and not story.moon
        return False

    def _standing(self, seat: int, totals: Scores) -> str:
        """Return "leading" or "trailing" if the seat's side alone is so, and otherwise ""."""
        side = self._rules.side(seat)
        rivals = [total for rival, total in enumerate(totals) if rival not in side]
        if totals[seat] < min(rivals):
            return "leading"
        return "trailing" if totals[seat] > max(rivals) else ""

    def _owed(self, remarks: Sequence[Remark]) -> int:
        """Return how many remarks the table is short of one a hand, counting this hand."""
        made = sum(said.occasion not in GREETINGS.values() for said in (*self._said, *remarks))
        return max(len(self._stories) + 1 - made, 0)

    def _quietest_first(self, seats: Iterable[int], remarks: Sequence[Remark]) -> list[int]:
        """Return the seats, beginning with the one that has been silent for longest."""
        spoke = {said.speaker: when for when, said in enumerate((*self._said, *remarks))}
        return sorted(seats, key=lambda seat: (spoke.get(seat, -1), seat))

    def _first(
        self, cues: Iterable[_Cue], after: int, remarks: Sequence[Remark], luck: int
    ) -> Remark | None:
        """Return a remark for the first cue that falls to a character with a line left for it."""
        used = {said.line for said in (*self._said, *remarks)}
        for speaker, occasion, to, keeps in cues:
            if speaker in self._cast:
                lines: Lines = getattr(voice_of(self._cast[speaker]), occasion)
                if len(left := [line for line in lines if line not in used]) > keeps:
                    return Remark(after, speaker, occasion, left[luck % len(left)], to)
        return None
