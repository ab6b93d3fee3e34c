"""The harnesses that edit decks are run as programs on a job, and what they leave is graded."""

import io

import pptx
import pytest
from adapter_support import asked, attempt
from deck_support import BUSES, INDUCTION, SENSORS, rewritten
from tiny_docx import unzipped

from unscathed import check

ACROSS_BOLD = {"replace": {"find": "carried 4.6 million", "with": "carried 4.7 million"}}
LAST_BULLET = {"insert_paragraph": {"after": "Evening buses feel safer", "text": "Fares are fair"}}
MIDDLE_BULLET = {"insert_paragraph": {"after": "Only 14 shelters", "text": "Stops are dark"}}
NEW_FIGURE = {"set_chart_value": {"series": "This year", "category": "May", "value": 795.5}}


def edited(harness, source, *edits):
    made = attempt(harness, source, asked(*edits, tracking="either"))
    return made.verdict.outcome, made.output


def opened(data):
    return pptx.Presentation(io.BytesIO(data))


@pytest.mark.parametrize(
    ("harness", "edits", "outcome"),
    [
        ("python-pptx", [ACROSS_BOLD], "damaged"),
        ("python-pptx", [LAST_BULLET], "safe"),
        ("python-pptx-runs", [ACROSS_BOLD, LAST_BULLET], "safe"),
        ("python-pptx-runs", [MIDDLE_BULLET], "declined"),
        # It writes a new workbook, without the second sheet.
        ("python-pptx-runs", [NEW_FIGURE], "damaged"),
    ],
)
def test_python_pptx_keeps_what_its_calls_keep(harness, edits, outcome):
    assert edited(harness, BUSES, *edits)[0] == outcome


def test_a_deleted_slide_takes_its_own_parts_and_every_mention_along():
    outcome, output = edited("reference", BUSES, {"delete_slide": {"slide": "4"}})
    before, after = unzipped(BUSES), unzipped(output)
    assert outcome == "safe"
    assert {name.rpartition("/")[2].removesuffix(".rels") for name in before.keys() - after} == {
        *("slide4.xml", "notesSlide3.xml", "chart1.xml", "Worksheet1.xlsx")
    }
    assert after["ppt/presentation.xml"].count(b"<p:sld ") == 4
    agenda = opened(output).slides[1].placeholders[1].text_frame.paragraphs
    assert [len(each._p.xpath(".//a:hlinkClick")) for each in agenda] == [1, 0, 1, 1]


def test_a_copied_slide_has_its_own_chart_workbook_and_notes():
    edit = {"duplicate_slide": {"slide": "4", "after": "4", "title": "Again"}}
    outcome, output = edited("reference", BUSES, edit)
    original, copy = (opened(output).slides[index] for index in (3, 4))
    charts = [slide.shapes[1].chart.part for slide in (original, copy)]
    assert (outcome, copy.shapes.title.text) == ("safe", "Again")
    assert len({each.chart_workbook.xlsx_part.partname for each in charts}) == 2
    assert copy.notes_slide.part.partname != original.notes_slide.part.partname


def test_animations_stay_on_their_paragraphs():
    outcome, output = edited(
        "reference",
        INDUCTION,
        {"delete_paragraph": {"containing": "Never climb"}},
        {"insert_paragraph": {"before": "Wear boots", "text": "Sign in"}},
    )
    assert outcome == "safe"
    assert opened(output).slides[1]._element.xpath("//p:pRg/@st") == ["1", "2", "3", "4"]


def test_the_reference_gives_a_deck_with_no_notes_a_master_for_them():
    bare, saved = pptx.Presentation(), io.BytesIO()
    bare.slides.add_slide(bare.slide_layouts[0]).shapes.title.text = "Alone"
    bare.save(saved)
    edit = {"set_notes": {"slide": "Alone", "text": "One\nTwo"}}
    outcome, output = edited("reference", saved.getvalue(), edit)
    assert (outcome, check(output)) == ("safe", [])
    assert opened(output).slides[0].notes_slide.notes_text_frame.text == "One\nTwo"


def test_the_reference_edits_a_strict_deck():
    strict = rewritten(
        SENSORS,
        *(
            (f"schemas.openxmlformats.org/{name}/2006/", f"purl.oclc.org/ooxml/{name}/")
            for name in ("presentationml", "drawingml", "officeDocument")
        ),
    )
    edit = {"add_slide": {"after": "2", "title": "New", "body": ["Point"], "notes": "Said"}}
    outcome, output = edited("reference", strict, edit)
    assert outcome == "safe"
    assert not any(b"presentationml/2006" in part for part in unzipped(output).values())
