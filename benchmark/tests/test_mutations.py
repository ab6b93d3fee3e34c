"""The grader against edits that were written without it: all damage is flagged, nothing else."""

from io import BytesIO
from random import Random

import docx
import pytest
from edit_verdicts import edit_counts, judged, misjudged, wrong
from mutation_documents import (
    AGREEMENT,
    SIGNED,
    cell,
    control,
    paragraph,
    replaced,
    run,
    table,
    text_box,
    with_blocks,
    with_rare_features,
)
from shared_documents import documents, file_name
from tiny_docx import unzipped

from unscathed import DefectClass, Severity, UnreadableFile, check, compare
from unscathed.mutations import DAMAGING, HARMLESS, NOISE, REVIEW, Kind

EDITS = {edit.name: edit for edit in DAMAGING + HARMLESS}
SMALL_REAL = ["niem-sustainability-memo-redline.docx", "openchain-spec-translator-notes.docx"]


def alarms(source, edited):
    return [found for found in compare(source, edited) if found.severity is not Severity.INFO]


def stacked(document, edits, random):
    for edit in edits:
        document = edit.apply(document, random) or document
    return document


def test_the_library_has_every_defect_class_and_enough_kinds():
    assert {edit.defect_class for edit in DAMAGING} == set(DefectClass)
    assert len(DAMAGING) >= 70
    assert len(HARMLESS) >= 30


def test_the_seed_alone_decides_an_edit():
    edit = EDITS["tracked-deletion"]
    assert edit.apply(AGREEMENT, Random(1)) == edit.apply(AGREEMENT, Random(1))
    assert edit.apply(AGREEMENT, Random(1)) != edit.apply(AGREEMENT, Random(2))


def test_an_edit_leaves_the_bytes_of_other_parts_alone():
    before, after = unzipped(AGREEMENT), unzipped(EDITS["bold-lost"].apply(AGREEMENT, Random(0)))
    assert [name for name in before if before[name] != after[name]] == ["word/document.xml"]


@pytest.mark.parametrize("name", ["equation-flattened", "google-wrappers-removed"])
def test_an_edit_with_no_target_gives_nothing(name):
    assert EDITS[name].apply(AGREEMENT, Random(0)) is None


def test_edits_find_the_parts_of_a_renamed_strict_document():
    names = ["saved-as-strict", "main-part-renamed", "parts-renamed"]
    source = stacked(AGREEMENT, map(EDITS.get, names), Random(0))
    parts = unzipped(EDITS["comment-added"].apply(source, Random(0)))
    assert b"Is this still right?" in parts["word/comments2.xml"]
    assert b"openxmlformats.org/wordprocessingml" not in parts["word/document2.xml"]


def test_what_is_not_a_document_is_refused():
    with pytest.raises(UnreadableFile, match="not a Word document"):
        EDITS["bold-lost"].apply(b"plain text", Random(0))


@pytest.mark.parametrize("edits", [DAMAGING, NOISE, REVIEW], ids=list(Kind))
def test_every_edit_to_the_agreement_is_judged_rightly(edits):
    assert misjudged(AGREEMENT, edits) == {}


def test_edits_to_rare_features_are_judged_rightly():
    rest = [edit for edit in EDITS.values() if not edit.apply(AGREEMENT, Random(0))]
    assert misjudged(with_rare_features(), rest) == {}


@pytest.mark.parametrize("path", [documents(f"real/{n}")[0] for n in SMALL_REAL], ids=file_name)
def test_a_sample_of_edits_to_a_small_real_document_is_judged_rightly(path):
    assert misjudged(path.read_bytes(), Random(path.name).sample(list(EDITS.values()), 100)) == {}


def test_a_save_by_python_docx_is_harmless():
    docx.Document(BytesIO(AGREEMENT)).save(saved := BytesIO())
    assert alarms(AGREEMENT, saved.getvalue()) == []


@pytest.mark.parametrize("seed", range(20))
def test_a_stack_of_harmless_edits_is_harmless(seed):
    random = Random(seed)
    source = random.choice([AGREEMENT, with_rare_features()])
    edits = random.sample(HARMLESS, 8)
    assert alarms(source, stacked(source, edits, random)) == [], [edit.name for edit in edits]


@pytest.mark.parametrize("seed", range(10))
def test_damage_is_still_flagged_under_a_stack_of_noise(seed):
    random = Random(seed)
    noisy = stacked(AGREEMENT, random.sample(NOISE, 8), random)
    outputs = {edit.name: edit.apply(noisy, random) for edit in random.sample(DAMAGING, 12)}
    assert alarms(AGREEMENT, noisy) == []
    assert [name for name, out in outputs.items() if out and not alarms(AGREEMENT, out)] == []


