"""No place and no rating can be had in a club without playing well."""

import asyncio
import logging
import time
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_tui.club import limits, rating
from hearts_tui.club.counting import are_approved, has_strong_partner, why_friendly, with_credits
from hearts_tui.club.members import Member
from hearts_tui.club.rating import NEWCOMER
from hearts_tui.club.standings import Standing, _ranked
from hearts_tui.formats.record import StandIn
from hearts_tui.players.levels import LEVELS
from hearts_tui.players.opponents import Opponent
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.table.contest import Conditions, Contest, GameKind, Participant, Rating
from hearts_tui.table.credit import outcomes
from hearts_tui.text.story import Story, in_short
from tests.guests import club_at, until
from tests.helpers import whole_game
from tests.screens import in_loop
from tests.test_club import SHORT, seated, standings, told
from tests.test_season import season

pytestmark = pytest.mark.usefixtures("fixed_reviews")
COUNTS = Conditions(GameKind.FRIENDS, hints=False, undo=False)
TWO_HANDS = "open five max_hands=2 level=easy\n"
WORTHLESS_HEARTS = "card_points=" + " ".join(f"{rank}H=0" for rank in "23456789TJQKA")


@cache
def game_with(places, preset="standard"):
    rules = Rules(preset, max_hands=4)
    return next(g for seed in range(999) if (g := whole_game(rules, seed)).places == places)


def ended(game, people, *, stood_in=(), before=None, level="normal", **marks):
    """The participants of a rated game. Each mark, and `stood_in`, names the seats that have it."""
    seats = tuple(
        Participant(
            str(n),
            Opponent(level),
            str(n) if n in people else None,
            **{mark: n in some for mark, some in marks.items()},
        )
        for n in range(game.rules.seats)
    )
    shares = stood_in if isinstance(stood_in, dict) else dict.fromkeys(stood_in, 1)
    moves = tuple(StandIn(1, n, 1) for n, share in shares.items() for _ in range(int(55 * share)))
    contest = with_credits(Contest(game, 1, seats, COUNTS, moves))
    return rating.with_ratings(contest, before or {}).participants


def places_of(seats):
    return [p.credit.place if p.credit.has_result else None for p in seats]


def shares_of(game, seats):
    return [sum(outcomes(seats, game.totals, game.rules, n).values()) for n in range(len(seats))]


IN_ORDER = 1, 2, 3, 4


@in_loop
async def test_six_games_given_up_are_six_last_places(home, capsys):
    async with club_at(home) as club:
        (bo,) = await seated(club, "Bo")
        await club.play_out({0: bo})
        await told(bo, "leave", "Type open")
        ada = await club.come("Ada")
        club.club.board.set_rules(Rules(max_hands=1))
        for _ in range(6):
            await told(ada, "open level=easy,easy,easy,hard\nstart", "Pass 3")
            await told(ada, "give up", "Type open")
            await until(lambda: not club.club.tables)
        assert "4th, gave up" in await told(ada, "games", "6: ")
    rows = standings(capsys)
    assert [rows["Ada"][k] for k in ("games", "wins", "mean_place", "rank")] == [6, 0, 4, 2]
    assert (rows["Ada"]["rating"] < 1300, [*rows]) == (True, ["Bo", "Ada"])


@pytest.mark.parametrize(
    ("opening", "why"),
    [
        (f"max_hands=1 level=hard {WORTHLESS_HEARTS}", "not the club's or a preset"),
        ("end_score=30 max_hands=2 level=easy", "not the club's or a preset"),
        ("five max_hands=1 level=easy hints=yes", "hints are allowed"),
    ],
    ids=["worthless hearts", "two hands to 30", "hints"],
)
@in_loop
async def test_a_friendly_says_so_and_is_only_in_the_plain_totals(home, capsys, opening, why):
    async with club_at(home) as club:
        ada, bo = await seated(club, "Ada", "Bo", opening=f"open {opening}\n")
        assert why in ada.text.partition("Type start")[0]
        await club.play_out({0: ada, 1: bo})
        await ada.until("A friendly: no rating changes")
        await told(bo, "results", ", a friendly.")
    rows = [(row["games"], row["rating"], row["rank"]) for row in standings(capsys).values()]
    assert (rows, season(capsys)["table"]) == ([(1, 1500, None)] * 2, [])


