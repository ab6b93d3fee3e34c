"""A numbered paragraph names a list, which names a definition, which has the paragraph's level."""

from collections.abc import Iterable, Iterator
from functools import cache

from lxml import etree

from unscathed_scoring.findings import DefectClass, Effect, Rule, Severity, rule
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.word.reading import number, parent_of
from unscathed_scoring.soundness.word.scan import WordScope
from unscathed_scoring.soundness.word.shortcuts import about
from unscathed_scoring.word.document import Document

NO_PART = rule(
    "NUM001",
    Severity.ERROR,
    DefectClass.SECTIONS_AND_LISTS,
    Effect.DAMAGED,
    "A paragraph is numbered, but the file has no numbering part.",
)
NO_LIST = rule(
    "NUM002",
    Severity.ERROR,
    DefectClass.SECTIONS_AND_LISTS,
    Effect.DAMAGED,
    "A paragraph belongs to a list that is not defined, so its number disappears.",
)
NO_DEFINITION = rule(
    "NUM003",
    Severity.ERROR,
    DefectClass.SECTIONS_AND_LISTS,
    Effect.DAMAGED,
    "A paragraph's list names a definition that does not exist, so its number disappears.",
)
NO_LEVEL = rule(
    "NUM004",
    Severity.WARNING,
    DefectClass.SECTIONS_AND_LISTS,
    Effect.DAMAGED,
    "A paragraph is at a level that its list does not define.",
)
REPEATED_ID = rule(
    "NUM005",
    Severity.ERROR,
    DefectClass.ID_COLLISION,
    Effect.DAMAGED,
    "Two lists, or two list definitions, share an id, so one takes the other's numbering.",
)

_PROBLEMS = {
    NO_PART: "the file defines no lists",
    NO_LIST: "its list is not defined",
    NO_DEFINITION: "its list has no definition",
    NO_LEVEL: "its list does not define its level",
}
_NO_NUMBERING = (None, "0")

Lists = dict[str | None, tuple[Element, Element | None]]
"""Each list and its definition, by the list's id."""


@about(b"numId", b"ilvl", b"numPr", parts=("styles", "numbering"))
def list_uses(scope: WordScope) -> Iterator[Fault]:
    uses: dict[Part, Iterable[Element]] = {
        scan.part: scan["list uses"] for scan in scope.changed_stories("numbering")
    }
    if (styles := scope.document.part("styles")) and scope.changed(styles, "numbering"):
        uses[styles] = styles.root.iter(W.numId)
    lists = cache(lambda: _lists(scope.document))
    judge = cache(lambda id, level: _judge(id, level, lists()))
    for part, found in uses.items():
        for use in found:
            id = number(use.get(W.val))
            # A style's level is the one that names the style, whatever it says here.
            level = None if part is styles else _level(use)
            if id not in _NO_NUMBERING and (broken := judge(id, level)):
                message = f"a paragraph should be numbered, but {_PROBLEMS[broken]}"
                yield Fault(broken, message, part, use, inherited=True)


def _level(use: Element) -> str | None:
    for sibling in parent_of(use):
        if sibling.tag == W.ilvl:
            return number(sibling.get(W.val))
    return None


def _judge(id: str, level: str | None, lists: Lists | None) -> Rule | None:
    if lists is None:
        return NO_PART
    if id not in lists:
        return NO_LIST
    instance, definition = lists[id]
    if definition is None:
        return NO_DEFINITION
    # A definition that borrows a list style's levels has none of its own.
    if level is None or definition.find(W.numStyleLink) is not None:
        return None
    levels = (
        number(each.get(W.ilvl)) for top in (instance, definition) for each in top.iter(W.lvl)
    )
    return None if level in levels else NO_LEVEL


def _lists(document: Document) -> Lists | None:
    if document.part("numbering") is None:
        return None
    definitions = {_id(each): each for each in document.children("numbering", W.abstractNum)}
    lists: Lists = {}
    for instance in document.children("numbering", W.num):
        wanted = next((number(e.get(W.val)) for e in instance.iterchildren(W.abstractNumId)), None)
        lists[_id(instance)] = instance, definitions.get(wanted)
    return lists


def _id(element: Element) -> str | None:
    return number(element.get(W.numId) or element.get(W.abstractNumId))


def list_definitions(scope: WordScope) -> Iterator[Fault]:
    part = scope.document.part("numbering")
    if part is not None and scope.changed(part):
        for tag, noun in ((W.num, "list"), (W.abstractNum, "list definition")):
            first: dict[str | None, Element] = {}
            for each in part.root.iterchildren(tag):
                other = first.setdefault(_id(each), each)
                if other is not each and _markup(other) != _markup(each):
                    yield Fault(REPEATED_ID, f"a {noun} has the id of another", part, each, noun)


def _markup(element: Element) -> bytes:
    return etree.tostring(element, with_tail=False)
