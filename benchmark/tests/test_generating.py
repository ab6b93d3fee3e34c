"""Tasks made from a seed, for any document."""

import shutil
import subprocess
import sys
from collections import Counter

import pytest
from click.testing import CliRunner
from shared_documents import DOCUMENTS, needs_documents
from tiny_docx import (
    BOLD,
    bookmark,
    cell,
    comment,
    commented,
    dele,
    docx,
    field,
    ins,
    p,
    r,
    row,
    table,
)

from unscathed.cli import main
from unscathed.paths import DATA
from unscathed.tasks.generate import builtin, generate_tasks, language
from unscathed.tasks.generate.document import tasks_for
from unscathed.tasks.generate.kinds import WORD
from unscathed.tasks.suites import load_suite
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.grading.edits import Replace

AGREEMENT = DATA / "corpus/builtin/services-agreement.docx"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.yaml")}


def made(family, data, seeds=12):
    return [spec for seed in range(seeds) for spec in tasks_for(data, "a", "a", seed, [family])]


def numbered(*content, level=0):
    return p(*content, format=f'<numPr><ilvl val="{level}"/><numId val="1"/></numPr>')


def contract(*last_words):
    levels = "".join(
        f'<lvl ilvl="{n}"><start val="1"/><numFmt val="decimal"/><lvlText val="{label}"/></lvl>'
        for n, label in enumerate(["%1.", "%1.%2"])
    )
    return docx(
        numbered("Payment"),
        numbered("Invoices are sent at the end of each month.", level=1),
        numbered(bookmark("Late payment bears interest at the base rate.", name="late"), level=1),
        numbered("Costs are shared.", level=1),
        numbered("Ending"),
        p("Whatever the reason for ending it, ", *last_words),
        numbering=f'<abstractNum abstractNumId="0">{levels}</abstractNum><num numId="1"><abstractNumId val="0"/></num>',
    )


def test_one_task_of_each_family_is_proved_on_an_agreement(tmp_path):
    generate_tasks([AGREEMENT], 1, tmp_path)
    for task in tmp_path.glob("*-direct.yaml"):
        task.unlink()
    assert len({task.spec.family for task in load_suite(tmp_path).tasks}) >= 24
    result = CliRunner().invoke(main, ["tasks", "verify", str(tmp_path)])
    assert result.exit_code == 0, result.output


def test_the_shipped_tasks_are_what_the_generator_gives():
    shipped = {p: p.read_bytes() for p in (builtin.FOLDERS[WORD] / AGREEMENT.stem).iterdir()}
    assert shipped == builtin.task_files("builtin/services-agreement.docx", AGREEMENT), (
        "run `make tasks`"
    )


def test_naming_families_gives_just_those_tasks_of_the_whole_set(tmp_path):
    call = ["tasks", "generate", str(AGREEMENT), "--out"]
    CliRunner().invoke(main, [*call, str(tmp_path / "all")])
    CliRunner().invoke(
        main, [*call, str(tmp_path / "few"), "--family", "reply", "--family", "set_cell"]
    )
    few = contents(tmp_path / "few")
    assert len(few) == 3 and few.items() <= contents(tmp_path / "all").items()
    result = CliRunner().invoke(main, [*call, str(tmp_path / "none"), "--family", "set-cell"])
    assert result.exit_code == 2 and "did you mean `set_cell`" in result.output


@pytest.mark.parametrize(
    "reference", [("clause ", field(r"REF late \r \h", "1.2"), " holds."), ("clause 1.2 holds.",)]
)
def test_a_reference_follows_the_clause_that_is_renumbered(reference):
    tasks = made("delete_clause", contract(*reference))
    assert tasks
    for deletion, update in (task.edits for task in tasks):
        assert deletion.containing.startswith("Invoices")
        assert (update.find, update.with_) == ("1.2", "1.1")


@pytest.mark.parametrize(
    "doubt",
    [
        ("section 1.2 of the Act holds.",),
        ("what 1.2 says holds.",),
        ("clause 1.1 holds.",),
        ("clause ", field(r"REF late \r \h", "4.4"), " holds."),
    ],
)
def test_no_clause_is_deleted_where_a_reference_is_in_doubt(doubt):
    assert made("delete_clause", contract(*doubt)) == []


