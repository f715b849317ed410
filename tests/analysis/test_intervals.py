from math import inf, sqrt
from random import Random

import pandas as pd
import pytest
from msgspec.structs import astuple
from pytest import approx

from boardgames import InputError
from boardgames.analysis.statistics.intervals import mean, share
from boardgames.analysis.statistics.summaries import difference, estimate, summarize

UNMET = 4.303**2 / (3 + 4.303**2)  # Wilson's upper limit for 0 of 3.


@pytest.mark.parametrize(
    ("n", "t"), [(2, 12.706), (4, 3.182), (6, 2.571), (10, 2.262), (30, 2.045)]
)
def test_the_mean_uses_the_printed_t_table(n, t):
    # Half are -1 and half 1, so the variance is n / (n - 1).
    found = mean([-1, 1] * (n // 2))
    assert (found.value, found.n) == (0, n)
    assert found.high == -found.low == approx(t / sqrt(n - 1), rel=1e-3)


def test_copies_within_a_group_add_no_certainty():
    values = [3, 5, 4, 9, 1]
    copied, alone = mean(values * 3, list(range(5)) * 3), mean(values)
    assert (copied.low, copied.high, copied.n) == approx((alone.low, alone.high, 5))


def test_one_sample_says_nothing():
    assert (mean([4]).low, mean([4]).high) == (-inf, inf)
    assert (share([1]).low, share([1]).high) == (0, 1)


def test_a_clean_sweep_is_no_certainty():
    found = share([1] * 10)
    assert (found.low, found.high) == approx((10 / (10 + 2.262**2), 1), rel=1e-3)


def test_nineteen_intervals_in_twenty_hold_the_truth_when_deals_matter():
    rng, deals = Random(1), [deal for deal in range(40) for _ in range(3)]
    grouped = naive = 0
    for _ in range(1000):
        luck = [rng.choice([0.05, 0.95]) for _ in range(40)]
        wins = [rng.random() < luck[deal] for deal in deals]
        grouped += not share(wins, deals).excludes(0.5)
        naive += not share(wins).excludes(0.5)
    assert 930 <= grouped <= 980
    assert naive < 850


ROWS = pd.DataFrame(
    {
        "game": [0, 0, 1, 1, 2, 2],
        "deal": [0, 0, 1, 1, 2, 2],
        "bot": ["a", "b"] * 3,
        "score": [12, 10, 52, 50, 32, 30],
        "win": [1.0, 0.0] * 3,
    }
)


def test_pairing_cancels_the_luck_of_the_deal():
    a, b = ROWS[ROWS.bot == "a"], ROWS[ROWS.bot == "b"]
    assert not estimate(a, "score").excludes(estimate(b, "score").value)
    gap = difference(a, b, "score")
    assert (gap.low, gap.value, gap.high) == approx((2 - UNMET, 2, 2 + UNMET))


def test_a_few_deals_that_end_alike_prove_little():
    found = share([1, 1, 0] * 3, [0, 0, 0, 1, 1, 1, 2, 2, 2])
    assert (found.low, found.high) == approx((2 / 3 * (1 - UNMET), 2 / 3 + UNMET / 3))
    lead = difference(ROWS[ROWS.bot == "a"], ROWS[ROWS.bot == "b"])  # The rest might all be -1.
    assert (lead.low, lead.high) == approx((1 - 2 * UNMET, 1))
    assert astuple(mean([1, -1], bounds=(-1, 1))) == (0, -1, 1, 2)
    assert mean([0.1] * 3).high == approx(0.1 + UNMET)
    assert mean([0.1] * 4000).high == approx(0.1 + 1.96**2 / 4000, rel=1e-4)


@pytest.mark.parametrize("deals", [2, 3, 5, 10])
def test_intervals_hold_the_truth_when_most_deals_end_alike(deals):
    rng, truth = Random(deals), 0.8 * 2 / 3
    runs = ([2 / 3 * (rng.random() < 0.8) for _ in range(deals)] for _ in range(400))
    assert sum(share(wins).excludes(truth) for wins in runs) <= 400 / 20


def test_a_summary_has_a_row_for_each_bot():
    summary = summarize(ROWS).set_index("bot")
    assert summary.loc["a", ["games", "deals", "win", "score"]].tolist() == [3, 3, 1, 32]
    assert summary.loc["b", "score_high"] == approx(30 + 4.303 * 20 / sqrt(3))


def test_runs_with_different_seeds_are_not_paired():
    with pytest.raises(InputError, match="share no deal"):
        difference(ROWS.assign(seed=1), ROWS.assign(seed=2))


def test_a_mistyped_column_is_named():
    with pytest.raises(InputError, match="Did you mean 'score'"):
        summarize(ROWS, of="scores")