def test_the_clubs_rules_count_at_any_size_of_table_and_so_does_a_preset_however_it_is_written():
    own = Rules("omnibus", end_score=50)
    approved = own, own.switched("seats", 3), Rules(jack_of_diamonds=True), *PRESETS.values()
    others = Rules(end_score=50), Rules("omnibus", seats=3), own.switched("sun", True)
    assert {are_approved(rules, own) for rules in approved} == {True}
    assert {are_approved(rules, own) for rules in others} == {False}


@pytest.mark.parametrize(
    ("preset", "levels", "why"),
    [
        ("shareware", "- easy easy easy", "it has a handicap"),
        ("partners", "- easy hard easy", "outclasses"),
        ("partners", "- - hard -", "outclasses"),
        ("partners", "- hard hard hard", ""),
        ("partners", "- - normal -", ""),
        ("partners", "- hard - easy", ""),
        ("standard", "- easy hard easy", ""),
    ],
)
def test_a_handicap_or_a_partner_who_could_win_alone_makes_a_friendly(preset, levels, why):
    seats = (
        Participant("", person="a") if x == "-" else Participant("", Opponent(x))
        for x in levels.split()
    )
    game, seats = whole_game(Rules(preset, max_hands=1), 1), tuple(seats)
    conditions = replace(COUNTS, has_strong_partner=has_strong_partner(seats, game.rules))
    found = why_friendly(Contest(game, 1, seats, conditions))
    assert (why in found, bool(found)) == (True, bool(why))


@in_loop
async def test_a_late_comer_is_told_gets_no_result_and_takes_none_from_the_others(home, capsys):
    async with club_at(home) as club:
        club.club.board.set_rules(Rules("five", max_hands=2))
        ada, bo, cy = [await club.come(name) for name in ("Ada", "Bo", "Cy")]
        await told(ada, "open level=easy", "Type start"), await told(bo, "join 1", "Table 1.")
        await told(ada, "start", "counts for ratings and the season")
        assert "You get no result, but the game still counts" in await told(
            cy, "join 1", "watching"
        )
        await ada.until("Cy will join at the next deal, and gets no result. The game still counts")
        await club.play_out({0: ada, 1: bo, 2: cy})
        assert "(+" in (said := await ada.until("Type rematch")) or "(-" in said
    rows = standings(capsys)
    assert [(rows[n]["games"], rows[n]["rated_games"]) for n in ("Ada", "Bo", "Cy")] == [
        (1, 1),
        (1, 1),
        (0, 0),
    ]
    assert sum(line["score"] for line in season(capsys)["table"]) == 100


def test_a_family_that_a_computer_beat_still_scores_against_each_other():
    seats = ended(game := game_with(IN_ORDER), (1, 2, 3))
    assert (places_of(seats), shares_of(game, seats)) == ([1, 2, 3, 4], [0, 2, 1, 0])


def test_neither_a_lucky_first_game_nor_having_played_none_tops_the_ratings():
    def standing(name, points, games):
        return Standing(Member(name, name), games, games, 1, 1, 0, points, games)

    (lucky, *_) = ended(game_with(IN_ORDER), (0,), level="expert")
    rows = (
        standing("never", 1500, 0),
        standing("lucky", round(lucky.rating.mean), 1),
        standing("good", 1600, 30),
        standing("weak", 1300, 30),
    )
    assert [(s.member.name, s.rank) for s in _ranked([*rows])] == [
        ("good", 1),
        ("lucky", 2),
        ("weak", 3),
        ("never", None),
    ]
    assert rows[0].cells[-1] == ""