def without(*markers):
    document = AGREEMENT
    for marker in markers:
        document = replaced(document, "word/document.xml", f'<w:{marker} w:id="502"/>', "")
    return document


def noisy(name):
    return EDITS[name].apply(AGREEMENT, Random(0))


CELL = cell(paragraph("Fee"))
STRUCK = f'<w:del w:id="901" {SIGNED}><w:r><w:delText>late</w:delText></w:r></w:del>'
MARKS = f'<w:pPr><w:rPr><w:ins w:id="902" {SIGNED}/><w:del w:id="903" {SIGNED}/></w:rPr></w:pPr>'
HISTORY = f'<w:sectPrChange w:id="904" {SIGNED}><w:sectPr/></w:sectPrChange>'
DISPLACED = '<w:bookmarkStart w:id="905" w:name="Edge" w:displacedByCustomXml="next"/>'
ODD_BUT_SOUND = {
    "a comment with only a range start": lambda: without("commentRangeEnd"),
    "a comment with only a range end": lambda: without("commentRangeStart"),
    "a comment with no range": lambda: without("commentRangeStart", "commentRangeEnd"),
    "separators with positive ids": lambda: noisy("note-ids-renumbered"),
    "list 0": lambda: with_blocks(
        '<w:p><w:pPr><w:numPr><w:numId w:val="0"/></w:numPr></w:pPr></w:p>'
    ),
    "a row that skips grid columns": lambda: with_blocks(
        table(f'<w:trPr><w:gridBefore w:val="1"/><w:gridAfter w:val="1"/></w:trPr>{CELL}', 3)
    ),
    "a cell inside a control": lambda: with_blocks(table(CELL + control(CELL), 2)),
    "a table with no grid": lambda: with_blocks(f"<w:tbl><w:tblPr/><w:tr>{CELL}</w:tr></w:tbl>"),
    "a cell that ends in a control": lambda: with_blocks(table(cell(control(paragraph("Fee"))))),
    "spaces protected at the root": lambda: noisy("spaces-protected-at-root"),
    "an unprotected no-break space": lambda: with_blocks(
        "<w:p><w:r><w:t>\u00a0EUR\u00a0</w:t></w:r></w:p>"
    ),
    "a deletion inside an insertion": lambda: with_blocks(
        f'<w:p><w:ins w:id="900" {SIGNED}>{STRUCK}</w:ins></w:p>'
    ),
    "a paragraph mark both inserted and deleted": lambda: with_blocks(f"<w:p>{MARKS}</w:p>"),
    "live text in a move's source": lambda: noisy("tracked-move"),
    "field characters in a deletion": lambda: noisy("tracked-field-deletion"),
    "a section's history": lambda: with_blocks(
        f"<w:p><w:pPr><w:sectPr>{HISTORY}</w:sectPr></w:pPr></w:p>"
    ),
    "a first-page header with its option off": lambda: noisy("dormant-header-added"),
    "a bookmark across a control's edge": lambda: with_blocks(
        DISPLACED + control(f'<w:p>{run("Fee")}<w:bookmarkEnd w:id="905"/></w:p>')
    ),
    "one paragraph id in both copies of a text box": lambda: with_blocks(text_box()),
    "a text box with no fallback": lambda: with_blocks(text_box(fallback=False)),
    "a fraction in a measurement": lambda: with_blocks(
        '<w:p><w:pPr><w:ind w:left="708.6614173228347"/></w:pPr></w:p>'
    ),
    "the wrappers of Google Docs": lambda: noisy("google-wrappers-added"),
    "a trash entry": lambda: noisy("trash-entry-added"),
    "an unused picture": lambda: noisy("unused-media-added"),
}


@pytest.mark.parametrize("oddity", ODD_BUT_SOUND)
def test_a_source_that_only_looks_damaged_has_no_error(oddity):
    assert [f for f in check(ODD_BUT_SOUND[oddity]()) if f.severity is Severity.ERROR] == []


def test_a_fault_that_the_source_had_is_not_charged():
    faulty = noisy("properties-out-of-order")
    assert any(found.severity is not Severity.INFO for found in check(faulty))
    assert misjudged(faulty, [EDITS["tracked-insertion"], EDITS["xml-indented"]]) == {}


@pytest.mark.sweep
@pytest.mark.parametrize("path", documents("real/*.docx"), ids=file_name)
def test_every_edit_to_a_real_document_is_judged_rightly(path, record_property):
    verdicts = judged(path.read_bytes(), EDITS.values())
    record_property("accuracy: document edits", edit_counts(EDITS.values(), verdicts))
    assert wrong(verdicts) == {}
