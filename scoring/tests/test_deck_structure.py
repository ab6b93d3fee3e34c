"""Edits to a deck's tables, charts and slides."""

import pytest
from assignments import task
from deck_verdicts import cases, verdict
from tiny_docx import docx
from tiny_pptx import (
    BOLD,
    CHART,
    Chart,
    body,
    box,
    cell,
    frame,
    group,
    jump,
    paragraph,
    patched,
    pptx,
    run,
    slide,
    table,
    unzipped,
    zipped,
)

from unscathed_scoring.errors import InvalidEdit
from unscathed_scoring.grading.grade import grade
from unscathed_scoring.grading.job import job_edits
from unscathed_scoring.grading.verdict import Claim

HEAD, TEA, COFFEE = ("Item", "Price"), ("Tea", paragraph(run("3", BOLD))), ("Coffee", "")
SHADED = '<a:tcPr><a:solidFill><a:srgbClr val="EEEEEE"/></a:solidFill></a:tcPr>'


def priced(*rows, **rest):
    return pptx(slide("Prices", table(HEAD, *rows, **rest)))


def set_cell(row, text):
    return {"set_cell": {"row": row, "column": "Price", "text": text}}


def test_a_cell_keeps_its_look_and_an_empty_one_takes_that_of_its_column():
    source, four = priced(TEA, COFFEE), paragraph(run("4", BOLD))
    assert verdict(source, priced(("Tea", four), COFFEE), set_cell("Tea", "4")) == "safe"
    assert verdict(source, priced(("Tea", "4"), COFFEE), set_cell("Tea", "4")) == "damaged FID020"
    assert verdict(source, priced(TEA, ("Coffee", four)), set_cell("Coffee", "4")) == "safe"
    large = paragraph(run("4", '<a:rPr sz="900"/>'))
    assert (
        verdict(source, priced(TEA, ("Coffee", large)), set_cell("Coffee", "4"))
        == "incomplete TSK003"
    )


JUICE = ("Juice", paragraph(run("5", BOLD)))
ROWS = {
    "in place": (priced(TEA, JUICE, COFFEE), "safe"),
    "with the table's height shared out": (priced(TEA, JUICE, COFFEE, height=22.5), "safe"),
    "with every row taller": (priced(TEA, JUICE, COFFEE, height=40), "damaged FID012"),
    "at the end": (priced(TEA, COFFEE, JUICE), "incomplete TSK002"),
    "shaded": (priced(TEA, (cell("Juice", SHADED), JUICE[1]), COFFEE), "incomplete TSK003"),
    "a cell short": (priced(TEA, ("Juice",), COFFEE), "broken DCK012 TSK002"),
}


@pytest.mark.parametrize(("output", "expected"), **cases(ROWS))
def test_a_new_row_is_like_those_near_it(output, expected):
    edit = {"insert_row": {"after": "Tea", "cells": ["Juice", "5"]}}
    assert verdict(priced(TEA, COFFEE), output, edit) == expected


def test_the_right_row_must_go_and_not_just_its_words():
    source, edit = priced(TEA, COFFEE), {"delete_row": {"row": "Tea"}}
    assert verdict(source, priced(COFFEE), edit) == "safe"
    assert verdict(source, priced(("", ""), COFFEE), edit) == "incomplete TSK002"
    assert verdict(source, priced(TEA), edit) == "damaged FID001 TSK001"


def charted(**chart):
    return pptx(slide("Sales", CHART, chart=Chart(**chart)))


SET_VALUE = {"set_chart_value": {"series": "Sales", "category": "South", "value": 9.1}}
VALUES = {
    "chart and workbook": ({"values": (4, 9.1)}, "safe"),
    "as Office spells it": ({"values": (4.0, "9.0999999999999996")}, "safe"),
    "the chart alone": ({"values": (4, 9.1), "cells": (4, 7)}, "damaged CPY003 TSK002"),
    "the workbook alone": ({"cells": (4, 9.1)}, "damaged CPY003 FID011 TSK001"),
    "another number": ({"values": (4, 91)}, "incomplete TSK002"),
    "another point too": ({"values": (5, 9.1)}, "damaged FID011"),
    "a fresh workbook": ({"values": (4, 9.1), "remark": ""}, "damaged FID001"),
}