def test_whoever_gives_up_is_last_and_the_rest_move_up():
    seats = ended(game := game_with(IN_ORDER), (0, 1, 3), gave_up=(0,))
    assert (places_of(seats), shares_of(game, seats)) == ([4, 1, 2, 3], [0, 2, 0, 1])
    story = Story(game, ("Ada", "Bo", "Cy", "Di"), 0, places_of(seats))
    assert (story.headline, story.own_result[:12]) == (("Bo", "wins"), "You came 4th")


def test_a_stand_ins_game_is_never_a_win_and_is_behind_the_people_who_played():
    game = game_with(IN_ORDER)
    assert places_of(ended(game, (0,), stood_in=(0,))) == [2, 1, 3, 4]
    assert places_of(ended(game, (0, 2), stood_in=(0,))) == [3, 1, 2, 4]
    assert places_of(ended(game, (0, 2), stood_in={0: 0.45})) == [1, 2, 3, 4]


@pytest.mark.parametrize("how", ["gave_up", "stood_in"])
def test_people_who_all_leave_a_game_gain_nothing_from_each_other(how):
    before = {"0": Rating(1000, 200)}
    seats = ended(game := game_with(IN_ORDER), range(4), before=before, **{how: range(4)})
    assert (1 in places_of(seats), shares_of(game, seats)) == (False, [0] * 4)
    assert max(p.credit.rating_change for p in seats) <= 0
    assert not Story(game, tuple("ABCD"), 0, places_of(seats)).is_won


def test_a_partner_who_plays_on_keeps_the_pairs_place_and_is_no_rival():
    seats = ended(game := game_with((1, 3, 1, 3), "partners"), range(4), gave_up=(0,))
    assert (places_of(seats), shares_of(game, seats)) == ([4, 3, 1, 3], [0, 1, 2, 1])
    assert seats[0].credit.rating_change < 0 < seats[2].credit.rating_change
    assert places_of(ended(game, (0, 1), gave_up=(0,)))[:2] == [4, 1]


def test_ratings_follow_places_and_rise_only_by_ones_own_moves():
    game = game_with(IN_ORDER)
    changes = [p.credit.rating_change for p in ended(game, range(4))]
    assert (changes == sorted(changes, reverse=True), sum(changes)) == (True, 0)
    helped = [p.credit.rating_change for p in ended(game, range(4), stood_in={0: 0.3, 3: 0.3})]
    assert helped == [0, *changes[1:]]
    assert sorted(LEVELS, key=rating.LEVEL_RATINGS.get) == [*LEVELS]


def test_a_short_game_moves_a_rating_less_and_weak_computers_give_only_so_much():
    def loss(rules):
        return NEWCOMER.mean - rating.after_game(rules, [NEWCOMER] * 4, IN_ORDER)[3].mean

    assert (
        loss(Rules(max_hands=1))
        < loss(Rules(end_score=30))
        < loss(Rules())
        == loss(Rules("spot"))
        < 170
    )
    for had, has in ((1530, 1540), (1700, 1700)):
        before = {"0": Rating(had, 250)}
        assert ended(game_with(IN_ORDER), (0,), before=before, level="easy")[0].rating.mean == has


SEATS = st.sets(st.integers(0, 3))


@given(
    st.sampled_from([(IN_ORDER, "standard"), ((1, 3, 1, 3), "partners")]),
    SEATS,
    SEATS,
    SEATS,
    SEATS,
)
def test_no_forfeit_wins_scores_or_gains_and_nobody_loses_by_anothers(
    result, people, gave_up, away, late
):
    game, late = game_with(*result), late & people
    seats = ended(game, people, gave_up=gave_up, stood_in=away | late, came_late=late)
    for n in people - late:
        credit, share = seats[n].credit, shares_of(game, seats)[n]
        if n in gave_up | away:
            assert (credit.place > 1, credit.rating_change <= 0, share) == (True, True, 0)
        else:
            assert (credit.place <= game.places[n], credit.rating_change is None) == (True, False)
    assert [seats[n].rating for n in late] == [None] * len(late)


