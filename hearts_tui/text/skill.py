"""The wording for the measure of skill."""

from hearts_tui.coach.skill import BLOCK, ENOUGH, Leak, Skill
from hearts_tui.text.lessons import TITLES
from hearts_tui.text.wording import counted

NOT_MEASURED = "Not measured yet. Each hand that the coach analyses counts towards it."
LEAKS, NO_LEAKS = "Lessons for what costs you most", "No idea stands out."
LEAKS_SHOWN = 3
STEADY = 0.1
"""The relative change up to which the trend is called steady."""


def headline(skill: Skill) -> str:
    return skill.band.name if skill.band else ""


def rows(skill: Skill) -> dict[str, str]:
    helped = f" ({skill.assisted} with help)" if skill.assisted else ""
    band = skill.band and f"{skill.band.name}; {skill.band.level} players are a fair match"
    return {
        "Points lost": f"{skill.loss:.2f} for each decision",
        "Based on": f"{skill.decisions} decisions in {counted(skill.hands, 'hand')}{helped}",
        "Your play": band or f"known after {ENOUGH} hands",
        "Trend": _trend(skill),
        **({"Left out": waiting(skill)} if skill.waiting else {}),
    }


def waiting(skill: Skill) -> str:
    return f"{counted(skill.waiting, 'hand')} that the coach is judging again"


def not_measured(skill: Skill) -> str:
    return f"It is waiting for {waiting(skill)}." if skill.waiting else NOT_MEASURED


def _trend(skill: Skill) -> str:
    if skill.before is None and len(skill.trend) < 2:
        return f"known after {2 * BLOCK} hands"
    then, now = skill.trend[-2:] if skill.before is None else (skill.before, skill.loss)
    way = "steady" if abs(now - then) <= STEADY * then else "better" if now < then else "worse"
    return f"{way}: from {then:.2f} to {now:.2f}"


def cost(leak: Leak) -> str:
    return f"{leak.points:.0f} points, {counted(leak.mistakes, 'mistake')}"


def report(skill: Skill) -> list[str]:
    """Return the measure of skill as lines, with the lesson for each of the costliest ideas."""
    if not skill.hands:
        return []
    leaks = [
        f"Lesson {[*TITLES].index(leak.idea) + 1:<9}{TITLES[leak.idea]}: {cost(leak)}"
        for leak in skill.leaks[:LEAKS_SHOWN]
    ]
    return ["", *(f"{label:16}{value}" for label, value in rows(skill).items()), *leaks]


def figures(skill: Skill) -> dict[str, object]:
    """Return the measure of skill as data for `hearts stats --json`."""
    shown = {name: value for name, value in skill._asdict().items() if value or name != "waiting"}
    return shown | {
        "band": skill.band and skill.band.name,
        "leaks": [leak._asdict() for leak in skill.leaks],
    }
