"""Names and options, in a file that people edit and disks spoil."""

import json

import pytest

from hearts_tui.app.profile import HomeProfile
from hearts_tui.storage.settings import Settings
from tests.helpers import advance, resumed, seated, typed_alone

NAMES = ("Zoë", "[/]", "李雷", "Edie")


def write_settings(home, data):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(data)
    return HomeProfile(home)


def test_one_bad_setting_is_named_and_left_in_the_file_and_the_others_apply(home):
    written = {
        "speed": "warp",
        "theme": "mono",
        "names": ["Ada\x1b", "", "Cy", "Di"],
        "rules": {"end_score": 5, "preset": "psion"},
        "sped": "fast",
    }
    profile = write_settings(home, json.dumps(written).encode())
    assert profile.settings == Settings(("Ada", "Wes", "Cy", "Di"), theme="mono")
    for words, notice in zip(
        ("'sped'", "Name 2", "end_score", "'warp'"), profile.notices, strict=True
    ):
        assert words in notice
    profile.change(speed="slow")
    profile.saver.save_waiting()
    stored = json.loads((home / "settings.json").read_bytes())
    assert stored == written | {"format": 1, "speed": "slow"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_are_read_as_an_editor_saves_them(home, encoding):
    text = '{\r\n"names": ["Zoë", "[/]", "李雷", "Edie"],\r\n"speed": "Fast"\r\n}\r\n'
    profile = write_settings(home, text.encode(encoding))
    assert (profile.settings, profile.notices) == (Settings(NAMES, speed="fast"), [])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{\n"saved_rules": {"Ours": {"sun": true},}\n}', "line 2"),
        (b'{\n\n// "level": "easy",\n"level": "hard"}', "line 3"),
        ('{"names": ["Zoë", "B", "C", "D"]}'.encode("cp1252"), "save the file as UTF-8"),
        (b'{"theme": "mono"}' + b" " * 2_000_000, "1 MB"),
    ],
    ids=["a trailing comma", "a comment", "a code page", "too large"],
)
def test_a_file_that_is_not_json_is_named_and_left_until_it_is_mended(home, data, cause):
    profile = write_settings(home, data)
    assert (profile.settings, cause in profile.notices[0]) == (Settings(), True)
    profile.change(speed="slow")
    profile.saver.save_waiting()
    assert (home / "settings.json").read_bytes() == data
    assert "not being saved" in profile.notices[1]
    (home / "settings.json").write_text('{"theme": "mono"}')
    profile.saver.save_waiting()
    assert HomeProfile(home).settings == Settings(speed="slow", theme="mono")


def test_two_terminals_and_an_editor_keep_each_others_saved_rules(home):
    one, other = seated(home), resumed(home)
    typed_alone(one, "save Alpha", "save ours")
    written = json.loads((path := home / "settings.json").read_bytes())
    written["saved_rules"] |= {"By hand": "psion", "A slip": {"sun": 7}}
    path.write_text(json.dumps(written))
    typed_alone(other, "set sun yes", "save Beta", "save Ours")
    saved = json.loads(path.read_bytes())["saved_rules"]
    assert [*saved] == ["Alpha", "ours", "By hand", "A slip", "Beta", "Ours"]
    typed_alone(later := resumed(home), "forget ours")
    assert later.settings.rules_named("OURS").sun
    assert [*HomeProfile(home).settings.saved_rules] == ["Alpha", "By hand", "Beta", "Ours"]


@pytest.mark.parametrize("value", ["[", "]", "{", '"', "{7C: 7", "''"])
def test_half_a_value_is_refused_and_clears_nothing(home, value):
    said = typed_alone(profile := seated(home), "set card_points 7C=7", f"set card_points {value}")
    assert (said.count("Saved"), profile.settings.rules.written("card_points")) == (1, {"7C": 7})


def test_settings_that_cannot_be_written_do_not_stop_the_game_being_saved(home):
    profile = seated(home, 5)
    (home / "settings.json").mkdir()
    profile.change(theme="mono")
    assert advance(profile, 1).game == resumed(home).game
    assert "options are not being saved" in profile.notices[0]


def test_names_change_with_no_game_open(home):
    HomeProfile(home).change(names=NAMES)
    assert HomeProfile(home).settings.names == NAMES
