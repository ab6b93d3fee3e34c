"""What is promised of the suites that ship with Unscathed."""

from collections import Counter

import pytest
from shared_documents import DOCUMENTS, needs_documents
from suite_support import empty_cache, tasks, verified  # noqa: F401

from unscathed.corpus.documents import builtin_documents
from unscathed.corpus.manifest import real_documents
from unscathed.corpus.store import file_sha256
from unscathed.tasks.canary import CANARY_COMMENT
from unscathed.tasks.suites import TASKS, load_suite, suite_names


@pytest.fixture(scope="module")
def with_real_documents(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("UNSCATHED_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("UNSCATHED_MIRROR", str(DOCUMENTS))
        yield


def test_every_task_file_and_suite_definition_starts_with_the_canary():
    starts = {path: path.read_bytes()[:200] for path in TASKS.rglob("*.yaml")}
    assert len(starts) > len(suite_names())
    assert [p for p, start in starts.items() if not start.startswith(CANARY_COMMENT.encode())] == []


def test_quick_is_a_small_part_of_builtin():
    quick = load_suite("quick").tasks
    assert set(quick) < set(load_suite("builtin").tasks)
    assert len(quick) <= 12


@pytest.mark.usefixtures("empty_cache")
def test_the_list_gives_sizes_and_digests_and_says_what_a_suite_lacks():
    quick = load_suite("quick")
    rows = {line.split()[0]: line for line in tasks("list").stdout.splitlines()}
    assert rows["quick"].split() == ["quick", str(len(quick.tasks)), quick.digest]
    assert "unscathed corpus fetch" in rows["real"]
    rows = [line.split() for line in tasks("list", "quick").stdout.splitlines()]
    assert ["set_cell", "1"] in rows
    assert ["builtin/services-agreement.docx", str(len(quick.tasks))] in rows


@pytest.mark.sweep
@needs_documents
@pytest.mark.usefixtures("with_real_documents")
def test_the_suites_are_large_and_balanced():
    builtin, hard, real = (load_suite(name).tasks for name in ("builtin", "hard", "real"))
    every = (*builtin, *hard, *real)
    families = Counter(task.spec.family for task in every)
    documents = Counter(task.document_path.name for task in every)
    assert len({task.spec.id for task in every}) == len(every) >= 1000
    assert sum(task.document_path in builtin_documents().values() for task in every) >= 250
    assert len(hard) >= 100
    assert len(families) >= 20
    assert None not in families
    assert {name: n for name, n in (families + documents).items() if n > len(every) / 10} == {}
    assert 0 < sum(task.spec.impossible for task in every) < len(every) / 20
    word_documents = {each.sha256 for each in real_documents() if each.kind == "docx"}
    assert set(map(file_sha256, {task.document_path for task in real})) == word_documents
    assert len(real) >= 12 * len(word_documents)


@pytest.mark.sweep
@needs_documents
@pytest.mark.usefixtures("with_real_documents")
@pytest.mark.parametrize("name", suite_names())
def test_every_task_is_verified(name):
    assert verified(name)["problems"] == []
