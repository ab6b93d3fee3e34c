"""The parts that Word does not show on the page: properties and custom XML."""

from collections.abc import Mapping

from .markup import Xml, element
from .package import MAIN_PART, OFFICE_TYPE, OPENXML, PACKAGE_TYPE, RELATIONSHIPS, Package

CORE_PROPERTIES = f"{OPENXML}/package/2006/metadata/core-properties"
DUBLIN_CORE = "http://purl.org/dc/elements/1.1/"

_OFFICE = f"{OPENXML}/officeDocument/2006"
_USER_DEFINED = "{D5CDD505-2E9C-101B-9397-08002B2CF9AE}"


def add_core_properties(package: Package, by_tag: Mapping[str, str]) -> None:
    entries = (element(tag, text) for tag, text in by_tag.items())
    package.add(
        "docProps/core.xml",
        element("cp:coreProperties", *entries, xmlns_cp=CORE_PROPERTIES, xmlns_dc=DUBLIN_CORE),
        f"{PACKAGE_TYPE}.core-properties+xml",
        source="",
        kind=f"{OPENXML}/package/2006/relationships/metadata/core-properties",
    )


def add_custom_properties(package: Package, by_name: Mapping[str, str]) -> None:
    entries = (
        element("property", element("vt:lpwstr", text), fmtid=_USER_DEFINED, pid=pid, name=name)
        for pid, (name, text) in enumerate(by_name.items(), 2)
    )
    names = {"xmlns": f"{_OFFICE}/custom-properties", "xmlns_vt": f"{_OFFICE}/docPropsVTypes"}
    package.add(
        "docProps/custom.xml",
        element("Properties", *entries, **names),
        f"{OFFICE_TYPE}.custom-properties+xml",
        source="",
        kind=f"{RELATIONSHIPS}/custom-properties",
    )


def add_custom_xml(package: Package, data: Xml, store_id: str) -> None:
    """A document can have one such item."""
    item = "customXml/item1.xml"
    package.add(item, data, "application/xml", source=MAIN_PART, kind=f"{RELATIONSHIPS}/customXml")
    package.add(
        "customXml/itemProps1.xml",
        element("ds:datastoreItem", ds_itemID=store_id, xmlns_ds=f"{_OFFICE}/customXml"),
        f"{OFFICE_TYPE}.customXmlProperties+xml",
        source=item,
        kind=f"{RELATIONSHIPS}/customXmlProps",
    )
