"""Speaker notes, and the master that they share."""

from ..markup import Xml, join
from .markup import NAMESPACES, PRESENTATION, Tag, a, add_part, geometry, p, place, shape_tree
from .masters import COLOUR_MAP, SAME_COLOURS, add_theme, template_shape
from .page import Deck, Page
from .shapes import placeholder

_MASTER = "ppt/notesMasters/notesMaster1.xml"


def add_notes_master(deck: Deck) -> Xml:
    """Returns the presentation's list of notes masters."""
    add_theme(deck, len(deck.text.findall("master")) + 1, Tag("", name="Notes"), _MASTER)
    picture, text = (
        join(a("xfrm", place(at)), geometry()) for at in ("54 90 432 243", "54 346 432 284")
    )
    tree = shape_tree(
        template_shape(2, p("ph", type="sldImg", idx=2), picture, Xml()),
        template_shape(3, p("ph", type="body", sz="quarter", idx=3), text, a("bodyPr")),
    )
    style = p("notesStyle", a("lvl1pPr", a("defRPr", a("latin", typeface="+mn-lt"), sz=1200)))
    master = p("notesMaster", p("cSld", tree), COLOUR_MAP, style, **NAMESPACES)
    link = add_part(deck.package, _MASTER, "notesMaster", master, PRESENTATION)
    return p("notesMasterIdLst", p("notesMasterId", r_id=link))


def add_notes(slide: Page, notes: Tag) -> None:
    number = list(slide.deck.text.iter("notes")).index(notes) + 1
    page = Page(slide.deck, f"ppt/notesSlides/notesSlide{number}.xml", slide.number)
    page.relate("notesMaster", _MASTER)
    page.relate("slide", slide.part)
    picture = template_shape(page.id_of(Tag("")), p("ph", type="sldImg"), Xml(), Xml())
    common = p("cSld", shape_tree(picture, placeholder(page, notes)))
    content = p("notes", common, SAME_COLOURS, **NAMESPACES)
    add_part(page.deck.package, page.part, "notesSlide", content, slide.part)
