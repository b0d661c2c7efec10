import pytest

from puzzles.book.numbers import digit_product
from tests.support.answers import assert_answer
from tests.support.slips import assert_caught


@pytest.mark.parametrize(
    ("product", "smallest"),
    [(10_000, 255_558), (864, 2689), (2310, None), (0, 10), (1, 1), (7, 7), (12, 26)],
)
def test_known_values(product, smallest):
    assert_answer("digit-product", {"product": product}, {"smallest": smallest})


def test_greed_is_right_for_every_small_product():
    for rules in map(digit_product.Rules, range(1, 2000)):
        assert digit_product.solve(rules) == digit_product.try_every_last_digit(rules)


def test_few_drills_have_no_answer():
    answers = [digit_product.solve(digit_product.Rules(n)).smallest for n in digit_product.DRILLED]
    assert 0 < answers.count(None) <= len(answers) // 10


def test_known_follow_ups():
    assert digit_product.length_for(6) == 8
    assert digit_product.how_many(10_000, 6) == 45
    assert digit_product.without_nines(216) == 666


def test_splitting_the_twos_evenly_is_caught():
    right, wrong = "range(9, 1, -1)", "(9, 7, 6, 5, 4, 3, 2)"
    assert_caught("digit-product", right, wrong, by="try_every_last_digit")


@pytest.mark.parametrize(
    ("product", "guess", "nudge"), [(48, 246, "work of two"), (10_000, 445_555, "smaller digit")]
)
def test_the_nudge_points_toward_the_answer(product, guess, nudge):
    rules = digit_product.Rules(product)
    [question] = digit_product.questions(rules, digit_product.solve(rules))
    assert nudge in question.wrong[guess]
