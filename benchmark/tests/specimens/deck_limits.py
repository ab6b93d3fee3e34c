"""Where the grader is known to be wrong about a deck. A number marks a second limit."""

from tiny_pptx import LINK, box, paragraph, run

from specimens.deck_features import SPECIMENS, TITLED, in_workbook
from specimens.decks import FIRST, MAIN, deck, drawn, fill, formatted, framed, with_part
from specimens.files import DIAGRAM, SPLIT_EQUATION, Limit, both, swap, with_diagram

GUIDES = '<p:slideViewPr><p:cSldViewPr><p:guideLst><p:guide pos="2880"/></p:guideLst></p:cSldViewPr></p:slideViewPr>'


def everywhere(old, new):
    return ({"replace": {"find": old, "with": new, "all": True}},)


LIMITS = {
    "guides": Limit("safe", files=with_part(deck(), MAIN, "viewProps", "p:viewPr", GUIDES)),
    "shape-name": Limit("safe", swap('name="Box"', 'name="Shape 3"'), drawn("")),
    "language": Limit("safe", files=formatted('<a:rPr lang="en-US"/>')),
    "comment": Limit("damaged", swap('authorId="0" idx="1"', 'authorId="0" idx="2"', 'lastIdx="1"', 'lastIdx="2"')),
    "table-style": Limit("damaged", swap(run("Item"), run("Item", f"""<a:rPr>{fill("<a:schemeClr val='lt1'/>")}</a:rPr>"""))),
    "smartart": Limit("safe", swap("<a:t>Close</a:t></a:r></a:p></p:txBody>", "<a:t>End</a:t></a:r></a:p></p:txBody>"), with_diagram(deck(framed(DIAGRAM)), FIRST, "Close"), everywhere("Close", "End")),
    "chart-title": Limit("safe", swap("<a:t>Close</a:t></a:r></a:p></p:txBody>", "<a:t>End</a:t></a:r></a:p></p:txBody>"), swap("Takings", "Close")(TITLED), everywhere("Close", "End")),
    "layout": Limit("safe", swap(">Due<", ">Owed<"), swap(">Left<", "> Due<")(deck()), everywhere("Due", "Owed")),
    "alt-text": Limit("safe", both(swap(">Close<", ">End<"), swap('descr="End"', 'descr="Close"')), deck(box("Note", identity='descr="End"')), everywhere("Close", "End")),
    "equation": Limit("safe", both(swap("Root of", "Square root of"), swap(">Picture<", "><")), edits=({"replace": {"find": "Root", "with": "Square root"}},)),
    "hyperlink": Limit("safe", swap(run("See ") + run("the terms", LINK), run("Read our rules")), deck(box(paragraph("See ", run("the terms", LINK)))), ({"replace": {"find": "See the terms", "with": "Read our rules"}},)),
    "equation 2": Limit("damaged", SPLIT_EQUATION),
    "slide-size": Limit("damaged", swap("<p:sldSz ", '<p:sldSz type="custom" ')),
    "transition": Limit("damaged", swap("<p:transition ", '<p:transition spd="fast" ')),
    "outline": Limit("damaged", swap("<a:ln ", "<a:ln cmpd='sng' ")),
    "shadow": Limit("damaged", swap("blurRad", "dist='0' blurRad")),
    "crop": Limit("damaged", swap('l="25000"', 'l="25000" r="0"')),
    "tags": Limit("safe", swap('"on"', '"1"'), swap("A-17", "on")(SPECIMENS["tags"].files)),
    "core-properties": Limit("safe", swap(">2020-", ">2026-")),
    "chart-workbook": Limit("safe", both(swap("<c:v>7<", "<c:v>9<"), in_workbook(swap("<v>7<", "<v>9<", "<sheetData><row>", '<sheetData><row hidden="1">'))), edits=({"set_chart_value": {"series": "Sales", "category": "South", "value": 9}},)),
}  # fmt: skip
