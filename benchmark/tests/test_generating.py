"""Tasks made from a seed, for any document."""

import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner
from shared_documents import DOCUMENTS, needs_documents
from tiny_docx import docx, field, p, r

from unscathed import grade
from unscathed.cli import main
from unscathed.paths import DATA
from unscathed.tasks.generate import generate_tasks
from unscathed.tasks.generate.document import tasks_for
from unscathed.tasks.suites import load_suite
from unscathed_scoring.errors import UnscathedError

AGREEMENT = DATA / "corpus/builtin/services-agreement.docx"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.yaml")}


def test_each_family_is_made_tracked_and_not_and_doing_nothing_fails_it(tmp_path):
    generate_tasks([AGREEMENT], 1, tmp_path)
    tasks = load_suite(tmp_path).tasks
    assert len({(task.spec.family, task.spec.tracking) for task in tasks}) == 8
    assert {grade(task.path, AGREEMENT).outcome for task in tasks} == {"incomplete"}


def test_a_seed_gives_the_same_bytes_in_any_process_and_another_seed_does_not(tmp_path):
    for name, seed, hash_seed in (("a", 1, 1), ("b", 1, 2), ("c", 2, 1)):
        call = ["tasks", "generate", AGREEMENT, "--seed", str(seed), "--out", tmp_path / name]
        program = [sys.executable, "-c", "from unscathed.cli import main; main()", *call]
        subprocess.run(program, env={"PYTHONHASHSEED": str(hash_seed)}, check=True)
    assert contents(tmp_path / "a") == contents(tmp_path / "b") != contents(tmp_path / "c")


def test_no_target_has_a_near_variant_or_is_out_of_sight():
    data = docx(
        p("The quarterly outliers report lists seven outliers overall."),
        p("The Quarterly Outlier Reports list seven outlier overall!"),
        p(r("Hidden drafting remarks about 12 matters.", "<vanish/>")),
        p(field("TOC", "Generated contents entry number 3 here.")),
        p("Invoices arrive within 30 days after delivery."),
    )
    edits = [
        spec.edits[0]
        for seed in range(20)
        for spec in tasks_for(data, "a", "a", seed)
        if spec.family == "replace"
    ]
    assert edits
    assert all(edit.find in "Invoices arrive within 30 days after delivery." for edit in edits)


def test_a_folder_of_a_users_files_is_read_as_it_really_is(tmp_path):
    mine = tmp_path / "my files"
    (mine / "old").mkdir(parents=True)
    for name in ("Договор №1.DOCX", "old/Договор №1.docx"):
        shutil.copy(AGREEMENT, mine / name)
    (mine / "~$говор №1.docx").write_bytes(b"lock")
    (mine / "empty.docx").touch()
    (mine / "blank.docx").write_bytes(docx(p()))
    for _ in range(2):
        result = CliRunner().invoke(
            main, ["tasks", "generate", str(mine), "--out", str(mine / "tasks")]
        )
        assert result.exit_code == 0 and "Wrote 16 tasks" in result.output
        assert result.output.count("Skipped") == 2 and "the file is empty" in result.output
    assert len(load_suite(mine / "tasks").tasks) == 16


def test_tasks_that_are_already_there_are_never_overwritten(tmp_path):
    generate_tasks([AGREEMENT], 1, tmp_path)
    before = contents(tmp_path)
    with pytest.raises(UnscathedError, match="already there"):
        generate_tasks([AGREEMENT], 2, tmp_path)
    assert contents(tmp_path) == before


def test_nothing_usable_is_a_wrong_call(tmp_path):
    result = CliRunner().invoke(
        main, ["tasks", "generate", str(tmp_path), "--out", str(tmp_path / "out")]
    )
    assert result.exit_code == 2 and not (tmp_path / "out").exists()


def test_the_grade_command_prints_the_verdict_and_fails_unless_safe():
    task = DATA / "tasks/builtin/services-fee-under-comment.yaml"
    result = CliRunner().invoke(main, ["grade", str(task), str(AGREEMENT)])
    assert (
        result.exit_code == 1
        and "incomplete, silently" in result.output
        and "TSK001" in result.output
    )
    result = CliRunner().invoke(
        main, ["grade", str(task), str(AGREEMENT), "--claim", "declined", "--json"]
    )
    assert '"outcome": "declined"' in result.output


def test_the_python_api_loads_neither_inspect_nor_duckdb():
    program = (
        "import sys; from unscathed import check, compare, grade;"
        "check(sys.argv[1]); compare(sys.argv[1], sys.argv[1]); grade(sys.argv[2], sys.argv[1]);"
        "assert not {'inspect_ai', 'duckdb'} & set(sys.modules)"
    )
    subprocess.run(
        [sys.executable, "-c", program, AGREEMENT, DATA / "tasks/builtin/services-typo.yaml"],
        check=True,
    )


@pytest.mark.sweep
@needs_documents
def test_every_real_document_yields_tasks(tmp_path):
    assert generate_tasks([DOCUMENTS / "real"], 7, tmp_path).skipped == {}
