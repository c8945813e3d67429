"""Every page, and how to reach it. The snapshots and the pictures walk these at each size."""

from contextlib import ExitStack, asynccontextmanager
from dataclasses import replace
from datetime import timedelta
from functools import partial
from inspect import isawaitable
from itertools import cycle
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from hearts_tui.app.hints import Advice
from hearts_tui.app.learn.counting import CountingPractice
from hearts_tui.app.review import Review
from hearts_tui.club.address import Address, Web
from hearts_tui.club.club import Club
from hearts_tui.club.counting import with_credits
from hearts_tui.club.hosting import attending
from hearts_tui.club.members import Member
from hearts_tui.club.policy import CLUB, HOSTED
from hearts_tui.club.rating import with_ratings
from hearts_tui.club.saving import RatedGame
from hearts_tui.club.seating import Seating
from hearts_tui.club.visit import Visit
from hearts_tui.coach.analysis import Analysis, Cause, Choice, Grade, Part, Way
from hearts_tui.coach.reasons import Idea
from hearts_tui.formats.names import names_for
from hearts_tui.handheld.pages.club.entrance import enter
from hearts_tui.handheld.pages.club.hosting import Serving
from hearts_tui.handheld.pages.club.results import MissedResult, Rematch
from hearts_tui.handheld.pages.learn.counting import CountingTable
from hearts_tui.handheld.pages.options.terminal import YourTerminal
from hearts_tui.handheld.pages.play.live import show_table
from hearts_tui.handheld.pages.play.title import Title
from hearts_tui.handheld.table.backdrop import Face
from hearts_tui.handheld.table.pacing import Movement
from hearts_tui.players.cast import LADDER
from hearts_tui.players.levels import choose
from hearts_tui.rules.cards import write_cards
from hearts_tui.rules.house import Rules
from hearts_tui.storage.progress import HandPlayed
from hearts_tui.table.contest import OWNER, Conditions, Contest, GameKind, Participant, new_id
from hearts_tui.table.seat import Seat
from hearts_tui.table.table import Table
from hearts_tui.text.moods import MOODS
from tests.days import TODAY, clock_at, store_clubs_day, store_day, store_game
from tests.guests import until
from tests.helpers import Run, deal_next, submit, summaries, whole_game
from tests.screens import playing

SIZES = ((60, 20), (80, 24), (110, 32), (160, 45), (36, 24))
PHONES = (
    (36, 27, True),
    (36, 32, True),
    (39, 42, True),
    (64, 18, True),
    (75, 16, True),
    (84, 19, True),
)
"""Upright and on their sides, with and without the browser's bars."""
SURNAME = ""
"""It follows the name of each member of a club."""
AIDS = {"show_out": True, "show_voids": True, "warn_moon": True}


class Game(NamedTuple):
    """A game some moves in, and then on to the person's turn."""

    moves: int = 0
    rules: Rules = Rules()
    level: str = "normal"
    settings: dict = {}  # noqa: RUF012
    seed: int = 7


class Until(str):
    """A step that waits for these words."""


def title(player):
    player.handheld.open(Title(player.handheld, player.profile.seat))


def trick_taken(player):
    shown = player.handheld.top.pacer.shown
    shown.trick, shown.banner = shown.view.tricks[-1], "Whoever won takes the trick"


def your_terminal(player):
    player.handheld.open(page := YourTerminal(player.handheld))
    page.values["depth"] = "truecolor"  # Windows does not go by COLORTERM


def long_hint(player):
    reason = "A reason may run to several lines. " * 3
    player.handheld.top.hint.advice = Advice((), "Hint: K♦", reason)


def with_faces(player):
    moods = cycle(MOODS[:2])
    faces = {
        seat: Face(name, next(moods)) for seat, name in enumerate(("luna", "gus", "rex", "cog"), 1)
    }
    player.handheld.top.faces = lambda: faces


def new_to_hearts(player):
    player.profile.solo.is_new = True
    player.until_next_page.callback(setattr, player.profile.solo, "is_new", False)


