from itertools import product
from math import comb, prod

import pytest

from bot.dice.luck import RAREST, Finding, judge_faces, judge_trials


def test_under_thirty_dice_are_too_few_to_tell():
    assert judge_faces([0] * 6) == judge_faces([29, 0, 0, 0, 0, 0]) == Finding("too-few", 1)
    assert judge_faces([5] * 6) == Finding("ordinary", 1)


@pytest.mark.parametrize(
    ("counts", "finding"),
    [
        # Each has the chi-square that tables give for this chance, with five degrees of freedom.
        ([20_000 + 304, 20_000 - 304, 20_000, 20_000, 20_000, 20_000], Finding("ordinary", 10)),  # 9.24
        ([21_000 + 398, 21_000 - 398, 21_000, 21_000, 21_000, 21_000], Finding("ordinary", 100)),  # 15.09
        ([19_104 + 400, 19_104 - 400, 19_104, 19_104, 19_104, 19_104], Finding("unusual", 200)),  # 16.75
    ],
)
def test_faces_are_judged_by_chi_square(counts, finding):
    assert judge_faces(counts) == finding


def test_luck_beyond_belief_stops_at_one_in_a_million():
    assert judge_faces([100_000, 0, 0, 0, 0, 0]) == judge_trials([0.01] * 500, 500) == Finding("unusual", RAREST)


def test_under_ten_trials_are_too_few_to_tell():
    assert judge_trials([], 0) == judge_trials([0.01] * 9, 9) == Finding("too-few", 1)


def test_good_and_bad_luck_count_alike():
    assert judge_trials([0.5] * 10, 0) == judge_trials([0.5] * 10, 10) == Finding("unusual", 512)
    assert judge_trials([0.5] * 10, 1) == judge_trials([0.5] * 10, 9) == Finding("ordinary", 47)


def test_certainties_that_come_true_are_no_luck_at_all():
    assert judge_trials([1.0] * 6 + [0.0] * 6, 6) == Finding("ordinary", 1)


def test_trials_of_unequal_chances_agree_with_brute_force():
    ways = [3, 6, 10, 15, 21, 26, 30, 33, 15, 21]  # Out of 36, which add up to five expected successes.
    weights = [0] * 11
    for outcome in product((0, 1), repeat=10):
        weights[sum(outcome)] += prod(way if hit else 36 - way for way, hit in zip(ways, outcome, strict=True))
    for made in range(11):
        as_far = sum(weight for n, weight in enumerate(weights) if abs(n - 5) >= abs(made - 5))
        assert judge_trials([way / 36 for way in ways], made).one_in == round(36**10 / as_far)


def test_thousands_of_trials_agree_with_the_binomial():
    as_far = 2 * sum(comb(2000, n) for n in range(901))
    assert judge_trials([0.5] * 2000, 900) == Finding("unusual", round(2**2000 / as_far))
