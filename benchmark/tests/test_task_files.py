import json
import re
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tiny_docx import docx, p
from tiny_pptx import body, pptx, slide

from unscathed.corpus.documents import builtin_documents
from unscathed.tasks.dumping import dump_task
from unscathed.tasks.loading import load_task
from unscathed.tasks.spec import TaskSpec
from unscathed.tasks.targets import verify_targets
from unscathed.user_files.faults import InvalidFile

AGREEMENT = builtin_documents()["builtin/services-agreement.docx"]
TASK = """\
id: fee
document: builtin/services-agreement.docx
request: Please raise the fee.
tracking: required
edits:
  - replace:
      find: EUR 12,000
      with: EUR 14,000
"""
HEAD = TASK.partition("  - ")[0]


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "task.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_task(path)

    return load


def faults_of(action, *arguments):
    with pytest.raises(InvalidFile) as caught:
        action(*arguments)
    return [(fault.line, fault.cause) for fault in caught.value.faults]


@pytest.mark.parametrize(
    "text", ["no", "1.10", "2026-01-02", "007", "1e3", "12:30", "on", "=", "„Leistung“"]
)
def test_a_scalar_stays_the_text_that_was_typed(load, text):
    assert load(TASK.replace("EUR 14,000", text)).spec.edits[0].with_ == text


@pytest.mark.parametrize(
    "content",
    [
        TASK.replace("\n", "\r\n"),
        TASK.encode("utf-8-sig"),
        TASK.encode("utf-16"),
        f"# a note\n---\n{TASK}---\n",
        TASK + "allowed:\nformat: 1\nimpossible: no\n",
        TASK + "      all: false\n      story: null\n",
        TASK.replace("required", "Required   # Legal has to see it"),
        TASK.replace("builtin/", "builtin\\"),
        TASK.replace("with: ", "with: |\n        "),
        TASK.replace("request: ", "request: >\n  "),
        HEAD + "  - replace: {with: \"EUR 14,000\", find: 'EUR 12,000'}\n",
    ],
)
def test_the_way_a_file_is_saved_or_laid_out_does_not_change_the_task(load, content):
    assert load(content).digest == load(TASK).digest


