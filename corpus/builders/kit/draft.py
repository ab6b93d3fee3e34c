"""A Word document in the making: hands out ids, and collects what lives outside the body."""

import re
from collections.abc import Mapping
from itertools import count

from .controls import control, control_names
from .fragments import fragment
from .house_style import HouseStyle
from .markup import Xml, character_style, element, join, paragraph, run, runs, w
from .metadata import add_core_properties
from .notes import Notes
from .package import DRAWING, MAIN_PART, MICROSOFT, OFFICE_TYPE, OPENXML, RELATIONSHIPS, Package
from .pictures import inline_picture
from .review import Review
from .sections import Section
from .stamps import SESSION_TABLE, hashed, stamp

_NAMESPACES = {
    "xmlns_mc": f"{OPENXML}/markup-compatibility/2006",
    "xmlns_r": RELATIONSHIPS,
    "xmlns_wp": f"{DRAWING}/wordprocessingDrawing",
    "xmlns_w": f"{OPENXML}/wordprocessingml/2006/main",
    "xmlns_w14": f"{MICROSOFT}/word/2010/wordml",
    "xmlns_w15": f"{MICROSOFT}/word/2012/wordml",
    "mc_Ignorable": "w14 w15",
}
_CONTENT_TYPES = {"officeDocument": "document.main", "glossaryDocument": "document.glossary"}
_PLAIN = HouseStyle()


class Draft:
    def __init__(
        self,
        title: str,
        house: HouseStyle = _PLAIN,
        *,
        track_changes: bool = False,
        core: Mapping[str, str] | None = None,
    ) -> None:
        """`core` holds further core properties, by tag."""
        self._core = {"dc:title": title, **(core or {})}
        self._house = house
        self._track_changes = track_changes
        self._lists = house.all_lists()
        self._footnotes, self._endnotes = Notes("footnote"), Notes("endnote")
        self._drawings = count(1)
        self._margins = {"header": count(1), "footer": count(1)}
        # Word numbers bookmarks and revisions from one sequence.
        self._ids = count()
        self.review = Review(self._ids)
        self.package = Package()

    def bookmark(self, name: str, *content: str) -> Xml:
        mark = next(self._ids)
        start = w("bookmarkStart", id=mark, name=name)
        return join(start, runs(*content), w("bookmarkEnd", id=mark))

    def footnote(self, *content: str) -> Xml:
        return self._footnotes.add(*content)

    def endnote(self, *content: str) -> Xml:
        return self._endnotes.add(*content)

    def link(self, text: str, url: str) -> Xml:
        """For the body only, which owns the relationship."""
        target = self.package.relate(MAIN_PART, f"{RELATIONSHIPS}/hyperlink", url)
        return w("hyperlink", run(text, character_style("Hyperlink")), r_id=target, history=1)

    def drawing_number(self) -> int:
        return next(self._drawings)

    def picture(self, png: bytes, points: tuple[int, int], description: str) -> Xml:
        """For the body only, which owns the relationship."""
        number = self.drawing_number()
        name = f"word/media/image{number}.png"
        image = self.package.add(name, png, source=MAIN_PART, kind=f"{RELATIONSHIPS}/image")
        return inline_picture(number, image, points, description)

    def text_control(self, title: str, text: str) -> Xml:
        return control(w("sdtPr", control_names(title, hashed(title)), w("text")), runs(text))

    def new_list(self, definition: int) -> int:
        """The id of a numbered list that starts again at 1."""
        number = 1 + max(map(int, re.findall(r'<w:num w:numId="(\d+)"', self._lists)))
        restart = w("lvlOverride", w("startOverride", val=1), ilvl=0)
        added = w("num", w("abstractNumId", val=definition), restart, numId=number)
        self._lists = join(self._lists, added)
        return number

    def add_glossary(self, *entries: Xml) -> None:
        name, styles = "glossary/document", fragment("glossary-styles")
        self._add(name, "w:glossaryDocument", w("docParts", *entries), kind="glossaryDocument")
        self._add("glossary/styles", "w:styles", styles, kind="styles", source=f"word/{name}.xml")

    def finish(self, *body: Xml, header: Xml, footer: Xml) -> bytes:
        margins = {("header", "default"): header, ("footer", "default"): footer}
        return self.finish_sections(Section(list(body), margins))

    def finish_sections(self, *sections: Section) -> bytes:
        self._add_supporting_parts()
        *earlier, last = sections
        blocks = [join(*each.blocks, paragraph(layout=self._set_up(each))) for each in earlier]
        body = w("body", *blocks, *last.blocks, self._set_up(last))
        self._add("document", "w:document", body, kind="officeDocument", source="")
        add_core_properties(self.package, self._core)
        return self.package.to_bytes()

    def _add_supporting_parts(self) -> None:
        notes = [self._footnotes, self._endnotes] if self._endnotes else [self._footnotes]
        self._add("styles", "w:styles", self._house.all_styles())
        self._add("numbering", "w:numbering", self._lists)
        self.package.add_theme("word/theme/theme1.xml", fragment("theme"), MAIN_PART)
        self._add("settings", "w:settings", self._settings(*notes))
        for each in notes:
            self._add(f"{each.kind}s", f"w:{each.kind}s", each.part())
        for name, (root, content) in self.review.parts().items():
            self._add(name, root, content)

    def _settings(self, *notes: Notes) -> Xml:
        word = f"{MICROSOFT}/word"
        return join(
            w("zoom", percent=110),
            w("proofState", spelling="clean", grammar="clean"),
            w("trackRevisions") if self._track_changes else "",
            w("defaultTabStop", val=720),
            w("characterSpacingControl", val="doNotCompress"),
            *(each.setting() for each in notes),
            w("compat", w("compatSetting", name="compatibilityMode", uri=word, val=15)),
            SESSION_TABLE,
            w("themeFontLang", val="en-GB"),
            w("decimalSymbol", val="."),
            w("listSeparator", val=","),
        )

    def _set_up(self, section: Section) -> Xml:
        references = (
            w(f"{kind}Reference", type=pages, r_id=self._add_margin(kind, content))
            for (kind, pages), content in section.margins.items()
        )
        return section.properties(*references)

    def _add_margin(self, kind: str, content: Xml) -> str:
        root = "w:hdr" if kind == "header" else "w:ftr"
        return self._add(f"{kind}{next(self._margins[kind])}", root, content, kind=kind)

    def _add(
        self, name: str, root: str, content: Xml, kind: str = "", source: str = MAIN_PART
    ) -> str:
        """Returns the id of the new part's relationship, whose `kind` is by default its name."""
        part, kind = f"word/{name}.xml", kind or name
        xml = element(root, stamp(part, self._house.apply(kind, content)), **_NAMESPACES)
        content_type = f"{OFFICE_TYPE}.wordprocessingml.{_CONTENT_TYPES.get(kind, kind)}+xml"
        family = f"{MICROSOFT}/2011/relationships" if root.startswith("w15") else RELATIONSHIPS
        return self.package.add(part, xml, content_type, source=source, kind=f"{family}/{kind}")