@pytest.mark.parametrize(("chart", "expected"), **cases(VALUES))
def test_a_chart_and_its_workbook_change_together(chart, expected):
    assert verdict(charted(), charted(**chart), SET_VALUE) == expected


def test_a_library_may_put_the_data_on_a_sheet_of_its_own_name():
    files = unzipped(charted(values=(4, 9.1)))
    book = patched(files["ppt/chart1.xml.xlsx"], "book.xml", '"Data"', '"Sheet1"')
    chart = files["ppt/chart1.xml"].replace(b"Data!", b"Sheet1!")
    renamed = files | {"ppt/chart1.xml.xlsx": book}
    assert verdict(charted(), zipped(renamed | {"ppt/chart1.xml": chart}), SET_VALUE) == "safe"
    assert verdict(charted(), zipped(renamed), SET_VALUE).startswith("damaged")


def test_a_category_is_renamed():
    edit = {"set_chart_label": {"label": "South", "with": "Coast"}}
    assert verdict(charted(), charted(labels=("North", "Coast")), edit) == "safe"
    assert verdict(charted(), charted(), edit) == "incomplete TSK001"


def test_a_label_that_reads_like_a_number_must_change_in_the_workbook_too():
    edit = {"set_chart_label": {"label": "2024", "with": "2024 so far"}}
    source = charted(labels=("2023", "2024"))
    assert (
        verdict(source, patched(source, "ppt/chart1.xml", "2024", "2024 so far"), edit)
        == "incomplete TSK002"
    )


def test_labels_are_compared_as_words_even_if_they_look_like_numbers():
    edit = {"set_chart_label": {"label": "1.1", "with": "1.10"}}
    source = charted(labels=("Nan", "1.1"))
    assert verdict(source, charted(labels=("Nan", "1.10")), edit) == "safe"
    assert verdict(source, source, edit) == "incomplete TSK001"


def test_slides_that_differ_only_in_their_charts_keep_their_partners():
    first, second = (slide("", CHART, chart=Chart(values=(each, 7))) for each in (1, 2))
    output = pptx(first._replace(notes="Pause"), second._replace(chart=Chart(values=(2, 9.1))))
    edits = (
        {"set_notes": {"slide": "1", "text": "Pause"}},
        {"set_chart_value": SET_VALUE["set_chart_value"] | {"slide": "2"}},
    )
    assert verdict(pptx(first, second), output, *edits) == "safe"


AIMS, COSTS = (
    slide("Aims", body("Grow")),
    slide("Costs", body("Rent"), notes="Be brief", comments=["Net?"]),
)
RISKS = slide("Risks", body("Delay"))


def agenda(link):
    return slide("Agenda", body(paragraph(run("Money", link))))


LINKED, UNLINKED = agenda(jump("Costs")), agenda("")
WHOLE = pptx(
    LINKED,
    AIMS,
    COSTS,
    RISKS,
    sections={"A": ["Agenda", "Aims"], "B": ["Costs", "Risks"]},
    show=["Risks", "Costs"],
)
FEWER = {"sections": {"A": ["Agenda", "Aims"], "B": ["Risks"]}, "show": ["Risks"]}
DEAD = '<a:rPr><a:hlinkClick r:id="" action="ppaction://noaction"/></a:rPr>'
DELETIONS = {
    "with all that named it": (pptx(UNLINKED, AIMS, RISKS, **FEWER), "safe"),
    "as PowerPoint leaves a link": (pptx(agenda(DEAD), AIMS, RISKS, **FEWER), "safe"),
    "its link led elsewhere": (pptx(agenda(jump("Risks")), AIMS, RISKS, **FEWER), "damaged FID002"),
    "still in its section": (pptx(UNLINKED, AIMS, RISKS, sections={"A": ["Agenda", "Aims"], "B": ["Costs", "Risks"]}, show=["Risks"]), "damaged DCK009"),
    "with the sections": (pptx(UNLINKED, AIMS, RISKS, show=["Risks"]), "damaged FID001"),
    "with the custom show": (pptx(UNLINKED, AIMS, RISKS, sections=FEWER["sections"]), "damaged FID030"),
    "only off the list": (patched(WHOLE, "ppt/presentation.xml", '<p:sldId id="258" r:id="slide3"/>', ""), "broken DCK002 DCK003 DCK009 FID002 FID030"),
    "left": (WHOLE, "incomplete TSK001"),
}  # fmt: skip


