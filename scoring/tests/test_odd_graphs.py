"""Cycles, long chains, deep nesting and absurd numbers get the verdict that their content earns."""

import pytest
import tiny_pptx as deck
from assignments import FEE, task
from soundness_fragments import relationship, relationships
from tiny_docx import (
    THEM,
    cell,
    cited,
    dele,
    docx,
    field,
    footnote,
    ins,
    p,
    r,
    row,
    table,
    unzipped,
    zipped,
)
from verdict_checks import END, PLAIN, RED, harmed, loud, patched, safe

from unscathed_scoring.checker import compare
from unscathed_scoring.errors import InvalidEdit, UnreadableFile
from unscathed_scoring.grading.grade import grade
from unscathed_scoring.grading.job import job_edits
from unscathed_scoring.opc.xml import MAX_DEPTH, whole_number

LISTING = "word/_rels/document.xml.rels"
FILES = {
    "document": (docx(PLAIN, END), LISTING),
    "deck": (deck.pptx(deck.slide("Plan")), "ppt/_rels/presentation.xml.rels"),
}


def leading_to(data, listing, kind, target):
    return patched(data, listing, "</Rel", relationship("odd", kind, f"/{target}") + "</Rel")


def chained(kind, length, last):
    """The last part leads back to the first."""
    data = leading_to(*FILES[kind], "customXml", "0.odd")
    typed = '<Default Extension="odd" ContentType="application/xml"/></Types>'
    files = unzipped(patched(data, "[Content_Types].xml", "</Types>", typed))
    for number in range(length):
        onward = relationship("next", "customXml", f"{(number + 1) % length}.odd")
        files |= {f"{number}.odd": "<a/>", f"_rels/{number}.odd.rels": relationships(onward)}
    return zipped(files | {f"{length - 1}.odd": last})


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize("length", [1, 2, 1500])
def test_a_ring_of_parts_is_compared_to_its_end(kind, length):
    source = chained(kind, length, "<a/>")
    assert compare(source, chained(kind, length, "<a></a>")) == []
    assert {each.code for each in compare(source, chained(kind, length, "<b/>"))} == {"FID018"}


@pytest.mark.parametrize("kind", ["glossaryDocument", "header", "footnotes", "comments", "styles"])
def test_a_main_part_that_leads_to_itself_is_an_old_fault_or_a_new_one(kind):
    source, output = (docx(each, END) for each in (PLAIN, RED))
    looped = [leading_to(each, LISTING, kind, "word/document.xml") for each in (source, output)]
    assert not [each for each in compare(*looped) if each.code.startswith("PKG")]
    assert compare(source, looped[1])


NESTS = {
    "tables": (3, lambda inner: table(row(cell(inner, p())), columns=1)),
    "controls": (2, lambda inner: f"<sdt><sdtContent>{inner}</sdtContent></sdt>"),
    "custom markup": (1, lambda inner: f'<customXml element="a">{inner}</customXml>'),
    "text boxes": (4, lambda inner: p(f"<r><pict><txbxContent>{inner}</txbxContent></pict></r>")),
}