def moonrise(player):
    player.handheld.top.pacer.movement = Movement("moon", 0.9, "You shot the moon!")


def to_the_end(player):
    page = player.handheld.top
    page._go_to(len(page._line.stages) - 1)
    player.handheld.redraw()


def counting(player, moves=0):
    practice = CountingPractice("owner", names_for(4, ()), 7, print)
    table = practice.seat._table
    while len(table.game.hand.moves) < moves or table.game.hand.due[0]:
        turn = table.turn(table.game.hand.due[0])
        table.submit(turn, choose(turn.view, "random"))
    player.handheld.open(CountingTable(player.handheld, practice))


def with_progress(player):
    progress = player.profile.progress
    if not progress.hands.get("00"):
        for number in range(30):
            losses = (([*Idea][number % 5], 5 - number / 9),)
            progress.hands.add(f"{number:02}", HandPlayed(9, losses))


async def evening(player, policy=CLUB):
    """A club with no server behind it, where Ada has come in and spoken."""
    club = Club(player.profile.games.database.path.parent / new_id(), print, print, policy)
    await player.stack.enter_async_context(club.tasks.running())
    club.hosts, club.key_fingerprint = ["192.168.1.20", "100.64.0.7"], f"SHA256:{'hK3x' * 10}Zq8"
    club.address = Address(title="Thursday Hearts")
    codes = "k7mq-x2vd-9pwe", "c4tn-8hzr-fy3b", "p2wd-5gxe-7mka", "a", "b", "c"
    for name, code in zip(("Ada", "Bo", "Cy", "Di", "Eve", "Flo"), codes, strict=True):
        is_named = name == "Ada" or policy.has_room
        shown = name + SURNAME if is_named else ""
        club.roster.put(Member(name, shown, code, is_organiser=name == "Flo"))
    return club


def visit_of(club, person, profile):
    return Visit(club, club.roster.everyone[person], profile, print)


def arrive(club, person, profile):
    visit = visit_of(club, person, profile)
    visit.come_in()
    return visit


async def hosted_evening(player):
    club = await evening(player, HOSTED)
    club.roster.put(Member(OWNER, "Hal" + SURNAME))
    club.open_table(Seating(1, [OWNER, "Ada", "Bo", None], Rules().to_dict(), "easy", "7"))
    arrive(club, "Ada", player.profile).conversation.say("Evening all. Who has the queen?")
    return club


async def hosting(player):
    serve = partial(attending, await hosted_evening(player), player.profile)
    player.handheld.open(Serving(player.handheld, serve))


async def hosting_phones(player):
    club = await hosted_evening(player)
    club.address = Address(web=Web())
    player.handheld.open(Serving(player.handheld, partial(attending, club, player.profile)))


async def invited(player):
    club = await hosted_evening(player)
    enter(player.handheld, visit_of(club, "Bo", player.profile))


def finish(club, names, seed):
    people = (Participant(name + SURNAME, person=name) for name in names)
    game = whole_game(Rules(max_hands=1), seed)
    contest = Contest(game, seed, tuple(people), Conditions(GameKind.FRIENDS, hints=False))
    dealt = replace(contest, game=game.with_hand(game.hand.as_dealt))
    RatedGame(club.saver, dealt, club.standings)(contest).result()


async def in_the_club(player):
    """Flo comes in. Three play at table 1, and Eve waits at table 2."""
    club, names = await evening(player), ("Ada", "Bo", "Cy", "Di", "Eve")
    for seed in range(3):
        finish(club, (names * 2)[seed : seed + 4], seed)
    await club.scorer.score()
    ada, bo, cy, di, eve = (arrive(club, name, player.profile) for name in names)
    ada.open_table(Rules())
    bo.join(1), cy.join(1)
    ada.table.seating.seed = "7"
    ada.start()
    await until(lambda: ada.table.game.hand_number)
    eve.open_table(Rules("partners"))
    di.conversation.say("Who has the queen?")
    enter(player.handheld, visit_of(club, "Flo", player.profile))


