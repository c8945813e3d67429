"""The cast at the table, the ladder, and taking a game off the list."""

import pytest

from hearts_tui.app.ladder import Ladder, records
from hearts_tui.app.playing import Playing
from hearts_tui.app.review import Review
from hearts_tui.app.steps import Place
from hearts_tui.club.seating import Seating
from hearts_tui.formats.record import read_record, write_record
from hearts_tui.players.cast import CAST, LADDER
from hearts_tui.players.opponents import Lineup
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from hearts_tui.text.moods import mood
from tests.days import store_game
from tests.helpers import Run, advance, awaited, make_move, resumed, seated, summaries, typed_alone
from tests.screens import in_loop, playing

FIRST, SECOND, THIRD = (rung.characters for rung in LADDER[:3])


def states(profile):
    return [table.state for table in Ladder(profile).tables[:3]]


def test_the_ladder_runs_from_the_weakest_three_to_the_strongest_and_seats_everyone():
    assert set(FIRST) == set(list(CAST)[:3])
    assert set(LADDER[-1].characters) == set(list(CAST)[-3:])
    assert {name for rung in LADDER for name in rung.characters} == set(CAST)


def test_only_a_win_under_the_standard_rules_opens_the_next_table(home):
    profile = Run(home)
    store_game(profile, FIRST, is_won=False)
    store_game(profile, FIRST, is_won=True, rules=Rules(end_score=30))
    store_game(profile, (*FIRST[:2], "easy"), is_won=True)
    store_game(profile, SECOND, is_won=True)
    assert states(profile) == ["1 game, no win", "locked", "locked"]
    ladder = Ladder(profile)
    with pytest.raises(HeartsError, match="finish first at table 1"):
        ladder.sit(ladder.tables[1])
    store_game(profile, FIRST[::-1], is_won=True, assisted=True)
    assert states(profile) == ["won 1 of 2", "★ won 1 of 1", "open"]
    against = records(profile)
    assert (sum(against["pip"]), sum(against["gus"]), sum(against["luna"])) == (4, 3, 0)
    assert against["drake"] == (1, 0, 0)
    profile.new_game()
    assert "Drake 1-0" in typed_alone(profile, "stats")


def test_a_win_against_those_who_once_sat_at_a_table_still_counts(home):
    profile = Run(home)
    for characters in (*(rung.characters for rung in LADDER[:4]), ("cog", "hank", "luna")):
        store_game(profile, characters, is_won=True)
    store_game(profile, LADDER[4].characters, is_won=False)
    assert [table.state for table in Ladder(profile).tables[4:]] == ["★ won 1 of 2", "open"]


def test_a_table_takes_up_its_unfinished_game_and_changes_no_setting(home):
    profile = seated(home)
    assert "Pip, Dot and Gus" in typed_alone(profile, "ladder 1")
    begun = advance(profile, 5).game
    profile.new_game()
    assert states(profile)[0] == "in play"
    assert "Resuming" in typed_alone(profile, "ladder 1", "ladder 2")
    assert (profile.game.hand.passes, profile.settings.level) == (begun.hand.passes, Lineup())


def test_the_players_own_names_win_and_nobody_sits_twice(home):
    profile = seated(home, level="Luna,luna,rex")
    assert profile.seat.names == ("You", "Luna", "Nora", "Rex")
    assert str(profile.seat.lineup) == "luna,hard,rex"
    profile.change(names=("You", "Wes", "Nora", "Mum"))
    assert resumed(home).seat.names == ("You", "Luna", "Nora", "Mum")
    assert Seating(1, [], {}, "luna,rex").lineup == Lineup(("hard", "normal"))


def test_a_records_moves_are_decided_again_in_their_style(home):
    profile = seated(home, level="pip,gus,drake")
    while not profile.game.hand.is_over:
        make_move(profile.table) or advance(profile, 1)
    review = Review(profile, read_record(write_record(profile.seat.record)))

    async def verdicts():
        steps = enumerate(review.steps(0))
        return [await review.decide_again(Place(0, n)) for n, step in steps if step.seat]

    assert all(verdict.endswith("as in the game.") for verdict in awaited(verdicts()))


def test_remarks_can_be_switched_off_and_faces_still_change(home):
    profile = advance(seated(home, rules=Rules(max_hands=1), level="pip,dot,gus"), 56, "random")
    seat, winner = profile.seat, profile.game.places[1:].index(1) + 1
    assert Playing(profile, seat).remark(seat.view).startswith(seat.names[winner])
    profile.change(remarks=False)
    assert Playing(profile, seat).remark(seat.view) == ""
    assert mood(seat.view, seat.finished, winner) == "won"


def test_a_removed_game_is_in_no_list_and_its_deals_still_do_not_count_again(home):
    profile = seated(home, 9, rules=Rules(max_hands=1))
    profile.new_game(8)
    said = typed_alone(profile, "games", "remove 1", "remove 2")
    assert "standard, 1 hand" in said
    assert "that is the game in play" in said.lower()
    assert [game.id for game in summaries(profile.games)] == [profile.seat.id]
    profile.new_game(7, Rules(max_hands=1))
    assert advance(profile, 56).statistics().overall.games == 0
    with pytest.raises(HeartsError, match="only an unfinished game"):
        Run(home).solo.remove(profile.seat.id)


@in_loop
async def test_the_list_asks_before_it_removes(home):
    profile = seated(home, 9)
    profile.new_game(8)
    async with playing(profile) as player:
        await player.menu("Game", "Resume")
        await player.until("this game")
        await player.press("x", "enter", "escape")
        assert len(summaries(profile.games)) == 2
        await player.press("x", "y")
        assert (len(summaries(profile.games)), len(player.handheld.top.entries())) == (1, 1)
