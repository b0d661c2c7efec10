"""Measure what has a speed or size target: `python -m tests.benchmarks [NAME ...]`."""

import sys

from tests.benchmarks import building, growth, limits, pages, solvers, suite, waiting

PARTS = (building, suite, limits, pages, solvers, growth, waiting)
BENCHMARKS = {part.__name__.rpartition(".")[2]: part for part in PARTS}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(f"No benchmark {unknown.pop()!r}. There are: {', '.join(BENCHMARKS)}.")
    for name in sys.argv[1:] or BENCHMARKS:
        for row in BENCHMARKS[name].measure():
            print("{:48}{:>10}  {}".format(*row), flush=True)
