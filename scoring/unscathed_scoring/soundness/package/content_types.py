"""The zip's entries, and the content type that each must have."""

import re
from collections.abc import Iterator

from unscathed_scoring.findings import DefectClass, Effect, Severity, rule
from unscathed_scoring.opc.package import CONTENT_TYPES, Part, part_key
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault, repeats
from unscathed_scoring.soundness.scope import Scope

NO_LISTING = rule(
    "PKG003",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "The package has no usable [Content_Types].xml.",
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

_LISTING = "{http://schemas.openxmlformats.org/package/2006/content-types}Types"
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
        if part is not listing and not part.name.endswith(".rels"):
            yield from _type_of(part, scope.role(part))


def _is_untyped_listing(part: Part) -> bool:
    return part.name.endswith(".rels") and part.content_type != _RELATIONSHIPS


def _declarations(listing: Part) -> Iterator[Fault]:
    for row in repeats(listing.root, lambda row: part_key(_declared(row))):
        message = f"{_declared(row)} is given a content type twice"
        yield Fault(REPEATED_TYPE, message, listing, row, _declared(row))
    for row in listing.root:
        name = row.get("PartName")
        if name is not None and listing.package.part(name) is None:
            message = f"a content type is declared for {name}, which is not in the file"
            yield Fault(TYPE_WITHOUT_PART, message, listing, row, part_key(name))


def _declared(row: Element) -> str:
    return row.get("PartName") or f"*.{row.get('Extension')}"


def _type_of(part: Part, role: str) -> Iterator[Fault]:
    if not part.content_type:
        message = f"{part.name} has no content type, so Office asks to repair the file"
        yield Fault(UNTYPED, message, part, subject=part.data)
    elif not _suits(part.content_type.lower(), role):
        message = f"{part.name} is used as the {role} part but is declared as {part.content_type}"
        yield Fault(WRONG_TYPE, message, part, subject=part.content_type)


def _suits(content_type: str, role: str) -> bool:
    if role == "image":
        return not _NOT_A_PICTURE.fullmatch(content_type)
    return content_type.endswith(_ENDINGS.get(role, ""))
