"""Masters, each with its theme and its own copy of every layout."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from ..fragments import fragment
from ..markup import Xml, join
from .markup import NAMESPACES, PRESENTATION, Tag, a, add_part, fill, geometry, p, place, shape_tree
from .page import Deck, relate
from .shapes import PLACEHOLDERS
from .text import slide_number

WIDE = 960
_ACCENTS = {f"accent{number}": f"accent{number}" for number in range(1, 7)}
COLOUR_MAP = p(
    "clrMap",
    bg1="lt1",
    tx1="dk1",
    bg2="lt2",
    tx2="dk2",
    **_ACCENTS,
    hlink="hlink",
    folHlink="folHlink",
)
SAME_COLOURS = p("clrMapOvr", a("masterClrMapping"))


class _Slot(NamedTuple):
    """A placeholder on a wide slide. What it leaves unsaid is inherited."""

    role: str
    at: str = ""
    size: int = 0
    is_bulleted: bool = True


_FOOT = (_Slot("footer"), _Slot("number"))
_COVER = (_Slot("cover", "60 130 840 140", 44), _Slot("subtitle", "60 285 840 110", 22, False))
_DIVIDER = (_Slot("title", "60 170 840 110", 40), _Slot("lead", "60 290 840 80", 20, False))
_HALVES = (_Slot("left", "48 120 420 365", 20), _Slot("right", "492 120 420 365", 20))
_LAYOUTS = {
    "Title Slide": ("title", _COVER),
    "Title and Content": ("obj", (_Slot("title"), _Slot("body"), *_FOOT)),
    "Section Header": ("secHead", (*_DIVIDER, *_FOOT)),
    "Two Content": ("twoObj", (_Slot("title"), *_HALVES, *_FOOT)),
    "Title Only": ("titleOnly", (_Slot("title"), *_FOOT)),
}
# Each of the master's own, with its type, place, anchor and, in the foot, alignment.
_FOUNDATIONS = (
    ({"type": "title"}, "48 26 864 80", "b", ""),
    ({"type": "body", "idx": "1"}, "48 120 864 365", "t", ""),
    ({"type": "ftr", "sz": "quarter", "idx": "3"}, "48 500 640 28", "ctr", "l"),
    ({"type": "sldNum", "sz": "quarter", "idx": "4"}, "800 500 112 28", "ctr", "r"),
)


class Masters:
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._ids = count(2**31)
        self._layouts: dict[tuple[int, str], str] = {}
        masters = enumerate(deck.text.iter("master"), 1)
        self.listing = p("sldMasterIdLst", *(self._add(*each) for each in masters))

    def layout_part(self, slide: Tag) -> str:
        return self._layouts[int(slide.get("master", 1)), slide.get("layout", "Title and Content")]

    def _add(self, number: int, tag: Tag) -> Xml:
        part, own_id = f"ppt/slideMasters/slideMaster{number}.xml", next(self._ids)
        listed = p("sldLayoutIdLst", *(self._add_layout(number, part, name) for name in _LAYOUTS))
        add_theme(self._deck, number, tag, part)
        paper = p("bg", p("bgPr", fill(tag.get("paper", "bg1")), a("effectLst")))
        common = p("cSld", paper, shape_tree(self._band(), *self._foundations()))
        master = p(
            "sldMaster", common, COLOUR_MAP, listed, fragment("slide-text-styles"), **NAMESPACES
        )
        link = add_part(self._deck.package, part, "slideMaster", master, PRESENTATION)
        return p("sldMasterId", id=own_id, r_id=link)

    def _add_layout(self, number: int, master: str, name: str) -> Xml:
        part = f"ppt/slideLayouts/slideLayout{len(self._layouts) + 1}.xml"
        self._layouts[number, name] = part
        kind, slots = _LAYOUTS[name]
        tree = shape_tree(*(self._slot(*each) for each in enumerate(slots, 2)))
        layout = p(
            "sldLayout",
            p("cSld", tree, name=name),
            SAME_COLOURS,
            **NAMESPACES,
            type=kind,
            preserve=1,
        )
        relate(self._deck.package, part, "slideMaster", master)
        link = add_part(self._deck.package, part, "slideLayout", layout, master)
        return p("sldLayoutId", id=next(self._ids), r_id=link)

    def _slot(self, number: int, slot: _Slot) -> Xml:
        size = a("defRPr", sz=slot.size * 100)
        first = (
            a("lvl1pPr", size)
            if slot.is_bulleted
            else a("lvl1pPr", a("buNone"), size, marL=0, indent=0)
        )
        second = a("lvl2pPr", a("defRPr", sz=1800)) if slot.role in ("left", "right") else ""
        style = join(a("bodyPr"), a("lstStyle", first if slot.size else "", second))
        return template_shape(
            number, p("ph", **PLACEHOLDERS[slot.role][1]), self._frame(slot.at), style
        )

    def _foundations(self) -> Iterator[Xml]:
        for number, (attributes, at, anchor, side) in enumerate(_FOUNDATIONS, 2):
            small = a("lvl1pPr", a("defRPr", fill("accent3"), sz=1100), algn=side) if side else ""
            body = a("bodyPr", "" if side else a("normAutofit"), vert="horz", anchor=anchor)
            form = join(self._frame(at), geometry())
            yield template_shape(
                number, p("ph", **attributes), form, join(body, a("lstStyle", small))
            )

    def _band(self) -> Xml:
        names = p("nvSpPr", p("cNvPr", id=7, name="Band"), p("cNvSpPr"), p("nvPr", userDrawn=1))
        return p("sp", names, p("spPr", self._frame(f"0 0 {WIDE} 14"), geometry(), fill("accent1")))

    def _frame(self, at: str) -> Xml:
        if not at:
            return Xml()
        scale = int(self._deck.text.get("width", WIDE)) / WIDE
        x, y, width, height = map(float, at.split())
        return a("xfrm", place(f"{x * scale} {y} {width * scale} {height}"))


def template_shape(number: int, mark: Xml, form: Xml, style: Xml) -> Xml:
    prompt = a("p", a("r", a("rPr", lang="en-GB"), a("t", "Click to edit")))
    text = slide_number("‹#›") if "sldNum" in mark else a("p") if "ftr" in mark else prompt
    identity = p("cNvPr", id=number, name=f"Placeholder {number - 1}")
    names = p("nvSpPr", identity, p("cNvSpPr", a("spLocks", noGrp=1)), p("nvPr", mark))
    return p("sp", names, p("spPr", form), p("txBody", style, text) if style else "")


def add_theme(deck: Deck, number: int, master: Tag, source: str) -> None:
    """The kit's theme, with the master's name, fonts and main colour."""
    changes = {
        "Harbour": master.attrib["name"],
        "Calibri": master.get("font", "Calibri"),
        "2E75B6": master.get("accent", "2E75B6"),
        'ea typeface=""': f'ea typeface="{master.get("asian", "")}"',
    }
    theme: str = fragment("theme")
    for old, new in changes.items():
        theme = theme.replace(old, new)
    deck.package.add_theme(f"ppt/theme/theme{number}.xml", theme, source)
