"""Members come and go at random. Nobody loses a seat or a pick, and absence agrees to nothing."""

import pytest

from tests.evening import evening


@pytest.mark.parametrize("is_hosted", [False, True], ids=["club", "hosted"])
@pytest.mark.parametrize("seed", range(3))
def test_an_evening_of_drops_returns_second_devices_and_restarts(home, seed, is_hosted):
    counts = evening(home, seed, 300, is_hosted)
    assert min(counts["games"], counts["results"]) > 0


def test_a_pick_from_before_a_restart_outlasts_a_drop_while_the_table_is_on_hold(home):
    assert evening(home, 155, 70, is_hosted=False)["picks kept"] > 0
