"""Elements that are missing, misplaced or out of order."""

from unscathed.mutations.draft import Draft
from unscathed.mutations.markup import Element, find, make, parent, remove, unwrap
from unscathed.mutations.mutation import damaging
from unscathed.mutations.properties import properties, set_property
from unscathed.mutations.runs import plain_paragraph, plain_run, plain_word
from unscathed_scoring.findings import DefectClass

CONTENT_MODEL = DefectClass.CONTENT_MODEL


def _move_last(node: Element) -> None:
    parent(node).append(node)


@damaging(CONTENT_MODEL, "A table cell loses its only paragraph.")
def cell_without_paragraph(draft: Draft) -> None:
    remove(draft.one("w:p", "parent::w:tc and count(../*[not(self::w:tcPr)]) = 1"))


@damaging(CONTENT_MODEL, "A table gains a row with no cells.")
def row_without_cells(draft: Draft) -> None:
    draft.one("w:tr").addnext(make("w:tr"))


@damaging(CONTENT_MODEL, "A cell ends with a nested table and no closing paragraph.")
def cell_ends_with_table(draft: Draft) -> None:
    grid = make("w:tblGrid", make("w:gridCol", w=500))
    row = make("w:tr", make("w:tc", make("w:p")))
    draft.one("w:tc").append(make("w:tbl", make("w:tblPr"), grid, row))


@damaging(CONTENT_MODEL, "A paragraph's properties come after its text.")
def paragraph_properties_last(draft: Draft) -> None:
    _move_last(draft.one("w:pPr", "* and following-sibling::w:r/w:t"))


@damaging(CONTENT_MODEL, "A paragraph's style comes after its other properties.")
def properties_out_of_order(draft: Draft) -> None:
    _move_last(draft.one("w:pStyle", "following-sibling::*"))


@damaging(CONTENT_MODEL, "A run has two sets of properties.")
def run_properties_repeated(draft: Draft) -> None:
    properties(plain_run(draft)).addnext(make("w:rPr", make("w:dstrike")))


@damaging(CONTENT_MODEL, "Text sits in a paragraph with no run round it.")
def text_outside_run(draft: Draft) -> None:
    run = plain_word(draft)
    remove(*find(run, "w:rPr"))
    unwrap(run)


@damaging(CONTENT_MODEL, "A run sits in the body with no paragraph round it.")
def run_outside_paragraph(draft: Draft) -> None:
    paragraph = plain_paragraph(draft)
    paragraph.addnext(find(paragraph, "w:r[w:t]")[-1])


@damaging(CONTENT_MODEL, "A paragraph is nested in the one before it.")
def paragraph_inside_paragraph(draft: Draft) -> None:
    paragraph = plain_paragraph(draft)
    find(paragraph, "preceding-sibling::*[1]")[0].append(paragraph)


@damaging(CONTENT_MODEL, "The last paragraph comes after the body's section properties.")
def paragraph_after_last_section(draft: Draft) -> None:
    _move_last(draft.one("w:p", "parent::w:body and following-sibling::*[1][self::w:sectPr]"))


@damaging(CONTENT_MODEL, "A paragraph gets an alignment that the format does not have.")
def alignment_invalid(draft: Draft) -> None:
    set_property(plain_paragraph(draft), "w:jc", val="middle")


@damaging(CONTENT_MODEL, "A field loses the character that ends it.")
def field_left_open(draft: Draft) -> None:
    remove(draft.one("w:fldChar", "@w:fldCharType='end'"))


@damaging(CONTENT_MODEL, "A content control loses the element that holds its content.")
def control_without_content(draft: Draft) -> None:
    unwrap(draft.one("w:sdtContent", ".//w:t"))
