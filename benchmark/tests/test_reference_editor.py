"""The positive control makes every edit of a Word document safely."""

import random

import pytest
from adapter_support import (
    THIRTY,
    asked,
    assert_safe,
    attempt,
    edit,
    fees,
    insert,
    replace,
    set_cell,
)
from shared_documents import documents, file_name
from tiny_docx import (
    BOLD,
    CENTRED,
    ITALIC,
    THEM,
    bookmark,
    cell,
    change,
    cited,
    comment,
    commented,
    control,
    dele,
    docx,
    field,
    footnote,
    ins,
    marker,
    p,
    r,
    row,
    table,
    thread_row,
    unzipped,
    zipped,
)

from unscathed.tasks.generate import generate_tasks
from unscathed.tasks.loading import load_task
from unscathed.tasks.suites import load_suite
from unscathed_scoring.grading.edits import Assignment

TRACKING = ["required", "forbidden"]


def control_with(settings, text):
    return control(text).replace("</sdtPr>", f"{settings}</sdtPr>")


def delete(text):
    return {"delete_paragraph": {"containing": text}}


def text_box(*paragraphs):
    content = f"<txbxContent>{''.join(paragraphs)}</txbxContent>"
    return (
        f'<r><mc:AlternateContent><mc:Choice Requires="wps"><drawing>{content}</drawing></mc:Choice>'
        f"<mc:Fallback><pict>{content}</pict></mc:Fallback></mc:AlternateContent></r>"
    )


def strict(source):
    base = b"http://schemas.openxmlformats.org/"
    return zipped(
        {
            name: data.replace(
                base + b"wordprocessingml/2006/", b"http://purl.oclc.org/ooxml/wordprocessingml/"
            ).replace(base + b"officeDocument/2006/", b"http://purl.oclc.org/ooxml/officeDocument/")
            for name, data in unzipped(source).items()
        }
    )


