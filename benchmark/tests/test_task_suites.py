import shutil

import pytest
from shared_documents import DOCUMENTS, needs_documents

from unscathed.corpus.manifest import real_documents
from unscathed.tasks import loading
from unscathed.tasks.real_suite import generated_folder
from unscathed.tasks.suites import load_suite
from unscathed.tasks.targets import verify_targets
from unscathed_scoring.errors import UnscathedError


def write_task(path, task_id, tracking="either"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f"id: {task_id}\ndocument: builtin/services-agreement.docx\nrequest: Fix the slip.\n"
        f"tracking: {tracking}\nedits: [replace: {{find: seperate, with: separate}}]\n"
    )


def ids(suite):
    return [task.spec.id for task in suite.tasks]


def test_a_folder_is_a_suite_of_the_task_files_below_it(tmp_path):
    write_task(tmp_path / "mine" / "1.yaml", "c")
    write_task(tmp_path / "mine" / "deep" / "er" / "2.yml", "a")
    write_task(tmp_path / "mine" / "3.YAML", "b")
    for litter in ("._1.yaml", ".github/ci.yml", "notes.txt"):
        write_task(tmp_path / "mine" / litter, "c")
    suite = load_suite(f"{tmp_path}/mine/")
    assert (suite.name, ids(suite)) == ("mine", ["a", "b", "c"])


def test_the_digest_follows_the_tasks_and_not_their_file_names(tmp_path):
    write_task(tmp_path / "1.yaml", "a")
    write_task(tmp_path / "2.yaml", "b")
    digest = load_suite(tmp_path).digest
    (tmp_path / "1.yaml").rename(tmp_path / "3.yaml")
    assert load_suite(tmp_path).digest == digest
    write_task(tmp_path / "2.yaml", "b", "required")
    assert load_suite(tmp_path).digest != digest


def test_a_repeated_id_and_the_faults_of_every_file_are_reported_together(tmp_path):
    write_task(tmp_path / "1.yaml", "fee")
    write_task(tmp_path / "2.yaml", "Fee")
    write_task(tmp_path / "3.yaml", "other", "sometimes")
    with pytest.raises(UnscathedError, match=r"2.yaml:1: .* used by .*1.yaml\n.*3.yaml:4: "):
        load_suite(tmp_path)


def test_an_empty_folder_or_an_unknown_name_is_refused(tmp_path):
    with pytest.raises(UnscathedError, match="no task files"):
        load_suite(tmp_path)
    with pytest.raises(UnscathedError, match="did you mean `quick`"):
        load_suite("quik")


def test_a_name_means_the_shipped_suite_even_beside_a_folder_of_that_name(tmp_path, monkeypatch):
    write_task(tmp_path / "quick" / "1.yaml", "mine")
    monkeypatch.chdir(tmp_path)
    assert ids(load_suite("./quick")) == ["mine"]
    assert "services-fee-under-comment" in ids(load_suite("quick"))


def test_a_document_is_hashed_once_however_many_tasks_use_it(monkeypatch):
    hashed, real_hash = [], loading.file_sha256
    monkeypatch.setattr(loading, "file_sha256", lambda path: hashed.append(path) or real_hash(path))
    tasks = load_suite("builtin").tasks
    assert len(hashed) == len({task.document_path for task in tasks}) < len(tasks)


def test_quick_is_a_part_of_builtin_with_every_operation_in_it():
    quick, builtin = load_suite("quick").tasks, load_suite("builtin").tasks
    assert set(quick) < set(builtin)
    assert {e.op for task in quick for e in task.spec.edits} == {
        e.op for task in builtin for e in task.spec.edits
    }


def test_each_built_in_task_finds_its_targets_and_states_its_new_wording():
    for task in load_suite("builtin").tasks:
        verify_targets(task)
        assert task.path.stem == task.spec.id
        for edit in task.spec.edits:
            assert getattr(edit, "with_", getattr(edit, "text", "")) in task.spec.request


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("UNSCATHED_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("UNSCATHED_MIRROR", raising=False)
    return tmp_path / "cache"


def test_the_real_suite_says_how_to_get_its_documents(empty_cache):
    with pytest.raises(UnscathedError, match=r"66 real documents .* `unscathed corpus fetch`"):
        load_suite("real")


@needs_documents
def test_generated_tasks_are_kept_for_their_seed_and_made_again_if_lost(empty_cache, monkeypatch):
    monkeypatch.setenv("UNSCATHED_MIRROR", str(DOCUMENTS))
    smallest = [min(real_documents(), key=lambda document: document.size)]
    folder = generated_folder(smallest, 1)
    digest = load_suite(folder).digest
    assert load_suite(generated_folder(smallest, 2)).digest != digest
    (folder / "marker").touch()
    assert (generated_folder(smallest, 1) / "marker").exists()
    shutil.move(folder, folder.with_suffix(".draft"))
    assert not (generated_folder(smallest, 1) / "marker").exists()
    assert load_suite(folder).digest == digest


@pytest.mark.sweep
@needs_documents
def test_the_real_suite_has_tasks_on_every_word_document(empty_cache, monkeypatch):
    monkeypatch.setenv("UNSCATHED_MIRROR", str(DOCUMENTS))
    used = {task.document_path.name for task in load_suite("real").tasks}
    assert used == {document.name for document in real_documents() if document.kind == "docx"}
