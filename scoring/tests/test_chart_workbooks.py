"""Which cell of its workbook a chart's point stands for, and whether the two agree."""

import pytest
from assignments import task
from deck_verdicts import cases
from tiny_pptx import CHART, Chart, patched, pptx, slide, unzipped, zipped

from unscathed_scoring.checker import check
from unscathed_scoring.errors import InvalidEdit
from unscathed_scoring.grading.job import job_edits

PART, BOOK = "ppt/chart1.xml", "ppt/chart1.xml.xlsx"
SOURCE = pptx(slide("Sales", CHART, chart=Chart()))
FOUR = '<c r="B2"><v>4</v></c>'


def charted(cells=FOUR, formula="Data!B2:B3", sheet="Data"):
    """The chart shows 4 and 7. `cells` take the place of the one that holds the 4."""
    files = unzipped(patched(SOURCE, PART, "Data!B2:B3", formula))
    book = patched(patched(files[BOOK], "sheet.xml", FOUR, cells), "book.xml", "Data", sheet)
    return zipped(files | {BOOK: book})


def number(at, value):
    return f'<c r="{at}"><v>{value}</v></c>'


FIVE = number("B2", 5)
DISAGREEMENTS = {
    "the same": (charted(), 0),
    "rounded": (charted(number("B2", "4.000000001")), 0),
    "a little more": (charted(number("B2", "4.0000001")), 1),
    "an empty cell": (charted(""), 1),
    "a word": (charted('<c r="B2" t="inlineStr"><is><r><t>four</t></r></is></c>'), 1),
    "a number in pieces": (charted('<c r="B2" t="inlineStr"><is><r><t>0</t></r><r><t>4</t></r></is></c>'), 0),
    "across a row": (charted(number("Z9", 4) + number("AA9", 7), "Data!$Z$9:$AA$9"), 0),
    "across a row, the last wrong": (charted(number("Z9", 4) + number("AA9", 8), "Data!$Z$9:$AA$9"), 1),
    "one cell for two points": (charted(FIVE, "Data!B2"), 1),
    "a sheet with an apostrophe": (charted(FIVE, "'Ada''s'!B2:B3", "Ada's"), 1),
    "a block of cells": (charted(FIVE, "Data!B2:C3"), 0),
    "another workbook": (charted(FIVE, "[1]Data!B2:B3"), 0),
    "a sheet that is not there": (charted(FIVE, "Other!B2:B3"), 0),
    **{f"hidden cells, {word}": (charted(f'{FIVE}<col hidden="{word}"/>'), 0) for word in ("1", "true")},
    "a cell with no address": (charted(f"{FIVE}<c/>"), 0),
    **{f"a cell of type {kind}": (charted(f'<c r="B2" t="{kind}"><v>1</v></c>'), 0) for kind in "bde"},
    "a formula with no result": (charted('<c r="B2"><f>2+3</f></c>'), 0),
    "a formula with another": (charted('<c r="B2"><f>2+3</f><v>5</v></c>'), 1),
}  # fmt: skip


@pytest.mark.parametrize(("data", "count"), **cases(DISAGREEMENTS))
def test_a_point_is_blamed_only_where_its_cell_surely_says_otherwise(data, count):
    assert [each.code for each in check(data)].count("CPY003") == count


def entry_for(data):
    edit = {"set_chart_value": {"series": "Sales", "category": "South", "value": 9}}
    return job_edits(task(edit, tracking="forbidden"), data).edits[0]


@pytest.mark.parametrize(("cells", "ref"), [("Y9:Z9", "Z9"), ("Z9:AA9", "AA9"), ("AZ9:BA9", "BA9")])
def test_a_job_names_a_cell_in_any_column(cells, ref):
    assert entry_for(charted(formula=f"Data!{cells}"))["ref"] == ref


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (charted(formula="Data!B2:C3"), "cannot be told which cell"),
        (charted('<c r="B2"><f>B3-3</f><v>4</v></c>'), "results of formulas"),
        (patched(SOURCE, PART, '<c:pt idx="1"><c:v>7</c:v></c:pt>', ""), "has no value"),
    ],
    ids=["a block", "a formula", "a gap"],
)
def test_a_value_that_cannot_be_set_in_one_way_is_refused(data, cause):
    with pytest.raises(InvalidEdit, match=cause):
        entry_for(data)
