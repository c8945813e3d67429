"""The whole game as lines of text, with the menu as commands."""

from contextlib import ExitStack, suppress

from hearts_tui.app.analyst import Analyst
from hearts_tui.app.learning import skill_of
from hearts_tui.app.profile import Profile
from hearts_tui.app.review import Place, Review
from hearts_tui.formats.typed import read_seed
from hearts_tui.plain import house_rules, options
from hearts_tui.plain.learn import PlainCourse
from hearts_tui.plain.review import PlainReview, analyse
from hearts_tui.plain.table import Command, PlainTable, obey, with_initials
from hearts_tui.plain.terminal import QuitError, Terminal
from hearts_tui.rules.errors import HeartsError
from hearts_tui.storage.progress import Progress
from hearts_tui.table.seat import Seat
from hearts_tui.text import manual, skill, statistics, wording
from hearts_tui.text.house_rules import rules_in_force

HELP = (
    "Type a card to play it, or three to pass them: qs, 10h, Q♠, queen of spades.",
    "Enter alone plays a card that is forced.",
    "hint (h): the expert's choice, and why.  undo (u): take back your last move.",
    "last (l): the last trick and the pass.  scores (s): the points so far.",
    "tricks: all of this hand.  out: the cards still out.  voids, moon: what is known of them.",
    "finish (f): play out a hand that is decided.  review (r): the finished hands, with the coach.",
    "new: a new game.  new again: the same deals.  new SEED: the deals of that number.",
    "games: list them; then resume NUMBER or review NUMBER.",
    "learn: lessons, puzzles and your own mistakes.  guide: a guided first hand.",
    "names: rename the players.  options: list them; then set NAME VALUE.",
    "set preset: list the ways to play.  save NAME, forget NAME: keep your own house rules.",
    "rules, advice, fair, stats: as they say.  quit (q): the game is already saved.",
)
OFFER = "Take as few points as you can. New to Hearts? Type guide for a guided first hand."
LISTED = 20


class PlainGame:
    def __init__(self, profile: Profile, terminal: Terminal, seat: Seat) -> None:
        self._profile, self._terminal, self._seat = profile, terminal, seat
        say, self._analysts = terminal.say, ExitStack()
        self._commands: dict[str, Command] = {
            **with_initials({"scores": lambda _: self._say_scores(), "review": self._review}),
            "help": lambda _: say(*HELP),
            "menu": lambda _: say(*HELP),
            "names": lambda _: options.rename(profile, terminal, len(self._seat.terms.names)),
            "new": self._new,
            "games": lambda _: self._list_games(),
            "resume": lambda number: self._sit(
                profile.resume(self._numbered(number)), resumed=True
            ),
            "options": lambda _: say(*options.listing(profile.settings)),
            "set": lambda words: say(*options.change(profile, words)),
            "save": lambda name: say(house_rules.save(profile, name)),
            "forget": lambda name: say(house_rules.forget(profile, name)),
            "rules": lambda _: say(*rules_in_force(self._seat.view.rules)),
            "advice": lambda _: say(*manual.ADVICE),
            "fair": lambda _: say(*manual.fair_play(self._seat.record)),
            "stats": lambda _: self._say_statistics(),
            "learn": lambda first: PlainCourse(profile, terminal).run(first),
            "guide": lambda _: PlainCourse(profile, terminal).guided_hand(),
        }

    def run(self, *, resumed: bool) -> None:
        self._sit(self._seat, resumed=resumed)
        self._terminal.say("Type a card such as qs or queen of spades, or help.")
        if self._profile.is_new:
            self._terminal.say(OFFER)
        with suppress(QuitError), self._analysts:
            while True:
                if self._table.step():
                    self._end_hand()

    def _sit(self, seat: Seat | None, *, resumed: bool) -> None:
        if seat is None:
            return
        self._seat, self._analyst = seat, Analyst(self._profile, seat)
        self._analysts.close()
        self._analysts.callback(self._analyst.close)
        self._table = PlainTable(self._profile, self._terminal, seat, self._commands)
        self._terminal.say(
            self._greeting(resumed=resumed),
            f"Fingerprint of the deals: {seat.record.fingerprint}",
            f"Hand {seat.view.number}.",
        )
        if resumed:
            self._say_scores()

    def _new(self, deals: str) -> None:
        if deals.lower() == "again":
            self._sit(self._profile.same_deals_again(), resumed=False)
        else:
            self._sit(self._profile.new_game(read_seed(deals) if deals else None), resumed=False)

    def _greeting(self, *, resumed: bool) -> str:
        rules, level = wording.rules_name(self._seat.view.rules), self._seat.terms.level
        start = "Resuming your" if resumed else "A new"
        return f"{start} game of Hearts: {rules} rules, {level} opponents."

    def _end_hand(self) -> None:
        seat, say = self._seat, self._terminal.say
        game, names = seat.finished, seat.terms.names
        moon = wording.moon(game, names, seat.number)
        say(
            "",
            f"Hand {len(game.hands)} is over.",
            *filter(None, [moon]),
            *wording.halved(game, names),
        )
        self._say_scores()
        if self._analyst.is_abreast and (costliest := self._analyst.costliest()):
            say(f"{costliest[1]}.")
        if not game.is_over:
            seat.go_on()
            return
        say(wording.game_result(game, names, seat.number), f"Seed: {seat.record.seed}")
        self._after_the_game()

    def _after_the_game(self) -> None:
        seat = self._seat
        last: dict[str, Command] = {"par": lambda _: self._say_par(), "new": self._commands["new"]}
        commands = self._table.commands | with_initials(last)
        while self._seat is seat:
            answer = self._terminal.ask("Type par for the coach's verdict, review, new or quit.")
            obey(self._terminal, commands, answer)

    def _say_par(self) -> None:
        review = Review.at_table(self._profile, self._seat)
        if all(analyse(review, hand, self._terminal) for hand in range(len(review.hands))):
            worst = review.costliest().values() or ["The coach found no clear mistake."]
            self._terminal.say(review.par_line(), *worst)

    def _say_scores(self) -> None:
        game, view = self._seat.finished, self._seat.view
        so_far = game.hand.scores if len(game.hands) == view.number else view.points
        for seat, name in enumerate(self._seat.terms.names):
            place = f", {wording.PLACES[game.places[seat]]}" * bool(game.hands)
            self._terminal.say(
                f"{name}: {so_far[seat]} this hand, {game.totals[seat]} in the game{place}"
            )

    def _say_statistics(self) -> None:
        play = skill.report(skill_of(Progress(self._profile.games.database)))
        self._terminal.say(*statistics.report(self._profile.statistics()), *play)

    def _list_games(self) -> None:
        for number, game in enumerate(self._profile.games.recent(0, LISTED), 1):
            self._terminal.say(
                f"{number}: {statistics.last_played(game)}, {game.rules['preset']}, {game.level}, "
                f"{' '.join(map(str, game.totals))}, {statistics.progress(game)}"
            )

    def _numbered(self, number: str) -> str:
        valid = number.isascii() and number.isdigit() and 0 < int(number) < 10**9
        if games := valid and self._profile.games.recent(int(number) - 1, 1):
            return games[0].id
        raise HeartsError("give the number of a game; type games to list them")

    def _review(self, number: str) -> None:
        if number:
            review = Review.stored(self._profile, self._numbered(number))
        else:
            review = Review.at_table(self._profile, self._seat)
        PlainReview(self._profile, self._terminal, review).run(Place(len(review.hands) - 1, 0))
