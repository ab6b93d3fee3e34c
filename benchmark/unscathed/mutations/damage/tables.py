"""Changes to the shape and look of tables."""

from unscathed.mutations.draft import Draft
from unscathed.mutations.markup import ON, find, holds, increase, q, remove, value
from unscathed.mutations.mutation import damaging
from unscathed.mutations.properties import set_property
from unscathed_scoring.findings import DefectClass

FORMATTING = DefectClass.FORMATTING
_SINGLE = "not(w:tcPr[w:gridSpan[@w:val > 1] or w:vMerge or w:hMerge])"


@damaging(FORMATTING, "Two cells are merged, keeping the text of both.")
def cells_merged(draft: Draft) -> None:
    neighbour = f"following-sibling::*[1][self::w:tc][{_SINGLE}]"
    cell = draft.one("w:tc", f"{_SINGLE} and {neighbour}")
    second = find(cell, neighbour)[0]
    cell.extend(find(second, "*[not(self::w:tcPr)]"))
    remove(second)
    set_property(cell, "w:gridSpan", val=2)


@damaging(FORMATTING, "A cell leaves a vertical merge.")
def cell_unmerged(draft: Draft) -> None:
    remove(draft.one("w:vMerge", "not(@w:val='restart')"))


@damaging(FORMATTING, "A row loses a cell, and no longer fills the grid.")
def cell_dropped(draft: Draft) -> None:
    remove(draft.one("w:tc", "preceding-sibling::w:tc"))


@damaging(DefectClass.LOST_OBJECT, "A table loses a row.")
def row_dropped(draft: Draft) -> None:
    remove(draft.one("w:tr", "preceding-sibling::w:tr and .//w:t"))


@damaging(FORMATTING, "The first column of a table gets wider.")
def column_widened(draft: Draft) -> None:
    table = draft.one("w:tbl", "w:tblGrid/w:gridCol[1]/@w:w > 0")
    cells = "w:tr/w:tc[1]/w:tcPr/w:tcW[@w:type='dxa'][@w:w > 0]"
    for width in find(table, f"w:tblGrid/w:gridCol[1] | {cells}"):
        increase(width, "w:w", 567)


@damaging(FORMATTING, "A row gets taller.")
def row_height_changed(draft: Draft) -> None:
    set_property(draft.one("w:tr"), "w:trHeight", val=4321, hRule="exact")


@damaging(FORMATTING, "A cell is shaded differently.")
def cell_shaded(draft: Draft) -> None:
    cell = draft.one("w:tc", "not(w:tcPr/w:vMerge)")
    set_property(cell, "w:shd", val="clear", color="auto", fill="C0FFEE")


@damaging(FORMATTING, "A border of a table or cell gets thicker.")
def border_changed(draft: Draft) -> None:
    drawn = "(parent::w:tblBorders or parent::w:tcBorders) and @w:val='single'"
    draft.one("w:top w:bottom", drawn).set(q("w:sz"), "37")


@damaging(FORMATTING, "A table's header row no longer repeats on each page.")
def header_row_lost(draft: Draft) -> None:
    remove(draft.one("w:tblHeader", f"{ON} and not(../../preceding-sibling::w:tr)"))


@damaging(FORMATTING, "A table loses the style that draws its borders.")
def table_style_lost(draft: Draft) -> None:
    sheet = draft.root("styles")
    ruled = "w:style[@w:styleId=$name]/w:tblPr/w:tblBorders/*[@w:val='single']"
    own = "not(../w:tblBorders)"
    remove(draft.one("w:tblStyle", own, lambda n: holds(sheet, ruled, name=value(n, "@w:val"))))