def test_an_alias_repeats_its_anchor(load):
    task = load(TASK.replace("find: ", "find: &old ") + "      paragraph: *old\n")
    assert task.spec.edits[0].paragraph == "EUR 12,000"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("request:", "reqest:", 3, "unknown key `reqest`; did you mean `request`?"),
        ("with:", "wiht:", 8, "did you mean `with`?"),
        ("replace:", "replase:", 6, "unknown operation `replase`; did you mean `replace`?"),
        ("required", "requierd", 4, "did you mean `required`?"),
        ("required", "yes", 4, "the choices are `either`, `forbidden`, `required`"),
        ("tracking: required\n", "", 1, "`tracking` is missing"),
        ("      with: EUR 14,000\n", "", 6, "`with` is missing"),
        ("edits:", "tracking: either\nedits:", 5, "`tracking` is given twice, first on line 4"),
        ("id: fee", "id: ../fee", 1, "names files"),
        ("agreement.docx", "agrement.docx", 2, "did you mean `builtin/services-agreement.docx`?"),
        ("builtin/services-agreement", "mine", 2, "there is no document `mine.docx`; looked for"),
        ("EUR 14,000", "", 8, "`with` has no value"),
        ("EUR 14,000", "null", 8, "`with` has no value"),
        ("EUR 14,000", "EUR 12,000", 6, "nothing to do"),
        ("EUR 14,000", "Order #14", 8, "`#` cuts this text short"),
        ("EUR 14,000", "“EUR 14,000”", 8, "curly quotes"),
        ("EUR 14,000", "EUR\v14,000", 8, "U+000B"),
        ("builtin/services-agreement.docx", r'"docs\new.docx"', 2, "use single quotes"),
        ("services-agreement.docx", "SERVICES-AGREEMENT.DOCX", 2, "mean `builtin/services-agr"),
        ("EUR 14,000", "[to be agreed]", 8, "must be text"),
        ("EUR 14,000", "!important fee", 8, "`!` needs quotes"),
        ("EUR 14,000", "&Co Ltd", 8, "`&` needs quotes"),
        ("EUR 14,000", "> 14,000", 8, "quote text that starts with a sign"),
        ("EUR 14,000", "- 14,000", 8, "quote text that starts with a sign"),
        ("EUR 14,000", "'tis agreed", 9, "close the quote"),
        ("EUR 14,000", json.dumps("🙂"), 8, "write the character itself"),
        ("EUR 14,000", "*fee", 8, "`*` needs quotes"),
        ("EUR 14,000", r'"bell \a"', 8, "U+0007"),
        ("EUR 14,000", r'"C:\users"', 8, "backslash"),
        ("raise the fee", "note: raise it", 3, "quote text that contains `: `"),
        ("      ", "    ", 6, "its fields indented"),
        ("  - replace", "\t- replace", 6, "tabs"),
        ("id: fee", "id:\xa0fee", 1, "no-break space"),
        ("id: fee", "```yaml\nid: fee", 1, "Markdown fence"),
        ("id: fee", "id: fee\n---\nid: fee", 3, "a second YAML document"),
        ("id: fee", "format: 2\nnovelty: x", 1, "format 2 is newer"),
        (TASK, "", 1, "the file is empty"),
        (TASK, HEAD, 1, "give either `edits` or `impossible: true`"),
        (TASK, HEAD + "  - replace: {find: EUR 12,000, with: x}", 6, "contains a comma"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_gets_one_message_with_its_line_and_cause(load, old, new, line, cause):
    [(found_line, found_cause)] = faults_of(load, TASK.replace(old, new))
    assert cause in found_cause
    assert found_line == line


def test_lines_stay_right_after_text_outside_ascii(load):
    content = TASK.replace("the fee", "la rémunération 🙂").replace("EUR 14,000", "Order #14")
    assert [line for line, _ in faults_of(load, content)] == [8]


def test_a_legacy_encoding_is_refused_rather_than_guessed(load):
    [(line, cause)] = faults_of(load, TASK.replace("EUR 14", "€14").encode("cp1252"))
    assert (line, "UTF-8" in cause) == (8, True)


def test_every_fault_is_reported_at_once_with_the_file(load):
    content = TASK.replace("builtin/", "").replace("required", "sure") + "      all: maybe\n"
    with pytest.raises(InvalidFile) as caught:
        load(content)
    assert re.findall(r"task\.yaml:(\d+): ", str(caught.value)) == ["2", "4", "9"]


@pytest.mark.parametrize(
    "content",
    [
        "#" * 2**21,
        "id: " + "[" * 20 + "]" * 20,
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
    ],
    ids=["size", "depth", "aliases"],
)
def test_a_file_past_a_limit_is_refused(load, content):
    [(_, cause)] = faults_of(load, content)
    assert "past the limit" in cause


def test_a_file_beside_the_task_wins_over_a_built_in_one(load, tmp_path):
    builtin = load(TASK)
    own = tmp_path / "builtin" / AGREEMENT.name
    own.parent.mkdir()
    own.write_bytes(b"another document")
    assert (builtin.document_path, load(TASK).document_path) == (AGREEMENT, own)
    assert load(TASK).digest != builtin.digest


def test_the_digest_follows_meaning_and_not_where_the_document_is(load, tmp_path):
    shutil.copy(AGREEMENT, tmp_path / "copy.docx")
    digest = load(TASK).digest
    assert load(TASK.replace("builtin/services-agreement", "copy")).digest == digest
    for old, new in [("14,", "15,"), ("raise", "lift"), ("required", "either")]:
        assert load(TASK.replace(old, new)).digest != digest


TEXTS = st.text(st.characters(exclude_categories=["Cs", "Cc", "Cn"]), min_size=1) | st.sampled_from(
    ["null", "~", "no", "a #1", "“a”", " a ", "a\n", "a\tb", "\x85", "\u2028", "\ufeffa", "007"]
)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(text=TEXTS)
def test_a_dumped_task_loads_back_the_same(tmp_path_factory, text):
    spec = TaskSpec(
        id="007",
        document="builtin/services-agreement.docx",
        request=f"Write {text}.",
        tracking="either",
        edits=[{"replace": {"find": text, "with": "", "all": True}}, {"accept": {}}],
        allowed=[{"insert_paragraph": {"after": text, "text": text}}],
    )
    path = tmp_path_factory.getbasetemp() / "dumped.yaml"
    path.write_bytes(dump_task(spec).encode())
    assert load_task(path).spec == spec


def test_every_missing_or_ambiguous_target_is_reported_on_its_line(load):
    task = load(
        HEAD
        + "  - replace: {find: EUR 99, with: x}\n"
        + "  - replace: {find: seperate, with: separate}\n"
        + "  - delete_paragraph: {containing: the Supplier}\n"
        + "allowed:\n  - replace: {find: Customer, with: Client}\n"
    )
    missing, ambiguous, allowed = faults = faults_of(verify_targets, task)
    assert [line for line, _ in faults] == [6, 8, 10]
    assert "EUR 99" in missing[1]
    assert "Supplier" in ambiguous[1]
    assert "Customer" in allowed[1]


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("the Supplier’s “fee”", """the Supplier's "fee\""""),
        ("EUR\xa012\u202f000", "EUR 12 000"),
        ("pages 3–5.  Then", "pages 3-5. Then"),
        ("Résumé", "Re\u0301sume\u0301"),
        ("Re\u0301sume\u0301", "Résumé"),
        ("Steering Group", "steering group"),
        ('"A" - B', "“A” – B"),
    ],
)
@pytest.mark.parametrize("build", [lambda t: docx(p(t)), lambda t: pptx(slide("Plan", body(t)))])
def test_a_target_that_only_looks_right_gets_a_hint_that_works(
    load, tmp_path, build, written, typed
):
    (tmp_path / "mine").write_bytes(build(f"See {written} here."))
    task = TASK.replace("builtin/services-agreement.docx", "mine").replace("required", "either")
    [(_, cause)] = faults_of(verify_targets, load(task.replace("EUR 12,000", json.dumps(typed))))
    mended = load(task.replace("EUR 12,000", re.search("did you mean (.*)[?]$", cause)[1]))
    verify_targets(mended)
    assert mended.spec.edits[0].find == written