MERGED = docx(
    table(
        row("Item", cell("Fees", format='<gridSpan val="2"/>')),
        row(cell("Survey", format='<vMerge val="restart"/>'), "5", "8"),
        row(cell(p(), format="<vMerge/>"), "1", "2"),
        row("Total", "3", "4"),
        columns=3,
    ),
    p("End."),
)
HARD_CASES = {
    "split runs": (docx(p("In thi", r("rty ", BOLD), r("days.", ITALIC))), [THIRTY]),
    "run with several children": (
        docx(p('<r><t>a</t><tab/><t>thirty days</t><footnoteReference id="1"/><t>b</t></r>'),
             footnotes=footnote("Note.")),
        [THIRTY],
    ),
    "link": (docx(p('<hyperlink r:id="a">', r("thirty days"), "</hyperlink>"),
                  links={"a": "https://example.com"}), [THIRTY]),
    "control": (docx(p("In ", control("thirty days"))), [THIRTY]),
    "field result": (docx(p(field("DOCPROPERTY Term", "thirty days"), ".")), [THIRTY]),
    "comment and bookmark": (
        docx(p(commented(bookmark("thirty days", id=2)), "."), comments=comment("Why?")),
        [THIRTY],
    ),
    "their insertion": (docx(p(ins("within thirty days of it", by=THEM))), [THIRTY]),
    "across their deletion": (docx(p("thi", dele("x", by=THEM), "rty days")), [THIRTY]),
    "their format change": (docx(p(r("in thirty days or", BOLD + change("rPr")))), [THIRTY]),
    "both copies of a text box": (docx(p("Box", text_box(p("In thirty days")))), [THIRTY]),
    "strict": (strict(docx(p("In thirty days."))), [THIRTY]),
    "every story and repeated paragraphs": (
        docx(
            p("Acme or Acme", cited()),
            p("Acme or Acme"),
            section='<headerReference type="default" r:id="header1"/>',
            header1=p("Acme"),
            footnotes=footnote("Acme"),
        ),
        [replace("Acme", "Zenith Ltd", all=True)],
    ),
    "empty cell": (docx(fees(p(mark=BOLD))), [set_cell("EUR 5")]),
    "emptied cell": (docx(fees("EUR 5")), [set_cell("")]),
    "before a section break": (docx(p("One", after="<sectPr/>"), p("Two")), [insert(before="One")]),
    "beside their paragraph": (
        docx(p(ins("One", by=THEM), mark=marker("ins")), p("Two")),
        [insert(after="One")],
    ),
    "after the last of a cell": (docx(fees(p("Due", format=CENTRED))), [insert(after="Due")]),
    "after the last of a comment": (
        docx(p(commented("a")), comments=comment("Why?"), commentsExtended=thread_row(1, done=1)),
        [insert(after="Why?", story="comment")],
    ),
    "the last two deleted": (
        docx(p("One", format=CENTRED, mark=BOLD), p("Two"), p("Three")),
        [delete("Two"), delete("Three")],
    ),
    "deleted before a table": (docx(p("One"), p("Two"), fees("5")), [delete("Two")]),
    "deleted with what it holds": (
        docx(
            p("One", cited(), control("x"), field("PAGE", "1"), dele("y", by=THEM)),
            p("Two"),
            footnotes=footnote("Note."),
        ),
        [delete("One")],
    ),
    "cut with its field and note": (
        docx(p("Keep. See ", field("REF a", "7"), cited(), " too. End."), footnotes=footnote("Note.")),
        [replace("See 7 too. ", "")],
    ),
    "several at one place, one like another": (
        docx(p("Title", format=CENTRED), p("Last")),
        [insert(after="Last", text="A."), insert(after="Last", text="B.", like="Title")],
    ),
    "the last replaced": (
        docx(p("One"), p("Two", format=CENTRED)),
        [delete("Two"), insert(after="Two")],
    ),
    "split in their insertion and joined": (
        docx(p(ins("One. Two.", by=THEM), " thirty days"), p("Three")),
        [edit("split_paragraph", before="Two"), edit("join_paragraphs", containing="One"), THIRTY],
    ),
    "split twice, the later place first": (
        docx(p("One. Two. Three.")),
        [edit("split_paragraph", before="Three"), edit("split_paragraph", before="Two")],
    ),
    "moved to the end with all it holds, and edited": (
        docx(
            p(commented(bookmark("One", id=2)), cited(), control("x"), field("PAGE", "1")),
            p("In thirty days"),
            p("Three", format=CENTRED),
            comments=comment("Why?"),
            footnotes=footnote("Note."),
        ),
        [edit("move_paragraphs", first="One", last="In thirty", after="Three"), THIRTY],
    ),
    "moved from the end": (
        docx(p("One"), p("Two", format=CENTRED), p("Three")),
        [edit("move_paragraphs", first="Three", before="One")],
    ),
    "rows, one inside a vertical merge": (
        MERGED,
        [edit("insert_row", after="5", cells=["", "6", "7"]), edit("delete_row", row="Total")],
    ),
    "a column under a merged heading": (
        MERGED, [edit("insert_column", after="5", cells=["", "a", "b", "c"])],
    ),
    "a column from under a merged heading": (MERGED, [edit("delete_column", column="5")]),
    "formatted, commented on and replaced": (
        docx(p("Pay in ", r("thirty days", ITALIC), " or else.")),
        [edit("format", find="Pay", bold=True, underline=True), THIRTY,
         edit("comment", find="in thirty days or", text="Agreed?")],
    ),
    "a thread with no ids": (
        docx(p(commented("a")), comments=f'<comment id="1" author="{THEM}">{p("Why?")}</comment>'),
        [edit("reply", to="Why?", text="Because."), edit("resolve", comment="Why?")],
    ),
    "replaced in an accepted insertion": (
        docx(p(ins("in thirty days", by=THEM), dele("never", by=THEM))),
        [edit("reject", text="never"), edit("accept"), THIRTY],
    ),
    "rejected with its note, comment, mark and row": (
        docx(
            p(ins(commented("One"), cited(), by=THEM), mark=marker("ins")),
            p(r("Two", BOLD + change("rPr", ITALIC))),
            table(row("a", "b"), row("c", "d", format=marker("ins"))),
            p("End."),
            comments=comment("Why?"),
            commentsExtended=thread_row(1),
            footnotes=footnote("Note."),
        ),
        [edit("reject")],
    ),
    "a placeholder in both copies of a text box": (
        docx(p("Box", text_box(p(control_with("<showingPlcHdr/>", "Click here"))))),
        [edit("fill_control", control="fee", text="EUR 5")],
    ),
}  # fmt: skip


@pytest.mark.parametrize("tracking", TRACKING)
@pytest.mark.parametrize("case", HARD_CASES)
def test_reference_is_safe_in_hard_places(case, tracking):
    source, edits = HARD_CASES[case]

    assert_safe(attempt("reference", source, asked(*edits, tracking=tracking)))


