import pytest

from puzzles.book.zero_sum import zero_sum_game
from puzzles.model.values import Matrix


@pytest.mark.parametrize(("height", "note"), [(7, ""), (8, "The rest are unused.")])
def test_a_large_table_speaks_of_the_rest_only_if_it_leaves_some_out(height, note):
    matrix = Matrix([[int(row == column) for column in range(7)] for row in range(height)])
    table = zero_sum_game.optimal_play(zero_sum_game.Rules(matrix))
    assert (len(table.rows), table.note) == (14, note)
