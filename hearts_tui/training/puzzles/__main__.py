"""python -m hearts_tui.training.puzzles JOB FOLDER

find     adds likely positions to FOLDER/found.jsonl
confirm  examines the puzzles that ship and those found, until each idea has enough
ship     writes the confirmed ones into the package

The first two can be stopped and run again.
"""

import argparse
from pathlib import Path

import msgspec

from hearts_tui.coach.puzzles import StoredPuzzle, shipped
from hearts_tui.coach.reasons import Idea
from hearts_tui.training.puzzles.choosing import EACH, confirmed, course, most_varied_first
from hearts_tui.training.puzzles.finding import Stock, find
from hearts_tui.training.puzzles.making import motif_of
from hearts_tui.training.puzzles.positions import PROMISE

COACH = Path(__file__).parents[2] / "coach"


def _read(path: Path) -> list[StoredPuzzle]:
    return (
        msgspec.json.Decoder(StoredPuzzle).decode_lines(path.read_bytes()) if path.exists() else []
    )


def _append(path: Path, mined: StoredPuzzle) -> None:
    with path.open("ab") as file:
        file.write(msgspec.json.encode(mined) + b"\n")


def _find(folder: Path, options: argparse.Namespace) -> None:
    failed = {mined.key for mined in _read(folder / "failed.jsonl")}
    found = {m.key: m for m in _read(folder / "found.jsonl") + _read(folder / "confirmed.jsonl")}
    hopeful = (mined for key, mined in found.items() if key not in failed)
    stock = Stock(hopeful, options.wanted, options.ideas)
    for mined in find(stock, options.seed, options.minutes, options.promise):
        _append(folder / "found.jsonl", mined)
    print(*(f"{idea}: {stock.counts[idea]}" for idea in Idea), sep="\n")


def _confirm(folder: Path) -> None:
    """Examine puzzles closely, starting with those that ship, so that as few as possible change.

    An idea that has enough still takes a puzzle whose reason is rare.
    """
    kept, failed = folder / "confirmed.jsonl", folder / "failed.jsonl"
    stock = Stock(_read(kept), EACH, Idea)
    seen = {mined.key for mined in _read(kept) + _read(failed)}
    for mined in (*shipped(), *most_varied_first(_read(folder / "found.jsonl"))):
        is_rare = stock.counts[motif_of(mined.puzzle)] < EACH // 4
        if (stock.lacks(mined.idea) or is_rare) and mined.key not in seen:
            seen.add(mined.key)
            if result := confirmed(mined):
                stock.add(result)
            _append(kept if result else failed, result or mined)
    print(*(f"{idea}: {stock.counts[idea]}" for idea in Idea), sep="\n")


def _ship(folder: Path) -> None:
    chosen = list(course(_read(folder / "confirmed.jsonl")))
    (COACH / "puzzles.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(chosen))


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("job", choices=("find", "confirm", "ship"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--minutes", type=float, default=20, help="of processor time, to find")
    parser.add_argument("--wanted", type=int, default=2 * EACH, help="to find for each idea")
    parser.add_argument("--ideas", type=Idea, nargs="+", default=[*Idea], help="to look for")
    parser.add_argument("--promise", type=float, default=PROMISE, help="lower looks at more")
    options = parser.parse_args()
    options.folder.mkdir(exist_ok=True)
    if options.job == "find":
        _find(options.folder, options)
    elif options.job == "confirm":
        _confirm(options.folder)
    else:
        _ship(options.folder)


if __name__ == "__main__":
    main()
