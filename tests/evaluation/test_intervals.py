import random

import pytest

from env_common.evaluation.intervals import Measure, mean_score, rate


def unrelated(values):
    return [Measure(value, at) for at, value in enumerate(values)]


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (5, 2.776), (6, 2.571), (31, 2.042)])
def test_the_margin_is_students(count, t):
    scores = [0.5] * (count - 1) + [0.55]  # Their standard error is 0.05 / count.
    estimate = mean_score(unrelated(scores))
    assert estimate["high"] - estimate["mean"] == pytest.approx(t * 0.05 / count, abs=1e-4)
    assert mean_score([Measure(it, "one domain") for it in scores]) == estimate


def test_little_evidence_gives_a_wide_interval():
    assert mean_score(unrelated([0.4])) == {"mean": 0.4, "low": 0, "high": 1}
    assert rate(unrelated([False] * 10)) == {"mean": 0, "low": 0, "high": 0.2775}
    wilson = {"mean": 0.308, "low": 0.2553, "high": 0.3662}
    assert rate(unrelated([True] * 81 + [False] * 182)) == wilson


def test_intervals_hold_the_truth_about_19_times_in_20():
    rng = random.Random(0)
    samples = [unrelated(rng.betavariate(3, 2) for _ in range(24)) for _ in range(400)]
    assert 370 <= sum(it["low"] <= 0.6 <= it["high"] for it in map(mean_score, samples)) <= 390


@pytest.mark.parametrize("estimate", [mean_score, rate])
def test_and_so_they_do_where_domains_differ(estimate):
    rng = random.Random(0)
    held = blindly = 0
    for _ in range(200):
        skills = [rng.betavariate(3, 2) for _ in range(6)]
        measures = [
            Measure(rng.random() < skill, domain)
            for domain, skill in enumerate(skills)
            for _ in range(20 + 5 * domain)
        ]
        wide, narrow = estimate(measures), estimate(unrelated(it.value for it in measures))
        held += wide["low"] <= 0.6 <= wide["high"]
        blindly += narrow["low"] <= 0.6 <= narrow["high"]
    assert blindly < 140 and 182 <= held <= 198
