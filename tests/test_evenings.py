"""Members come and go at random. Nobody loses a seat or a pick, and absence agrees to nothing."""

import pytest

from tests.evening import evening


@pytest.mark.parametrize("is_hosted", [False, True], ids=["club", "hosted"])
@pytest.mark.parametrize("seed", range(3))
def test_an_evening_of_drops_returns_second_devices_and_restarts(home, seed, is_hosted):
    counts = evening(home, seed, 300, is_hosted)
    assert min(counts["games"], counts["results"]) > 0
