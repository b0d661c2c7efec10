"""The wait for a saved page, in a book with ten copies of each puzzle."""

from tests.benchmarks.building import EDITED, saving_modules, whole_book
from tests.benchmarks.growth import make_tenfold

PATIENCE = 3600  # The server's first build has only one core.


def measure():
    with whole_book() as copy:
        make_tenfold(copy)
        with copy.served(PATIENCE) as url:
            for name, *figures in saving_modules(copy, url, EDITED):
                yield f"Tenfold: {name}", *figures
