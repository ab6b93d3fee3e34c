"""Writes settings at their place in the order that the schema demands."""

from lxml.etree import _Element
from markup import DELETIONS, INSERTIONS, child, create, name, remove

CELL_MARKERS = ("cellIns", "cellDel", "cellMerge")
# What is not a setting, and so is no part of a tracked change of settings.
LEADING = (*INSERTIONS, *DELETIONS, "headerReference", "footerReference")
TRAILING = ("rPr", "sectPr", *CELL_MARKERS)
# "*" stands for every name that is not listed.
ORDER = {
    "p": "pPr *",
    "r": "rPr *",
    "tr": "tblPrEx trPr *",
    "tc": "tcPr *",
    "tbl": "bookmarkStart bookmarkEnd tblPr tblGrid *",
    "pPr": "pStyle * rPr sectPr pPrChange",
    "rPr": "ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike "
    "outline shadow emboss imprint noProof snapToGrid vanish webHidden color spacing w kern "
    "position sz szCs highlight u * rPrChange",
    "trPr": "* ins del trPrChange",
    "tcPr": "cnfStyle tcW gridSpan hMerge vMerge * cellIns cellDel cellMerge tcPrChange",
    "sectPr": "headerReference footerReference * sectPrChange",
}


def put(parent: _Element, element: _Element) -> _Element:
    order = ORDER.get(name(parent), f"* {name(parent)}Change").split()

    def rank(each: _Element) -> int:
        return order.index(name(each) if name(each) in order else "*")

    later = (place for place, each in enumerate(parent) if rank(each) > rank(element))
    parent.insert(next(later, len(parent)), element)
    return element


def ensure(parent: _Element, *path: str) -> _Element:
    for local in path:
        found = child(parent, local)
        parent = put(parent, create(parent, local)) if found is None else found
    return parent


def assign(properties: _Element, local: str, value: object) -> None:
    """Gives a setting this value, or with None takes it away."""
    if (old := child(properties, local)) is not None:
        remove(old)
    if value is not None:
        put(properties, create(properties, local, val=str(value)))


def settings(properties: _Element) -> list[_Element]:
    others = (*LEADING, *TRAILING, f"{name(properties)}Change")
    return [each for each in properties if name(each) not in others]


def replace_settings(properties: _Element, new: list[_Element]) -> None:
    for each in settings(properties):
        remove(each)
    for each in new:
        put(properties, each)
