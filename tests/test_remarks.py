"""What the cast say: their lines, their greetings, and their memory of the queen."""

import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import count, pairwise
from random import Random

import pytest
from hypothesis import given, settings

from hearts_tui.app.playing import Playing
from hearts_tui.engine.game import Game
from hearts_tui.handheld.drawing.wrapping import wrap
from hearts_tui.players.cast import CAST
from hearts_tui.rules.cards import QUEEN_OF_SPADES
from hearts_tui.rules.house import PRESETS, Rules
from hearts_tui.storage.files import UnavailableError
from hearts_tui.storage.meetings import Meeting, Outcome, last_meetings
from hearts_tui.table.contest import Conditions, Contest, GameKind
from hearts_tui.text.remarks import Remark
from hearts_tui.text.table_talk import GREETINGS, TableTalk
from hearts_tui.text.voices import Voice, voice_of
from tests.helpers import (
    Run,
    advance,
    any_rules,
    play_on,
    random_hand,
    seated,
    seeds,
    typed_alone,
)
from tests.screens import at_turn, in_loop, playing
from tests.talk import STRANGERS, heard, moments, table_of
from tests.twins import redealt

KITCHEN = table_of("you", "pip", "dot", "gus")
ADDRESSED = {"given_queen", "gave_queen", "grudge", "payback", "your_moon", "you_won"}


@cache
def game_of(rules, seed):
    game, luck = Game(rules), Random(seed)
    while not game.is_over:
        game = game.with_next_hand(seed)
        game = game.with_hand(play_on(game.hand, luck))
    return game


def queen_in(tricks):
    """Who played her and who took her, or None."""
    falls = ((s, t.winner) for t in tricks for s, card in t.plays() if card == QUEEN_OF_SPADES)
    return next(falls, None)


def is_true(remark, game, number):
    rules, hand, me, to = game.rules, game.hands[number - 1], remark.speaker, remark.to
    earlier, queen = game.hands[: number - 1], queen_in(hand.tricks[: remark.after])
    rivals = [total for seat, total in enumerate(hand.before) if seat not in rules.side(me)]
    shooters = (hand if remark.after or not earlier else earlier[-1]).shooters
    lately = [queen_in(past.tricks) for past in earlier[-3:]]
    hurts = rules.values.get(QUEEN_OF_SPADES, 0) > 0
    return (
        to not in rules.side(me)
        and {
            "given_queen": hurts and queen == (to, me),
            "own_queen": hurts and queen == (me, me),
            "gave_queen": hurts and queen == (me, to),
            "grudge": hurts and lately[-1:] == [(to, me)],
            "payback": hurts and queen == (me, to) and (to, me) in lately,
            "moon": me in shooters,
            "your_moon": to in shooters,
            "leading": hand.before[me] < min(rivals),
            "trailing": hand.before[me] > max(rivals),
            "small_talk": True,
            "first_meeting": number == 1,
            "won": hand is game.hand and game.places[me] == 1,
            "you_won": to is not None and game.places[to] == 1 < game.places[me],
        }[remark.occasion]
    )


def check_the_talk(game, own_seat):
    sitters = ["mabel", "rex", "cog", "olive"][: game.rules.seats - 1]
    sitters.insert(own_seat, "you")
    said = heard(game, table_of(*sitters), reader=own_seat)
    assert [remark for number, remark in said if not is_true(remark, game, number)] == []
    assert len({remark.line for _, remark in said}) == len(said)
    greeters = [remark.speaker for _, remark in said if remark.occasion == "first_meeting"]
    assert greeters == [seat for seat in range(game.rules.seats) if seat != own_seat]
    return said


def test_every_line_is_its_speakers_own_and_fits_two_rows_of_a_phone():
    lines = []
    for name, character in CAST.items():
        for occasion, own in voice_of(name)._asdict().items():
            assert own
            lines += own
            for line in own:
                remark = Remark(0, 0, occasion, line, 1 if occasion in ADDRESSED else None)
                assert line.isascii()
                assert '"' not in line
                assert len(wrap(remark.told((character.name, "Mabel"), None), 34)) <= 2, line
    assert len(set(lines)) == len(lines)


