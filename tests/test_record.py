"""Records as people save them, and as they go wrong."""

import json
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_tui.cli import main
from hearts_tui.cli.arguments import parse
from hearts_tui.engine.game import Game
from hearts_tui.formats.protocol import read_request
from hearts_tui.formats.record import Record, read_record, write_record
from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import Rules
from tests.helpers import case_named, cases, hearts, seated

RECORD = case_named("a moon")
TEXT = json.dumps(RECORD, indent=2)


def respelt(spell):
    hand = RECORD["hands"][0]
    lists = {
        key: list(map(spell, hand[key])) for key in ("deal", "passes", "tricks") if key in hand
    }
    return json.dumps(RECORD | {"hands": [hand | lists]}, ensure_ascii=False).encode()


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-32"),
        f"\ufeff{TEXT}\x1a".encode("utf-8-sig"),
        f"\ufeff{TEXT}",
        b"\xfe\xff" + TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace("\n", "\r").encode(),
        respelt(str.lower),
        respelt(lambda cards: cards.replace("T", "10")),
        respelt(lambda cards: cards.translate(str.maketrans("CDHS", "♣♦♥♠"))),
        respelt(lambda cards: cards.replace("H", "♥\ufe0f")),
        respelt(lambda cards: cards.replace(" ", ",")),
        respelt(lambda cards: f" {cards.replace(' ', ' ,  ')}\t"),
        json.dumps(RECORD | {"comment": {"by": ["anyone"]}, "seed": [1], "level": 3}).encode(),
    ],
    ids=range(16),
)
def test_every_way_of_saving_gives_the_same_game(data):
    assert read_record(data).game == read_record(TEXT).game


def with_hand(**changes):
    return json.dumps(RECORD | {"hands": [RECORD["hands"][0] | changes]})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("[1]", "not a JSON object"),
        ('{"format": 1,\n "hands": [}', "line 2, column 12"),
        (b'{"format": 1, "players": ["Zo\xeb"]}', "byte 30 is not UTF-8"),
        ('{"format": 2, "hands": 5}', "format 2 is newer"),
        ('{"format": 1, "format": 2}', "appears twice"),
        ('{"hands": []}', 'no "format"'),
        ('{"format": 1}', "hands"),
        ('{"format": 1, "hands": [], "rules": {"end_score": 5}}', "from 10 to 1000"),
        ('{"format": 1, "hands": [], "rules": {"preset": "bridge"}}', "unknown preset 'bridge'"),
        (with_hand(deal=["2C"] * 3), "4 seats need 13 cards each"),
        (with_hand(**{"pass": "up"}), "hand 1, pass: must be left"),
        (with_hand(tricks=["2C 1C"]), "hand 1, trick 1: '1C' is not a card"),
        (with_hand(tricks=["2C", "3D"]), "trick 1 has fewer than 4"),
        (
            json.dumps(case_named("refused: not following suit")),
            r"trick \d+: \w+ played .. but must follow",
        ),
        (json.dumps(RECORD | {"hands": RECORD["hands"] * 6}), "the game ended after hand 4"),
        (" " * 1_100_000, "limit of 1 MB"),
        (json.dumps({"format": 1, "hands": [{}] * 1001}), "limit of 1,000 hands"),
        ('{"x": ' + "[" * 500_000, "limit of 32 levels"),
        ('{"format": 1' + "0" * 9000 + "}", "too many digits"),
    ],
    ids=range(20),
)
def test_a_bad_record_is_refused_with_its_place_and_cause(data, cause):
    with pytest.raises(HeartsError, match=cause):
        read_record(data)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=6), inner),
    max_leaves=6,
)


@given(JSON)
def test_any_value_under_any_key_gives_a_result_or_our_own_error(value):
    request, hand = cases("tactics")[0]["request"], RECORD["hands"][0]
    attempts = [
        *((read_record, RECORD | {key: value}) for key in (*RECORD, "players", "seed")),
        *((read_record, RECORD | {"hands": [hand | {key: value}]}) for key in hand),
        *(
            (read_record, RECORD | {"rules": {key: value}})
            for key in ("preset", "moon", "end_score")
        ),
        *((read_request, request | {key: value}) for key in request),
    ]
    for read, document in attempts:
        try:
            outcome = repr(read(json.dumps(document)))
        except HeartsError as error:
            outcome = str(error)
        assert outcome.isprintable()


