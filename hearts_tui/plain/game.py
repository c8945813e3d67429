"""The whole game as lines of text, with the menu as commands."""

from contextlib import suppress

from hearts_tui import manual, wording
from hearts_tui.engine.game import Game
from hearts_tui.plain import options
from hearts_tui.plain.review import analyse, review
from hearts_tui.plain.table import Command, PlainTable, obey, with_initials
from hearts_tui.plain.terminal import QuitError, Terminal
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.seats import HUMAN
from hearts_tui.sitting import Sitting
from hearts_tui.storage.statistics import Statistics
from hearts_tui.study import Place, Study

HELP = (
    "Type a card to play it, or three to pass them: qs, 10h, Q♠, queen of spades.",
    "Enter alone plays a card that is forced.",
    "hint (h): the expert's choice, and why.  undo (u): take back your last move.",
    "last (l): the last trick and the pass.  scores (s): the points so far.",
    "finish (f): play out a hand that is decided.  review (r): the finished hands, with the coach.",
    "new: a new game.  games: list them; then resume NUMBER or review NUMBER.",
    "names: rename the players.  options: list them; then set NAME VALUE.",
    "rules, advice, fair, stats: as they say.  quit (q): the game is already saved.",
)
LISTED = 20


def play(sitting: Sitting, terminal: Terminal, *, resumed: bool) -> None:
    with suppress(QuitError):
        PlainGame(sitting, terminal).run(resumed=resumed)


class PlainGame:
    def __init__(self, sitting: Sitting, terminal: Terminal) -> None:
        self._sitting, self._terminal = sitting, terminal
        say = terminal.say
        commands: dict[str, Command] = {
            **with_initials({"scores": lambda _: self._say_scores(), "review": self._review}),
            "help": lambda _: say(*HELP),
            "menu": lambda _: say(*HELP),
            "names": lambda _: options.rename(sitting, terminal),
            "new": lambda _: self._new_game(),
            "games": lambda _: self._list_games(),
            "resume": self._resume,
            "options": lambda _: say(*options.listing(sitting.settings)),
            "set": lambda words: say(options.change(sitting, words)),
            "rules": lambda _: say(*manual.rules_in_force(sitting.game.rules)),
            "advice": lambda _: say(*manual.ADVICE),
            "fair": lambda _: say(
                *manual.fair_play(sitting.saved.fingerprint, sitting.saved.shown_seed)
            ),
            "stats": lambda _: say(*Statistics.of(sitting.games.summaries()).lines()),
        }
        self._table = PlainTable(sitting, terminal, commands)

    def run(self, *, resumed: bool) -> None:
        self._greet(resumed=resumed)
        self._terminal.say("Type a card such as qs or queen of spades, or help.")
        while True:
            if self._sitting.game.hand.is_over:
                self._end_hand(self._sitting.game)
            else:
                self._table.step(self._sitting.settings)

    def _greet(self, *, resumed: bool) -> None:
        saved = self._sitting.saved
        self._terminal.say(
            f"{'Resuming your' if resumed else 'A new'} game of Hearts: "
            f"{wording.rules_name(saved.game.rules)} rules, {saved.level} opponents.",
            f"Fingerprint of the deals: {saved.fingerprint}",
            f"Hand {len(saved.game.hands)}.",
        )
        if resumed:
            self._say_scores()

    def _end_hand(self, game: Game) -> None:
        sitting, say = self._sitting, self._terminal.say
        say(
            "",
            f"Hand {len(game.hands)} is over.",
            *filter(None, [wording.moon(game.hand, sitting.names)]),
        )
        self._say_scores()
        if not game.is_over:
            sitting.deal()
            say("", f"Hand {len(sitting.game.hands)}.")
            return
        say(wording.game_result(game, sitting.names), f"Seed: {sitting.saved.seed}")
        commands = self._table.commands
        commands = commands | with_initials(
            {"par": lambda _: self._say_par(), "new": commands["new"]}
        )
        while sitting.game is game:
            answer = self._terminal.ask("Type par for the coach's verdict, review, new or quit.")
            obey(self._terminal, commands, answer)

    def _say_par(self) -> None:
        study = Study.of(self._sitting.saved, self._sitting.games)
        if all(analyse(study, hand, self._terminal) for hand in range(len(study.hands))):
            worst = study.costliest().values() or ["The coach found no clear mistake."]
            self._terminal.say(study.par_line(), *worst)

    def _say_scores(self) -> None:
        game = self._sitting.game
        hand = game.hand
        so_far = hand.scores if hand.is_over else hand.view(HUMAN).points
        for seat, name in enumerate(self._sitting.names):
            place = f", {wording.PLACES[game.places[seat]]}" * bool(game.finished_hands)
            self._terminal.say(
                f"{name}: {so_far[seat]} this hand, {game.totals[seat]} in the game{place}"
            )

    def _new_game(self) -> None:
        self._sitting.new_game()
        self._greet(resumed=False)

    def _list_games(self) -> None:
        for number, game in enumerate(self._sitting.games.recent(0, LISTED), 1):
            totals = " ".join(map(str, game.totals))
            self._terminal.say(
                f"{number}: {game.when}, {game.preset}, {game.level}, {totals}, {game.state}"
            )

    def _numbered(self, number: str) -> str:
        valid = number.isascii() and number.isdigit() and 0 < int(number) < 10**9
        if games := valid and self._sitting.games.recent(int(number) - 1, 1):
            return games[0].id
        raise HeartsError("give the number of a game; type games to list them")

    def _resume(self, number: str) -> None:
        if self._sitting.resume(self._numbered(number)):
            self._greet(resumed=True)

    def _review(self, number: str) -> None:
        sitting = self._sitting
        saved = sitting.games.load(self._numbered(number)) if number else sitting.saved
        study = Study.of(saved or sitting.saved, sitting.games)
        review(study, self._terminal, sitting.settings, Place(len(study.hands) - 1, 0))