@pytest.mark.parametrize(("output", "expected"), **cases(DELETIONS))
def test_a_deleted_slide_takes_along_what_named_it(output, expected):
    assert verdict(WHOLE, output, {"delete_slide": {"slide": "Costs"}}) == expected


def test_a_link_to_a_deleted_slide_goes_with_the_extension_that_colours_it():
    extension = '<a:extLst><a:ext uri="x"><p14:hlinkClr val="tx"/></a:ext></a:extLst>'
    coloured = jump("Costs").replace("/>", f">{extension}</a:hlinkClick>")
    edit = {"delete_slide": {"slide": "Costs"}}
    assert verdict(pptx(agenda(coloured), COSTS), pptx(UNLINKED), edit) == "safe"


def test_a_slide_moves_with_its_notes_and_comments_and_into_its_new_section():
    def ordered(*slides, first):
        titles = [each.title for each in slides]
        return pptx(*slides, sections={"A": titles[:first], "B": titles[first:]})

    source, edit = (
        ordered(AIMS, RISKS, COSTS, first=2),
        {"move_slide": {"slide": "Costs", "before": "Aims"}},
    )
    assert verdict(source, ordered(COSTS, AIMS, RISKS, first=3), edit) == "safe"
    assert verdict(source, source, edit) == "incomplete TSK001"
    assert verdict(source, ordered(AIMS, COSTS, RISKS, first=3), edit) == "incomplete TSK002"
    assert verdict(source, ordered(COSTS, AIMS, RISKS, first=2), edit) == "damaged FID030"
    bare = COSTS._replace(notes=None, comments=())
    assert verdict(source, ordered(bare, AIMS, RISKS, first=3), edit) == "damaged FID001 FID004"
    unsectioned = pptx(COSTS, AIMS, RISKS, sections={"A": ["Aims", "Risks"], "B": ["Costs"]})
    assert verdict(source, unsectioned, edit) == "damaged DCK009"


SALES = slide("Sales", CHART, chart=Chart(), notes="By region", comments=["Net?"])
COPY = SALES._replace(title="Forecast")
SHALLOW = patched(pptx(SALES, AIMS, COPY), "ppt/_rels/slide3.xml.rels", "chart3", "chart1")
COPIES = {
    "whole": (pptx(SALES, AIMS, COPY), "safe"),
    "without the comments": (pptx(SALES, AIMS, COPY._replace(comments=())), "safe"),
    "without the notes": (pptx(SALES, AIMS, COPY._replace(notes=None)), "incomplete TSK002"),
    "with the old title": (pptx(SALES, AIMS, SALES), "incomplete TSK001"),
    "somewhere else": (pptx(SALES, COPY, AIMS), "incomplete TSK002"),
    "sharing the chart": (SHALLOW, "broken DCK005"),
}


@pytest.mark.parametrize(("output", "expected"), **cases(COPIES))
def test_a_copy_of_a_slide_has_its_own_chart_and_notes(output, expected):
    edit = {"duplicate_slide": {"slide": "Sales", "after": "Aims", "title": "Forecast"}}
    assert verdict(pptx(SALES, AIMS), output, edit) == expected