def test_score_goes_on_after_a_bad_file_and_reads_standard_input(tmp_path):
    status, out, err = hearts("score", "--json", tmp_path / "absent.json", "-", stdin=TEXT)
    first, second = map(json.loads, out.splitlines())
    assert (status, list(first), second["totals"]) == (1, ["error"], [0, 26, 26, 26])
    assert err.count("\n") == 1
    assert "absent.json" in err


def test_names_in_a_record_stay_text():
    names = ["[/]", "[red]x\\", "a\x1b[2Jb\x9b\u202e", "李雷"]
    status, out, _ = hearts("score", "-", stdin=json.dumps(RECORD | {"players": names}))
    assert status == 0
    assert out.split()[1:5] == ["[/]", "[red]x\\", "a[2Jb", "李雷"]


def test_export_holds_the_seed_back_until_the_game_is_over_and_then_it_verifies(home):
    assert hearts("export")[0] == 1
    profile = seated(home, 9)
    exported = read_record(hearts("export")[1])
    assert (exported.game, exported.seed) == (profile.game, None)
    seated(home, 500, seed=123, rules=Rules(end_score=20))
    text = hearts("export")[1]
    assert "Seed 123 gives the deals" in hearts("verify")[1]
    assert "does not match" in hearts("verify", "-", stdin=text.replace('"123"', '"124"'))[2]
    forged = json.loads(text) | {"seed": "124", "fingerprint": None}
    assert "hand 1 is not the deal" in hearts("verify", "-", stdin=json.dumps(forged))[2]


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ("#ef2d127de37b942b", None),
        (" EF2D127DE37B942B ", None),
        (sha256(b"5").hexdigest(), None),
        ("#ef2d127de37b942c", "does not match"),
        ("ef2d127d", "16 or more"),
        ("", "16 or more"),
    ],
)
def test_a_fingerprint_verifies_as_people_note_it_down(written, fault, tmp_path, capsys):
    record = Record(Game(Rules()).with_next_hand(5), fingerprint="PRINT", seed=5)
    (path := tmp_path / "game.json").write_text(write_record(record).replace("PRINT", written))
    assert main(["verify", str(path)]) == bool(fault)
    out, err = capsys.readouterr()
    assert fault in err if fault else "#ef2d127de37b942b at the start" in out


@pytest.mark.parametrize(
    "arguments", ["--seed x", "--level god", "arena a b", "arena easy easy --hands 0"]
)
def test_bad_usage_is_status_two(arguments):
    assert hearts(*arguments.split())[0] == 2


@pytest.mark.parametrize(
    ("options", "command", "expected"),
    [
        ("", "bot", {"level": "normal", "seed": 0}),
        ("--level Easy --seed 7", "bot", {"level": "easy", "seed": 7}),
        ("", "arena easy easy", {"rules": "standard", "seed": 0}),
        ("--rules omnibus --seed 7", "arena easy easy", {"rules": "omnibus", "seed": 7}),
        ("--theme mono --plain", "review", {"theme": "mono", "plain": True}),
    ],
)
def test_an_option_counts_on_either_side_of_its_command(options, command, expected, capsys):
    for line in f"{options} {command}", f"{command} {options}":
        assert vars(parse(line.split())).items() >= expected.items()
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("option", ["--new", "--seed 0", "--level hard"])
def test_an_option_that_a_command_lacks_gets_a_warning(option, capsys):
    assert parse([*option.split(), "stats"]).command == "stats"
    assert capsys.readouterr().err == f"hearts: {option.split()[0]} has no effect on stats\n"


def test_commands_without_a_screen_load_neither_textual_nor_numpy():
    _, _, imports = hearts("score", "-", stdin=TEXT, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "hearts_tui.formats.record" in imports
    assert "textual" not in imports
    assert "numpy" not in imports
