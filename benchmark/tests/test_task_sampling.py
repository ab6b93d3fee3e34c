import random
from collections import Counter
from types import SimpleNamespace

import pytest
from shared_documents import DOCUMENTS, needs_documents

from unscathed.tasks.sampling import balanced_sample
from unscathed.tasks.suites import load_suite


def lopsided_tasks():
    chance = random.Random(1)
    pairs = ((chance.randrange(10), int(chance.expovariate(0.4)) % 8) for _ in range(600))
    specs = (SimpleNamespace(id=n, document=d, family=f) for n, (d, f) in enumerate(pairs))
    return [SimpleNamespace(spec=spec) for spec in specs]


def counts(tasks, key):
    return sorted(Counter(getattr(task.spec, key) for task in tasks).values())


def test_a_sample_is_even_and_depends_on_the_seed_but_not_on_the_order():
    tasks = lopsided_tasks()
    sample = balanced_sample(tasks, 40, seed=1)
    assert counts(sample, "document") == [4] * 10
    assert set(counts(sample, "family")) <= {4, 5, 6}
    assert sample == balanced_sample(tasks[::-1], 40, seed=1) != balanced_sample(tasks, 40, seed=2)


@pytest.mark.sweep
@needs_documents
def test_the_real_sample_is_as_the_docs_state(monkeypatch):
    monkeypatch.setenv("UNSCATHED_MIRROR", str(DOCUMENTS))
    real, sample = load_suite("real").tasks, load_suite("real-sample").tasks
    assert set(sample) < set(real)
    assert counts(sample, "document") == [5] * 66
    assert len(counts(sample, "family")) == len(counts(real, "family"))
    assert set(counts(sample, "family")[1:]) <= {8, 9, 10}
