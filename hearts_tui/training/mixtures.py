"""The rules that a run trains under."""

from numpy.random import Generator

from hearts_tui.rules.house import PRESETS, Rules

CLASSIC = {"standard": 18, "omnibus": 4, "psion": 2, "shareware": 1}
HOUSE = {"partners": 4, "black-maria": 3, "three": 1, "five": 7, "spot": 2, "standard": 1}
"""The presets' shares. In a house run, `standard` stands for an odd card or two that score."""
CLASSIC_FLIPS = dict.fromkeys(
    (
        "points_on_first_trick",
        "must_break_hearts",
        "queen_breaks_hearts",
        "hearts_instead_of_queen",
        "jack_of_diamonds",
    ),
    0.025,
)
HOUSE_FLIPS = CLASSIC_FLIPS | {"jack_of_diamonds": 0.1, "no_tricks_bonus": 0.06}
NO_MOON = 0.06
MOSTLY = 0.7
"""The share that goes to one preset, in a run that asks for it."""
_STRIDE = 7
"""The step through the presets. It shares no factor with either total, so each comes up evenly."""


def rules_for(number: int, rng: Generator, *, house: bool, mostly: str | None = None) -> Rules:
    """Return the rules for this part of a run: a preset, with a few switches flipped."""
    names = [name for name, share in (HOUSE if house else CLASSIC).items() for _ in range(share)]
    rules = PRESETS[names[number * _STRIDE % len(names)]]
    if mostly and rng.random() < MOSTLY:
        return PRESETS[mostly]
    for switch, chance in (HOUSE_FLIPS if house else CLASSIC_FLIPS).items():
        if rng.random() < chance:
            rules = rules.switched(switch, not getattr(rules, switch))
    if house and rng.random() < NO_MOON:
        rules = rules.switched("moon", "none")
    if house and rules.preset == "standard":
        cards = [rules.pack[place] for place in rng.choice(len(rules.pack), 2, replace=False)]
        values = rng.choice([-10, 7, 10, 13], 2).tolist()
        rules = rules.switched("card_points", dict(zip(cards, values, strict=True)))
    return rules