async def on_club_night(player):
    """The same club, with a notice, a past season and a daily league. Flo has played, too."""
    await in_the_club(player)
    club = player.handheld.base.visit.club
    club.seasons.begin("Winter of the long nights")
    club.board.pin("Next club night: Thursday at 8. Bring biscuits.")
    names = [*club.roster.everyone]
    for seed in range(9):
        finish(club, Random(seed).sample(names[:5], 3) + names[5:], seed + 3)
    for name in names[3:]:
        store_clubs_day(club, name, TODAY, has_levels=True)
    await club.scorer.score()
    club.visits["Bo"].leave_table(), club.visits["Cy"].leave_table(), club.visits["Ada"].be_away()


def table_one_goes_home(player):
    for name in ("Ada", "Bo", "Cy"):
        player.handheld.base.visit.club.visits[name].quit()


def rated_seat(player, giving_up=(1,)):
    """The seat of a finished game, as if it had been with members of whom some gave up."""
    contest = player.profile.table.contest
    seats = (
        replace(p, person=p.person or p.name, gave_up=n in giving_up)
        for n, p in enumerate(contest.participants)
    )
    conditions = Conditions(GameKind.FRIENDS, hints=False)
    contest = replace(contest, participants=tuple(seats), conditions=conditions)
    return Seat(Table(with_ratings(with_credits(contest), {})), 0)


async def missed_result(player, giving_up=()):
    seat = rated_seat(player, giving_up)
    await in_the_club(player)
    player.handheld.open(MissedResult(player.handheld, seat, player.handheld.base.visit))


async def rematch(player):
    seat = rated_seat(player)
    await in_the_club(player)
    visit = player.handheld.base.visit
    visit.join(2)
    player.handheld.base.refresh()
    player.handheld.open(Rematch(player.handheld, seat, visit))


def as_a_newcomer(player):
    player.profile.is_newcomer = True
    player.until_next_page.callback(setattr, player.profile, "is_newcomer", False)


def with_a_past(player):
    """A few daily deals, and the ladder climbed to its third table."""
    profile = player.profile
    if not any(game.conditions.day for game in summaries(profile.games)):
        for back in (0, 1, 2, 4):
            deadline = 1 if back == 4 else 1e10
            store_day(profile, TODAY - timedelta(back), deadline=deadline, has_levels=back < 2)
        for rung, is_won in ((0, True), (1, False), (1, True)):
            store_game(profile, LADDER[rung].characters, is_won=is_won, assisted=bool(rung))