@pytest.mark.parametrize("seed", range(6))
def test_reference_is_safe_however_the_runs_are_cut(seed):
    chance, text = random.Random(seed), "Pay EUR 12,000 within thirty days of the invoice."
    cuts = sorted(chance.sample(range(1, len(text)), 9))
    pieces = [text[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    runs = [r(piece, chance.choice(["", BOLD, ITALIC])) for piece in pieces]
    source = docx(p(*(chance.choice([each, ins(each, by=THEM)]) for each in runs)))
    edits = [replace("12,000", "9"), THIRTY, replace("the invoice", "invoice")]

    assert_safe(attempt("reference", source, asked(*edits, tracking=TRACKING[seed % 2])))


@pytest.mark.parametrize("suite", ["quick", pytest.param("builtin", marks=pytest.mark.sweep)])
def test_reference_is_safe_on_a_built_in_suite_and_noop_never(suite):
    for task in load_suite(suite).tasks:
        source = task.document_path.read_bytes()
        assert_safe(attempt("reference", source, task.spec))
        assert attempt("noop", source, task.spec).verdict.outcome != "safe"


def test_reference_marks_only_the_words_that_change():
    fee = replace("pay EUR 12,000 now", "pay EUR 14,000 now")

    made = attempt("reference", docx(p("We pay EUR 12,000 now.")), asked(fee, tracking="required"))

    body = unzipped(made.output)["word/document.xml"]
    assert b">12,000</w:delText>" in body and b">14,000</w:t></w:r></w:ins>" in body


@pytest.mark.parametrize("harness", ["reference", "python-docx", "python-docx-runs"])
def test_an_impossible_job_is_declined_with_no_file(harness):
    made = attempt(harness, docx(p("One")), Assignment(tracking="either", impossible=True))

    assert_safe(made)
    assert made.output is None


def with_store(source):
    """Adds a custom XML part, which holds `/term`."""
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/"
    files, listing = unzipped(source), "word/_rels/document.xml.rels"
    link = '<Relationship Id="store" Type="{}relationships/{}" Target="{}"/></Relationships>'.format
    opening = (
        b'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
    )
    item = link(kind, "customXml", "../customXml/item1.xml").encode()
    files[listing] = files[listing].replace(b"</Relationships>", item)
    files["customXml/item1.xml"] = b"<term>old</term>"
    files["customXml/_rels/item1.xml.rels"] = (
        opening + link(kind, "customXmlProps", "itemProps1.xml").encode()
    )
    files["customXml/itemProps1.xml"] = (
        f'<d:datastoreItem xmlns:d="{kind}customXml" d:itemID="{{A}}"/>'.encode()
    )
    return zipped(files)


CHECK_BOX = '<w14:checkbox><w14:checked w14:val="0"/></w14:checkbox>'
DATE = '<date><dateFormat val="dd/MM/yyyy"/></date>'
CHOICES = '<dropDownList><listItem displayText="Net 60" value="60"/></dropDownList>'


@pytest.mark.parametrize(
    ("kind", "shown", "wanted", "stored"),
    [
        ("", "thirty days", THIRTY, "sixty working days"),
        (CHECK_BOX, "\u2610", edit("fill_control", control="fee", checked=True), "true"),
        (DATE, "x", edit("fill_control", control="fee", text="04/03/2027"), "2027-03-04T00:00:00Z"),
        (CHOICES, "x", edit("fill_control", control="fee", text="Net 60"), "60"),
    ],
)
def test_reference_updates_the_value_that_word_would_show(kind, shown, wanted, stored):
    bound = control_with(f'<dataBinding xpath="/term" storeItemID="{{A}}"/>{kind}', shown)

    made = attempt("reference", with_store(docx(p(bound))), asked(wanted, tracking="required"))

    assert_safe(made)
    assert f"<term>{stored}</term>".encode() in unzipped(made.output)["customXml/item1.xml"]


def test_reference_removes_a_name_that_is_split_deleted_or_out_of_sight():
    source = docx(
        p("Ask Jo ", r("Bl", BOLD), "oggs", dele("or Jo Bloggs", by="Jo Bloggs")),
        p(
            commented(field("AUTHOR Jo Bloggs", "x")),
            '<hyperlink r:id="a">',
            r("y"),
            "</hyperlink>",
        ),
        comments=comment("Why?", by="Jo Bloggs"),
        links={"a": "https://example.com/Jo Bloggs"},
    )

    made = attempt("reference", source, asked({"remove_name": {"name": "Jo Bloggs", "with": "X"}}))

    assert_safe(made)
    assert b"oggs" not in b"".join(unzipped(made.output).values())


@pytest.mark.sweep
@pytest.mark.parametrize("document", documents("real/*.docx"), ids=file_name)
def test_reference_is_safe_on_tasks_for_real_documents(tmp_path, document):
    tasks = generate_tasks([document], 5, tmp_path / "tasks").written

    assert tasks
    for task in map(load_task, tasks):
        assert_safe(attempt("reference", document.read_bytes(), task.spec))


@pytest.mark.sweep
@pytest.mark.parametrize("document", documents("formats/powertools/RP0*[!d].docx"), ids=file_name)
@pytest.mark.parametrize("decision", ["accept", "reject"])
def test_reference_resolves_every_kind_of_revision(document, decision):
    assert_safe(attempt("reference", document.read_bytes(), asked(edit(decision))))