@in_loop
async def test_a_stand_in_is_no_better_than_the_member_whatever_the_tables_level(home):
    async with club_at(home) as club:
        await club.come("Bo")
        club.club.standings.ratings[club.club.roster.named("Bo").id] = Rating(1400, 50)
        await seated(club, "Ada", "Bo", opening="open three level=hard\n")
        levels = [p.opponent.level for p in club.game().contest.participants]
        assert levels == ["normal", "casual", "hard"]


@pytest.mark.parametrize(
    ("bo_is", "told_of_bo"),
    [("away", "missed the start"), ("drawn", "made no move"), ("back", "missed most")],
)
@in_loop
async def test_someone_who_is_dealt_in_unawares_gets_no_result(
    home, capsys, monkeypatch, bo_is, told_of_bo
):
    async with club_at(home) as club:
        club.club.board.set_rules(Rules("three", max_hands=1))
        ada, bo = await club.come("Ada"), await club.come("Bo")
        if bo_is == "drawn":
            await told(ada, "draw tables", "Type start")
        else:
            await told(ada, "open", "Type start"), await told(bo, "join 1", "Table 1.")
            bo.connection.abort()
            await ada.until("Bo is away")
        await told(ada, "start", "Pass 3")
        if bo_is == "back":
            bo = await club.come("Bo")
            await until(lambda: not club.game().contest.participants[1].came_late)
        bo.connection.abort()
        monkeypatch.setattr("hearts_tui.table.timing.AWAY_SECONDS", 0)
        club.game().wake()
        await club.play_out({club.club.tables[1].seating.people.index(ada.person): ada})
        await ada.until(told_of_bo)
        assert "You win" not in await (await club.come("Bo")).until("Type rematch")
    assert [standings(capsys)[name]["rated_games"] for name in ("Ada", "Bo")] == [
        1,
        bo_is == "back",
    ]


@in_loop
async def test_playing_on_behind_someones_back_neither_hurts_them_nor_undoes_the_game(home, capsys):
    async with club_at(home) as club:
        await seated(club, "Ada", "Bo")
    async with club_at(home) as club:
        await told(ada := await club.come("Ada"), "start", "Ada plays on")
        own, theirs, *_ = (await club.play_out({0: ada})).game.totals
    row, table = standings(capsys)["Bo"], season(capsys)["table"]
    assert (row["games"], row["wins"], row["rating"]) == (1, 0, 1500)
    assert {line["name"]: line["score"] for line in table}["Bo"] == 50 * (
        (theirs <= own) + (theirs < own)
    )


def test_an_excuse_covers_only_the_moves_that_were_made_without_them():
    def credit(stood_in, excused):
        seats = Participant("", person="a", excused_moves=excused), Participant("", person="b")
        moves = (StandIn(1, 0, 1),) * stood_in
        contest = Contest(game_with(IN_ORDER), 1, (*seats, *[Participant("")] * 2), COUNTS, moves)
        return with_credits(contest).participants[0].credit[:3]

    assert [credit(14, 14), credit(40, 40), credit(40, 14)] == [
        (1, True, False),
        (2, True, False),
        (2, True, True),
    ]


@in_loop
async def test_a_late_comer_cannot_have_a_game_played_on_or_become_a_partner(home):
    async with club_at(home) as club:
        club.club.board.set_rules(Rules("partners", max_hands=3))
        ada, bo, cy = [await club.come(name) for name in ("Ada", "Bo", "Cy")]
        await told(ada, "open level=easy\nstart", "Pass 3"), await told(bo, "join 1", "watching")
        await told(cy, "join 1", "watching")
        assert club.club.tables[1].seating.people == [ada.person, bo.person, None, cy.person]
        await club.play_out({0: ada}, goal=lambda game: len(game.hands) == 2)
        await told(ada, "leave", "on hold")
        await told(bo, "start", "Only those who are in that game can play on")