def test_all_that_is_said_is_true_and_new_under_every_preset():
    occasions = set()
    for seed, rules in enumerate([*PRESETS.values(), Rules(card_points={"QS": 0}, max_hands=4)]):
        occasions |= {r.occasion for _, r in check_the_talk(game_of(rules, seed), seed % 3)}
    assert occasions >= set(Voice._fields) - {*GREETINGS.values(), "moon", "your_moon"}


@settings(max_examples=25)
@given(any_rules, seeds)
def test_and_under_any_house_rules(rules, seed):
    check_the_talk(game_of(rules, seed), seed % rules.seats)


def test_a_long_game_has_about_one_remark_a_hand_and_each_stays_for_two_tricks():
    game = game_of(Rules(end_score=1000, max_hands=20), 1)
    said = check_the_talk(game, 0)[:-1]
    assert 18 <= sum(remark.occasion != "first_meeting" for _, remark in said) <= 24
    assert all(b.after >= a.after + 2 for (m, a), (n, b) in pairwise(said) if m == n)
    talk = TableTalk(game.rules, KITCHEN, STRANGERS)
    assert all(talk.remark(hand.as_dealt.view(0), game) is None for hand in game.hands)


def test_a_queen_from_the_player_is_answered_at_once_and_remembered_at_the_next_deal():
    games = (game_of(Rules(max_hands=2), seed) for seed in count())
    game = next(g for g in games if queen_in(g.hands[0].tricks[7:12]) == (0, 2))
    to_me = [(n, r.speaker, r.occasion) for n, r in heard(game, KITCHEN) if r.to == 0]
    assert to_me[:2] == [(1, 2, "given_queen"), (2, 2, "grudge")]


def test_a_moon_is_spoken_of_once_even_if_the_last_trick_made_it():
    rules = Rules(card_points={"2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH": 0}, max_hands=3)
    spoken = set()
    for game in (game_of(rules, seed) for seed in range(25)):
        if game.hands[1].shooters and not game.hands[0].shooters:
            said = [(n, r) for n, r in check_the_talk(game, 0) if r.occasion.endswith("moon")]
            (number,) = [n for n, r in said if (n, bool(r.after)) in ((2, True), (3, False))]
            spoken.add(number)
    assert spoken == {2, 3}


def test_a_resume_an_undo_and_a_watcher_all_get_the_same_remarks():
    game, other = game_of(Rules(), 0), game_of(Rules(), 1)
    views = list(moments(game))
    talk = TableTalk(game.rules, KITCHEN, STRANGERS)
    forwards = [talk.remark(view, game) for view in views]
    talk.remark(other.hands[2].view(0), other)
    assert [talk.remark(view, game) for view in views[::-5]] == forwards[::-5]
    for view, remark in list(zip(views, forwards, strict=True))[:-1:3]:
        so_far = replace(game, hands=game.hands[: view.number - 1])
        assert TableTalk(game.rules, KITCHEN, STRANGERS).remark(view, so_far) == remark
    assert heard(game, KITCHEN, reader=None) == heard(game, KITCHEN)


def test_no_remark_depends_on_a_hidden_card_or_a_pass():
    def remark(hand, earlier, reader):
        game = Game(Rules(), hands=earlier)
        view = replace(hand.view(reader), number=len(earlier) + 1)
        return TableTalk(Rules(), KITCHEN, STRANGERS).remark(view, game)

    earlier = game_of(Rules(), 0).hands[:4]
    blanked = tuple(replace(hand, deal=(), passes=()) for hand in earlier)
    remarks = set()
    for seed in range(12):
        hand = random_hand(Rules(), seed, 6 + 3 * seed)
        twin = redealt(hand, 0, Random(seed))
        assert twin.held != hand.held
        remarks.add(said := remark(hand, earlier[: seed % 5], 0))
        assert said == remark(twin, blanked[: seed % 5], 1 + seed % 3)
    assert len(remarks) > 3


def test_a_remark_names_whoever_it_is_for_unless_they_read_it():
    remark, names = Remark(5, 1, "given_queen", "No fair!", 0), ("Ada", "Pip")
    assert remark.told(names, 0) == 'Pip: "No fair!"'
    assert remark.told(names, 2) == remark.told(names, None) == 'Pip to Ada: "No fair!"'