FIRST, MIDWAY, OVER = Game(), Game(56 + 4 + 21), Game(999, Rules(end_score=50), seed=8)
WON = Game(999, Rules(end_score=50), seed=349)
"""A game that the person wins, with a moon."""
LESSON = ["Game/Learn", Until("Stop a moon"), "home", *["down"] * 5, "enter"]
THREE = Game(3 + 4, Rules("black-maria"), "easy,normal", AIDS)
FIVE = Game(55 + 5 + 17, Rules("five"), settings=AIDS)
ALL_MINUS_100 = dict.fromkeys(write_cards(Rules("five").pack).split(), -100)
HUGE = Rules("five", card_points=ALL_MINUS_100, max_hands=5)
PAGES = {
    # A name: the game, the steps (a key, a "Menu/Item" or a function), and words to wait for.
    "title": (Game(), [title], "opponents"),
    "pass": (Game(), ["enter", "right", "right", "enter", "right"], "2 of 3"),
    "first-game": (Game(), [new_to_hearts, "right"], "Avoid"),
    "guided": (Game(), ["Help/Guided first hand", Until("aim"), "enter", "enter"], "makes a trick"),
    "learn": (Game(), [with_progress, "Game/Learn"], "Stop a moon"),
    "lesson": (Game(), [*LESSON], "Lesson 1"),
    "puzzle": (Game(), [*LESSON, "enter"], "Which"),
    "answer": (Game(), [*LESSON, "enter", "enter"], "expect"),
    "watch": (Game(), [*LESSON, "enter", "enter", "w"], "Wrong"),
    "watched": (Game(), [*LESSON, "enter", "enter", "w", Until("Wrong"), to_the_end], "you score"),
    "counting": (Game(), [counting], "asked about"),
    "question": (Game(), [partial(counting, moves=22)], "Question 1"),
    "counted": (Game(), [partial(counting, moves=22), Until("Question 1"), "enter"], "of yours"),
    "skill": (Game(), [with_progress, "View/Statistics", Until("Skill"), "k"], "Based on"),
    "first-trick": (Game(4), [], "Your turn"),
    "table": (MIDWAY, [], "Your turn"),
    "confirm": (FIRST, [with_faces, *["enter", "right"] * 3], "Enter Pass"),
    "faces": (MIDWAY, [with_faces, "m", "m"], "Your turn"),
    "scores-midway": (MIDWAY, ["s"], "Fair play"),
    "hint": (MIDWAY, [long_hint, "m", "m"], "Hint"),
    "tricks": (MIDWAY, ["l"], "so far"),
    "menu": (MIDWAY, ["m", "right"], "Player names"),
    "names": (MIDWAY, ["Edit/Player names"], "Across"),
    "new-game": (MIDWAY, ["Game/New game"], "Deal"),
    "options": (MIDWAY, ["Options/Screen"], "Theme"),
    "aids": (MIDWAY, ["Options/Aids"], "they lack"),
    "rules": (MIDWAY, ["Options/House", "left"], "For three"),
    "switches": (MIDWAY, ["Options/House", "down", "right", "down", "right"], "10 cards"),
    "help": (MIDWAY, ["?"], "Keys"),
    "about": (MIDWAY, ["Help/About"], "Psion"),
    "review": (MIDWAY, ["r", *["down"] * 5], "xpect"),
    "review-story": (MIDWAY, ["r"], "Your cards"),
    "review-pass": (
        MIDWAY,
        ["r", Until("Your cards"), "right", Until("try again"), "enter"],
        "xpect",
    ),
    "moon": (MIDWAY, [moonrise, "left"], "moon"),
    "scores": (Game(168), [], "costliest"),
    "game-over": (OVER, [], "in the menu"),
    "cast-over": (OVER._replace(level="rex,vera,mabel", seed=9), [], "in the menu"),
    "won": (WON, [], "in the menu"),
    "verdict": (WON, ["h"], "par was"),
    "statistics": (OVER, ["View/Statistics"], "Wins"),
    "games": (OVER, ["Game/Review a game"], "Last played"),
    "try-again": (
        MIDWAY,
        ["r", Until("Your cards"), "right", Until("try again"), "t", "enter"],
        "expect",
    ),
    "partners": (Game(4 + 38, Rules("partners", jack_of_diamonds=True), settings=AIDS), [], "turn"),
    "invitations": (FIRST, [hosting], " is here"),
    "links": (FIRST, [hosting_phones], " is here"),
    "scan": (FIRST, [hosting_phones, Until(" is here"), "down", "b"], "Scan this"),
    "friends": (FIRST, [hosting, Until(" is here"), "enter"], "0 of 3"),
    "chat": (FIRST, [hosting, Until(" is here"), "/", *"Not I"], "Not I"),
    "welcome": (FIRST, [invited], "Welcome"),
    "lobby": (FIRST, [invited, "enter"], "Waiting"),
    "newcomer": (FIRST, [as_a_newcomer, invited, "enter"], "Show me how"),
    "room": (FIRST, [in_the_club], "Season"),
    "waiting": (FIRST, [in_the_club, "end", "enter"], "Waiting for Eve"),
    "table-rules": (FIRST, [in_the_club, "enter", "o"], "Computers"),
    "watching": (
        FIRST,
        [in_the_club, "end", "up", "w", Until("Passing")],
        "to pass",
    ),
    "watch-or-join": (FIRST, [in_the_club, "end", "up", "enter"], "take over"),
    "kept-seats": (FIRST, [in_the_club, "enter", "k", "down", "enter"], "are kept"),
    "who": (FIRST, [in_the_club, "o", "enter"], "Unmute"),
    "club-night": (FIRST, [on_club_night], "biscuits"),
    "draw": (FIRST, [on_club_night, "Game/Draw tables"], "met least"),
    "season": (FIRST, [on_club_night, "View/Season"], "Score"),
    "scoring": (FIRST, [on_club_night, "View/Season", Until("Score"), "enter"], "averages"),
    "league": (FIRST, [on_club_night, "View/Season", Until("Score"), "right"], "Days"),
    "past-seasons": (FIRST, [on_club_night, "View/Season", Until("Score"), "p"], "First season"),
    "season-won": (
        FIRST,
        [on_club_night, "View/Season", Until("Score"), "p", Until("First"), "enter"],
        "Score",
    ),
    "latest": (FIRST, [on_club_night, "View/Latest results"], "1993"),
    "result-in-full": (
        FIRST,
        [on_club_night, "View/Latest results", Until("1993"), "enter"],
        "Change",
    ),
    "rating": (FIRST, [on_club_night, "View/Your rating"], "9 rated games"),
    "standings": (FIRST, [in_the_club, "Game/Standings"], "first guess"),
    "periods": (FIRST, [in_the_club, "Game/Standings", Until("Rating"), "p"], "Tonight"),
    "head-to-head": (FIRST, [in_the_club, "Game/Standings", Until("Rating"), "enter"], "Behind"),
    "organise": (FIRST, [in_the_club, "Game/Organise"], "End the season"),
    "close-a-table": (
        FIRST,
        [on_club_night, table_one_goes_home, "Game/Organise", "down", "down", "enter", "enter"],
        "Close table 1",
    ),
    "notice": (FIRST, [on_club_night, "Game/Organise", *["down"] * 3, "enter"], "Everyone"),
    "club-rules": (FIRST, [in_the_club, "Game/Organise", *["down"] * 4, "enter"], "House rules"),
    "new-season": (FIRST, [in_the_club, "Game/Organise", "end", "enter", *"Spring"], "Spring"),
    "member": (FIRST, [in_the_club, "Game/Members", "down", "enter"], "lost link"),
    "members": (FIRST, [in_the_club, "Game/Members"], "Invite someone"),
    "remove": (FIRST, [in_the_club, "Game/Members", "down", "enter", "end", "enter"], "Remove Ada"),
    "missed": (OVER, [missed_result], "were away"),
    "nobody-wins": (OVER, [partial(missed_result, giving_up=range(4))], "Nobody played"),
    "rematch": (OVER, [rematch], "Rematch"),
    "practice": (MIDWAY, ["r", *["down"] * 3, "p"], "This is practice"),
    "fair-play": (MIDWAY, ["Help/Fair play"], "Fingerprint"),
    "terminal": (FIRST, [your_terminal], "Colours"),
    "three": (THREE, [], "Your turn"),
    "five": (FIVE, [], "Your turn"),
    "five-faces": (FIVE, [with_faces, trick_taken, "left"], "takes the trick"),
    "five-taken": (FIVE, [trick_taken, "left"], "takes the trick"),
    "five-review": (FIVE, ["r", *["down"] * 3, "right", "right"], "Hand 1 of 1"),
    "huge-table": (Game(4 * 55 + 20, HUGE), [], "Your turn"),
    "huge-scores": (Game(4 * 55 + 20, HUGE), ["s"], "Total"),
    "huge-tricks": (Game(4 * 55 + 20, HUGE), ["l"], "so far"),
    "huge-review": (Game(4 * 55 + 20, HUGE), ["r", *["down"] * 9], "Hand 4 of 4"),
    "huge-over": (Game(999, HUGE), [], "in the menu"),
    "ladder": (FIRST, [with_a_past, "Game/Ladder"], "Rex"),
    "cast": (FIRST, [with_a_past, "View/The cast", Until("Head"), "down"], "heart"),
    "day-result": (FIRST, [with_a_past, "Game/Today's deal"], "3 days"),
    "calendar": (FIRST, [with_a_past, "View/Calendar"], "3 in a row"),
    "daily": (FIRST, ["View/Calendar", Until("in a row"), "up", "enter"], "One try"),
}


