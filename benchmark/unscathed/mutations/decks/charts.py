"""A chart's data is stored twice: in its cache, and in the workbook that is embedded with it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from unscathed.mutations.decks.draft import DeckDraft, damaging, noise
from unscathed.mutations.markup import Element, find, remove, value
from unscathed.mutations.package import Package
from unscathed_scoring.findings import DefectClass

COPIES = DefectClass.COPIES_DISAGREE


def _workbooks(draft: DeckDraft, chart: str) -> list[str]:
    return [each for each in draft.related(chart, "package") if each.endswith(".xlsx")]


def _chart(draft: DeckDraft) -> str:
    return draft.pick(draft.parts("chart"), lambda each: _workbooks(draft, each))


@contextmanager
def _workbook(draft: DeckDraft, chart: str) -> Iterator[tuple[Package, str]]:
    part = _workbooks(draft, chart)[0]
    workbook = Package(draft.entries[part])
    yield workbook, workbook.related("", "officeDocument")[0]
    draft.set_bytes(part, workbook.save() or draft.entries[part])


def _sheet(draft: DeckDraft, workbook: Package, main: str, name: str) -> Element:
    id = value(draft.pick(find(workbook.xml(main), "//x:sheet[@name=$name]", name=name)), "@r:id")
    row = draft.pick(workbook.relationships(main), lambda each: each.get("Id") == id)
    return workbook.xml(workbook.target(main, row))


def _first_value(draft: DeckDraft, chart: str) -> tuple[str, str]:
    """The sheet and the cell that some series starts at."""
    formula = draft.pick(find(draft.xml(chart), "//c:val/c:numRef[.//c:pt/@idx=0]/c:f")).text
    found = draft.pick([re.match(r"'?(.+?)'?!\$(\w+)\$(\d+)", formula or "")], bool)
    assert found
    return found[1], found[2] + found[3]


@damaging(COPIES, "A chart's workbook changes, and its cache does not.")
def chart_workbook_changed(draft: DeckDraft) -> None:
    name, cell = _first_value(draft, chart := _chart(draft))
    with _workbook(draft, chart) as (workbook, main):
        sheet = _sheet(draft, workbook, main, name)
        draft.pick(find(sheet, "//x:c[@r=$cell]/x:v", cell=cell)).text = "1234.5"


@damaging(COPIES, "A chart's cached value changes, and its workbook does not.")
def chart_cache_changed(draft: DeckDraft) -> None:
    draft.pick(find(draft.xml(_chart(draft)), "//c:val//c:numCache//c:v")).text = "1234.5"


@damaging(DefectClass.LOST_OBJECT, "A chart gets a fresh workbook, without its other sheets.")
def other_worksheets_lost(draft: DeckDraft) -> None:
    def unused(chart: str) -> list[Element]:
        formulas = " ".join(each.text or "" for each in find(draft.xml(chart), "//c:f"))
        with _workbook(draft, chart) as (workbook, main):
            sheets = find(workbook.xml(main), "//x:sheet")
        return [each for each in sheets if each.get("name", "") not in formulas]

    chart = draft.pick(draft.parts("chart"), lambda each: _workbooks(draft, each) and unused(each))
    ids = {value(each, "@r:id") for each in unused(chart)}
    with _workbook(draft, chart) as (workbook, main):
        remove(*(s for s in find(workbook.xml(main), "//x:sheet") if value(s, "@r:id") in ids))
        for row in workbook.relationships(main):
            if row.get("Id") in ids:
                workbook.remove_part(main, row)


@damaging(DefectClass.LOST_OBJECT, "A chart loses its workbook, so that it cannot be edited.")
def workbook_dropped(draft: DeckDraft) -> None:
    chart = _chart(draft)
    remove(*find(draft.xml(chart), "c:externalData"))
    draft.remove_part(chart, draft.relationships(chart, "package")[0])


@damaging(DefectClass.LOST_OBJECT, "A chart loses a series.")
def series_removed(draft: DeckDraft) -> None:
    remove(draft.among(draft.parts("chart"), "c:ser", "preceding-sibling::c:ser"))


@noise("A chart's workbook is zipped again.")
def workbook_repacked(draft: DeckDraft) -> None:
    with _workbook(draft, _chart(draft)) as (workbook, _):
        workbook.entries = dict(reversed(workbook.entries.items()))
