"""Pictures, shapes and text boxes."""

import re
from collections.abc import Iterator

from unscathed_scoring.findings import DefectClass, Effect, Severity, quote, rule
from unscathed_scoring.opc.names import MC, WP, A, W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, local_name, tag_of
from unscathed_scoring.soundness.content_rules import BAD_VALUE, MISSING
from unscathed_scoring.soundness.fault import Fault, repeats
from unscathed_scoring.soundness.word.reading import accepted_text, child_of, number, parent_of
from unscathed_scoring.soundness.word.scan import Scan, WordScope
from unscathed_scoring.soundness.word.shortcuts import about, blockwise

REPEATED_ID = rule(
    "DRW001",
    Severity.ERROR,
    DefectClass.ID_COLLISION,
    Effect.BROKEN,
    "Two drawings in one part share an id.",
)
SHARED_ID = rule(
    "DRW002",
    Severity.WARNING,
    DefectClass.ID_COLLISION,
    Effect.NONE,
    "Drawings in different parts share an id. Whether Word objects is contested.",
)
STALE_FALLBACK = rule(
    "CPY002",
    Severity.ERROR,
    DefectClass.COPIES_DISAGREE,
    Effect.DAMAGED,
    "The two stored copies of a text box differ, so other readers show other text than Word.",
)

# Word reads fractions in its own measurements, but refuses a file with one in these.
_WHOLE_NUMBERS = {WP.extent: ("cx", "cy"), A.ext: ("cx", "cy"), WP.docPr: ("id",)}
_WHOLE_NUMBER = re.compile(r"\s*[+-]?[0-9]+\s*")


@about(b"inline", b"anchor", b"docPr", b"extent", b"graphic", b"cx")
def drawings(scope: WordScope) -> Iterator[Fault]:
    elsewhere: set[str | None] = set()
    for scan in scope.stories():
        labels = [each for one in scan["drawings"] for each in one.iterchildren(WP.docPr)]
        for label in repeats(labels, _id):
            message = f"{_describe(label)} has the id of another"
            yield Fault(REPEATED_ID, message, scan.part, label, label.get("name"))
        for label in labels:
            if _id(label) in elsewhere:
                message = f"{_describe(label)} has the id of one in another part"
                yield Fault(SHARED_ID, message, scan.part, label, label.get("name"))
        elsewhere.update(map(_id, labels))
        for drawing in scan["drawings"]:
            yield from _frame(drawing, scan.part)


def _frame(drawing: Element, part: Part) -> Iterator[Fault]:
    for tag in (WP.extent, WP.docPr, A.graphic):
        if child_of(drawing, tag) is None:
            yield Fault(MISSING, f"a drawing lacks its <{local_name(tag)}>", part, drawing, tag)
    for element in drawing.iter(*_WHOLE_NUMBERS):
        for name in _WHOLE_NUMBERS[tag_of(element)]:
            if not _WHOLE_NUMBER.fullmatch(value := element.get(name, "0")):
                message = f"the {name} of a drawing is {quote(value)}, but must be a whole number"
                yield Fault(BAD_VALUE, message, part, element, name, inherited=True)


def _id(label: Element) -> str | None:
    return number(label.get("id"))


def _describe(label: Element) -> str:
    return f"the drawing {quote(label.get('name', ''))}"


@blockwise()
def text_box_copies(scope: WordScope, scan: Scan) -> Iterator[Fault]:
    for fallback in scan["fallbacks"]:
        choice = child_of(parent_of(fallback), MC.Choice)
        shown, spare = _box_texts(choice), _box_texts(fallback)
        if shown and spare and shown != spare:
            only_shown, only_spare = (" ".join(sorted(d)) for d in (shown - spare, spare - shown))
            message = (
                f"a text box says {quote(only_shown)} in Word, but its copy for other readers "
                f"says {quote(only_spare)}"
            )
            yield Fault(STALE_FALLBACK, message, scan.part, fallback)


def _box_texts(branch: Element | None) -> set[str]:
    """Unordered, because the two copies of a group may list its shapes differently."""
    return set() if branch is None else {accepted_text(box) for box in branch.iter(W.txbxContent)}
