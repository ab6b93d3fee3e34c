"""Bookmarks, and the links and cross-references that lead to them."""

import re
from collections.abc import Iterator

from unscathed_scoring.findings import DefectClass, Effect, Severity, quote, rule
from unscathed_scoring.opc.names import R, W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault, repeats
from unscathed_scoring.soundness.word.fields import FIELD_MARKUP, fields_in
from unscathed_scoring.soundness.word.ranges import unpaired
from unscathed_scoring.soundness.word.reading import ADDING, REMOVING, child_of, id_of, parent_of
from unscathed_scoring.soundness.word.scan import Scan, WordScope
from unscathed_scoring.soundness.word.shortcuts import about
from unscathed_scoring.word import noise

NO_END = rule(
    "BKM001",
    Severity.ERROR,
    DefectClass.LOST_OBJECT,
    Effect.DAMAGED,
    "A bookmark starts but never ends, so it marks nothing.",
)
NO_START = rule(
    "BKM002",
    Severity.WARNING,
    DefectClass.LOST_OBJECT,
    Effect.NONE,
    "The end of a bookmark is left without its start, which held the name.",
)
REPEATED_ID = rule(
    "BKM003",
    Severity.ERROR,
    DefectClass.ID_COLLISION,
    Effect.DAMAGED,
    "Two bookmarks share an id, so their starts and ends can be mixed up.",
)
REPEATED_NAME = rule(
    "BKM004",
    Severity.ERROR,
    DefectClass.ID_COLLISION,
    Effect.DAMAGED,
    "Two bookmarks share a name, so references to one of them lead to the other.",
)
NO_TARGET = rule(
    "BKM005",
    Severity.WARNING,
    DefectClass.LOST_OBJECT,
    Effect.DAMAGED,
    "A link or cross-reference leads to a bookmark that does not exist.",
)

_LAST_EDIT = noise.LAST_EDIT_BOOKMARK.lower()
_ALWAYS_THERE = {"", "_top", _LAST_EDIT}
_REFERENCE = re.compile(
    r"""\s*(?:REF|PAGEREF|NOTEREF|HYPERLINK\s+\\l)\s+(?:"([^"]*)"|([^\s"\\]+))(?=\s*(?:\\|$))""",
    re.IGNORECASE,
)
_DEFINITION = re.compile(r"""(?:SET|ASK)\s+"?([^\s"]+)""", re.IGNORECASE)


@about(b"bookmark")
def bookmarks(scope: WordScope) -> Iterator[Fault]:
    named: list[tuple[Scan, Element]] = []
    for scan in scope.stories():
        starts = [edge for edge in scan["bookmarks"] if _name(edge) not in ("", _LAST_EDIT)]
        named += ((scan, start) for start in starts)
        yield from _edges(scan)
        for start in repeats(starts, id_of):
            message = f"{_describe(start)} has the same id as another"
            yield Fault(REPEATED_ID, message, scan.part, start, _name(start))
    for scan, start in repeats(named, lambda each: _name(each[1])):
        message = f"{_describe(start)} occurs twice"
        yield Fault(REPEATED_NAME, message, scan.part, start, _name(start))


def _edges(scan: Scan) -> Iterator[Fault]:
    for edge in unpaired(scan["bookmarks"], {W.bookmarkStart: W.bookmarkEnd}):
        if edge.tag == W.bookmarkEnd:
            yield Fault(NO_START, "a bookmark ends that never started", scan.part, edge)
        elif _name(edge) != _LAST_EDIT:
            yield Fault(NO_END, f"{_describe(edge)} never ends", scan.part, edge, _name(edge))


@about(b"bookmark", b"hyperlink", b"fldSimple", *FIELD_MARKUP)
def cross_references(scope: WordScope) -> Iterator[Fault]:
    scans = scope.stories()
    codes = [(scan, *each) for scan in scans for each in _codes(scan, scope.is_source)]
    # Links that the source's own changes put at risk are not the fault of whoever resolves them.
    names = _ALWAYS_THERE | {
        _name(edge)
        for scan in scans
        for edge in scan["bookmarks"]
        if not (scope.is_source and _is_under_review(edge, scan))
    }
    names |= {found[1].lower() for _, _, code in codes if (found := _DEFINITION.match(code))}
    for scan, element, code in codes:
        found = _REFERENCE.match(code)
        name = found and (found[1] or found[2])
        if name and name.lower() not in names:
            message = f"a link or cross-reference leads to the missing bookmark {quote(name)}"
            yield Fault(NO_TARGET, message, scan.part, element, name.lower(), inherited=True)


def _is_under_review(edge: Element, scan: Scan) -> bool:
    context = scan.context(edge)
    mark = child_of(child_of(parent_of(edge), W.pPr), W.rPr)
    return context.removed or context.added or child_of(mark, *REMOVING, *ADDING) is not None


def _codes(scan: Scan, deleted_too: bool) -> Iterator[tuple[Element, str]]:
    """The code of each field. A link is read as the field that it stands for."""
    written = fields_in(scan)
    # A code with a tracked change in it only makes sense once that is accepted.
    fields = [*written.once(accepted=True).whole, *(written.whole if deleted_too else ())]
    yield from dict.fromkeys((each.begin, each.code) for each in fields)
    for link in scan["links"]:
        if not link.get(R.id) and (deleted_too or not scan.context(link).removed):
            yield link, link.get(W.instr, "").strip() or f'HYPERLINK \\l "{link.get(W.anchor, "")}"'


def _name(edge: Element) -> str:
    return edge.get(W.name, "").lower()


def _describe(start: Element) -> str:
    return f"the bookmark {quote(start.get(W.name, ''))}"
