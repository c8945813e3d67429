"""A whole game as lines of text: its hands, their scores, and the result."""

from collections.abc import Callable

from hearts_tui.app.analyst import Analyst
from hearts_tui.app.profile import Profile
from hearts_tui.app.review import Review
from hearts_tui.plain.commands import Command, Commands, with_initials
from hearts_tui.plain.console import Console
from hearts_tui.plain.personal import Personal
from hearts_tui.plain.review import analyse
from hearts_tui.plain.table import PlainTable
from hearts_tui.table.contest import GameKind
from hearts_tui.table.seat import Seat
from hearts_tui.tasks import Work, alongside
from hearts_tui.text import manual, verdict, wording
from hearts_tui.text.house_rules import rules_in_force
from hearts_tui.text.story import Story, as_told

HELP = (
    "Type a card to play it, or three to pass them: qs, 10h, Q♠, queen of spades.",
    "Enter alone plays a card that is forced. A card typed before your turn keeps for it.",
    "hint (h): the coach's choice, and why.  undo (u): take back your last move.",
    "last (l): the last trick and the pass.  scores (s): the points so far.",
    "tricks: all of this hand.  out: the cards still out.  voids, moon: what is known of them.",
    "finish (f): play out a hand that is decided.  review (r): the finished hands, with the coach.",
    "rules, fair: the rules in force, and how to check the deals.",
)


class PlainGame:
    """One game in plain mode. `more` has the commands of the place where it is played."""

    def __init__(self, profile: Profile, console: Console, seat: Seat, more: Commands) -> None:
        self._profile, self._console, self._seat = profile, console, seat
        self._personal, self._analyst = Personal(profile, console), Analyst(profile, seat)
        own: dict[str, Command] = {
            **with_initials({"scores": lambda _: self.say_scores(), "review": self._review}),
            "rules": lambda _: console.say(*rules_in_force(seat.view.rules)),
            "fair": lambda _: console.say(*manual.fair_play(seat.record)),
        }
        self._table = PlainTable(profile, console, seat, {**self._personal.commands, **own, **more})
        self.commands_at_end = with_initials({"par": self._say_par}) | self._table.commands

    def greet(self, greeting: str, *, resumed: bool) -> None:
        seat = self._seat
        fingerprint = f"Fingerprint of the deals: {seat.record.fingerprint}"
        self._console.say(greeting, fingerprint, f"Hand {seat.view.number}.")
        if resumed:
            self.say_scores()

    async def play(self, is_wanted: Callable[[], bool], first: Work | None = None) -> bool:
        """Play the game. Return `True` once the result is told, or `False` if it is not wanted.

        `first` is any work to do in the background before the analysis.
        """

        async def keep_analysing() -> None:
            if first:
                await first()
            await self._analyst.run()

        async with self._table.running(), alongside(keep_analysing):
            while is_wanted():
                event = await self._table.step(is_wanted)
                if event and event.is_result and await self._end_hand():
                    return True
        return False

    async def _end_hand(self) -> bool:
        seat, say = self._seat, self._console.say
        game, names = seat.finished, seat.names
        moon = wording.moon(game, names, seat.number)
        say(
            "",
            f"Hand {len(game.hands)} is over.",
            *filter(None, [moon]),
            *wording.halved(game, names),
        )
        self.say_scores()
        is_quick = self._analyst.has_caught_up and seat.conditions.counts_as is GameKind.ALONE
        if is_quick and (costliest := await self._analyst.costliest()):
            say(f"{costliest[1]}.")
        if game.is_over:
            told = as_told(seat)
            say(
                wording.game_result(*told),
                " ".join(Story(*told).sentences),
                manual.seed_line(seat.record),
            )
        else:
            seat.go_on()
        return game.is_over

    async def _say_par(self, _: str) -> None:
        review = Review.at_table(self._profile, self._seat)
        for hand in review.unanalysed:
            if not await analyse(review, hand, self._console):
                return
        if not review.is_coached:
            self._console.say("A watcher has no par.")
            return
        worst = review.costliest().values()
        self._console.say(*review.went_well(), review.par_line(), verdict.ABOUT_PAR, *worst)

    def say_scores(self) -> None:
        game, view = self._seat.finished, self._seat.view
        so_far = game.hand.scores if len(game.hands) == view.number else view.points
        for seat, name in enumerate(self._seat.names):
            place = f", {wording.place_of(game, seat, self._seat.places)}" if game.hands else ""
            self._console.say(
                f"{name}: {so_far[seat]} this hand, {game.totals[seat]} in the game{place}"
            )

    async def _review(self, number: str) -> None:
        if number:
            await self._personal.review(number)
        else:
            await self._personal.go_through(Review.at_table(self._profile, self._seat))
