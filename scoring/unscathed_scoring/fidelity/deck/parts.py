"""Compares the parts that take effect without being named, by following relationships."""

from collections.abc import Iterator
from itertools import zip_longest

from unscathed_scoring.deck import noise
from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck.comparison import Comparison, difference
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.canonical import Node, is_markup
from unscathed_scoring.opc.package import Part, Relationship
from unscathed_scoring.opc.xml import local_name

_MODELLED = frozenset(
    {"officeDocument", "slide", "slideLayout", "slideMaster", "notesSlide", "comments"}
    | {"notesMaster", "handoutMaster"}
)
# Compared where the markup points at them. One that nothing points at is only bloat.
_POINTED_AT = frozenset(
    {"image", "hyperlink", "oleObject", "package", "chart", "chartEx", "media", "audio", "video"}
    | {"hdphoto", "diagramData", "diagramLayout", "diagramColors", "diagramQuickStyle"}
)
_PROPERTIES = frozenset({"core-properties", "extended-properties", "custom-properties"})
_PEOPLE = frozenset({"commentAuthors", "authors"})
# A file with no such part gets a tool's default one.
_FILLED_IN = frozenset({"core-properties", "extended-properties", "presProps", "tableStyles"})


def compare_related(comparison: Comparison, before: Part, after: Part) -> None:
    old, new = _by_kind(before), _by_kind(after)
    for kind in {**old, **new}:
        these, those, is_same = old.get(kind, []), new.get(kind, []), comparison.is_same_target
        lost = [each for each in these if not any(is_same(each, other) for other in those)]
        added = [each for each in those if not any(is_same(other, each) for other in these)]
        for was, now in zip_longest(lost, added):
            _compare(comparison, kind, was, now, after)


def _by_kind(part: Part) -> dict[str, list[Relationship]]:
    found: dict[str, list[Relationship]] = {}
    for each in part.relationships.values():
        if not any(each.kind in kinds for kinds in (_MODELLED, _POINTED_AT, noise.PARTS)):
            found.setdefault(each.kind, []).append(each)
    return found


def _compare(
    comparison: Comparison,
    kind: str,
    old: Relationship | None,
    new: Relationship | None,
    owner: Part,
) -> None:
    report, before, after = comparison.report, old and old.part, new and new.part
    either = old or new
    assert either is not None
    label = f"the {kind} part {either.part.name if either.part else either.target}"
    if old is None and (kind in _FILLED_IN or kind in _PEOPLE):
        report.add(rules.UNSEEN_CHANGE, f"{label} was added", after or owner)
    elif kind in _PROPERTIES or kind in _PEOPLE:
        _entries(comparison, kind, before, after, owner)
    elif old is None or new is None:
        rule, verdict = (rules.LOST, "is gone") if old else (rules.ADDED, "was added")
        report.add(rule, f"{label} {verdict}", after or owner)
    elif before and after and is_markup(before) and is_markup(after):
        nodes = comparison.old.node(before.root, before), comparison.new.node(after.root, after)
        found = difference(*nodes) or "a part that it leads to changed"
        report.add(rules.PART_CHANGED, f"in {label}, {found}", after)
    else:
        report.add(rules.PART_CHANGED, f"{label} has other content", after or owner)


def _entries(
    comparison: Comparison, kind: str, before: Part | None, after: Part | None, owner: Part
) -> None:
    old, new = dict(_read(comparison.old, before)), dict(_read(comparison.new, after))
    noun = "comment author" if kind in _PEOPLE else "document property"
    for key in (key for key in {**old, **new} if old.get(key) != new.get(key)):
        was, now = old.get(key), new.get(key)
        # A new author comes with a new comment, which is reported.
        is_unseen = was is None and (kind in _PEOPLE or key == "Template")
        said = f" ({quote(was.text)})" if was and was.text and not now else ""
        message = f"the {noun} {quote(key)}{said} changed: {difference(was, now)}"
        comparison.report.add(
            rules.UNSEEN_CHANGE if is_unseen else rules.PART_CHANGED, message, after or owner
        )


def _read(canon: Canon, part: Part | None) -> Iterator[tuple[str, Node]]:
    root = part and canon.node(part.root, part)
    if root and root.attributes:
        yield "of the whole list", root._replace(children=())
    seen: dict[str, int] = {}
    for each in root.children if root else ():
        key = str(dict(each.attributes).get("name", local_name(each.tag)))
        is_blank = not (each.attributes or each.children) and each.text.strip() in (
            "",
            "0",
            "false",
        )
        if not is_blank and local_name(each.tag) not in noise.DOCUMENT_PROPERTIES:
            seen[key] = seen.get(key, 0) + 1
            yield key if seen[key] == 1 else f"{key} {seen[key]}", each
