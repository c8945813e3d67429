"""The canvas and the sounds."""

import io
import os
import sys
import wave
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from hearts_tui.handheld.core import sound
from hearts_tui.handheld.drawing.canvas import Canvas
from hearts_tui.handheld.drawing.capabilities import Capabilities
from hearts_tui.handheld.drawing.wrapping import shorten, wrap
from hearts_tui.storage.settings import Settings

TEXT = st.text("a 李é\u0301♠😀", max_size=12)


@given(st.lists(st.tuples(st.integers(-6, 12), TEXT), max_size=6))
def test_a_row_keeps_its_width_whatever_is_written_over_it(writes):
    canvas = Canvas(10, 1)
    for x, text in writes:
        canvas.write(x, 0, text)
    assert cell_len("".join(text for text, _ in canvas.runs(0))) == 10


@given(TEXT, st.integers(2, 8))
def test_shortened_and_wrapped_text_fits(text, width):
    assert max(map(cell_len, [shorten(text, width), *wrap(text, width)])) <= width


def test_in_ascii_a_cursor_key_is_not_mistaken_for_another_key():
    assert Capabilities(ascii_only=True).spell("← → or  ←   →   <   > ") == "<-> or <-   ->  <   > "


def test_what_an_encoding_cannot_carry_keeps_its_width():
    assert Capabilities(ascii_only=True, encoding="latin-1").spell("Zoë 李 Q♠") == "Zoë ?? QS"


@pytest.mark.parametrize("name", sound.TUNES)
def test_each_sound_is_short(name):
    with wave.open(io.BytesIO(sound.render(name))) as file:
        assert 0 < file.getnframes() / file.getframerate() < 1


@pytest.mark.skipif(sys.platform == "win32", reason="shell scripts stand in for the players")
def test_a_failing_player_is_passed_over_in_silence(tmp_path, monkeypatch, capfd):
    for name, status in (("pw-play", 1), ("aplay", 0)):
        script = tmp_path / name
        script.write_text(
            f'#!/bin/sh\necho no device >&2\necho {name} >>"{tmp_path}/log"\nexit {status}'
        )
        script.chmod(0o755)
    monkeypatch.setitem(os.environ, "PATH", str(tmp_path))
    monkeypatch.setattr(sound.Thread, "start", sound.Thread.run)
    speaker, settings = sound.Speaker(tmp_path), replace(Settings(), sound_card=False)
    for name in ("queen", "card", "moon"):
        speaker.play(name, settings)
    sound.Speaker(None).play("moon", settings)
    assert (tmp_path / "log").read_text().split() == ["pw-play", "aplay", "aplay"]
    assert capfd.readouterr() == ("", "")
