import pytest
from soundness_examples import (
    BEGIN,
    DEFINITION,
    DELETED_MARK,
    FINISH,
    LIST,
    NOTE,
    NOTE_REFERENCE,
    SEPARATE,
    STRUCK,
    TEXT,
    bookmark,
    code,
    comment,
    numbered,
    picture,
    style,
    styled,
    tracked,
)
from soundness_fragments import cell, docx, entries, paragraph, run, table, zipped

from unscathed_scoring.opc.package import Package
from unscathed_scoring.soundness import new_faults

LOOSE = "<w:r><w:t>loose </w:t></w:r>"
MISORDERED = '<w:sz w:val="20"/><w:b/>'


def new(source, output):
    return [finding.code for finding in new_faults(Package(source), Package(output))]


def clauses(*faulty, texts="ABCDEFG"):
    """Paragraphs, of which those named hold a fault that adds no text."""
    fault = '<w:r><w:fldChar w:fldCharType="end"/></w:r>'
    return "".join(paragraph(run(f"Clause {text}") + fault * (text in faulty)) for text in texts)


def test_a_fault_stays_old_when_paragraphs_shift():
    assert new(docx(clauses("C")), docx(clauses("C", texts="XYABCDEFG"))) == []


def test_a_fault_stays_old_when_its_paragraph_moves():
    assert new(docx(clauses("B")), docx(clauses("B", texts="ACDEFBG"))) == []


def test_a_fault_stays_old_when_its_paragraph_is_rewritten_and_shifted():
    assert new(docx(clauses("C")), docx(clauses("Z", texts="XABZDEFG"))) == []


def test_a_fault_stays_old_when_every_paragraph_is_rewritten():
    assert new(docx(clauses("C")), docx(clauses("V", texts="TUVWXYZ"))) == []


def test_a_second_fault_of_the_same_kind_is_new_and_is_the_one_reported():
    (finding,) = new_faults(Package(docx(clauses("E"))), Package(docx(clauses("B", "E"))))
    assert "“Clause B”" in finding.message


def test_a_second_fault_in_the_same_paragraph_is_new():
    assert new(docx(paragraph(LOOSE)), docx(paragraph(LOOSE * 2))) == ["TXT001"]


@pytest.mark.parametrize("other", "ACDF")
def test_fixing_one_fault_does_not_hide_another(other):
    assert new(docx(clauses("B")), docx(clauses(other))) == ["FLD001"]


def test_a_different_orphan_is_new_though_the_count_is_the_same():
    notes = NOTE + NOTE.replace('"2"', '"3"').replace("schedule", "annex")
    source = docx(paragraph(NOTE_REFERENCE), footnotes=notes)
    output = docx(paragraph(NOTE_REFERENCE.replace("2", "3")), footnotes=notes)
    assert new(source, output) == ["FTN002"]


def test_renumbered_ids_make_nothing_new():
    def faulty(id):
        body = picture(id) * 2 + paragraph(tracked("ins", run("a"), id) * 2) + numbered(id)
        return docx(body, comments=comment(id), numbering="")

    assert new(faulty(4), faulty(9)) == []


def test_a_renamed_part_makes_nothing_new():
    source = entries(TEXT, header=paragraph(LOOSE))
    renamed = {n.replace("header.", "h7."): x.replace("header.", "h7.") for n, x in source.items()}
    assert new(zipped(source), zipped(renamed)) == []


def test_splitting_a_run_with_faulty_formatting_is_not_charged():
    split = (
        run("The ", MISORDERED) + tracked("ins", run("full ", MISORDERED)) + run("fee", MISORDERED)
    )
    assert new(docx(paragraph(run("The fee", MISORDERED))), docx(paragraph(split))) == []


def test_new_paragraphs_formatted_like_a_faulty_neighbour_are_not_charged():
    old = styled("Gone", "Old")
    output = styled("Gone", "Before") + old + styled("Gone", "One") + styled("Gone", "Two") + TEXT
    assert new(docx(old + TEXT), docx(output)) == []


def test_spreading_faulty_formatting_to_an_existing_paragraph_is_charged():
    old = styled("Gone", "Old")
    assert new(docx(old + paragraph("Next")), docx(old + styled("Gone", "Next"))) == ["STY001"]


def test_an_untouched_story_is_checked_against_definitions_that_changed():
    body = styled("Clause") + numbered(1)
    source = docx(body, styles=style("Clause"), numbering=DEFINITION + LIST)
    assert new(source, docx(body, styles="", numbering=DEFINITION)) == ["STY001", "NUM002"]


def test_untouched_parts_that_no_rule_needs_are_not_parsed():
    source, output = (Package(docx(paragraph(text), fontTable="")) for text in ("old", "new"))
    assert new_faults(source, output) == []
    assert "root" not in vars(output.part("word/fontTable.xml"))


def test_filling_in_a_blank_faulty_form_makes_nothing_new():
    def form(entry):
        rows = [cell(entry if number == 15 else "") * 2 for number in range(40)]
        return table(*rows) + paragraph()

    assert new(docx(form("")), docx(TEXT + form("Acme"))) == []


def test_a_fault_in_an_empty_last_paragraph_stays_old_when_text_is_added_before_it():
    last = paragraph('<w:bookmarkEnd w:id="1"/>')
    assert new(docx(TEXT + last), docx(TEXT + paragraph("Added") + last)) == []


def test_rejecting_a_field_that_was_only_partly_tracked_is_not_charged_for_the_rest():
    field = tracked("ins", BEGIN + code("PAGE")) + SEPARATE + tracked("ins", FINISH, 5)
    assert new(docx(paragraph(run("Page") + field)), docx(paragraph(run("Page") + SEPARATE))) == []


def test_accepting_the_deletion_of_a_heading_is_not_charged_for_the_link_to_it():
    link = paragraph(f'<w:hyperlink w:anchor="Fees">{run("Fees")}</w:hyperlink>')
    deleted = paragraph(bookmark("Fees") + tracked("del", STRUCK), DELETED_MARK)
    assert new(docx(link + deleted + TEXT), docx(link + TEXT)) == []
    assert new(docx(link + paragraph(bookmark("Fees")) + TEXT), docx(link + TEXT)) == ["BKM005"]


def test_an_old_fault_is_known_in_a_short_paragraph_reworded_along_with_its_neighbours():
    def around(*texts):
        *before, flawed, after = texts
        fault = '<w:r><w:fldChar w:fldCharType="end"/></w:r>'
        return docx(
            "".join(map(paragraph, before)) + paragraph(run(flawed) + fault) + paragraph(after)
        )

    source = around("Fees are due.", "See clause 7 within ten days.", "One. Two.")
    assert new(source, around("Costs.", "New.", "See clause 7 within a week!", "One.")) == []
    assert new(source, around("Costs.", "New.", "Quite another matter!", "One.")) == ["FLD001"]