@pytest.mark.parametrize("name", NESTS)
def test_an_edit_at_the_deepest_level_allowed_is_graded(name):
    height, around = NESTS[name]
    source, right, wrong = PLAIN, RED, p("The fee is EUR 14,000.")
    for _ in range((MAX_DEPTH - 8) // height):
        source, right, wrong = around(source), around(right), around(wrong)
    safe(task(FEE), docx(source, END), docx(right, END))
    harmed(task(FEE), docx(source, END), docx(wrong, END))


def test_unknown_markup_is_compared_at_the_deepest_level_allowed():
    def nested(text):
        inside = "<x>" * (MAX_DEPTH - 2) + text + "</x>" * (MAX_DEPTH - 2)
        return docx(END, customXml=inside)

    assert [code for code, _ in loud(compare(nested("one"), nested("two")))] == ["FID018"]


@pytest.mark.parametrize(
    ("text", "number"),
    [("7", 7), (" +007 ", 7), ("-7", -7), ("0" * 5000 + "7", 7), (str(2**63), 2**63)]
    + [(text, 99) for text in (None, "", "1_0", "²", "1.5", "9" * 20, "9" * 5000)],
    ids=lambda value: str(value)[:8],
)
def test_a_whole_number_is_what_the_schema_calls_one(text, number):
    assert whole_number(text, 99) == number


@pytest.mark.parametrize("number", ["9" * 18, "9" * 400, "9" * 5000], ids=len)
def test_an_absurd_number_in_an_output_is_a_finding(number):
    harmed(task(FEE), docx(PLAIN, END), docx(RED, p(r("The end.", f'<sz val="{number}"/>'))))
    wide = cell("Tea", format=f'<gridSpan val="{number}"/>')
    source, output = (
        docx(table(row("Item", "Cost"), row(first, "4")), END) for first in ("Tea", wide)
    )
    harmed(task({"delete_column": {"column": "Cost"}}), source, output)
    slides = deck.pptx(deck.slide("Plan", deck.table(["Tea"])))
    taller = deck.patched(
        deck.patched(slides, "ppt/slide1.xml", "Tea", "Milk"),
        "ppt/slide1.xml",
        '<a:tr h="',
        f'<a:tr h="{number}',
    )
    harmed(task({"replace": {"find": "Tea", "with": "Milk"}}, tracking="either"), slides, taller)


def test_notes_may_have_two_separators_of_one_type():
    rules = "".join(
        f'<footnote type="separator" id="{id}">{p(text)}</footnote>'
        for id, text in ((8, "-"), (9, "="))
    )
    source = docx(p("Fee", cited()), footnotes=rules + footnote("Net."))
    assert (
        loud(
            compare(
                source,
                patched(source, "word/footnotes.xml", "<w:pPr>", "<w:pPr><w:keepNext w:val='0'/>"),
            )
        )
        == []
    )


@pytest.mark.parametrize(
    "hidden",
    [
        "<mc:AlternateContent><mc:Fallback><t>:)</t></mc:Fallback></mc:AlternateContent>",
        "<rPr><t>:)</t></rPr>",
    ],
)
def test_a_paragraph_with_text_that_is_not_its_own_has_an_address(hidden):
    source = docx(p("The fee is EUR 12,000", f"<r>{hidden}</r>"))
    [entry] = job_edits(task(FEE), source).edits
    assert (entry["paragraph"], entry["occurrence"]) == ("The fee is EUR 12,000", 0)


def test_a_dead_reference_whose_code_has_a_tracked_change_stays_an_old_fault():
    code = '<r><instrText xml:space="preserve"> REF {} </instrText></r>'.format
    changed = dele(code("old"), by=THEM) + ins(code("new"), by=THEM)
    reference = field(" REF old ", "5").replace(code("old"), changed)
    safe(task(FEE), docx(PLAIN, p(reference), END), docx(RED, p(reference, r("")), END))


@pytest.mark.parametrize("wrapper", ["{}", "<tbl><x>{}</x></tbl>"])
def test_a_row_that_belongs_to_no_table_cannot_be_named(wrapper):
    with pytest.raises(InvalidEdit, match="no rows"):
        job_edits(task({"delete_row": {"row": "Tea"}}), docx(wrapper.format(row("Tea", "4")), END))


def test_a_glossary_that_is_no_glossary_is_a_finding_and_not_a_refusal():
    def having(block, root):
        data = docx(block, END, glossaryDocument="<docParts/>")
        data = patched(data, "[Content_Types].xml", "glossaryDocument+", "document.glossary+")
        return patched(data, "word/glossaryDocument.xml", "w:glossaryDocument", root)

    harmed(task(FEE), having(PLAIN, "w:glossaryDocument"), having(RED, "w:other"))
    safe(task(FEE), having(PLAIN, "w:other"), having(RED, "w:other"))


def test_an_unreadable_part_that_is_not_declared_as_xml_is_charged_to_its_own_file():
    def having(content):
        data = leading_to(*FILES["deck"], "authors", "people.txt")
        typed = '<Default Extension="txt" ContentType="text/plain"/></Types>'
        files = unzipped(patched(data, "[Content_Types].xml", "</Types>", typed))
        return zipped(files | {"people.txt": content})

    change = task({"replace": {"find": "Plan", "with": "Plans"}}, tracking="either")
    assert grade(change, having("<a/>"), having("<a")).outcome == "broken"
    with pytest.raises(UnreadableFile):
        grade(change, having("<a"), having("<a/>"))