@pytest.mark.parametrize("id", ["अनुबंध", "สัญญา", "re\u0301sume\u0301", "007", "1.10", "no"])
def test_an_id_may_be_in_any_script(load, id):
    assert load(TASK.replace("id: fee", f"id: {id}")).spec.id == id


def test_a_document_may_be_named_from_the_home_folder(load, monkeypatch):
    monkeypatch.setenv("HOME", str(AGREEMENT.parent))
    assert load(TASK.replace("builtin/", "~/")).document_path == AGREEMENT


def test_a_document_in_the_place_of_a_task_is_called_that(load):
    [(_, cause)] = faults_of(load, AGREEMENT.read_bytes())
    assert "this is a document" in cause


def test_an_unreadable_document_is_reported_on_the_line_that_names_it(load, tmp_path):
    (tmp_path / "notes.docx").write_text("plain text")
    task = load(TASK.replace("builtin/services-agreement", "notes"))
    [(line, cause)] = faults_of(verify_targets, task)
    assert (line, "not a zip" in cause) == (2, True)


def test_cells_stay_text_and_a_switch_is_a_boolean(load):
    row = '  - insert_row: {after: Fee, cells: [no, 1.10, 2026-01-02, "", "12,000"]}\n'
    row, look = load(HEAD + row + "  - format: {find: yes, bold: yes, italic: Off}\n").spec.edits
    assert row.cells == ("no", "1.10", "2026-01-02", "", "12,000")
    assert (look.find, look.bold, look.italic, look.underline) == ("yes", True, False, None)


@pytest.mark.parametrize(
    "edit", ["accept: {author: null, text: fee}", "replace: {find: a, with: b, paragraph: }"]
)
def test_a_condition_may_be_left_out_with_null_or_where_that_widens_nothing(load, edit):
    assert len(load(f"{HEAD}  - {edit}\n").spec.edits) == 1


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ("insert_row: {after: Fee, cells: [EUR 12,000, paid]}", "splits a number"),
        ("insert_row: {after: Fee, cells: [a, null]}", "`cells` has no value"),
        ("add_slide: {after: Plan, body: [“First, hire”]}", "curly quotes"),
        ("set_chart_value: {series: A, category: B, value: 12%}", "a plain number"),
        ("delete_row: {row: Fee, column:Due}", "a space after the `:`"),
        ("accept: {author: }", "`author` has no value"),
        ("reject: {text: null}", "`text` has no value"),
        ("accept: {author: , text: fee}", "`author` has no value"),
        ("reject: {author: Counsel, paragraph: }", "`paragraph` has no value"),
        ("replace: {find: a, with: b, all: yes, story: }", "`story` has no value"),
    ],
)
def test_a_list_or_a_condition_that_would_be_misread_is_refused(load, edit, cause):
    ((line, found),) = faults_of(load, f"{HEAD}  - {edit}\n")
    assert line == 6
    assert cause in found