def test_identical_slides_are_told_apart_by_their_order():
    source = pptx(AIMS, RISKS, AIMS)
    assert verdict(source, pptx(RISKS, AIMS), {"delete_slide": {"slide": "1"}}) == "safe"
    assert verdict(source, pptx(AIMS, RISKS), {"delete_slide": {"slide": "3"}}) == "safe"
    assert (
        verdict(source, pptx(AIMS, RISKS), {"delete_slide": {"slide": "1"}})
        == "damaged FID001 TSK001"
    )
    copy = {"duplicate_slide": {"slide": "3", "before": "1"}}
    assert verdict(source, pptx(AIMS, AIMS, RISKS, AIMS), copy) == "safe"
    assert verdict(source, source, copy) == "incomplete TSK001"


def test_slides_that_say_the_same_are_told_apart_by_their_emphasis():
    first = slide("Agenda", body(paragraph(run("Aims", BOLD)), "Costs"))
    second = slide("Agenda", body("Aims", paragraph(run("Costs", BOLD))))
    source, move = pptx(first, AIMS, second), {"move_slide": {"slide": "3", "before": "1"}}
    assert verdict(source, pptx(second, first, AIMS), move) == "safe"
    assert verdict(source, source, move) == "incomplete TSK001"


def test_a_misplaced_copy_is_not_taken_for_an_original_that_lost_its_comments():
    output = pptx(COSTS._replace(comments=()), AIMS, COSTS)
    copy = {"duplicate_slide": {"slide": "Costs", "after": "Costs"}}
    assert verdict(pptx(AIMS, COSTS), output, copy) == "incomplete TSK002"


def test_a_slide_that_was_neither_moved_nor_copied_is_not_lost():
    source = pptx(AIMS, RISKS, COSTS)
    copy = {"duplicate_slide": {"slide": "Costs", "before": "Aims"}}
    move = {"move_slide": {"slide": "Costs", "before": "Risks"}}
    assert verdict(source, source, copy, move) == "incomplete TSK001"


ADD = {
    "add_slide": {
        "after": "Aims",
        "layout": "Two",
        "title": "Sides",
        "body": ["For"],
        "second_body": ["Against"],
    }
}
SIDES = slide("Sides", body("For"), body("Against", idx=2), layout=2)
NEW_SLIDES = {
    "on its layout": (SIDES, "safe"),
    "with an empty notes page": (SIDES._replace(notes=""), "safe"),
    "on another layout": (SIDES._replace(layout=1), "incomplete TSK002"),
    "columns swapped": (SIDES._replace(shapes=(body("Against"), body("For", idx=2))), "incomplete TSK002"),
    "in a text box": (SIDES._replace(shapes=(body("For"), box("Against"))), "incomplete TSK002"),
    "moved": (SIDES._replace(shapes=(body("For", at=frame()), body("Against", idx=2))), "incomplete TSK003"),
    "in bold": (SIDES._replace(shapes=(body(paragraph(run("For", BOLD))), body("Against", idx=2))), "incomplete TSK003"),
    "hidden": (SIDES._replace(attributes='show="0"'), "incomplete TSK002"),
}  # fmt: skip


@pytest.mark.parametrize(("new", "expected"), **cases(NEW_SLIDES))
def test_a_new_slide_fills_the_placeholders_of_its_layout(new, expected):
    assert verdict(pptx(AIMS, RISKS), pptx(AIMS, new, RISKS), ADD) == expected


def test_a_new_slide_joins_a_section_unless_it_comes_last():
    listed = {"A": ["Aims"], "B": ["Risks"]}
    source, joined = pptx(AIMS, RISKS, sections=listed), listed | {"B": ["Sides", "Risks"]}
    assert verdict(source, pptx(AIMS, SIDES, RISKS, sections=joined), ADD) == "safe"
    assert verdict(source, pptx(AIMS, SIDES, RISKS, sections=listed), ADD) == "incomplete TSK003"
    alone = {"A": ["Aims"]}
    assert verdict(pptx(AIMS, sections=alone), pptx(AIMS, SIDES, sections=alone), ADD) == "safe"


