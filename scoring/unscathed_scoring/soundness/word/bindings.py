"""A bound content control shows a copy of a value that is stored elsewhere in the file."""

import re
from collections.abc import Iterator

from unscathed_scoring.findings import DefectClass, Effect, Severity, quote, rule
from unscathed_scoring.opc.names import W14, W15, W, is_on
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.word.controls import describe
from unscathed_scoring.soundness.word.reading import accepted_text, child_of, original_text
from unscathed_scoring.soundness.word.scan import Scan, WordScope
from unscathed_scoring.soundness.word.shortcuts import blockwise
from unscathed_scoring.word.bindings import BINDINGS, PROPERTY_STORES, stored_node, stores_of

STALE_BINDING = rule(
    "CPY001",
    Severity.ERROR,
    DefectClass.COPIES_DISAGREE,
    Effect.DAMAGED,
    "A bound content control differs from its stored value, which Word puts back on opening.",
)

_NOT_TEXT = (W.picture, W15.repeatingSection, W.docPartObj, W.docPartList)


@blockwise("customXml", "customXmlProps", *PROPERTY_STORES.values())
def bindings(scope: WordScope, scan: Scan) -> Iterator[Fault]:
    bound = [
        (control, settings, binding)
        for control in scan["controls"]
        if (settings := child_of(control, W.sdtPr)) is not None
        and (binding := child_of(settings, *BINDINGS)) is not None
        and child_of(settings, *_NOT_TEXT) is None
        and not any(is_on(each.get(W.val)) for each in settings.iterchildren(W.showingPlcHdr))
    ]
    stores = stores_of(scope.document) if bound else {}
    for control, settings, binding in bound:
        stored = _stored(binding, stores)
        if stored is not None and not _agrees(control, settings, stored):
            message = (
                f"{describe(control)} shows {quote(accepted_text(control))} but is bound to the "
                f"value {quote(stored)}, which Word will put back"
            )
            yield Fault(STALE_BINDING, message, scan.part, control, binding.get(W.xpath))


def _stored(binding: Element, stores: dict[str, Part]) -> str | None:
    node = stored_node(binding, stores)
    return node if node is None or isinstance(node, str) else "".join(node.itertext())


def _agrees(control: Element, settings: Element, stored: str) -> bool:
    if (box := child_of(settings, W14.checkbox)) is not None:
        checked = child_of(box, W14.checked)
        return is_on(stored.strip().lower() or "0") == (
            checked is not None and is_on(checked.get(W14.val))
        )
    date = child_of(settings, W.date)
    if date is not None and re.match(r"\d{4}-\d\d-\d\d", stored):
        return date.get(W.fullDate, stored)[:10] == stored[:10]
    # Rich text is stored as a whole document, which only Word can lay out.
    if stored.lstrip().startswith("<") and child_of(settings, W.text) is None:
        return True
    items = (item for item in settings.iter(W.listItem) if item.get(W.value) == stored)
    wanted = {stored, *(item.get(W.displayText, "") for item in items)}
    shown = {accepted_text(control), original_text(control)}
    return not {*map(_squeeze, wanted)}.isdisjoint(map(_squeeze, shown))


def _squeeze(text: str) -> str:
    """Line breaks and tabs are elements in a control but characters in its store."""
    return "".join(text.split())
