"""What terminals send, and the keys that it becomes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_tui.terminal.keys import LONGEST_PASTE, KeyReader


def read(*steps):
    """Each step is input, or seconds of silence. Gives each event's key, text or class."""
    clock, found = [0.0], []
    reader = KeyReader(now=lambda: clock[0])
    for step in (*steps, 10.0):
        if isinstance(step, float):
            clock[0] += step
            found += reader.tick()
        else:
            found += reader.feed(step)
    return [getattr(e, "key", None) or getattr(e, "text", type(e).__name__) for e in found]


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("q?é \r\t\x7f\x03", "q question_mark é space enter tab backspace ctrl+c"),
        ("\x1b", "escape"),
        ("\x1b\r\x1b\x1b[C", "escape enter escape right"),
        ("\x1b[A\x1bOB\x1b[H\x1b[4~\x1b[6~\x1b[Z", "up down home end pagedown shift+tab"),
        ("\x1bOP\x1b[[A\x1b[21~\x1bOM", "f1 f1 f10 enter"),
        ("\x1b[1;3D\x1b[1;3C\x1b[1;5D\x1bf", "alt+left alt+right ctrl+left ctrl+right"),
        ("\x1b[27u\x1b[99;5u\x1b[13u\x1b[9;2u", "escape ctrl+c enter shift+tab"),
        ("\x1b[113;2u\x1b[47;2;63u\x1b[27;5;113~", "Q question_mark ctrl+q"),
        ("\x1b[1;129C\x1b[1;1:3C\x1b[117;3u", "right alt+u"),
        ("\x1b[<0;5;6M\x1b[<0;5;6m\x1b[I", "MouseDown MouseUp AppFocus"),
        ("\x1b[?2048;2$y\x1b[?2026;2$y", "TerminalSupportsSynchronizedOutput"),
        ("\x1b[200~q\x1b[Cu\x1b[201~h", "q\x1b[Cu h"),
    ],
)
def test_keys_arrive_however_the_bytes_are_split(sent, keys):
    assert read(sent) == read(*(bytes([byte]) for byte in sent.encode())) == keys.split(" ")


@pytest.mark.parametrize(
    "sent",
    [
        *("\x1bu", "\x1b[?1u", "\x1b[u", "\x1b[97~", "\x1b[57441;2u", "\x1b[9999999u", "\x9b?1u"),
        *("\x1b[?62;22c", "\x1b[12;40R", "\x1b[<0;;M", "\x1b[Mquh", "\x1b[99$", "\x1b(B"),
        *("\x1b]11;rgb:aa/bb/cc\a", "\x1bP>|kitty(0.35)\x1b\\", "\x1b_Gi=1;quiet\x1b\\"),
        pytest.param("\x1b[" + "1;" * 5000 + "q", id="a long one"),
        b"\xff\xfe",
    ],
)
def test_an_unknown_sequence_is_dropped_whole(sent):
    assert read(sent, "h") == ["h"]


@settings(max_examples=200)
@given(st.text("0123456789:;<=>?", max_size=40), st.characters(min_codepoint=64, max_codepoint=126))
def test_no_control_sequence_types_a_letter_unless_it_names_one(parameters, end):
    keys = read(f"\x1b[{parameters}{end}", 6.0, "h")
    assert keys[-1] == "h"
    assert len(keys) <= 2
    assert end == "u" or all(len(key) > 1 for key in keys[:-1])


@pytest.mark.parametrize("pixels", ["0;0", "480;800"])
def test_a_report_of_the_size_does_not_move_a_click(pixels):
    [click] = KeyReader().feed(f"\x1b[48;24;80;{pixels}t\x1b[<0;41;13M")
    assert (click.x, click.y) == (40, 12)


def test_a_slow_connection_turns_no_sequence_into_letters():
    assert read("\x1b[2", 0.5, "7u") == ["escape"]
    assert read("\x1b", 0.2, "[C") == ["escape", "right"]
    assert read("\x1b", 0.2, "u") == ["escape", "u"]


def test_a_sequence_or_a_paste_that_never_ends_does_not_keep_the_keys():
    assert read("\x1b]", 2.0, "q") == read("\x1b[200~u", 6.0, "q") == ["q"]
    assert read("\x1b]title\x03") == ["ctrl+c"]


def test_a_huge_paste_is_cut_short_and_none_of_it_is_typed():
    assert read("\x1b[200~", *["q" * 50_000] * 4, "\x1b[2", "01~h") == ["q" * LONGEST_PASTE, "h"]