def fixed_analysis(review, hand, *_, **__):
    """The coach's figures move with the weights; the layout must not."""
    grades = []
    for number, step in enumerate(review.steps(hand)):
        if step.is_own_choice:
            legal = step.before.legal
            others = [legal[-3:]] if step.is_pass else [(c,) for c in legal if c not in step.cards]
            choices = [Choice(cards, 4 + n / 2, 0.2, 0, 0) for n, cards in enumerate(others)]
            played = Choice(step.cards, 9.5, 0.4, 0, 0, cause=Cause(Part.QUEEN, Way.LATER))
            grades.append(Grade(number, played, (*choices, played), None if grades else choices[0]))
    return Analysis(tuple(grades), 5.0)


async def kept_analysis(review, hand):
    return fixed_analysis(review, hand)


def set_up(profile, game):
    """Played at random, so that a change in an opponent changes no picture."""
    profile.new_game(game.seed, game.rules, game.level)
    moves = 0
    while not profile.game.is_over and (profile.game.hand.due or moves < game.moves):
        deal_next(profile.table)
        turn = profile.next_turn()
        if moves >= game.moves and turn.view.seat == 0:
            break
        submit(profile.table, turn, choose(turn.view, "random"))
        moves += 1
    return profile.seat


async def walk(home, names=PAGES, sizes=SIZES, look=None, **settings):
    """Yield each page's name, each size, and the picture of the page at that size."""
    async with touring(home, look, **settings) as go_to:
        for name in names:
            player = await go_to(PAGES[name])
            for size in sizes:
                yield name, size, player.drawn_at(*size)


