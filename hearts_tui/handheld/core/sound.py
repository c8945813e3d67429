"""Five short tunes, played by the system's own player without holding up a key."""

import io
import math
import shutil
import subprocess
import sys
from array import array
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread
from typing import Literal

from hearts_tui.storage.files import write_whole
from hearts_tui.storage.settings import Settings

Sound = Literal["card", "broken", "queen", "moon", "game_over"]

RATE = 22050
TUNES: dict[Sound, tuple[tuple[int, float], ...]] = {
    "card": ((1245, 0.025),),
    "broken": ((2093, 0.03), (1397, 0.03), (1865, 0.03), (932, 0.14)),
    "queen": ((466, 0.09), (440, 0.09), (311, 0.26)),
    "moon": ((523, 0.07), (659, 0.07), (784, 0.07), (1047, 0.07), (1319, 0.07), (1568, 0.25)),
    "game_over": ((784, 0.13), (659, 0.13), (698, 0.13), (587, 0.13), (523, 0.35)),
}
"""The notes of each tune, as a pitch in hertz and a length in seconds."""
PLAYERS = (("afplay",), ("pw-play",), ("paplay",), ("aplay", "-q"))
HANG_SECONDS = 5.0


def render(sound: Sound) -> bytes:
    """Return a WAV file of plucked notes, with a little of a piezo speaker's third harmonic."""
    import wave

    samples = array("h")
    for pitch, seconds in TUNES[sound]:
        length = int(seconds * RATE)
        for i in range(length):
            phase, volume = math.tau * pitch * i / RATE, min(i / 60, 1) * (1 - i / length)
            samples.append(int(4500 * volume * (math.sin(phase) + math.sin(3 * phase) / 4)))
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples.tobytes())
    return data.getvalue()


class Speaker:
    """A player of tunes, which keeps their files in a folder and is mute without one.

    A system player that fails or hangs is not tried again.
    """

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._untried = list(PLAYERS)
        self._player: tuple[str, ...] | None = None
        self._writing, self._playing = Lock(), Lock()

    def play(self, sound: Sound, settings: Settings) -> None:
        if getattr(settings, f"sound_{sound}"):
            self.emit(sound)

    def emit(self, sound: Sound) -> None:
        if self._folder:
            Thread(target=self._play, args=(sound, self._folder), daemon=True).start()

    def _play(self, sound: Sound, folder: Path) -> None:
        path = folder / f"{sound}.wav"
        with suppress(OSError, RuntimeError):
            if sys.platform == "win32":
                import winsound

                self._prepare(sound, path)
                with self._playing:  # a second sound would cut the first short
                    winsound.PlaySound(str(path), winsound.SND_FILENAME | winsound.SND_NODEFAULT)
            elif player := self._player:
                if not self._run(player, sound, path):
                    self._player = None
            elif self._playing.acquire(blocking=False):  # no sound queues behind a player on trial
                try:
                    self._find_player(sound, path)
                finally:
                    self._playing.release()

    def _find_player(self, sound: Sound, path: Path) -> None:
        while self._untried and not self._player:
            player = self._untried[0]
            if shutil.which(player[0]) and self._run(player, sound, path):
                self._player = player
            del self._untried[0]

    def _run(self, player: tuple[str, ...], sound: Sound, path: Path) -> bool:
        self._prepare(sound, path)
        command, quiet = [*player, str(path)], subprocess.DEVNULL
        try:
            subprocess.run(
                command, stdin=quiet, stdout=quiet, stderr=quiet, timeout=HANG_SECONDS, check=True
            )
        except (OSError, subprocess.SubprocessError):
            return False
        return True

    def _prepare(self, sound: Sound, path: Path) -> None:
        with self._writing:
            if not path.exists():
                write_whole(path, render(sound))
