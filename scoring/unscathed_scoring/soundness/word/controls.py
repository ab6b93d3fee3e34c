"""Content controls."""

from collections.abc import Iterator

from unscathed_scoring.findings import DefectClass, Effect, Severity, quote, rule
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault, repeats
from unscathed_scoring.soundness.word.reading import child_of, number
from unscathed_scoring.soundness.word.scan import WordScope
from unscathed_scoring.soundness.word.shortcuts import about

NO_PROPERTIES = rule(
    "SDT001",
    Severity.ERROR,
    DefectClass.LOST_OBJECT,
    Effect.DAMAGED,
    "A content control has no properties, so it has lost its name, type and binding.",
)
NO_CONTENT = rule(
    "SDT002",
    Severity.ERROR,
    DefectClass.LOST_OBJECT,
    Effect.DAMAGED,
    "A content control has no content, so it disappears.",
)
REPEATED_ID = rule(
    "SDT003",
    Severity.WARNING,
    DefectClass.ID_COLLISION,
    Effect.NONE,
    "Two content controls share an id. Word gives one of them a new id.",
)


@about(b"sdt")
def controls(scope: WordScope) -> Iterator[Fault]:
    for scan in scope.changed_stories():
        for control in scan["controls"]:
            if child_of(control, W.sdtPr) is None:
                yield Fault(
                    NO_PROPERTIES, "a content control has no properties", scan.part, control
                )
            if child_of(control, W.sdtContent) is None:
                message = f"{describe(control)} has no content"
                yield Fault(NO_CONTENT, message, scan.part, control, _setting(control, W.tag))
        for control in repeats(scan["controls"], lambda each: number(_setting(each, W.id))):
            message = f"{describe(control)} has the id of another"
            yield Fault(REPEATED_ID, message, scan.part, control, _setting(control, W.tag))


def describe(control: Element) -> str:
    name = _setting(control, W.alias) or _setting(control, W.tag)
    return f"the content control {quote(name)}" if name else "a content control"


def _setting(control: Element, tag: str) -> str | None:
    setting = child_of(child_of(control, W.sdtPr), tag)
    return None if setting is None else setting.get(W.val)