def test_an_impossible_request_must_be_declined_with_nothing_changed():
    impossible = task(tracking="forbidden", impossible=True)
    assert grade(impossible, WHOLE, None, Claim.DECLINED).outcome == "safe"
    assert grade(impossible, WHOLE, WHOLE).outcome == "incomplete"
    assert grade(impossible, pptx(AIMS, RISKS), pptx(AIMS), Claim.DECLINED).outcome == "damaged"


def test_an_output_of_the_other_kind_is_broken():
    assert (
        verdict(pptx(AIMS), docx(), {"replace": {"find": "Grow", "with": "Hold"}})
        == "broken PKG006"
    )


def test_a_job_has_exact_addresses_and_leaves_out_what_is_deleted():
    source = pptx(
        slide("Old", body("Acme")),
        slide("Plan", body("x"), group(box("a", "By Acme")), notes="Acme"),
        AIMS,
    )
    edits = (
        {"replace": {"find": "Acme", "with": "Nova", "all": True}},
        {"delete_slide": {"slide": "Old"}},
        {"move_slide": {"slide": "Aims", "before": "Plan"}},
    )
    grouped, noted, deleted, moved = job_edits(task(*edits, tracking="either"), source).edits
    wanted = {"slide": 1, "story": "slide", "shape": [2, 0], "paragraph_index": 1, "start": 3}
    assert grouped.items() >= wanted.items()
    assert (noted["story"], deleted["slide_id"], moved["final_index"]) == ("notes", 256, 0)


def test_a_job_names_the_cell_behind_a_point_of_a_chart():
    [entry] = job_edits(task(SET_VALUE, tracking="either"), charted()).edits
    assert (entry["sheet"], entry["ref"], entry["point"]) == ("Data", "B3", 1)


REFUSALS = {
    "fits 2 slides": [{"delete_slide": {"slide": "Aims"}}],
    "occurs 2 times": [{"replace": {"find": "Grow", "with": "Hold"}}],
    "count from 1 to 3": [{"delete_slide": {"slide": "0"}}],
    "the deck has “Content”, “Two”": [{"add_slide": {"after": "Risks", "layout": "two"}}],
    "it is on slide 2": [{"replace": {"find": "Delay", "with": "Cost", "slide": "1"}}],
    "for Word documents": [{"accept": {}}],
    "must keep one paragraph": [{"delete_paragraph": {"containing": "Delay"}}],
    "another edit deletes": [{"replace": {"find": "Delay", "with": "Cost"}}, {"delete_slide": {"slide": "Risks"}}],
    "no placeholder for `second_body`": [{"add_slide": {"after": "Risks", "second_body": ["x"]}}],
    "already is not bold": [{"format": {"find": "Delay", "bold": False}}],
    "already is after": [{"move_slide": {"slide": "Risks", "after": "1"}}],
}  # fmt: skip


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_task_that_has_two_readings_or_none_is_refused_with_the_cause(cause):
    with pytest.raises(InvalidEdit, match=cause):
        job_edits(task(*REFUSALS[cause], tracking="forbidden"), pptx(AIMS, RISKS, AIMS))


def test_straight_quotes_name_a_slide_and_are_pointed_out_in_words_to_find():
    source = pptx(slide("What’s next"), AIMS)
    assert verdict(source, pptx(AIMS), {"delete_slide": {"slide": "What's next"}}) == "safe"
    with pytest.raises(InvalidEdit, match="has “What’s”, with other quotes"):
        verdict(source, source, {"replace": {"find": "What's", "with": "Up"}})


def test_tracking_cannot_be_required_of_a_deck_nor_slides_of_a_document():
    edit = {"delete_slide": {"slide": "Aims"}}
    with pytest.raises(InvalidEdit, match="no tracked changes"):
        job_edits(task(edit), pptx(AIMS))
    with pytest.raises(InvalidEdit, match="is a Word document"):
        job_edits(task(edit), docx())
