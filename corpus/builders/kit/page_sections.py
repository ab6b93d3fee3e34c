"""A draft with several sections, each with its own page and headers, and lists that restart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from .draft import _MAIN, Draft, _fragment
from .markup import Xml, element, join, paragraph, w
from .package import OFFICE_TYPE, OPENXML, PACKAGE_TYPE, RELATIONSHIPS

BULLETS = 4
_STEPS_DEFINITION = 4


@dataclass
class Section:
    landscape: bool = False
    blocks: list[Xml] = field(default_factory=list)
    margins: dict[tuple[str, str], Xml] = field(default_factory=dict)
    """Headers and footers, by kind and type. One that is left out is inherited."""


class SectionedDraft(Draft):
    def __init__(
        self, title: str, *, track_changes: bool, core: Mapping[str, str] | None = None
    ) -> None:
        """`core` holds further core properties, by tag."""
        super().__init__(title, track_changes=track_changes)
        self._core = {"dc:title": title, **(core or {})}
        self._restarts: list[Xml] = []
        self._margin_numbers = {"header": count(1), "footer": count(1)}

    def new_list(self) -> int:
        """The id of a numbered list that starts again at 1."""
        number = BULLETS + 1 + len(self._restarts)
        restart = w("lvlOverride", w("startOverride", val=1), ilvl=0)
        definition = w("abstractNumId", val=_STEPS_DEFINITION)
        self._restarts.append(w("num", definition, restart, numId=number))
        return number

    def add_custom_properties(self, values: Mapping[str, str]) -> None:
        user_defined = "{D5CDD505-2E9C-101B-9397-08002B2CF9AE}"
        entries = (
            element("property", element("vt:lpwstr", text), fmtid=user_defined, pid=pid, name=name)
            for pid, (name, text) in enumerate(values.items(), 2)
        )
        home, part = f"{OPENXML}/officeDocument/2006", "docProps/custom.xml"
        names = {"xmlns": f"{home}/custom-properties", "xmlns_vt": f"{home}/docPropsVTypes"}
        xml = element("Properties", *entries, **names)
        self._package.add_xml(part, f"{OFFICE_TYPE}.custom-properties+xml", xml)
        self._package.relate("", f"{RELATIONSHIPS}/custom-properties", part)

    def add_records_data(self, xml: Xml, guid: str) -> None:
        """Custom XML such as a document management system leaves, bound to nothing."""
        item, home = "customXml/item1.xml", f"{OPENXML}/officeDocument/2006/customXml"
        self._package.add_xml(item, "application/xml", xml)
        self._package.add_xml(
            "customXml/itemProps1.xml",
            f"{OFFICE_TYPE}.customXmlProperties+xml",
            element("ds:datastoreItem", ds_itemID=guid, xmlns_ds=home),
        )
        self._package.relate(item, f"{RELATIONSHIPS}/customXmlProps", "itemProps1.xml")
        self._package.relate(_MAIN, f"{RELATIONSHIPS}/customXml", f"../{item}")

    def finish_sections(self, sections: Sequence[Section]) -> bytes:
        self._add_fixed_parts()
        self._add_settings()
        self._add_footnotes()
        for name, (root, content) in self.review.parts().items():
            self._add(name, root, content)
        *earlier, last = sections
        body = [join(*each.blocks, paragraph(layout=self._setup(each))) for each in earlier]
        whole = w("body", *body, *last.blocks, self._setup(last))
        self._add_xml(_MAIN, "document.main", "w:document", whole)
        self._package.relate("", f"{RELATIONSHIPS}/officeDocument", _MAIN)
        self._add_core_properties()
        return self._package.to_bytes()

    def _add(self, name: str, root: str, *content: str) -> str:
        if name == "styles":
            content = (*content, _fragment("script-styles"))
        if name == "numbering":
            # Every definition comes before the first list.
            definitions, first, lists = join(*content).partition("<w:num ")
            more = _fragment("script-lists")
            content = (Xml(definitions), more, Xml(first + lists), *self._restarts)
        return super()._add(name, root, *content)

    def _setup(self, section: Section) -> Xml:
        references = (
            w(f"{kind}Reference", type=pages, r_id=self._add_margin(kind, content))
            for (kind, pages), content in section.margins.items()
        )
        sides = dict.fromkeys(("top", "right", "bottom", "left"), 1440)
        turned = w("pgSz", w=16838, h=11906, orient="landscape")
        return w(
            "sectPr",
            *references,
            turned if section.landscape else w("pgSz", w=11906, h=16838),
            w("pgMar", **sides, header=708, footer=708, gutter=0),
            w("cols", space=708),
            w("titlePg") if ("header", "first") in section.margins else "",
            w("docGrid", linePitch=360),
        )

    def _add_margin(self, kind: str, content: Xml) -> str:
        root = "w:hdr" if kind == "header" else "w:ftr"
        return self._add(f"{kind}{next(self._margin_numbers[kind])}", root, content)

    def _add_core_properties(self) -> None:
        part, metadata = "docProps/core.xml", "metadata/core-properties"
        core = element(
            "cp:coreProperties",
            *(element(tag, text) for tag, text in self._core.items()),
            xmlns_cp=f"{OPENXML}/package/2006/{metadata}",
            xmlns_dc="http://purl.org/dc/elements/1.1/",
        )
        self._package.add_xml(part, f"{PACKAGE_TYPE}.core-properties+xml", core)
        self._package.relate("", f"{OPENXML}/package/2006/relationships/{metadata}", part)
