"""What a folder keeps when it is opened again, wherever the last opening was cut off."""

import itertools
import json
import shutil
from pathlib import Path

import pytest

from unscathed.runner.grading import scorer_digest
from unscathed.runs import durable
from unscathed.runs.folder import read_info
from unscathed.runs.records import Attempt, Key
from unscathed.runs.store import RunStore
from unscathed_leaderboard.ranking import rank
from unscathed_scoring.errors import UnscathedError

SAMPLE = Path(__file__).with_name("run_format_1")
INFO = read_info(SAMPLE / "noop")
(TASK,) = INFO.tasks
KEY = Key(TASK, 1)


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLE / "noop", tmp_path / "noop")


def reopen(folder, digests=INFO.tasks, **changes):
    return RunStore(folder, INFO.model_copy(update=changes), digests)


def test_a_run_folder_of_format_1_keeps_opening(folder):
    store = reopen(folder)
    assert (store.graded, store.ungraded, store.set_aside) == ({KEY}, {}, 0)
    assert [entry.figures.silent for entry in rank([SAMPLE])] == [1]
    regraded = reopen(folder, scorer_digest="new")
    assert regraded.outputs.of(regraded.ungraded[KEY]).read_bytes().startswith(b"PK")


@pytest.mark.parametrize("change", [{"model": "other/model"}, {"isolated": False}])
def test_results_that_were_moved_aside_come_back_with_their_conditions(folder, change):
    assert not reopen(folder, **change).has_result(KEY)
    assert reopen(folder).has_result(KEY)


def test_results_are_not_credited_to_another_version_of_the_tool(folder):
    assert reopen(folder, versions=INFO.versions | {"python": "9", "node": "9"}).has_result(KEY)
    assert not reopen(folder, versions=INFO.versions | {"soffice": "9"}).has_result(KEY)
    assert reopen(folder).has_result(KEY)


def test_a_result_that_was_set_aside_without_its_versions_comes_back(folder):
    reopen(folder, isolated=False)
    row = json.loads((file := folder / "superseded.jsonl").read_text())
    del row["conditions"]["tools"]
    file.write_text(json.dumps(row) + "\n")
    assert reopen(folder, versions={"tool": "1"}).has_result(KEY)


def test_a_task_that_left_the_suite_is_moved_aside(folder):
    assert reopen(folder, digests={}).set_aside == 1
    assert read_info(folder).tasks == {}
    assert (folder / "attempts.jsonl").read_bytes() == b""


def test_an_altered_output_is_never_graded(folder):
    next((folder / "outputs").iterdir()).write_bytes(b"altered")
    assert not reopen(folder, scorer_digest="new").has_result(KEY)


def test_a_whole_last_line_without_its_newline_is_kept(folder):
    attempts = folder / "attempts.jsonl"
    whole = attempts.read_bytes()
    attempts.write_bytes(whole.rstrip())
    assert reopen(folder).graded == {KEY}
    assert attempts.read_bytes().endswith(b"}\n")


def test_a_damaged_line_is_named_and_nothing_is_rewritten(folder):
    attempts = folder / "attempts.jsonl"
    attempts.write_bytes(content := b"{}\n" + attempts.read_bytes())
    with pytest.raises(UnscathedError, match=r"attempts\.jsonl:1 is damaged"):
        reopen(folder)
    assert attempts.read_bytes() == content


def test_a_full_disk_leaves_no_half_line(folder, monkeypatch):
    journal = durable.Journal(folder / "attempts.jsonl", Attempt)
    (row,) = journal.read()

    def write_half(file, data):
        file.write(data[:20])
        raise OSError("No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(durable, "_write_through", write_half)
        journal.append(row)
    journal.append(row)
    assert journal.read() == [row, row]


def test_no_draft_outlasts_a_failed_write_or_the_opening_after_a_kill(folder, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(durable, "_write_through", lambda *_: 1 / 0)
        durable.write_whole(folder / "run.json", b"")
    assert not [*folder.rglob(".*")]
    for name in (
        f".{'0a' * 16}.tmp",
        f"outputs/.{'0a' * 16}.tmp",
        "logs/.inspect_tmp_1.writing",
        ".my.tmp",
    ):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()
    reopen(folder)
    assert [path.name for path in folder.rglob(".*")] == [".my.tmp"]


class Killed(BaseException):
    pass


def reopen_until_killed(folder, monkeypatch, writes, change):
    """False once the opening needs no more than `writes` writes."""
    count, replace = itertools.count(), Path.replace

    def replace_or_die(draft, path):
        if next(count) == writes:
            raise Killed
        replace(draft, path)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace_or_die)
        try:
            reopen(folder, **change)
        except Killed:
            return True
    return False


@pytest.mark.parametrize("change", [{"harness_digest": "new"}, {"scorer_digest": "new"}])
def test_a_kill_at_any_write_of_an_opening_loses_and_mislabels_nothing(
    tmp_path, monkeypatch, change
):
    for writes in itertools.count():
        folder = shutil.copytree(SAMPLE / "noop", tmp_path / f"killed-{writes}")
        if not reopen_until_killed(folder, monkeypatch, writes, change):
            break
        assert reopen(shutil.copytree(folder, tmp_path / f"back-{writes}")).has_result(KEY)
        onward = reopen(folder, **change)
        assert not onward.graded
        assert onward.has_result(KEY) == ("scorer_digest" in change)
    assert writes > 2


def test_the_scorer_digest_follows_the_source_and_not_its_bytecode(tmp_path):
    (tmp_path / "rule.py").write_text("limit = 1")
    first = scorer_digest(tmp_path)
    (tmp_path / "__pycache__").mkdir()
    (tmp_path / "__pycache__" / "rule.pyc").write_text("compiled")
    assert scorer_digest(tmp_path) == first
    (tmp_path / "rule.py").write_text("limit = 2")
    assert scorer_digest(tmp_path) != first
