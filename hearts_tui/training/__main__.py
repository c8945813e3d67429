"""The training command."""

import argparse
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from rich.progress import MofNCompleteColumn, Progress

from hearts_tui.rules.errors import HeartsError
from hearts_tui.rules.house import PRESETS

PROGRAM = "python -m hearts_tui.training"


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        PROGRAM,
        description="Train the policy by self-play. Run the same command again to resume.",
        argument_default=argparse.SUPPRESS,
    )
    add = parser.add_argument
    add("folder", type=Path, help="where the checkpoint and weights.npz go")
    add("--deals", type=int, required=True, help="how many hands to learn from")
    add("--seed", type=int)
    add("--batch", type=int, help="hands in each batch")
    add("--rate", type=float, help="the first learning rate; it falls to nothing")
    add("--entropy-bonus", "--curiosity", type=float, help="the first entropy bonus")
    add("--trace-decay", type=float, help="the first λ, for each decision at the table")
    add("--start", metavar="PATH", help="begin from a run's folder or a weights file")
    add("--rival", dest="rivals", action="append", metavar="WEIGHTS", help="add to the population")
    add("--exploit", action="store_true", help="play only against the first rival")
    add("--keep-policy", action="store_true", help="train only the guesser and the savings")
    add("--house", action="store_true", help="play three, five, partners and other card values")
    add("--mostly", choices=PRESETS, metavar="PRESET", help="give most hands to one preset")
    return parser


def main(arguments: Sequence[str]) -> int:
    parser = _parser()
    options = vars(parser.parse_args(arguments))
    folder, rivals = options.pop("folder"), tuple(options.pop("rivals", ()))
    if "exploit" in options and not rivals:
        parser.error("--exploit needs a --rival")
    if "keep_policy" in options and ("start" not in options or rivals):
        parser.error("--keep-policy needs a --start, and takes no --rival")
    if options["deals"] < 1 or options.get("batch", 32) < 32 or options.get("seed", 0) < 0:
        parser.error("--deals must be positive, --batch at least 32 and --seed not negative")
    try:
        import torch
    except ImportError:
        print("training needs torch: pip install '.[train]'", file=sys.stderr)
        return 1
    from hearts_tui.training.run import Plan, Run

    torch.set_num_threads(1)
    plan = Plan(**options, rivals=rivals)
    torch.set_flush_denormal(True)  # the tiniest numbers are slow, and teach nothing
    try:
        run = Run(folder, plan, f"{PROGRAM} {shlex.join(arguments)}")
        with Progress(*Progress.get_default_columns(), MofNCompleteColumn()) as progress:
            task = progress.add_task("", total=plan.batches, completed=run.batches_done)
            for report in run.train():
                figures = "  ".join(f"{name} {value:.3f}" for name, value in report.items())
                progress.update(task, advance=1, description=figures)
                if not progress.console.is_terminal and run.batches_done % 50 == 0:
                    print(f"{run.batches_done * plan.batch} deals  {figures}", flush=True)
    except (HeartsError, OSError) as error:
        print(f"training: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        torch.set_flush_denormal(False)  # it would round all the caller's arithmetic, too
    print(f"The weights are in {folder / 'weights.npz'}")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
