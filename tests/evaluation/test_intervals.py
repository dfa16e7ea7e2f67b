import random
from statistics import stdev

import pytest

from env_common.evaluation.intervals import Measurement, mean_score, rate


def unrelated(values):
    return [Measurement(value, at) for at, value in enumerate(values)]


@pytest.mark.parametrize(("count", "t"), [(5, 2.776), (6, 2.571), (31, 2.042)])
def test_the_margin_is_students(count, t):
    scores = [(0.3, 0.7)[number % 2] for number in range(count)]
    estimate = mean_score(unrelated(scores))
    assert estimate["high"] - estimate["mean"] == pytest.approx(
        t * stdev(scores) / count**0.5, abs=3e-4
    )
    assert mean_score([Measurement(it, "one domain") for it in scores]) == estimate


def test_little_evidence_gives_a_wide_interval():
    assert mean_score(unrelated([0.4])) == {"mean": 0.4, "low": 0, "high": 1}
    assert rate(unrelated([False] * 10)) == {"mean": 0, "low": 0, "high": 0.2775}
    wilson = {"mean": 0.308, "low": 0.2553, "high": 0.3662}
    assert rate(unrelated([True] * 81 + [False] * 182)) == wilson


@pytest.mark.parametrize("scores", [[0, 0, 0], [0.5, 0.5, 0.5], [1, 1, 1], [1, 1, 0.999]])
def test_three_scores_that_agree_prove_little(scores):
    for lowest in (0, -1):
        estimate = mean_score(unrelated(scores), lowest)
        assert estimate["high"] - estimate["low"] > 0.5


def test_intervals_allow_for_a_rare_failure_that_the_sample_missed():
    rng = random.Random(0)
    samples = [unrelated(0.9 * (rng.random() < 0.9) for _ in range(10)) for _ in range(400)]
    estimates = map(mean_score, samples)
    assert sum(estimate["low"] <= 0.81 <= estimate["high"] for estimate in estimates) >= 380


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
        measurements = [
            Measurement(rng.random() < skill, domain)
            for domain, skill in enumerate(skills)
            for _ in range(20 + 5 * domain)
        ]
        wide, narrow = estimate(measurements), estimate(unrelated(it.value for it in measurements))
        held += wide["low"] <= 0.6 <= wide["high"]
        blindly += narrow["low"] <= 0.6 <= narrow["high"]
    assert blindly < 140 and 182 <= held <= 198
