"""A Word document in the making: hands out ids, and collects what lives outside the body."""

import re
from itertools import count
from pathlib import Path

from .markup import Xml, character_style, element, join, paragraph, run, runs, w
from .package import OFFICE_TYPE, OPENXML, PACKAGE_TYPE, RELATIONSHIPS, Package
from .pictures import inline_picture
from .review import Review
from .stamps import SESSION_TABLE, hashed, stamp

_MAIN = "word/document.xml"
_MICROSOFT = "http://schemas.microsoft.com/office"
_NAMESPACES = {
    "xmlns_mc": f"{OPENXML}/markup-compatibility/2006",
    "xmlns_r": RELATIONSHIPS,
    "xmlns_wp": f"{OPENXML}/drawingml/2006/wordprocessingDrawing",
    "xmlns_w": f"{OPENXML}/wordprocessingml/2006/main",
    "xmlns_w14": f"{_MICROSOFT}/word/2010/wordml",
    "xmlns_w15": f"{_MICROSOFT}/word/2012/wordml",
    "mc_Ignorable": "w14 w15",
}
_A4 = join(
    w("pgSz", w=11906, h=16838),
    w("pgMar", top=1440, right=1440, bottom=1440, left=1440, header=708, footer=708, gutter=0),
    w("cols", space=708),
    w("docGrid", linePitch=360),
)
_SEPARATORS = {-1: "separator", 0: "continuationSeparator"}


class Draft:
    def __init__(self, title: str, *, track_changes: bool) -> None:
        self._title = title
        self._track_changes = track_changes
        self._package = Package()
        # Word numbers bookmarks and revisions from one sequence.
        self._ids = count()
        self._pictures = count(1)
        self._footnotes: list[Xml] = []
        self.review = Review(self._ids)

    def bookmark(self, name: str, *content: str) -> Xml:
        mark = next(self._ids)
        start = w("bookmarkStart", id=mark, name=name)
        return join(start, runs(*content), w("bookmarkEnd", id=mark))

    def footnote(self, *content: str) -> Xml:
        number = len(self._footnotes) + 1
        raised = w("rPr", character_style("FootnoteReference"))
        note = paragraph(w("r", raised, w("footnoteRef")), " ", *content, style="FootnoteText")
        self._footnotes.append(w("footnote", note, id=number))
        return w("r", raised, w("footnoteReference", id=number))

    def link(self, text: str, url: str) -> Xml:
        """For the body only, which owns the relationship."""
        target = self._package.relate(_MAIN, f"{RELATIONSHIPS}/hyperlink", url)
        return w("hyperlink", run(text, character_style("Hyperlink")), r_id=target, history=1)

    def picture(self, png: bytes, points: tuple[int, int], description: str) -> Xml:
        """For the body only, which owns the relationship."""
        number = next(self._pictures)
        self._package.add_media(f"word/media/image{number}.png", png)
        image = self._package.relate(_MAIN, f"{RELATIONSHIPS}/image", f"media/image{number}.png")
        return inline_picture(number, image, points, description)

    def text_control(self, title: str, text: str) -> Xml:
        names = w("alias", val=title), w("tag", val=title.title().replace(" ", ""))
        settings = w("sdtPr", *names, w("id", val=hashed(title)), w("text"))
        return w("sdt", settings, w("sdtContent", run(text)))

    def finish(self, *body: Xml, header: Xml, footer: Xml) -> bytes:
        self._add_fixed_parts()
        self._add_settings()
        self._add_footnotes()
        for name, (root, content) in self.review.parts().items():
            self._add(name, root, content)
        section = w(
            "sectPr",
            w("headerReference", type="default", r_id=self._add("header1", "w:hdr", header)),
            w("footerReference", type="default", r_id=self._add("footer1", "w:ftr", footer)),
            _A4,
        )
        self._add_xml(_MAIN, "document.main", "w:document", w("body", *body, section))
        self._package.relate("", f"{RELATIONSHIPS}/officeDocument", _MAIN)
        self._add_title()
        return self._package.to_bytes()

    def _add(self, name: str, root: str, *content: str) -> str:
        """Adds a part of the main document, and returns the id of its relationship."""
        kind = name.rstrip("0123456789")
        self._add_xml(f"word/{name}.xml", kind, root, join(*content))
        family = f"{_MICROSOFT}/2011/relationships" if root.startswith("w15") else RELATIONSHIPS
        return self._package.relate(_MAIN, f"{family}/{kind}", f"{name}.xml")

    def _add_xml(self, part: str, kind: str, root: str, content: Xml) -> None:
        xml = element(root, stamp(part, content), **_NAMESPACES)
        self._package.add_xml(part, f"{OFFICE_TYPE}.wordprocessingml.{kind}+xml", xml)

    def _add_fixed_parts(self) -> None:
        self._add("styles", "w:styles", _fragment("styles"))
        self._add("numbering", "w:numbering", _fragment("numbering"))
        theme = "theme/theme1.xml"
        self._package.add_xml(f"word/{theme}", f"{OFFICE_TYPE}.theme+xml", _fragment("theme"))
        self._package.relate(_MAIN, f"{RELATIONSHIPS}/theme", theme)

    def _add_settings(self) -> None:
        word = f"{_MICROSOFT}/word"
        self._add(
            "settings",
            "w:settings",
            w("zoom", percent=110),
            w("proofState", spelling="clean", grammar="clean"),
            w("trackRevisions") if self._track_changes else "",
            w("defaultTabStop", val=720),
            w("characterSpacingControl", val="doNotCompress"),
            w("footnotePr", *(w("footnote", id=number) for number in _SEPARATORS)),
            w("compat", w("compatSetting", name="compatibilityMode", uri=word, val=15)),
            SESSION_TABLE,
            w("themeFontLang", val="en-GB"),
            w("decimalSymbol", val="."),
            w("listSeparator", val=","),
        )

    def _add_footnotes(self) -> None:
        separators = (
            w("footnote", paragraph(w("r", w(kind))), type=kind, id=number)
            for number, kind in _SEPARATORS.items()
        )
        self._add("footnotes", "w:footnotes", *separators, *self._footnotes)

    def _add_title(self) -> None:
        part, metadata = "docProps/core.xml", "metadata/core-properties"
        core = element(
            "cp:coreProperties",
            element("dc:title", self._title),
            xmlns_cp=f"{OPENXML}/package/2006/{metadata}",
            xmlns_dc="http://purl.org/dc/elements/1.1/",
        )
        self._package.add_xml(part, f"{PACKAGE_TYPE}.core-properties+xml", core)
        self._package.relate("", f"{OPENXML}/package/2006/relationships/{metadata}", part)


def _fragment(name: str) -> Xml:
    text = (Path(__file__).parent / "fragments" / f"{name}.xml").read_text(encoding="utf-8")
    return Xml(re.sub(r"\n *", "", text))
