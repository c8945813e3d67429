"""The examples in the docs work as written."""

import doctest
import re
from pathlib import Path

import pytest

import hearts_tui
from hearts_tui.cli import main

DOCS = Path(__file__).parents[1] / "docs"


def block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)[1]


def test_the_python_example_runs():
    example = doctest.DocTestParser().get_doctest(
        block("python.md", "pycon"), {}, "python.md", "", 0
    )
    results = doctest.DocTestRunner().run(example)
    assert results.attempted
    assert not results.failed


def test_every_public_name_exists_and_is_documented():
    page = (DOCS / "python.md").read_text("utf-8")
    assert all(getattr(hearts_tui, name) and f"`{name}" in page for name in hearts_tui.__all__)


def test_the_example_record_is_valid():
    assert hearts_tui.read_record(block("records.md", "json")).game.hand.tricks


@pytest.mark.parametrize(
    "command",
    [
        "",
        "daily",
        "export",
        "score",
        "review",
        "learn",
        "stats",
        "verify",
        "bot",
        "arena",
        "host",
        "club",
        "club invite",
    ],
)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    assert capsys.readouterr().out.startswith(f"usage: hearts {command}")
