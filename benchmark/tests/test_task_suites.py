import os
import shutil
from itertools import pairwise

import pytest
from shared_documents import DOCUMENTS, needs_documents
from suite_support import empty_cache  # noqa: F401

from unscathed.corpus.manifest import real_documents
from unscathed.tasks import loading
from unscathed.tasks.cached import cached_folder
from unscathed.tasks.real_suite import generated_folder
from unscathed.tasks.source_digest import source_digest
from unscathed.tasks.suites import TASKS, load_suite
from unscathed.tasks.targets import verify_targets
from unscathed_scoring.errors import UnscathedError

pytestmark = pytest.mark.usefixtures("empty_cache")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", ":1: "),
        ("include: []\nsampel: {}", ":2: sampel"),
        ("include: []\ninclude: []", "twice"),
    ],
)
def test_a_slip_in_a_suites_definition_is_named(tmp_path, monkeypatch, text, cause):
    (tmp_path / "suites").mkdir()
    (tmp_path / "suites" / "mine.yaml").write_text(text)
    monkeypatch.setattr("unscathed.tasks.suites.TASKS", tmp_path)
    with pytest.raises(UnscathedError, match=cause):
        load_suite("mine")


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
    tasks = load_suite("quick").tasks
    assert len(hashed) == len({task.document_path for task in tasks}) < len(tasks)


def test_each_hand_written_task_finds_its_targets_and_states_its_new_wording():
    for task in load_suite(TASKS / "builtin").tasks:
        verify_targets(task)
        assert task.path.stem == task.spec.id
        for edit in task.spec.edits:
            assert getattr(edit, "with_", getattr(edit, "text", "")) in task.spec.request


def test_the_real_suite_says_how_to_get_its_documents():
    with pytest.raises(UnscathedError, match=r"66 real documents .* `unscathed corpus fetch`"):
        load_suite("real")


@needs_documents
def test_generated_tasks_are_kept_for_their_seed_and_made_again_if_lost(monkeypatch):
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


def test_a_new_generation_removes_only_those_that_nobody_has_used_for_a_day():
    def folder(kind, key):
        return cached_folder(kind, key, lambda draft: (draft / "a.yaml").touch())

    made = [folder("real", "stale"), folder("real", "used"), folder("dataset", "other")]
    for each in made:
        os.utime(each, (0, 0))
    folder("real", "used")
    folder("real", "new")
    assert [each.exists() for each in made] == [False, True, True]


def test_a_generation_depends_on_the_code_and_data_that_it_can_reach_and_no_more(tmp_path):
    sources = {
        "maker/__init__.py": "def make():\n    from ours.parts import reader",
        "maker/voices/formal.txt": "",
        "parts/reader.py": "import ours.names",
        "names.py": "",
        "parts/judge.py": "",
    }
    for name, source in sources.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source)
    digests = [source_digest(tmp_path / "maker", {"ours": tmp_path})]
    for name, source in sources.items():
        (tmp_path / name).write_text(f"{source}\nchanged = True")
        digests.append(source_digest(tmp_path / "maker", {"ours": tmp_path}))
    assert [a != b for a, b in pairwise(digests)] == [True, True, True, True, False]


@pytest.mark.parametrize("name", ["decks", "real", "hard"])
def test_a_users_folder_does_not_pass_for_the_shipped_suite_of_its_name(tmp_path, name):
    write_task(tmp_path / name / "1.yaml", "mine")
    assert load_suite(tmp_path / name).name == f"./{name}"


def test_a_copy_of_shipped_tasks_keeps_its_folders_name(tmp_path):
    (tmp_path / "quick").mkdir()
    shutil.copy(TASKS / "builtin" / "services-typo.yaml", tmp_path / "quick")
    assert load_suite(tmp_path / "quick").name == "quick"