@asynccontextmanager
async def touring(home, look=None, **settings):
    """Yield a function that takes one player to a page, and returns the player."""
    profile, last = Run(home, {"speed": "instant"} | settings), None
    seat, usual = profile.new_game(7), profile.settings

    async def go_to(page):
        nonlocal seat, last
        game, steps, words = page
        player.until_next_page.close()
        profile.preferences.settings = usual
        profile.change(**game.settings)
        seat, last = seat if game == last else set_up(profile, game), game
        player.handheld.close_above(player.handheld.pages[0])
        show_table(player.handheld, seat, resumed=True)
        await player.press()
        await reach(player, steps, words)
        return player

    with (
        clock_at(),
        patch.object(Review, "_kept", kept_analysis),
        patch("hearts_tui.text.statistics.last_played", lambda _: "1993-09-01 12:00"),
        patch("hearts_tui.handheld.pages.club.latest.last_played", lambda _: "1993-09-01 12:00"),
        patch("hearts_tui.text.season.day_of", lambda _: "1 Sep 1993"),
        patch("hearts_tui.club.standings.months_since", lambda _: ["2026-02", "2026-01"]),
    ):
        async with playing(profile, look=look) as player:
            with ExitStack() as player.until_next_page:
                yield go_to


@asynccontextmanager
async def at_page(home, page, **settings):
    async with touring(home, **settings) as go_to:
        yield await go_to(page)


async def reach(player, steps, words):
    await player.until("▼", "is over", "Game over")
    for step in steps:
        if isinstance(step, Until):
            await player.until(step)
        elif callable(step):
            if isawaitable(done := step(player)):
                await done
        elif "/" in step[1:]:
            await player.menu(*step.split("/"))
        else:
            await player.press(step)
    await player.until(words)
    if analysing := getattr(player.handheld.top, "_analysing", None):
        await until(lambda: not analysing.is_running)
