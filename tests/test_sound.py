"""The system's sound players, played by small scripts."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from hearts_tui.handheld.core import sound


@pytest.mark.skipif(sys.platform == "win32", reason="it has a player of its own")
def test_a_player_that_hangs_is_tried_once_and_then_the_next_is_used(tmp_path, monkeypatch):
    def player(name, then):
        return "sh", "-c", f"echo {name} >> '{tmp_path}/heard'; {then}"

    monkeypatch.setattr(sound, "PLAYERS", (player("hung", "exec sleep 30"), player("good", ":")))
    monkeypatch.setattr(sound, "HANG_SECONDS", 1.0)
    speaker = sound.Speaker(tmp_path)
    with ThreadPoolExecutor(4) as cards:
        list(cards.map(speaker._play, ["card"] * 4, [tmp_path] * 4))
    speaker._play("card", tmp_path)
    assert (tmp_path / "heard").read_text().split() == ["hung", "good", "good"]
