"""Plant small slips, and see what objects: `python -m tests.mutation [GROUP or NAME ...]`."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import numpy  # noqa: F401  Loaded once, before the forks.
from tqdm import tqdm

from puzzles import book
from tests.mutation import answers, shown
from tests.mutation.forks import verdicts
from tests.support.books import ROOT


@dataclass
class Group:
    files: dict  # By the name that picks each.
    mutants: Callable
    judge: Callable
    seconds: int
    target: float
    # Only a mutant that changes a shown number counts, and so not one that raises or never ends.
    by_numbers: bool = False
    prepare: Callable = str


SOLVERS = {file.stem: file for file in sorted(ROOT.glob("puzzles/solvers/[!_]*.py"))}
PAGES = {page.removeprefix("puzzles/")[:-3]: ROOT / "docs" / page for page in shown.PINS}
GROUPS = {
    "book": Group(book.files(), answers.solve_mutants, answers.judge_solve, 4, 0.9),
    "solvers": Group(SOLVERS, answers.solver_mutants, answers.judge_solver, 15, 0.9),
    "figures": Group(
        book.files(), shown.module_mutants, shown.judge_module, 20, 0.98, True, shown.unmutated
    ),
    "pages": Group(PAGES, shown.page_mutants, shown.judge_page, 8, 0.98, True),
}


def meets_target(name, group, files, every):
    def prepared(jobs):
        for job in jobs:
            group.prepare(job[0])  # In this process, so that each fork has the result.
            yield job

    unchanged = "no change" if group.by_numbers else "survived"
    unmutated = prepared((file, None) for file in files)
    for (file, _), verdict in verdicts(group.judge, unmutated, group.seconds * 3 // 4):
        if verdict != unchanged:  # Or every mutant of it would be misjudged.
            sys.exit(f"{file} fails, changes or runs out of time with no mutation.")
    jobs = [(file, each) for file in files for each in group.mutants(file)][::every]
    tally, results = Counter(), verdicts(group.judge, jobs, group.seconds)
    for (file, mutant), verdict in tqdm(results, name, len(jobs), leave=False, disable=None):
        tally[verdict] += 1
        if verdict == "survived":
            tqdm.write(f"{file.relative_to(ROOT)}:{mutant}")
    counted = tally["caught"] + tally["survived"] if group.by_numbers else len(jobs)
    share = 1 - tally["survived"] / max(1, counted)
    print(f"{name}: {share:.1%} of {counted:,} mutants caught, {dict(sorted(tally.items()))}")
    return share >= group.target


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.mutation", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"{', '.join(GROUPS)}, a slug, a solver or a page")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="try one mutant in N")
    args = parser.parse_args()
    known = {*GROUPS, *(name for group in GROUPS.values() for name in group.files)}
    if unknown := set(args.names) - known:
        parser.error(f"{unknown.pop()} is not a group, a puzzle, a solver or a page")
    if args.every < 1:
        parser.error("--every must be 1 or more")
    groups, picked = set(args.names) & set(GROUPS), set(args.names) - set(GROUPS)
    met = []
    for name, group in GROUPS.items():
        files = [file for key, file in group.files.items() if key in picked or not picked]
        if files and (name in groups or not groups):
            met.append(meets_target(name, group, files, args.every))
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
