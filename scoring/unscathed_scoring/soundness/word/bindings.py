"""A bound content control shows a copy of a value that is stored elsewhere in the file."""

import re
from collections.abc import Iterator

from lxml import etree

from unscathed_scoring.findings import DefectClass, Effect, Severity, quote, rule
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.word.controls import describe
from unscathed_scoring.soundness.word.reading import accepted_text, child_of, is_on, original_text
from unscathed_scoring.soundness.word.scan import WordScope
from unscathed_scoring.word.document import Document
from unscathed_scoring.word.names import W14, W15, W

STALE_BINDING = rule(
    "CPY001",
    Severity.ERROR,
    DefectClass.COPIES_DISAGREE,
    Effect.DAMAGED,
    "A bound content control differs from its stored value, which Word puts back on opening.",
)

_PROPERTY_STORES = {
    "{6C3C8BC8-F283-45AE-878A-BAB7291924A1}": "core-properties",
    "{6668398D-A668-4E3E-A5EB-62B293D839F1}": "extended-properties",
}
_ITEM_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/customXml}itemID"
_MAPPING = re.compile(r"""xmlns:([\w.-]+)\s*=\s*["']([^"']+)["']""")
# The paths that Word writes. A document's own XPath could otherwise run for as long as it liked.
_PLAIN_PATH = re.compile(r"""(/@?[\w.:*-]++(\[(\d+|@[\w.:-]+=('[^']*'|"[^"]*"))\])*+)++""")
_NOT_TEXT = (W.showingPlcHdr, W.picture, W15.repeatingSection, W.docPartObj, W.docPartList)


def bindings(scope: WordScope) -> Iterator[Fault]:
    bound = [
        (scan.part, control, settings, binding)
        for scan in scope.changed_stories("customXml", "customXmlProps", *_PROPERTY_STORES.values())
        for control in scan["controls"]
        if (settings := child_of(control, W.sdtPr)) is not None
        and (binding := child_of(settings, W.dataBinding, W15.dataBinding)) is not None
        and child_of(settings, *_NOT_TEXT) is None
    ]
    stores = _stores(scope.document) if bound else {}
    for part, control, settings, binding in bound:
        stored = _stored(binding, stores)
        if stored is not None and not _agrees(control, settings, stored):
            message = (
                f"{describe(control)} shows {quote(accepted_text(control))} but is bound to the "
                f"value {quote(stored)}, which Word will put back"
            )
            subject = binding.get(W.xpath), stored, original_text(control)
            yield Fault(STALE_BINDING, message, part, control, subject)


def _stores(document: Document) -> dict[str, Part]:
    top = document.package.top
    stores = {id: part for id, kind in _PROPERTY_STORES.items() for part in top.related(kind)}
    for item in document.main.related("customXml"):
        for properties in item.related("customXmlProps"):
            stores[properties.root.get(_ITEM_ID, "").upper()] = item
    return stores


def _stored(binding: Element, stores: dict[str, Part]) -> str | None:
    """None when the binding leads nowhere, in which case Word keeps what the control shows."""
    store, path = stores.get(binding.get(W.storeItemID, "").upper()), binding.get(W.xpath, "")
    if store is None or not _PLAIN_PATH.fullmatch(path):
        return None
    prefixes = dict(_MAPPING.findall(binding.get(W.prefixMappings, "")))
    try:
        found = store.root.xpath(path, namespaces=prefixes)
    except etree.XPathError:
        return None
    if not found:
        return None
    return str(found[0]) if isinstance(found[0], str) else "".join(found[0].itertext())


def _agrees(control: Element, settings: Element, stored: str) -> bool:
    if (box := child_of(settings, W14.checkbox)) is not None:
        checked = child_of(box, W14.checked)
        return is_on(stored.strip().lower() or "0") == (
            checked is not None and is_on(checked.get(W14.val))
        )
    if (date := child_of(settings, W.date)) is not None and date.get(W.fullDate):
        if re.match(r"\d{4}-\d\d-\d\d", stored):
            return stored[:10] == date.get(W.fullDate, "")[:10]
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
