"""What people do at one of the club's tables: come and go, start, pause and play again.

Someone who is away is never taken to agree to anything, or to give up their seat.
"""

import time
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import partial

from hearts_tui.app.saving import GAMES
from hearts_tui.club import log
from hearts_tui.club.attendance import Presence, State
from hearts_tui.club.counting import why_friendly
from hearts_tui.club.game import SharedGame
from hearts_tui.club.limits import MOST_WATCHERS, QUIET_SECONDS, UNSEEN_RESULTS
from hearts_tui.club.rating import NEWCOMER, stand_in_for
from hearts_tui.club.results import Result
from hearts_tui.club.saving import RatedGame
from hearts_tui.club.seating import TIMERS, Seating
from hearts_tui.club.table_state import Services, TableState
from hearts_tui.club.talk import Talk
from hearts_tui.club.thinking import PoolThinker
from hearts_tui.players.opponents import Lineup, Opponent
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.table.contest import Contest, seat_of
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import unstored
from hearts_tui.table.timing import AWAY_SECONDS
from hearts_tui.text import club as words
from hearts_tui.text.club_night import SETTLED
from hearts_tui.text.wording import listed


class ClubTable(TableState):
    def __init__(self, seating: Seating, services: Services) -> None:
        super().__init__(seating, services)
        self.talk = Talk(self._changed)
        self.said_before_game = 0
        """The number of the last remark that was made before the latest game began."""
        self.is_closed = False
        self._stored: Seating | None = None
        self._earlier_games: dict[str, SharedGame] = {}
        self._cancel_game: Callable[[], object] = lambda: None

    def take_up(self, contest: Contest | None, earlier: Iterable[Contest]) -> None:
        """Carry on after a restart. `earlier` has finished games that some people are still at."""
        self._stored = deepcopy(self.seating)
        self._earlier_games = {game.id: SharedGame(game, 0, unstored) for game in earlier}
        if contest:
            self._play(contest)
        else:
            self._forget_game()
        self._changed()

    def seat_for(self, person: str, held: Seat | None) -> Seat | None:
        """Return the person's seat, or a watcher's. Keep `held` until a new game has been dealt."""
        game = self._earlier_games.get(self._attendance.place(person).at_result or "", self.game)
        if game is None or not game.hand_number:
            return held if game else None
        is_theirs = person in self.seating.people or game.is_over
        return game.seat_for(person if is_theirs else None, held)

    def arrive(self, person: str) -> None:
        """Bring someone to their seat, or else to watch."""
        watchers = self.around - self.seating.seated - {person}
        if person not in self.seating.people and len(watchers) >= MOST_WATCHERS:
            raise HeartsError(f"a table has room for {MOST_WATCHERS} watchers")
        self._attendance.move(person, table=self.number, at_result=None)
        self._greet(person)

    def _greet(self, person: str) -> None:
        if self.is_in_play:
            self._follow_names()
        name, is_seated = self.name_of(person), person in self.seating.people
        is_late = self.is_in_play and person in self.sitting - self._players
        if is_late and not self._policy.keeps_seats:
            also = "" if self.why_friendly else " The game still counts for the others."
            self.talk.add(f"{name} will join at the next deal, and gets no result.{also}")
        else:
            news = "back" if person in self._players else "here" if is_seated else "watching"
            self.talk.add_news_of(person, f"{name} is {news}.")

    def sit(self, person: str) -> None:
        if person not in self.seating.people:
            if why := self.why_no_seat(person):
                raise HeartsError(why)
            self.seating.people[self.free_seats[0]] = person
        self.arrive(person)

    def depart(self, person: str) -> None:
        """Note that someone has gone elsewhere. Keep their seat only if they are in the game."""
        self.seating.agreed.discard(person)
        if person in self._players:
            self._left_at[person] = self._attendance.now()
            self._tell_of_absence(person, f"{self.name_of(person)} is away.")
        else:
            self.seating.vacate(person)
            self.talk.add_news_of(person, f"{self.name_of(person)} has left.")

    def follow_presence(self, person: str, before: Presence) -> None:
        """Tell the table that someone whose place it is has come, dropped or gone."""
        (state, _, has_small_screen), name = self._attendance.presence(person), self.name_of(person)
        if state is State.HERE and before.has_small_screen:
            self.talk.add_news_of(person, f"{name}'s screen is large enough again.")
        elif state is State.HERE:
            self._greet(person)
        elif has_small_screen:
            self._tell_of_absence(person, f"{name}'s screen is too small to play on.")
        elif state is State.GONE and person not in self._players:
            self.talk.add_news_of(person, f"{name} has left.")
        elif before.state is State.HERE and person in self.seating.people:
            self._tell_of_absence(person, f"{name} is away.")
        else:
            self._changed()

    def _tell_of_absence(self, person: str, news: str) -> None:
        is_missed = person in self._players and self._players & self.present
        if is_missed and not self.stands_still:
            news = f"{news} {words.stand_in_after(AWAY_SECONDS)}"
        self.talk.add_news_of(person, news)

    def vacate(self, person: str) -> None:
        """Free a seat for good. A stand-in finishes their game, and its result is theirs."""
        self.seating.vacate(person)
        if self._is_playing(person):
            self.talk.add(
                f"{self.name_of(person)} has left the game. A computer finishes it for them."
            )
        self._changed()

    def give_up(self, person: str) -> None:
        if self.game and self._is_playing(person):
            self.game.give_up(person)
        self.vacate(person)

    def settle_if_overdue(self) -> None:
        if self.game and time.time() > self.settled_at and self.game.quiet_seconds > QUIET_SECONDS:
            log.info("table %d: its game has been left unfinished", self.number)
            self.clear()

    def clear(self) -> None:
        """Send everyone to the room. Stand-ins finish any game, and the table then closes."""
        self.seating.people = [None] * len(self.seating.people)
        self.seating.kept_for = set()
        for person in list(self._attendance.at_table(self.number)):
            self._attendance.move(person, table=None, at_result=None)
        self.talk.add(SETTLED)

    def keep_seats(self, person: str, chosen: set[str] | None) -> None:
        """Keep the free seats for the chosen people, or with `None` for nobody in particular."""
        if person != self.leader:
            raise HeartsError("only the one who opened the table chooses that")
        self.seating.kept_for = None if chosen is None else chosen | self.seating.seated
        self._changed()

    def hurry(self, by: str, person: str) -> bool:
        """Limit someone's time for a move, if another player asks. Return whether that is new."""
        if not (self.game and by in self._regulars & self.present):
            return False
        seat = seat_of(self.game.participants, person)
        return seat is not None and self.game.clock.hurry(seat)

    def _check_before_start(self) -> None:
        if self.game:
            raise HeartsError("that can be changed only before the start")

    def choose(
        self, person: str, rules: Rules | None = None, lineup: Lineup | None = None,
        timer: int | None = None, hints: bool | None = None,
    ) -> None:  # fmt: skip
        self._check_before_start()
        if person != self.leader or self._policy.starts_when_full:
            raise HeartsError("only the one who opened the table chooses that")
        if timer not in (None, *TIMERS):
            raise HeartsError("the timer must be off, 20, 45 or 90")
        seating = self.seating
        seating.choose_rules(rules or seating.house_rules)
        seating.level = str(lineup or seating.level)
        seating.timer = seating.timer if timer is None else timer
        seating.hints = seating.hints if hints is None else hints
        self._changed()

    def swap(self, seat: int, other: int) -> None:
        self._check_before_start()
        people = self.seating.people
        people[seat], people[other] = people[other], people[seat]
        self._changed()

    def reserve(self, seat: int, person: str) -> None:
        self.seating.people[seat] = person
        self._changed()

    def _check_seated(self, person: str) -> None:
        if person not in self.present and person != self.leader:
            raise HeartsError("only those who have a seat can do that")

    def start(self, person: str) -> None:
        """Begin the first game, or a rematch with those who have accepted, or else play on."""
        self._check_seated(person)
        if not self.may_start(person):
            raise HeartsError(
                "the host says when to start"
                if self._policy.leader
                else "only those who are in that game can play on"
            )
        game, name = self.game, self.name_of(person)
        if game and game.is_paused:
            self.seating.is_paused = False
            self.talk.add(f"{name} has ended the pause.")
        elif game is None or game.is_over:
            self._begin((self.seating.agreed | {person}) & self.sitting if game else self.sitting)
            self._changed()
        elif game.clock.is_adjourned:
            game.play_on()
            self.talk.add(f"{name} plays on. Computers stand in for those who are away.")
        else:
            raise HeartsError("the game has begun")

    def ask_for_pause(self, person: str) -> None:
        """Ask for a pause, and begin it if everyone else has asked.

        Otherwise a second request takes back the first. Only a request can begin a pause.
        """
        self._check_seated(person)
        if not self.game or not self.is_in_play or self.game.is_paused:
            raise HeartsError("there is no game to pause")
        seating, name = self.seating, self.name_of(person)
        if not (others := self.at_hand - seating.agreed - {person}):
            seating.agreed, seating.is_paused = set(), True
            self.talk.add("The table is paused.")
        elif person in seating.agreed:
            seating.agreed.remove(person)
            self.talk.add(f"{name} no longer asks for a pause.")
        else:
            seating.agreed.add(person)
            needed = listed(sorted(self._names_of(others)))
            self.talk.add(f"{name} asks for a pause. It needs {needed} to ask too.")

    def accept_rematch(self, person: str) -> None:
        """Agree to a rematch. Someone who stayed at an earlier result joins the one in play."""
        if self.game is None:
            raise HeartsError("the game is not over")
        if self._attendance.place(person).at_result:
            self.sit(person)
        if not self.is_in_play and person not in self.seating.agreed:
            self._check_seated(person)
            self.seating.agreed.add(person)
            self.talk.add(f"{self.name_of(person)} is ready for a rematch.")

    def abandon(self) -> None:
        """Go back to before the start, with the same people. The game stays unfinished."""
        self.seating.seed = self.seating.first_seed = None
        self._forget_game()
        self.talk.add(words.GIVEN_UP)

    def _forget_game(self) -> None:
        self._stop_game()
        seating, self.game, self._earlier_games = self.seating, None, {}
        seating.game_id, seating.agreed, seating.is_paused = None, set(), False

    def _begin(self, playing: set[str]) -> None:
        seating = self.seating
        if not playing:
            raise HeartsError("nobody has sat down yet")
        if last := self.game:
            seating.seed, self._earlier_games[last.public.id] = None, last
            for person in self.sitting - playing:
                self._attendance.move(person, at_result=last.public.id)
        self._free_seats_of_the_gone()
        contest = self._with_stand_ins(self._next_game(playing))
        seating.game_id, seating.agreed, seating.last_deal = contest.id, set(), (0, 0)
        seating.has_ended = seating.is_paused = seating.is_drawn = False
        log.info("table %d: a game begins for %s", self.number, listed(contest.names))
        self._play(contest)

    def _with_stand_ins(self, contest: Contest) -> Contest:
        """Mark whoever is away as late. In a club, nobody's stand-in is better than they are."""
        ratings, is_even = self._services.standings.ratings, not why_friendly(contest)
        for seat, participant in enumerate(contest.participants):
            if (person := participant.person) and person not in self.present:
                contest = contest.with_participant(seat, came_late=True)
            if person and is_even and self._policy.has_room:
                level = stand_in_for(ratings.get(person, NEWCOMER))
                contest = contest.with_participant(seat, opponent=Opponent.current(level))
        return contest

    def _play(self, contest: Contest) -> None:
        services, choose = self._services, PoolThinker(self._services.workers, self).choose
        store = RatedGame(services.saver, contest, services.standings)
        self.game = game = SharedGame(contest, self.seating.timer, store)
        self.said_before_game = self.talk.last_number

        async def run() -> None:
            await game.run(choose, services.saver.tell, self._changed, services.beckon)
            if not game.is_over:
                self.abandon()

        self._cancel_game = services.tasks.start(run, until_done=True)

    def _stop_game(self) -> None:
        self._cancel_game()
        if self.game:
            self.game.close()

    def _follow_names(self) -> None:
        if self.game:
            self.game.follow_names({person: self.name_of(person) for person in self.seating.seated})

    def renamed(self) -> None:
        self._follow_names()
        self._changed()

    def _changed(self) -> None:
        """Work out what follows from any change, store the table and tell everyone."""
        if self.is_closed:
            return
        seating, game = self.seating, self.game
        if game and game.is_over and not seating.has_ended:
            self._end(game)
        if game:
            self._free_seats_of_the_gone()
            seating.agreed &= self.sitting
        if game is None:
            is_agreed = self._policy.starts_when_full and self.present >= self._expected
        else:
            is_agreed = game.is_over and seating.agreed >= self.sitting
        if is_agreed and self.present:
            self._begin(self.sitting)
        if self.game and self.is_in_play:
            self._tell_game(self.game)
        if self._policy.has_room and not (seating.seated or self.is_in_play):
            self.is_closed = not (self.around and self.game)
        self._follow_places()
        self._keep()
        self._services.changed(self.number)

    def _tell_game(self, game: SharedGame) -> None:
        seating, players, everyone = self.seating, self._players, self._services.roster.everyone
        away = {person: self.presence_of(person).since for person in players - self.present}
        game.update_presence(players, away, self._regulars)
        game.welcome(self.present)
        if game.hand_number != seating.last_deal[0] or not seating.last_deal[1]:
            seating.last_deal = game.hand_number, time.time()
        late = {seating.people.index(p): everyone[p] for p in self.sitting - players}
        game.seat_late(late, at_once=self._policy.keeps_seats)
        seating.is_paused &= bool(players)
        if game.is_paused != seating.is_paused:
            game.pause(seating.is_paused)

    def _free_seats_of_the_gone(self) -> None:
        """In a club, free the seats of those who are not around, unless they are in the game."""
        if not self._policy.keeps_seats:
            for person in self.seating.seated - self.around - self._players:
                self.seating.vacate(person)

    def _follow_places(self) -> None:
        """Send to the room whoever no longer belongs here, and drop the results nobody is at."""
        attendance, wanted = self._attendance, set()
        staying = set() if self.is_closed else self.around | self.seating.seated
        for person in list(attendance.at_table(self.number)):
            if person not in staying:
                attendance.move(person, table=None, at_result=None)
            elif (result := attendance.place(person).at_result) in self._earlier_games:
                wanted.add(result)
            else:
                attendance.move(person, at_result=None)
        self._earlier_games = {k: game for k, game in self._earlier_games.items() if k in wanted}

    def _end(self, game: SharedGame) -> None:
        """Finish a game, and mark its result as unseen for each player and watcher."""
        seating, attendance = self.seating, self._attendance
        seating.agreed, seating.has_ended, seating.is_paused = set(), True, False
        result = "; ".join(map(str, Result.at(game.public).finishers))
        log.info("table %d: game over: %s", self.number, result)
        self._services.finished()
        everyone = self._services.roster.everyone
        stayed = {p.person for p in game.participants if p.person in everyone and not p.gave_up}
        players = {p for p in stayed - self._policy.never_comes if p and not everyone[p].is_removed}
        for person in players | (self.around - seating.seated):
            owed = *attendance.place(person).unseen_results, game.public.id
            attendance.move(person, unseen_results=tuple(dict.fromkeys(owed))[-UNSEEN_RESULTS:])

    def _keep(self) -> None:
        saver, shelf, key = self._services.saver, self._services.shelf, str(self.number)
        if self.is_closed:
            saver.keep(GAMES, partial(shelf.remove, key), key=("table", key))
        elif self.seating != self._stored:
            self._stored = deepcopy(self.seating)
            saver.keep(GAMES, partial(shelf.put, key, self._stored), key=("table", key))

    def close(self) -> None:
        """Stop the table, and leave what is stored as it is."""
        self.is_closed = True
        self._stop_game()