def test_how_the_rules_are_spelled_changes_no_rating():
    standard = Rules("spot", end_score=100, card_points={})
    assert (standard.plays_like(Rules()), rating.luck_of(standard)) == (True, 1)
    assert rating.luck_of(standard.switched("end_score", 50)) == rating.luck_of(Rules(end_score=50))


@pytest.mark.parametrize("opening", [SHORT, TWO_HANDS], ids=["counting", "a friendly"])
@in_loop
async def test_a_game_that_counts_is_finished_for_whoever_leaves_it(
    home, capsys, caplog, monkeypatch, opening
):
    caplog.set_level(logging.INFO, "hearts_tui.club")
    async with club_at(home) as club:
        (ada,) = await seated(club, "Ada", opening=opening)
        said, table = await told(ada, "leave", "Type open"), club.club.tables[1]
        assert ("Computers finish it on" in said) == (opening == SHORT)
        with monkeypatch.context() as quiet:
            quiet.setattr("hearts_tui.club.table.QUIET_SECONDS", 0)
            table.settle_if_overdue()
        table.seating.last_deal = 1, time.time() - limits.ON_HOLD_SECONDS - 1
        table.renamed()
    monkeypatch.setattr("hearts_tui.club.club.ROUND_SECONDS", 0.01)
    async with club_at(home) as club:
        club.club.tables[1].settle_if_overdue()
        assert club.club.tables[1].seating.seated, "there is time to take it up after a restart"
        monkeypatch.setattr("hearts_tui.club.table.QUIET_SECONDS", 0)
        if opening == SHORT:
            await until(lambda: not club.club.tables)
            assert "missed most of the game" in await (await club.come("Ada")).until("Type open")
        else:
            await asyncio.sleep(0)
            club.club.tables[1].settle_if_overdue()
            assert club.club.tables[1].seating.seated
    row = standings(capsys)["Ada"]
    assert (row["rated_games"], row["wins"], row["rating"] <= 1500) == (opening == SHORT, 0, True)


@in_loop
async def test_someone_who_sits_there_and_will_not_move_cannot_stop_a_game(
    home, capsys, monkeypatch
):
    async with club_at(home) as club:
        ada, bo = await seated(club, "Ada", "Bo")
        cy = await club.come("Cy")
        await told(cy, "watch 1\nnudge", "Cy nudges"), await told(bo, "mute Ada", "is muted")
        assert "A computer moves for you" not in bo.text
        for name in ("NUDGE_SECONDS", "IDLE_SECONDS"):
            monkeypatch.setattr(f"hearts_tui.table.timing.{name}", 0.01)
        await told(ada, "nudge", "Ada nudges Bo")
        await bo.until("A computer moves for you in 2 minutes")
        await club.play_out({0: ada})
    assert [(line["name"], line["score"]) for line in season(capsys)["table"]] == [
        ("Ada", 100),
        ("Bo", 0),
    ]


@in_loop
async def test_a_game_counts_by_the_clubs_rules_when_it_began(home, capsys):
    async with club_at(home) as club:
        (ada,) = await seated(club, "Ada")
        await club.club.change_board(lambda: club.club.board.set_rules(Rules()))
        await ada.until("The club's rules are now standard")
        await club.play_out({0: ada})
        await ada.until("Type rematch")
        await told(ada, "rematch", "This game is a friendly")
        assert replace(club.game().contest.conditions, has_other_rules=False) == COUNTS
    assert standings(capsys)["Ada"]["rated_games"] == 1


def test_a_seat_without_a_result_is_marked_even_where_its_name_must_be_short():
    assert [in_short("Bo's seat"), in_short("Bartholomew")] == ["(Bo)", "Bartholomew"]
