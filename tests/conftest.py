import os

import pytest
from hypothesis import settings

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile("quick", derandomize=True, max_examples=30, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and a terminal with all colours."""
    monkeypatch.setenv("HEARTS_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("hearts_tui.storage.database.SYNCHRONOUS", "OFF")  # no power is cut here
    monkeypatch.setenv("HEARTS_NO_ANALYSIS", "1")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"
