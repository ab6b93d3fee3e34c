"""References from parts to relationships, and from relationships to parts."""

import re
from collections.abc import Iterator

from unscathed_scoring.findings import DefectClass, Effect, Severity, quote, rule
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, local_name, tag_of
from unscathed_scoring.soundness.fault import Fault, repeats
from unscathed_scoring.soundness.scope import Scope

UNRESOLVED = rule(
    "REL001",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "A link, picture or other reference names a relationship that its part does not have.",
)
NO_TARGET = rule(
    "REL002",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "A relationship leads to a part that is not in the file.",
)
UNUSED = rule(
    "REL003",
    Severity.INFO,
    DefectClass.PACKAGE,
    Effect.NONE,
    "Nothing uses a relationship. That is bloat, but what it leads to still ships with the file.",
)
MALFORMED = rule(
    "REL004",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "A relationship is not validly written, repeats an id, or repeats a one-off part.",
)
WRONG_KIND = rule(
    "REL005",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "A reference leads to the wrong kind of thing, such as a header that is a picture.",
)

_NAMESPACE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_ROW = "{http://schemas.openxmlformats.org/package/2006/relationships}Relationship"
_LISTING = f"{_ROW}s"
_ATTRIBUTES = frozenset({"Id", "Type", "Target", "TargetMode"})
_ID = re.compile(r"[^\W\d][\w.-]*")
_PREFIX = re.compile(rb"""xmlns:([^\s=:]++)\s*=\s*["'][^"'<]*/relationships["']""")
_VALUE = rb"""%s:\w++\s*=\s*["']([^"'<]*)"""
# The others, such as styles, take effect without being named.
_USED_BY_ID = {"image", "hyperlink", "header", "footer", "oleObject", "package", "chart", "aFChunk"}
_ONE_OFF = {
    *("officeDocument", "core-properties", "extended-properties", "custom-properties", "styles"),
    *("numbering", "settings", "fontTable", "footnotes", "endnotes", "comments", "people"),
    *("commentsExtended", "commentsIds", "commentsExtensible"),
    *("notesSlide", "notesMaster", "presProps", "commentAuthors"),
}
_KIND_WANTED_BY = {
    "headerReference": "header",
    "footerReference": "footer",
    "hyperlink": "hyperlink",
    "blip": "image",
    "chart": "chart",
    "sldId": "slide",
    "sldLayoutId": "slideLayout",
    "sldMasterId": "slideMaster",
}
_NEW_CHART = "chart", "chartEx"


def listings(scope: Scope) -> Iterator[Fault]:
    if scope.is_wired_alike:
        return
    if not any(each.kind == "officeDocument" for each in scope.package.top.relationships.values()):
        yield Fault(UNRESOLVED, "no relationship says which part is the main document")
    for part, role in scope.roles.items():
        listing = part.relationships_part
        if listing is not None:
            yield from _rows(listing, role)
            yield from _targets(part, listing, role)


def _rows(listing: Part, role: str) -> Iterator[Fault]:
    def fault(problem: str, row: Element) -> Fault:
        message = f"the relationship to {quote(row.get('Target', ''))} {problem}"
        return Fault(MALFORMED, message, listing, row, (role, problem, row.get("Type")))

    if listing.root.tag != _LISTING:
        yield Fault(
            MALFORMED, f"{listing.name} is not a list of relationships", listing, None, role
        )
    rows = listing.root[:]
    for row in rows:
        if problem := _problem(row):
            yield fault(problem, row)
    # Most parts have one relationship.
    if len(rows) < 2:
        return
    for row in repeats(rows, lambda row: row.get("Id")):
        yield fault("has the id of another", row)
    for row in repeats(rows, lambda row: row.get("Type")):
        if row.get("Type", "").rpartition("/")[2] in _ONE_OFF:
            yield fault("is the second of a kind that may occur once", row)


def _problem(row: Element) -> str | None:
    if row.tag != _ROW or not (row.get("Id") and row.get("Type")) or row.get("Target") is None:
        return "lacks an id, a type, a target or its namespace"
    if not _ID.fullmatch(row.get("Id", "")):
        return "has an id that is not an XML name, as one that begins with a digit is not"
    if row.get("TargetMode") not in (None, "Internal", "External"):
        return "has a TargetMode other than Internal or External"
    return None if _ATTRIBUTES.issuperset(row.keys()) else "has an attribute that it may not have"


def _targets(part: Part, listing: Part, role: str) -> Iterator[Fault]:
    lost = [each for each in part.relationships.values() if each.part is None and not each.external]
    rows = {row.get("Id", ""): row for row in listing.root} if lost else {}
    for each in lost:
        if not each.target.startswith("#"):
            message = f"the {each.kind} {quote(each.target)} is referred to but is not in the file"
            name = each.target.rpartition("/")[2]
            yield Fault(NO_TARGET, message, listing, rows[each.id], (role, each.kind, name))


def references(scope: Scope) -> Iterator[Fault]:
    for part, role in scope.roles.items():
        if scope.changed(part) and part.is_xml and role != "customXml":
            prefixes = {*_PREFIX.findall(part.utf8)}
            if scope.is_wired_alike and scope.spares(part, *(each + b":" for each in prefixes)):
                continue
            mentions = set(_mentions(part, prefixes))
            if not all(_resolves(part, *mention) for mention in mentions):
                yield from _bad_references(part)
            yield from _unused(part, {id for _, id in mentions})


def _mentions(part: Part, prefixes: set[bytes]) -> Iterator[tuple[str, str]]:
    """Each element name and id that looks like a reference. Bytes are far quicker than a tree."""
    data = part.utf8
    if not prefixes:
        return
    # With several prefixes, every prefixed attribute is a candidate, which still takes one pass.
    pattern = _VALUE % (re.escape(prefixes.pop()) if len(prefixes) == 1 else b"")
    start = searched = 0
    for match in re.finditer(pattern, data):
        start, searched = max(data.rfind(b"<", searched, match.start()), start), match.start()
        name = b"".join(data[start + 1 : start + 64].split()[:1]).rpartition(b":")[2]
        yield name.decode(errors="replace"), match[1].decode(errors="replace")


def _resolves(part: Part, name: str, id: str) -> bool:
    found = part.relationships.get(id)
    if found is None:
        return not id
    # The charts that came with Office 2016 have the same element and their own kind of part.
    return _KIND_WANTED_BY.get(name, found.kind) == found.kind or (name, found.kind) == _NEW_CHART


def _bad_references(part: Part) -> Iterator[Fault]:
    for value in part.root.xpath("descendant-or-self::*/@r:*", namespaces={"r": _NAMESPACE}):
        element = value.getparent()
        name = local_name(tag_of(element))
        if _resolves(part, name, value):
            continue
        what = f"a reference to a {_KIND_WANTED_BY.get(name, 'part')} (<{name}>, id {quote(value)})"
        found = part.relationships.get(value)
        if found is None:
            yield Fault(UNRESOLVED, f"{what} leads nowhere", part, element, name, inherited=True)
        else:
            message = f"{what} leads to the {found.kind} {quote(found.target)}"
            yield Fault(WRONG_KIND, message, part, element, name, inherited=True)


def _unused(part: Part, used: set[str]) -> Iterator[Fault]:
    for each in part.relationships.values():
        if each.kind in _USED_BY_ID and each.id not in used:
            message = (
                f"nothing uses the {each.kind} {quote(each.target)}, which is still in the file"
            )
            subject = each.target if each.external else each.kind
            yield Fault(UNUSED, message, part, subject=subject)
