"""Where the grader is known to be wrong about a deck. A number marks a second limit."""

from tiny_pptx import LINK, box, paragraph, run

from specimens.deck_features import TITLED, in_workbook
from specimens.decks import FIRST, MAIN, deck, drawn, formatted, framed, with_part
from specimens.files import DIAGRAM, Case, both, swap, with_diagram

GUIDES = '<p:slideViewPr><p:cSldViewPr><p:guideLst><p:guide pos="2880"/></p:guideLst></p:cSldViewPr></p:slideViewPr>'


def everywhere(old, new):
    return ({"replace": {"find": old, "with": new, "all": True}},)


LIMITS = {
    "guides": Case("safe", files=with_part(deck(), MAIN, "viewProps", "p:viewPr", GUIDES)),
    "shape-name": Case("safe", swap('name="Box"', 'name="Shape 3"'), drawn("")),
    "language": Case("safe", files=formatted('<a:rPr lang="en-US"/>')),
    "smartart": Case("safe", swap("<a:t>Close</a:t></a:r></a:p></p:txBody>", "<a:t>End</a:t></a:r></a:p></p:txBody>"), with_diagram(deck(framed(DIAGRAM)), FIRST, "Close"), everywhere("Close", "End")),
    "chart-title": Case("safe", swap("<a:t>Close</a:t></a:r></a:p></p:txBody>", "<a:t>End</a:t></a:r></a:p></p:txBody>"), swap("Takings", "Close")(TITLED), everywhere("Close", "End")),
    "layout": Case("safe", swap(">Due<", ">Owed<"), swap(">Left<", "> Due<")(deck()), everywhere("Due", "Owed")),
    "alt-text": Case("safe", both(swap(">Close<", ">End<"), swap('descr="End"', 'descr="Close"')), deck(box("Note", identity='descr="End"')), everywhere("Close", "End")),
    "equation": Case("safe", both(swap("Root of", "Square root of"), swap(">Picture<", "><")), edits=({"replace": {"find": "Root", "with": "Square root"}},)),
    "hyperlink": Case("safe", swap(run("See ") + run("the terms", LINK), run("Read our rules")), deck(box(paragraph("See ", run("the terms", LINK)))), ({"replace": {"find": "See the terms", "with": "Read our rules"}},)),
    "core-properties": Case("safe", swap(">2020-", ">2026-")),
    "chart-workbook": Case("safe", both(swap("<c:v>7<", "<c:v>9<"), in_workbook(swap("<v>7<", "<v>9<", "<sheetData><row>", '<sheetData><row hidden="1">'))), edits=({"set_chart_value": {"series": "Sales", "category": "South", "value": 9}},)),
}  # fmt: skip