def store(profile, game, participants=KITCHEN, seed=1, **conditions):
    contest = Contest(game, seed, participants, Conditions(GameKind.ALONE, **conditions))
    return profile.games.save(contest)


def ending(is_wanted, rules=Rules(max_hands=1)):  # noqa: B008
    return next(game for seed in count() if is_wanted(*(game := game_of(rules, seed)).totals))


def outcomes(profile, game_id=""):
    met = last_meetings(profile.games.database, profile.person, ("pip", "dot", "gus"), game_id)
    return [meeting.outcome.name for meeting in met.values()]


def test_the_last_game_with_each_character_is_told_rightly(home, monkeypatch):
    profile = Run(home)
    assert outcomes(profile) == ["NOT_MET"] * 3
    mixed = ending(lambda you, pip, dot, gus: pip < you == dot < gus)
    first = store(profile, mixed)
    assert outcomes(profile) == ["BEHIND", "LEVEL", "AHEAD"]
    assert outcomes(profile, first.id) == ["NOT_MET"] * 3
    store(profile, mixed, table_of("you", "easy", "easy", "pip"))  # the same deals again
    assert outcomes(profile) == ["AHEAD", "LEVEL", "AHEAD"]
    store(profile, ending(lambda we, they, *_: we > they, Rules("partners", max_hands=1)), seed=2)
    assert outcomes(profile) == ["BEHIND", "PARTNERS", "BEHIND"]
    store(profile, mixed, (replace(KITCHEN[0], person="guest"), *KITCHEN[1:]), 3, is_hosted=True)
    store(profile, Game(Rules()).with_next_hand(4), seed=4)
    assert outcomes(profile) == ["BEHIND", "PARTNERS", "BEHIND"]

    def refuse(work):
        raise UnavailableError("the disk has gone")

    monkeypatch.setattr(profile.games.database, "read", refuse)
    assert outcomes(profile) == ["UNKNOWN"] * 3


def test_a_player_who_keeps_losing_is_not_greeted_alike_twice_running():
    game = game_of(Rules(max_hands=1), 0)
    greetings = [
        {r.line for _, r in heard(game, KITCHEN, meetings) if r.occasion == "you_were_behind"}
        for meetings in (dict.fromkeys(CAST, Meeting(Outcome.BEHIND, n)) for n in (1, 2, 3))
    ]
    assert len(set().union(*greetings)) == 9


@in_loop
async def test_a_resumed_table_shows_its_greeting_without_a_key(home):
    profile = at_turn(seated(home, 5, level="pip,dot,gus"))
    store(profile, ending(lambda you, pip, *_: you < pip))
    assert Playing(profile, profile.seat).remark(profile.seat.view) == ""  # the disk is unread
    async with playing(profile) as player:
        await player.until(*(f'Pip: "{line[:25]}' for line in voice_of("pip").you_were_ahead))


@pytest.mark.parametrize(
    ("level", "remarks", "lines"), [("pip,dot,gus", True, 1), ("pip", False, 0), ("easy", True, 0)]
)
def test_plain_mode_prints_a_remark_once_and_only_for_the_cast(home, level, remarks, lines):
    profile = at_turn(seated(home, 5, level=level, remarks=remarks))
    card = str(profile.seat.view.legal[0])
    assert typed_alone(profile, card, "undo", card).count(': "') == lines
    seat = advance(profile, 56, "random").seat
    assert lines or not Playing(profile, seat).remark(seat.view)


def test_a_game_against_the_usual_opponents_loads_no_lines(home):
    code = (
        "import sys, pathlib, hearts_tui.cli.play, hearts_tui.terminal.app\n"
        "from hearts_tui.app import playing\n"
        "from tests.helpers import seated\n"
        "own = seated(pathlib.Path(sys.argv[1]), 9)\n"
        "playing.Playing(own, own.seat).remark(own.seat.view)\n"
        "sys.exit('hearts_tui.text.voices' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code, home], check=False).returncode == 0
