"""Footnotes and endnotes, and the references to them."""

from collections.abc import Iterator

from unscathed_scoring.findings import DefectClass, Effect, Severity, quote, rule
from unscathed_scoring.opc.names import M, W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault, repeats
from unscathed_scoring.soundness.word.reading import any_text, id_of
from unscathed_scoring.soundness.word.scan import WordScope
from unscathed_scoring.soundness.word.shortcuts import about

NO_NOTE = rule(
    "FTN001",
    Severity.ERROR,
    DefectClass.LOST_OBJECT,
    Effect.BROKEN,
    "A reference names a footnote or endnote that does not exist.",
)
ORPHAN = rule(
    "FTN002",
    Severity.ERROR,
    DefectClass.LOST_OBJECT,
    Effect.DAMAGED,
    "Nothing refers to a footnote or endnote, so it is not shown but still ships with the file.",
)
REPEATED_ID = rule(
    "FTN003",
    Severity.ERROR,
    DefectClass.ID_COLLISION,
    Effect.DAMAGED,
    "Two notes share an id, so one of them is never shown.",
)
REPEATED_REFERENCE = rule(
    "FTN004",
    Severity.WARNING,
    DefectClass.ID_COLLISION,
    Effect.NONE,
    "Two references name one note. Readers disagree on what the second one shows.",
)


@about(b"noteReference", parts=("settings",))
def notes(scope: WordScope) -> Iterator[Fault]:
    for kind in ("footnote", "endnote"):
        yield from _notes_of_kind(scope, kind)


def _notes_of_kind(scope: WordScope, kind: str) -> Iterator[Fault]:
    part = scope.document.part(f"{kind}s")
    defined = scope.document.children(f"{kind}s", W.braced + kind)
    references = [
        (scan, reference)
        for scan in scope.stories()
        for reference in scan["note references"]
        if reference.tag == f"{W.braced}{kind}Reference"
    ]
    uses = [(scan.part, reference) for scan, reference in references] + _separators(scope, kind)
    ids, used = set(map(id_of, defined)), {id_of(use) for _, use in uses}
    for holder, use in uses:
        if id_of(use) not in ids:
            message = f"a reference leads to a {kind} that is not in the file"
            yield Fault(NO_NOTE, message, holder, use, kind)
    for note in defined:
        if (
            id_of(note) not in used
            and note.get(W.type, "normal") == "normal"
            and _has_content(note)
        ):
            message = f"nothing refers to {_describe(note, kind)}, so nobody will see it"
            yield Fault(ORPHAN, message, part, note)
    for note in repeats(defined, id_of):
        yield Fault(REPEATED_ID, f"{_describe(note, kind)} has the id of another", part, note)
    live = [(scan, each) for scan, each in references if not scan.context(each).removed]
    for scan, reference in repeats(live, lambda each: id_of(each[1])):
        message = f"a second reference leads to the same {kind}"
        yield Fault(REPEATED_REFERENCE, message, scan.part, reference, kind)


def _separators(scope: WordScope, kind: str) -> list[tuple[Part, Element]]:
    """The settings name the notes that draw the line above the others."""
    settings = scope.document.part("settings")
    if settings is None:
        return []
    lists = settings.root.iterchildren(f"{W.braced}{kind}Pr")
    return [(settings, use) for each in lists for use in each.iterchildren(W.braced + kind)]


def _has_content(note: Element) -> bool:
    others = note.iter(W.drawing, W.pict, W.object, M.oMath)
    return bool(any_text(note).strip()) or next(others, None) is not None


def _describe(note: Element, kind: str) -> str:
    return f"the {kind} {quote(any_text(note).strip())}"
