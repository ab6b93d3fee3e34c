"""Puts a deck together: its slides, sections and custom shows."""

from pathlib import Path
from xml.etree import ElementTree

from ..fragments import fragment
from ..markup import Xml, element
from ..metadata import add_core_properties
from ..package import OFFICE_TYPE, RELATIONSHIPS
from .comments import add_authors, add_comments, creation_id
from .markup import (
    NAMESPACES,
    POWERPOINT_2010,
    PRESENTATION,
    Tag,
    a,
    add_part,
    emu,
    extension,
    guid,
    p,
    shape_tree,
)
from .masters import SAME_COLOURS, WIDE, Masters
from .notes import add_notes, add_notes_master
from .page import Deck, Page, relate
from .shapes import shapes
from .tables import MEDIUM_STYLE
from .timing import timing

_CREATION_ID = "{BB962C8B-B14F-4D97-AF65-F5344CB8AC3E}"
_SECTIONS = "{521415D9-36F7-43E2-AB2F-B90AF26B5E84}"


def build_deck(folder: Path) -> bytes:
    """From the folder's `slides.xml`."""
    deck = Deck(ElementTree.parse(folder / "slides.xml").getroot())
    masters = Masters(deck)
    links = {slide: _add_slide(deck, masters, slide) for slide in deck.slides}
    presentation = p(
        "presentation",
        masters.listing,
        add_notes_master(deck),
        p("sldIdLst", *(p("sldId", id=deck.slide_id(s), r_id=link) for s, link in links.items())),
        p("sldSz", cx=emu(deck.text.get("width", WIDE)), cy=emu(540)),
        p("notesSz", cx=emu(540), cy=emu(720)),
        _custom_shows(deck, links),
        fragment("slide-default-style"),
        _sections(deck),
        **NAMESPACES,
        saveSubsetFonts=1,
    )
    content_type = f"{OFFICE_TYPE}.presentationml.presentation.main+xml"
    deck.package.add(
        PRESENTATION, presentation, content_type, source="", kind=f"{RELATIONSHIPS}/officeDocument"
    )
    _add_backstage(deck)
    return deck.package.to_bytes()


def _add_slide(deck: Deck, masters: Masters, slide: Tag) -> str:
    page = Page(deck, deck.part(slide), deck.number(slide))
    page.relate("slideLayout", masters.layout_part(slide))
    if slide.get("layout") != "Title Slide":
        ElementTree.SubElement(slide, "footer").text = deck.text.attrib["footer"]
        ElementTree.SubElement(slide, "number")
    made = element("p14:creationId", xmlns_p14=POWERPOINT_2010, val=creation_id(page))
    content = p(
        "sld",
        p("cSld", shape_tree(shapes(page, slide)), extension(_CREATION_ID, made)),
        SAME_COLOURS,
        p("transition", p(slide.attrib["enter"]), spd="med") if "enter" in slide.attrib else "",
        timing(page, slide),
        add_comments(page, slide),
        **NAMESPACES,
        **({"show": "0"} if "hidden" in slide.attrib else {}),
    )
    for notes in slide.iter("notes"):
        add_notes(page, notes)
    return add_part(deck.package, page.part, "slide", content, PRESENTATION)


def _custom_shows(deck: Deck, links: dict[Tag, str]) -> Xml:
    shows = []
    for number, show in enumerate(deck.text.iter("show")):
        slides = (p("sld", r_id=links[deck.named(name)]) for name in show.attrib["of"].split())
        shows.append(p("custShow", p("sldLst", *slides), name=show.attrib["name"], id=number))
    return p("custShowLst", *shows) if shows else Xml()


def _sections(deck: Deck) -> Xml:
    sections = []
    for section in deck.text.iter("section"):
        name = section.attrib["name"]
        ids = element("p14:sldIdLst", *(element("p14:sldId", id=deck.slide_id(s)) for s in section))
        sections.append(element("p14:section", ids, name=name, id=guid(name)))
    listing = element("p14:sectionLst", *sections, xmlns_p14=POWERPOINT_2010)
    return extension(_SECTIONS, listing) if sections else Xml()


def _add_backstage(deck: Deck) -> None:
    package, about = deck.package, deck.text.attrib
    relate(package, PRESENTATION, "theme", "ppt/theme/theme1.xml")
    add_authors(deck)
    add_part(
        package, "ppt/presProps.xml", "presProps", p("presentationPr", **NAMESPACES), PRESENTATION
    )
    styles = a(
        "tblStyleLst",
        fragment("slide-table-style", id=MEDIUM_STYLE),
        **NAMESPACES,
        **{"def": MEDIUM_STYLE},
    )
    add_part(package, "ppt/tableStyles.xml", "tableStyles", styles, PRESENTATION)
    add_core_properties(package, {"dc:title": about["title"], "dc:creator": about["author"]})
