"""Files and parts that cannot be opened."""

from collections.abc import Callable, Iterator

from unscathed_scoring import errors
from unscathed_scoring.findings import DefectClass, Effect, Finding, Severity, rule
from unscathed_scoring.opc.package import CONTENT_TYPES, Package, Part
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.scope import Scope

NOT_READABLE = rule(
    "PKG001",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "The file cannot be read at all.",
)
BAD_ARCHIVE = rule(
    "PKG002",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "The file is not an intact zip archive: it is empty, cut short, encrypted or another format.",
)
NO_MAIN_PART = rule(
    "PKG006",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "The package has no main document part, or that part is not a document.",
)
PAST_LIMIT = rule(
    "PKG007",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "The file is past a stated limit on size, parts or nesting, so it was not examined.",
)
MALFORMED = rule(
    "XML001",
    Severity.ERROR,
    DefectClass.PACKAGE,
    Effect.BROKEN,
    "A part is not well-formed XML, or has a DOCTYPE.",
)
NOT_CHECKED = rule(
    "PKG012",
    Severity.WARNING,
    DefectClass.PACKAGE,
    Effect.NONE,
    "Some rules could not run to their end, mostly because a part that they need cannot be read.",
)

_RULES = {
    errors.UnreadableFile: NOT_READABLE,
    errors.BadArchive: BAD_ARCHIVE,
    errors.NoMainPart: NO_MAIN_PART,
    errors.LimitExceeded: PAST_LIMIT,
    errors.MalformedXml: MALFORMED,
}


def unreadable(error: errors.UnreadableFile) -> Finding:
    """The finding for a file that cannot be opened."""
    return _RULES[type(error)].finding(str(error), error.part)


def not_checked(error: errors.UnreadableFile, package: Package) -> Fault:
    message = f"the rules that need {error.part or 'the main part'} could not run"
    return Fault(NOT_CHECKED, message, package.part(error.part))


def well_formed(scope: Scope) -> Iterator[Fault]:
    listing = scope.package.part(CONTENT_TYPES)
    # Only the listing says which of the others are XML.
    if listing is not None and (fault := parse_fault(listing)):
        yield fault
        return
    changed = (part for part in scope.package.parts.values() if scope.changed(part) and part.is_xml)
    yield from filter(None, map(parse_fault, changed))


def main_part(package: Package, open_: Callable[[Package], object]) -> Iterator[Fault]:
    try:
        open_(package)
    except errors.UnreadableFile as error:
        part = package.part(error.part)
        if isinstance(error, errors.MalformedXml | errors.LimitExceeded) and part and part.is_xml:
            raise
        yield Fault(NO_MAIN_PART, str(error), part)


def parse_fault(part: Part) -> Fault | None:
    try:
        _ = part.root
    except errors.UnreadableFile as error:
        # Nobody can tell what else is wrong inside such a part, so any change to it is a new fault.
        return Fault(_RULES[type(error)], str(error), part, subject=part.data)
    return None
