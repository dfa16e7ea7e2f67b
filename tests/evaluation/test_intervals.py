import random

import pytest

from env_common.evaluation.intervals import mean_score, rate


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (5, 2.776), (6, 2.571), (31, 2.042)])
def test_the_margin_is_students(count, t):
    scores = [0.5] * (count - 1) + [0.55]  # Their standard error is 0.05 / count.
    estimate = mean_score(scores)
    assert estimate["high"] - estimate["mean"] == pytest.approx(t * 0.05 / count, abs=1e-4)


def test_little_evidence_gives_a_wide_interval():
    assert mean_score([0.4]) == {"mean": 0.4, "low": 0, "high": 1}
    assert rate([False] * 10) == {"mean": 0, "low": 0, "high": 0.2775}
    assert rate([True] * 81 + [False] * 182) == {"mean": 0.308, "low": 0.2553, "high": 0.3662}


def test_intervals_hold_the_truth_about_19_times_in_20():
    rng = random.Random(0)
    samples = [[rng.betavariate(3, 2) for _ in range(24)] for _ in range(1000)]
    held = sum(it["low"] <= 0.6 <= it["high"] for it in map(mean_score, samples))
    assert 930 <= held <= 970
