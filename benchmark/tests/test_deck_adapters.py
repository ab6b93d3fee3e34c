"""The harnesses that edit decks are run as programs on a job, and what they leave is graded."""

import io
import json
import os
import subprocess
import sys
import zipfile

import pptx
import pytest
from deck_support import BUSES, INDUCTION, SENSORS, rewritten

from unscathed import check
from unscathed.harnesses.files import KIT
from unscathed_scoring.grading.edits import Assignment
from unscathed_scoring.grading.grade import grade
from unscathed_scoring.grading.job import job_edits
from unscathed_scoring.grading.verdict import Claim

ACROSS_BOLD = {"replace": {"find": "carried 4.6 million", "with": "carried 4.7 million"}}
LAST_BULLET = {"insert_paragraph": {"after": "Evening buses feel safer", "text": "Fares are fair"}}
MIDDLE_BULLET = {"insert_paragraph": {"after": "Only 14 shelters", "text": "Stops are dark"}}
NEW_FIGURE = {"set_chart_value": {"series": "This year", "category": "May", "value": 795.5}}


@pytest.fixture
def attempt(tmp_path):
    def make(harness, source, *edits):
        assignment = Assignment(tracking="either", edits=edits)
        files = {"input": "in.pptx", "output": "out.pptx", "report": "report.json"}
        job = {
            "format": 1,
            **files,
            "tracking": "either",
            **job_edits(assignment, source)._asdict(),
        }
        (tmp_path / "in.pptx").write_bytes(source)
        (tmp_path / "job.json").write_text(json.dumps(job))
        command = [sys.executable, KIT.parent / harness / "adapter.py", "job.json"]
        subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(KIT)}, check=True)
        claim = Claim(json.loads((tmp_path / "report.json").read_text())["status"])
        output = None if claim is Claim.DECLINED else (tmp_path / "out.pptx").read_bytes()
        return grade(assignment, source, output, claim).outcome, output

    return make


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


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
def test_python_pptx_keeps_what_its_calls_keep(attempt, harness, edits, outcome):
    assert attempt(harness, BUSES, *edits)[0] == outcome


def test_a_deleted_slide_takes_its_own_parts_and_every_mention_along(attempt):
    outcome, output = attempt("reference", BUSES, {"delete_slide": {"slide": "4"}})
    before, after = members(BUSES), members(output)
    assert outcome == "safe"
    assert {name.rpartition("/")[2].removesuffix(".rels") for name in before.keys() - after} == {
        *("slide4.xml", "notesSlide3.xml", "chart1.xml", "Worksheet1.xlsx")
    }
    assert after["ppt/presentation.xml"].count(b"<p:sld ") == 4
    agenda = opened(output).slides[1].placeholders[1].text_frame.paragraphs
    assert [len(each._p.xpath(".//a:hlinkClick")) for each in agenda] == [1, 0, 1, 1]


def test_a_copied_slide_has_its_own_chart_workbook_and_notes(attempt):
    edit = {"duplicate_slide": {"slide": "4", "after": "4", "title": "Again"}}
    outcome, output = attempt("reference", BUSES, edit)
    original, copy = (opened(output).slides[index] for index in (3, 4))
    charts = [slide.shapes[1].chart.part for slide in (original, copy)]
    assert (outcome, copy.shapes.title.text) == ("safe", "Again")
    assert len({each.chart_workbook.xlsx_part.partname for each in charts}) == 2
    assert copy.notes_slide.part.partname != original.notes_slide.part.partname


def test_animations_stay_on_their_paragraphs(attempt):
    outcome, output = attempt(
        "reference",
        INDUCTION,
        {"delete_paragraph": {"containing": "Never climb"}},
        {"insert_paragraph": {"before": "Wear boots", "text": "Sign in"}},
    )
    assert outcome == "safe"
    assert opened(output).slides[1]._element.xpath("//p:pRg/@st") == ["1", "2", "3", "4"]


def test_the_reference_gives_a_deck_with_no_notes_a_master_for_them(attempt):
    bare, saved = pptx.Presentation(), io.BytesIO()
    bare.slides.add_slide(bare.slide_layouts[0]).shapes.title.text = "Alone"
    bare.save(saved)
    edit = {"set_notes": {"slide": "Alone", "text": "One\nTwo"}}
    outcome, output = attempt("reference", saved.getvalue(), edit)
    assert (outcome, check(output)) == ("safe", [])
    assert opened(output).slides[0].notes_slide.notes_text_frame.text == "One\nTwo"


def test_the_reference_edits_a_strict_deck(attempt):
    strict = rewritten(
        SENSORS,
        *(
            (f"schemas.openxmlformats.org/{name}/2006/", f"purl.oclc.org/ooxml/{name}/")
            for name in ("presentationml", "drawingml", "officeDocument")
        ),
    )
    edit = {"add_slide": {"after": "2", "title": "New", "body": ["Point"], "notes": "Said"}}
    outcome, output = attempt("reference", strict, edit)
    assert outcome == "safe"
    assert not any(b"presentationml/2006" in part for part in members(output).values())
