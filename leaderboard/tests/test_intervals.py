import random
from itertools import combinations
from statistics import fmean

import pytest

from unscathed_leaderboard.intervals import (
    clustered,
    difference_of_means,
    difference_of_rates,
    pass_hat,
    rate,
)

TRUTHS = (0.005, 0.03, 0.2, 0.5, 0.97, 0.995)


def sample(chance, truth, correlation, documents, tasks):
    """Each document has a rate of its own, from a beta distribution whose mean is the truth."""
    clusters, weight = [], 1 / correlation - 1
    for _ in range(documents):
        own = chance.betavariate(truth * weight, (1 - truth) * weight)
        size = chance.randint(tasks // 2, tasks * 3 // 2)
        safe = sum([chance.random() < own for _ in range(size)])
        clusters.append((size, safe, safe))
    return clusters


def coverage(samples, truth):
    return fmean(found.low <= truth <= found.high for found in map(rate, samples))


@pytest.mark.parametrize(
    ("documents", "tasks", "correlation"), [(14, 44, 0.2), (66, 5, 0.1), (66, 5, 0.4)]
)
def test_an_interval_covers_the_true_rate_about_95_times_in_100(documents, tasks, correlation):
    chance = random.Random(1)
    found = [
        coverage([sample(chance, truth, correlation, documents, tasks) for _ in range(400)], truth)
        for truth in TRUTHS
    ]
    assert min(found) >= 0.92
    assert 0.94 <= fmean(found) <= 0.98


def test_ignoring_the_documents_would_not_cover_it():
    chance = random.Random(1)
    samples = [sample(chance, 0.5, 0.2, 14, 44) for _ in range(100)]
    apart = [
        [(1, n < safe, n < safe) for size, safe, _ in each for n in range(size)] for each in samples
    ]
    assert coverage(apart, 0.5) < 0.7 < 0.9 < coverage(samples, 0.5)


def test_independent_attempts_get_wilsons_interval():
    # Newcombe's example of 81 in 263 gives 0.2553 to 0.3662. Student's t is a little wider.
    assert rate(clustered((n, n < 81) for n in range(263)))[1:] == pytest.approx(
        (0.2553, 0.3662), abs=1e-3
    )


def test_no_failure_is_no_certainty_and_more_tries_at_one_task_add_little():
    once, often = (rate([(tries, tries, tries)] * 20) for tries in (1, 100))
    assert once.low < often.low < 0.95 and often.high == 1


def test_the_interval_of_a_mean_is_the_paired_t_interval():
    # Student's sleep data, for which R's t.test gives 0.7001 to 2.4599.
    gains = [1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4]
    found = difference_of_means(clustered(("", gain) for gain in gains))
    assert found == pytest.approx((0.7001, 2.4599), abs=1e-3)
    assert difference_of_means(clustered([("", 1)])) is None


@pytest.mark.parametrize(("documents", "tasks_each"), [(1, 6), (1, 30), (8, 5)])
def test_a_difference_of_rates_covers_the_truth_even_if_documents_decide(documents, tasks_each):
    chance, covered = random.Random(1), 0
    for _ in range(300):
        pairs = []
        for document in range(documents):
            loss = chance.choice([0, 0.6]) if documents > 1 else 0.3
            pairs += [(document, -(chance.random() < loss)) for _ in range(tasks_each)]
        _, low, high = difference_of_rates(clustered(pairs))
        covered += low <= -0.3 <= high
    assert covered >= 0.92 * 300


def test_many_tasks_that_agree_give_a_narrow_interval_but_never_none():
    _, low, high = difference_of_rates(clustered([("", 0)] * 100))
    assert -0.04 < low < 0 < high < 0.04


@pytest.mark.parametrize("k", range(1, 5))
def test_pass_hat_k_is_the_share_of_sets_of_k_tries_that_are_all_safe(k):
    tasks = [(1, 1, 1, 1), (1, 1, 1, 0), (1, 1, 1, 0), (0, 1, 0, 0)]
    counted = fmean(all(tries) for task in tasks for tries in combinations(task, k))
    assert pass_hat({(4, 4): 1, (4, 3): 2, (4, 1): 1}, k) == pytest.approx(counted)
    assert pass_hat({(k, k): 1}, k + 1) is None
