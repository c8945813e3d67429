import os

import pytest
from hypothesis import settings

from hearts_tui.app.review import Review
from hearts_tui.storage.writer import Writer
from tests.pages import kept_analysis

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")  # for torch, whose spare threads would only spin
settings.register_profile("quick", derandomize=True, max_examples=30, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own, and a terminal with all colours."""
    monkeypatch.setenv("HEARTS_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("hearts_tui.storage.database.SYNCHRONOUS", "OFF")  # no power is cut here
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    for name in ("HEARTS_NO_ANALYSIS", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def one_run_after_another(monkeypatch):
    """A test opens its folder again as a new run would: once all that went before is written."""
    writers, make = [], Writer.__init__

    def after_the_others(writer):
        for other in writers:
            other.flush()
        make(writer)
        writers[:] = [*writers[-9:], writer]

    monkeypatch.setattr(Writer, "__init__", after_the_others)
    yield
    for writer in writers:
        writer.flush()


@pytest.fixture(autouse=True)
def quick_fingers(monkeypatch, request):
    """A scripted finger finds a button at once, unless its test is marked `real_reactions`."""
    if not request.node.get_closest_marker("real_reactions"):
        monkeypatch.setattr("hearts_tui.handheld.core.taps.REACTION_SECONDS", 0)


@pytest.fixture(autouse=True)
def no_thinking_ahead(monkeypatch):
    """Work that changes nothing but the wait is left out, except by the tests that are about it."""
    monkeypatch.setattr("hearts_tui.app.playing.SETTLING", 3600)
    monkeypatch.setattr("hearts_tui.table.foresight.SETTLING", 3600)


@pytest.fixture
def quick_coach(monkeypatch):
    """The real coach tries as few deals as it can, for a test that does not rest on its skill."""
    for name in ("grading.USUAL_BUDGET", "grading.LONGEST_BUDGET", "grading.LONGEST_PASS_BUDGET"):
        monkeypatch.setattr(f"hearts_tui.coach.{name}", 0)
    monkeypatch.setattr("hearts_tui.coach.par.REPLAYS", 1)


@pytest.fixture
def fixed_reviews(monkeypatch):
    """A review shows a fixed analysis, so the coach does no work for it."""
    monkeypatch.setattr(Review, "_kept", kept_analysis)
