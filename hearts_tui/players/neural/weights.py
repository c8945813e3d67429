"""Where the trained weights are. This can be asked without loading NumPy."""

from pathlib import Path

from hearts_tui.rules.errors import HeartsError

WEIGHTS_FILE = Path(__file__).with_suffix(".npz")
"""The weights for the classic game and its switches."""
HOUSE_WEIGHTS_FILE = WEIGHTS_FILE.with_name("house.npz")
"""The same networks, trained further for other numbers of seats, partners and card values."""


class WeightsError(HeartsError):
    """The trained players cannot be used."""

    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(path, fault)

    def __str__(self) -> str:
        path, fault = self.args
        return f"the trained weights are {fault} ({path}); reinstall to get them back"
