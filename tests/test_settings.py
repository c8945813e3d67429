"""Names and options, in a file that people edit and disks spoil."""

import json

import pytest

from hearts_tui.app.profile import Profile
from hearts_tui.rules.house import PRESETS
from hearts_tui.storage.files import NewerDataError
from hearts_tui.storage.settings import Settings
from tests.helpers import resumed, seated

NAMES = ("Zoë", "[/]", "李雷", "Edie")


def write_settings(home, data):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(data)
    return Profile(home)


def test_one_bad_setting_returns_to_its_default_and_the_others_stay(home):
    written = {
        "speed": "warp",
        "theme": "mono",
        "names": ["Ada\x1b", "", "Cy", "Di"],
        "rules": {"end_score": 5, "moon": "safety", "preset": "psion"},
    }
    profile = write_settings(home, json.dumps(written).encode())
    rules = PRESETS["psion"].switched("moon", "safety")
    assert profile.settings == Settings(("Ada", "Wes", "Cy", "Di"), rules, theme="mono")
    assert len(profile.notices) == 3
    assert (Profile(home).settings, Profile(home).notices) == (profile.settings, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_are_read_as_an_editor_saves_them(home, encoding):
    text = '{\r\n"names": ["Zoë", "[/]", "李雷", "Edie"],\r\n"speed": "Fast"\r\n}\r\n'
    profile = write_settings(home, text.encode(encoding))
    assert (profile.settings, profile.notices) == (Settings(NAMES, speed="fast"), [])


def test_damaged_settings_are_kept_and_the_names_come_back_from_the_last_game(home):
    seated(home).change(names=NAMES)
    profile = write_settings(home, damaged := b'{"theme": "mono", "names": ["Zo')
    assert profile.settings == Profile(home).settings == Settings(NAMES, theme="mono")
    assert [path.read_bytes() for path in home.glob("settings.damaged-*")] == [damaged]
    assert "damaged" in profile.notices[0]


def test_a_name_in_another_encoding_comes_back_from_the_last_game(home):
    seated(home).change(names=NAMES)
    text = '{"names": ["Zoë", "B", "C", "D"], "speed": "fast"}'
    assert write_settings(home, text.encode("cp1252")).settings == Settings(NAMES, speed="fast")


def test_settings_damaged_during_a_run_come_back_from_memory(home):
    (profile := seated(home)).change(names=NAMES, level="hard")
    (home / "settings.json").write_bytes(b"")
    profile.change(theme="mono")
    assert Profile(home).settings == Settings(NAMES, level="hard", theme="mono")


def test_damaged_settings_from_a_newer_version_are_left_untouched(home):
    with pytest.raises(NewerDataError):
        write_settings(home, data := b'{"format": 2, "theme": "mono",}')
    assert [path.read_bytes() for path in home.iterdir()] == [data]


def test_settings_past_the_limit_are_set_aside_whole(home):
    profile = write_settings(home, data := b'{"theme": "mono"}' + b" " * 2_000_000)
    assert (profile.settings.theme, "1 MB" in profile.notices[0]) == ("mono", True)
    assert [path.read_bytes() for path in home.glob("settings.damaged-*")] == [data]


def test_settings_that_cannot_be_written_do_not_stop_the_game_being_saved(home):
    profile = seated(home, 5)
    (home / "settings.json").mkdir()
    profile.change(theme="mono")
    assert (profile.saver.trouble, resumed(home).game) == (None, profile.game)
    assert "options are not being saved" in profile.notices[0]


def test_names_change_with_no_game_open(home):
    Profile(home).change(names=NAMES)
    assert Profile(home).settings.names == NAMES
