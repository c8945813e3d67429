"""Pictures of the main screens. After a deliberate change: pytest --snapshot-update."""

import pytest

from hearts_tui.app.review import Review
from hearts_tui.coach.analysis import Analysis, Choice, Grade
from tests.helpers import seated
from tests.screens import Player, at_turn, table_app


def fixed_analysis(review, hand, stop, progress):
    """The coach's figures move with the weights; the layout must not."""
    move = review.steps(hand)[0]
    played = Choice(move.cards, 6.5, 0.4, 0, 0)
    better = Choice(move.held[0][-3:], 4.0, 0.2, 0, 0)
    return Analysis((Grade(0, played, (better, played), better),), 5.0)


@pytest.mark.parametrize(
    ("moves", "keys", "ready"),
    [
        pytest.param(0, ["enter", "right", "enter", "right"], "2 of 3", id="pass"),
        pytest.param(76, [], "Your turn", id="table"),
        pytest.param(76, ["m", "right"], "Player names", id="menu"),
        pytest.param(76, ["m", "right", "enter"], "Across", id="names"),
        pytest.param(168, [], "is over", id="scores"),
        pytest.param(76, ["r"], "1 mistake", id="review"),
        pytest.param(5000, [], "par was", id="game-over"),
    ],
)
def test_screen(snap_compare, home, monkeypatch, moves, keys, ready):
    monkeypatch.setattr(Review, "_work_out", fixed_analysis)
    profile = seated(home, moves)
    if profile.game.hand.due:
        at_turn(profile)

    async def arrive(pilot):
        player = Player(pilot)
        await player.press(*keys)
        await player.until(ready)

    assert snap_compare(table_app(profile), terminal_size=(80, 24), run_before=arrive)
