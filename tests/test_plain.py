"""Plain mode: the same game, saves and names, as lines of text."""

import json
import re

from hearts_tui.cli import main
from hearts_tui.plain.solo import PlainSolo
from hearts_tui.rules.house import Rules
from tests.helpers import Typist, awaited, case_named, hearts, resumed, seated


def test_a_whole_game_matches_the_same_moves_made_anywhere_else(home, tmp_path):
    profile = seated(home)
    typist = Typist(profile, profile.seat)
    awaited(PlainSolo(profile, typist, profile.seat, resumed=False).run())
    assert profile.game == seated(tmp_path / "other", 5000).game
    assert re.search(r"Game over\. .+\n.+ won by .+\nSeed: 7", typist.said)


def test_cards_are_typed_as_people_say_them_and_slips_are_explained(home):
    typed = "3c\nbanana\nas ks qs\nthree of clubs, 7♣ Q♥\nas\nlast\nundo\n\xff\n"
    status, out, _ = hearts("--plain", "--seed", 7, stdin=typed.encode() + b"\xff\n")
    for line in (
        "Pass three different cards.",
        "'banana' is not a card",
        "You do not hold the K♠.",
        "Edie passed you",
        "You have clubs, so you must follow suit.",
        "You passed 3♣ 7♣ Q♥ left to Wes.",
        "You took back 3♣ 7♣ Q♥.",
    ):
        assert line in out
    assert status == 0
    assert not re.search(r"[\x00-\x09\x0b\x0c\x0e-\x1f]", out)


def test_names_and_options_are_shared_with_the_full_screen(home):
    typed = "names\nq\n[/]\n\n李雷\nset level hard\n"
    typed += "set end_score 5\nset end_score 50\nnew\ngames\nresume 2\n"
    _, out, _ = hearts("--plain", "--seed", 7, stdin=typed)
    profile = resumed(home)
    assert (profile.settings.names, profile.saved.seed) == (("q", "[/]", "Nora", "李雷"), 7)
    assert (str(profile.settings.level), profile.settings.rules) == ("hard", Rules(end_score=50))
    assert "from 10 to 1000" in out


def test_ascii_is_chosen_when_the_encoding_needs_it():
    _, out, _ = hearts("--plain", "--seed", 7, env={"PYTHONIOENCODING": "ascii"})
    assert "Your hand: 3C 6C 7C, 2D 4D" in out


def test_a_record_is_reviewed_in_plain_text_and_counts_for_nothing(tmp_path):
    (path := tmp_path / "game.json").write_text(json.dumps(case_named("a moon")))
    typed = "hand 9\nn\n\nd\np\nhint\nquit\nq\n"
    status, out, _ = hearts("review", "--plain", path, stdin=typed)
    assert status == 0
    for line in ("par was", "Expected points:", "Practice:", "Hint:", "Give a hand from 1 to 1"):
        assert line in out
    assert hearts("export")[0] == 1


def test_a_hand_in_play_is_not_reviewed(home):
    seated(home, 30)
    assert hearts("review", "--plain") == (
        1,
        "",
        "hearts: there is no finished hand to review yet\n",
    )


def test_a_new_game_does_not_hide_the_last_one_from_review(home, quick_coach, monkeypatch, capfd):
    seated(home, 60)
    seated(home, 3, seed=8).saver.writer.flush()
    (typed := home / "typed").write_text("q\n")
    with typed.open() as keyboard:
        monkeypatch.setattr("sys.stdin", keyboard)
        assert main(["review", "--plain"]) == 0
    assert "Your latest game has no finished hand" in capfd.readouterr().out
