"""The zip's entries, and the content type that each must have."""

import re
from collections.abc import Iterator

from unscathed_scoring.findings import DefectClass, Effect, Severity, rule
from unscathed_scoring.opc.package import CONTENT_TYPES, Part, part_key
from unscathed_scoring.opc.xml import Element, tag_of
from unscathed_scoring.soundness.fault import Fault, repeats
from unscathed_scoring.soundness.scope import Scope

NO_LISTING = rule(
    "PKG003",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "[Content_Types].xml is missing, or is not a valid list of content types.",
)
UNTYPED_RELATIONSHIPS = rule(
    "PKG004",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "Relationship parts are not declared as such: the default for `rels` is missing or wrong.",
)
UNTYPED = rule(
    "PKG005",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "A part has no content type.",
)
REPEATED_ENTRY = rule(
    "PKG008",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "The zip holds two entries for one part.",
)
WRONG_TYPE = rule(
    "PKG009",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "A part's content type does not suit the relationship that leads to it.",
)
TYPE_WITHOUT_PART = rule(
    "PKG010",
    Severity.WARNING,
    DefectClass.PACKAGE,
    Effect.NONE,
    "A content type is declared for a part that is missing. Whether Office objects is contested.",
)
REPEATED_TYPE = rule(
    "PKG011",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "A part or an extension is given a content type twice.",
)

_NAMESPACE = "{http://schemas.openxmlformats.org/package/2006/content-types}"
_LISTING = f"{_NAMESPACE}Types"
# The attribute that says what each kind of row is about, and how its value begins.
_ROWS = {f"{_NAMESPACE}Default": ("Extension", ""), f"{_NAMESPACE}Override": ("PartName", "/")}
_RELATIONSHIPS = "application/vnd.openxmlformats-package.relationships+xml"
_NAMED_AFTER_THEIR_KIND = """
    styles numbering settings webSettings fontTable header footer footnotes endnotes comments
    commentsExtended commentsIds commentsExtensible people theme chart customXmlProps
    core-properties extended-properties custom-properties
    slide slideLayout slideMaster notesSlide notesMaster handoutMaster presProps commentAuthors
"""
# How the content type ends, for each kind of relationship.
_ENDINGS = {kind: (f".{kind.lower()}+xml",) for kind in _NAMED_AFTER_THEIR_KIND.split()} | {
    "officeDocument": (".main+xml",),
    "glossaryDocument": (".glossary+xml",),
    "customXmlProps": (".customxmlproperties+xml",),
}
_NOT_A_PICTURE = re.compile(r"text/.*|application/(.*\+)?xml")


def entries(scope: Scope) -> Iterator[Fault]:
    for name in repeats(scope.package.entry_names, part_key):
        message = f"the zip holds {name} twice, so Office reports the file as corrupt"
        yield Fault(REPEATED_ENTRY, message, scope.package.part(name))


def content_types(scope: Scope) -> Iterator[Fault]:
    if scope.is_wired_alike:
        return
    listing = scope.package.part(CONTENT_TYPES)
    if listing is None or listing.root.tag != _LISTING:
        problem = "is missing" if listing is None else "is not a list of content types"
        yield Fault(NO_LISTING, f"{CONTENT_TYPES} {problem}, so Office cannot open the file")
        return
    yield from _declarations(listing)
    untyped = [part.name for part in scope.package.parts.values() if _is_untyped_listing(part)]
    if untyped:
        message = f"{untyped[0]} is not declared as a list of relationships"
        yield Fault(UNTYPED_RELATIONSHIPS, f"{message}, so Office cannot open the file", listing)
    for part in scope.package.parts.values():
        if part is not listing and not part.lists_relationships:
            yield from _type_of(part, scope.role(part))


def _is_untyped_listing(part: Part) -> bool:
    return part.lists_relationships and part.media_type != _RELATIONSHIPS


def _declarations(listing: Part) -> Iterator[Fault]:
    for row in repeats(listing.root, lambda row: part_key(_declared(row))):
        message = f"{_declared(row)} is given a content type twice"
        yield Fault(REPEATED_TYPE, message, listing, row, _declared(row))
    for row in listing.root:
        if not _is_valid(row):
            message = (
                f"the content type of {_declared(row)} lacks its namespace, an attribute or the"
                " slash before its part's name, so Office cannot open the file"
            )
            yield Fault(NO_LISTING, message, listing, row, _declared(row))
        name = row.get("PartName")
        if name is not None and listing.package.part(name) is None:
            message = f"a content type is declared for {name}, which is not in the file"
            yield Fault(TYPE_WITHOUT_PART, message, listing, row, part_key(name))


def _is_valid(row: Element) -> bool:
    subject, start = _ROWS.get(tag_of(row), ("", ""))
    return set(row.keys()) == {subject, "ContentType"} and row.get(subject, "").startswith(start)


def _declared(row: Element) -> str:
    return row.get("PartName") or f"*.{row.get('Extension')}"


def _type_of(part: Part, role: str) -> Iterator[Fault]:
    if not part.content_type:
        message = f"{part.name} has no content type, so Office asks to repair the file"
        # A part in use is known by its role, so it may be edited and stay the same part.
        yield Fault(UNTYPED, message, part, subject=None if role else part.data)
    elif not _suits(part.media_type, role):
        message = f"{part.name} is used as the {role} part but is declared as {part.content_type}"
        yield Fault(WRONG_TYPE, message, part, subject=part.content_type)


def _suits(content_type: str, role: str) -> bool:
    if role == "image":
        return not _NOT_A_PICTURE.fullmatch(content_type)
    return content_type.endswith(_ENDINGS.get(role, ""))
