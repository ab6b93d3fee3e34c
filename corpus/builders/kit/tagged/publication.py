"""A draft with what papers, reports and forms need: more styles, endnotes and data parts."""

from itertools import count

from ..draft import _MAIN, _SEPARATORS, Draft, _fragment
from ..markup import Xml, character_style, element, join, paragraph, w
from ..package import OFFICE_TYPE, OPENXML, RELATIONSHIPS


class Publication(Draft):
    def __init__(self, title: str, *, track_changes: bool, body_layout: str = "") -> None:
        """`body_layout` holds the paragraph properties of the Body Text style."""
        super().__init__(title, track_changes=track_changes)
        self._body_layout = body_layout
        self._endnotes: list[Xml] = []
        self._charts = count(1)
        self._has_cover = False

    def drawing_number(self) -> int:
        return next(self._pictures)

    def leave_first_page_bare(self) -> None:
        self._has_cover = True

    def endnote(self, *content: str) -> Xml:
        number = len(self._endnotes) + 1
        raised = w("rPr", character_style("EndnoteReference"))
        note = paragraph(w("r", raised, w("endnoteRef")), " ", *content, style="EndnoteText")
        self._endnotes.append(w("endnote", note, id=number))
        return w("r", raised, w("endnoteReference", id=number))

    def add_chart(self, chart: Xml, workbook: bytes) -> str:
        """The chart must know its workbook as rId1. Returns the id of its own relationship."""
        number = next(self._charts)
        part, book = f"charts/chart{number}.xml", f"embeddings/Worksheet{number}.xlsx"
        self._package.add_xml(f"word/{part}", f"{OFFICE_TYPE}.drawingml.chart+xml", chart)
        self._package.add_media(f"word/{book}", workbook)
        kind = f"{OFFICE_TYPE}.spreadsheetml.sheet"
        override = element("Override", PartName=f"/word/{book}", ContentType=kind)
        self._package._overrides.append(override)
        self._package.relate(f"word/{part}", f"{RELATIONSHIPS}/package", f"../{book}")
        return self._package.relate(_MAIN, f"{RELATIONSHIPS}/chart", part)

    def add_data(self, store: str, data: Xml) -> None:
        item = "customXml/item1.xml"
        home = f"{OPENXML}/officeDocument/2006/customXml"
        about = element("ds:datastoreItem", ds_itemID=store, xmlns_ds=home)
        self._package.add_xml(item, "application/xml", data)
        self._package.add_xml(
            "customXml/itemProps1.xml", f"{OFFICE_TYPE}.customXmlProperties+xml", about
        )
        self._package.relate(item, f"{RELATIONSHIPS}/customXmlProps", "itemProps1.xml")
        self._package.relate(_MAIN, f"{RELATIONSHIPS}/customXml", f"../{item}")

    def add_glossary(self, *entries: Xml) -> None:
        part = "word/glossary/document.xml"
        self._add_xml(part, "document.glossary", "w:glossaryDocument", w("docParts", *entries))
        styles = _fragment("glossary-styles")
        self._add_xml("word/glossary/styles.xml", "styles", "w:styles", styles)
        self._package.relate(part, f"{RELATIONSHIPS}/styles", "styles.xml")
        self._package.relate(_MAIN, f"{RELATIONSHIPS}/glossaryDocument", "glossary/document.xml")

    def _add(self, name: str, root: str, *content: str) -> str:
        xml: str = join(*content)
        if name == "styles":
            xml += self._body_style() + _fragment("tagged-styles")
        elif name == "numbering":
            lists = _fragment("tagged-lists")
            xml = xml.replace("<w:num ", f"{lists}<w:num ", 1)
        elif name == "settings" and self._endnotes:
            separators = w("endnotePr", *(w("endnote", id=number) for number in _SEPARATORS))
            xml = xml.replace("<w:compat>", f"{separators}<w:compat>")
        return super()._add(name, root, Xml(xml))

    def _add_xml(self, part: str, kind: str, root: str, content: Xml) -> None:
        if part == _MAIN and self._has_cover:
            content = Xml(content.replace("<w:docGrid ", "<w:titlePg/><w:docGrid "))
        super()._add_xml(part, kind, root, content)

    def _add_footnotes(self) -> None:
        super()._add_footnotes()
        if self._endnotes:
            separators = (
                w("endnote", paragraph(w("r", w(kind))), type=kind, id=number)
                for number, kind in _SEPARATORS.items()
            )
            self._add("endnotes", "w:endnotes", *separators, *self._endnotes)

    def _body_style(self) -> Xml:
        names = w("name", val="Body Text"), w("basedOn", val="Normal"), w("qFormat")
        layout = w("pPr", self._body_layout) if self._body_layout else ""
        return w("style", *names, layout, type="paragraph", styleId="BodyText")
