"""Finds the stored value of which a bound content control shows a copy."""

import re

from lxml import etree

from unscathed_scoring.opc.names import W15, W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.document import Document

BINDINGS = (W.dataBinding, W15.dataBinding)
PROPERTY_STORES = {
    "{6C3C8BC8-F283-45AE-878A-BAB7291924A1}": "core-properties",
    "{6668398D-A668-4E3E-A5EB-62B293D839F1}": "extended-properties",
}
_ITEM_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/customXml}itemID"
_MAPPING = re.compile(r"""xmlns:([\w.-]+)\s*=\s*["']([^"']+)["']""")
# The paths that Word writes. A document's own XPath could otherwise run for as long as it liked.
_PLAIN_PATH = re.compile(r"""(/@?[\w.:*-]++(\[(\d+|@[\w.:-]+=('[^']*'|"[^"]*"))\])*+)++""")


def stores_of(document: Document) -> dict[str, Part]:
    top = document.package.top
    stores = {id: part for id, kind in PROPERTY_STORES.items() for part in top.related(kind)}
    for item in document.main.related("customXml"):
        for properties in item.related("customXmlProps"):
            stores[properties.root.get(_ITEM_ID, "").upper()] = item
    return stores


def stored_node(binding: Element, stores: dict[str, Part]) -> Element | str | None:
    """An element, or an attribute's value. With None, Word keeps what the control shows."""
    store, path = stores.get(binding.get(W.storeItemID, "").upper()), binding.get(W.xpath, "")
    if store is None or not _PLAIN_PATH.fullmatch(path):
        return None
    prefixes = dict(_MAPPING.findall(binding.get(W.prefixMappings, "")))
    try:
        found: list[Element | str] = store.root.xpath(path, namespaces=prefixes)
    except etree.XPathError:
        return None
    return next(iter(found), None)