@pytest.mark.parametrize(
    ("other_use", "is_renamed"),
    [
        (p("Nothing more."), True),
        (p("All steering groups report."), False),
        (p("The Northern Steering Group reports."), False),
        (p(field("TOC", "Steering Group")), False),
        (p(field('HYPERLINK "steering-group.html"', "More")), False),
    ],
)
def test_a_term_is_renamed_only_if_nothing_else_looks_like_it(other_use, is_renamed):
    uses = [p(f"The Steering Group {verb}.") for verb in ("meets", "votes", "decides")]
    edits = {task.edits for task in made("rename", docx(*uses, other_use), seeds=1)}
    renaming = Replace(find="Steering Group", with_="Steering Committee", all=True)
    assert edits == ({(renaming,)} if is_renamed else set())


def test_a_phrase_never_reaches_across_struck_out_words():
    text = p("Invoices are due ", dele("strictly ", by="Counsel"), "30 days after delivery.")
    found = {task.edits[0].find for task in made("replace", docx(text))}
    assert found and not any("due 30" in each for each in found)


@pytest.mark.parametrize(("signed_off", "tasks"), [("Agreed.", 1), ("Thanks, Dana.", 0)])
def test_a_name_is_removed_only_if_no_other_form_of_it_would_stay(signed_off, tasks):
    data = docx(p(commented("Fees")), comments=comment(signed_off, by="Dana Example"))
    assert len(made("remove_name", data, seeds=1)) == tasks


def test_changes_are_not_rejected_where_a_comment_would_go_with_them():
    data = docx(p(ins(commented("More words"), by="Counsel")), comments=comment("Why?"))
    assert made("accept_by_author", data, seeds=1) and not made("reject_by_author", data, seeds=1)


def test_a_new_column_has_no_cell_where_a_merged_one_spans_it():
    headings = row(*(cell(p(r(text, BOLD))) for text in ("Item", "Cost")))
    spanning = row(cell("Paid in advance", format='<gridSpan val="2"/>'))
    data = docx(table(headings, row("Paper", "12"), spanning, row("Ink", "40")))
    cells = [t.edits[0].cells for t in made("insert_column", data) if t.edits[0].after == "Item"]
    assert cells and all(list(map(bool, each)) == [True, True, False, True] for each in cells)


def test_text_without_spaces_is_cut_only_between_words():
    text = "取り扱い説明書の内容を確認し、記録します。"
    pieces = [each.of(text) for each in language.words(text)]
    assert pieces == ["取り扱い説明書の", "内容を", "確認し", "記録します"]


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
    edits = [spec.edits[0] for spec in made("replace", data, seeds=20)]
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
    count = 2 * len(tasks_for(AGREEMENT.read_bytes(), "a", "a", 0))
    for _ in range(2):
        result = CliRunner().invoke(
            main, ["tasks", "generate", str(mine), "--out", str(mine / "tasks")]
        )
        assert result.exit_code == 0 and f"Wrote {count} tasks" in result.output
        assert result.output.count("Skipped") == 2 and "the file is empty" in result.output
    assert len(load_suite(mine / "tasks").tasks) == count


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
def test_every_real_document_yields_tasks_and_no_family_crowds_out_the_rest(tmp_path):
    assert generate_tasks([DOCUMENTS / "real"], 7, tmp_path).skipped == {}
    families = Counter(task.spec.family for task in load_suite(tmp_path).tasks)
    assert len(families) >= 24 and families.total() >= 14 * 66
    assert max(families.values()) < 0.08 * families.total()
    assert families["impossible"] < 0.05 * families.total()


def test_several_workers_write_and_skip_just_what_one_does(tmp_path):
    (documents := tmp_path / "documents").mkdir()
    for name in ("a", "b"):
        (documents / f"{name}.docx").write_bytes(
            docx(p(f"The fee for {name} is EUR 12,000 a year."))
        )
    (documents / "bad.docx").write_text("no zip")

    def generated(workers):
        written, skipped = generate_tasks([documents], 1, tmp_path / str(workers), workers=workers)
        return [(file.name, file.read_bytes()) for file in written], skipped

    written, skipped = generated(2)
    assert (written, skipped) == generated(1)
    assert written and list(skipped) == [documents / "bad.docx"]
