"""What a shape takes from its layout, its master, the deck's defaults and the theme."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from unscathed_scoring.deck.properties import (
    Levels,
    Properties,
    child,
    markup,
    overlaid,
    with_defaults,
)
from unscathed_scoring.deck.shapes import Placeholder, own_transform, placeholder_of
from unscathed_scoring.deck.table_styles import settings
from unscathed_scoring.opc.names import A, P
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, tag_of, whole_number

T = TypeVar("T")
Owner = TypeVar("Owner")

_SLOTS = {"latin": "lt", "ea": "ea", "cs": "cs"}
_THEME_FONTS = {"major": "+mj", "minor": "+mn"}
_FURNITURE = ("dt", "ftr", "sldNum", "hdr", "sldImg")
_MAPPED = ("bg1", "tx1", "bg2", "tx2")
_THEME_COLOURS = ("lt1", "dk1", "lt2", "dk2")
# PowerPoint knows many styles by their ids alone.
_UNKNOWN_STYLE: Properties = {"fill": "that of the table's style"}


class TextStyle:
    """The effective properties of one text body."""

    def __init__(self, body: Properties, levels: Levels) -> None:
        self.body, self.levels = body, levels

    def under(self, text_body: Element | None) -> "TextStyle":
        body = overlaid(self.body, child(text_body, A.bodyPr))
        return TextStyle(body, self.levels.under(child(text_body, A.lstStyle)))

    def resolve(self, own: Element | None) -> tuple[Properties, Properties]:
        """For an `a:pPr`: the paragraph's properties, and what its runs start from."""
        if own is None:
            return self.levels.at(0)
        level = own.get("lvl")
        return with_defaults(*self.levels.at(whole_number(level) if level else 0), own)

    def paragraph(self, paragraph: Element) -> Properties:
        return self.resolve(child(paragraph, A.pPr))[0]

    def run(self, paragraph: Element, own: Element | None) -> Properties:
        return overlaid(self.resolve(child(paragraph, A.pPr))[1], own)


class Inheritance:
    """That of one page: a slide, its notes, a layout or a master."""

    def __init__(self, part: Part) -> None:
        self._part = part
        # Going by what each part holds, no chain of inheritance can run in a circle.
        kind = part.root.tag
        self.layout = _page(part, "slideLayout", P.sldLayout) if kind == P.sld else None
        self.master = None
        if kind in (P.sld, P.sldLayout):
            self.master = _page(self.layout or part, "slideMaster", P.sldMaster)
        elif kind == P.notes:
            self.master = _page(part, "notesMaster", P.notesMaster)
        self._styles: dict[Element, TextStyle] = {}
        self._lineages: dict[Element, tuple[Placeholder | None, tuple[Element, ...]]] = {}

    @staticmethod
    def of(part: Part) -> "Inheritance":
        return kept_with(part, Inheritance)

    @cached_property
    def theme(self) -> Part | None:
        return _related(self.master or self._part, "theme")

    @cached_property
    def colours(self) -> dict[str, str]:
        """The theme's names for the colours of text and background.

        There are none on a layout or a master, whose slides may each map them anew.
        """
        if self._part.root.tag not in (P.sld, P.notes):
            return {}
        maps = [
            child(child(root, P.clrMapOvr), A.overrideClrMapping)
            if page is not self.master
            else child(root, P.clrMap)
            for root, page in self._pages.items()
        ]
        found = next((each.items() for each in maps if each is not None), ())
        return {name: to for name, to in found if name in _MAPPED and to in _THEME_COLOURS}

    def owner(self, element: Element) -> Part | None:
        """The page that it is on, of this one and those above."""
        return self._pages.get(element.getroottree().getroot())

    def theme_line(self, index: int) -> Element | None:
        """Counted from 1."""
        lines = child(self._scheme(A.fmtScheme), A.lnStyleLst)
        return lines[index - 1] if lines is not None and 0 < index <= len(lines) else None

    def ancestors(self, shape: Element) -> tuple[Element, ...]:
        """The placeholders that the shape inherits from, nearest first."""
        return self._lineage(shape)[1]

    def transform(self, shape: Element) -> Element | None:
        if (found := own_transform(shape)) is not None:
            return found
        inherited = map(own_transform, self.ancestors(shape))
        return next((each for each in inherited if each is not None), None)

    def text(self, shape: Element) -> TextStyle:
        placeholder, ancestors = self._lineage(shape)
        base = self._above.handed_down(ancestors[0]) if ancestors else self._top.start(placeholder)
        if (font := child(child(shape, P.style), A.fontRef)) is not None:
            levels = base.levels.with_runs(markup(font), lambda: _referenced(font))
            base = TextStyle(base.body, levels)
        return base.under(child(shape, P.txBody))

    def cell(self, cell: Element) -> TextStyle:
        styles = self._cell_styles(cell, A.tcTxStyle)
        levels = self._top.levels("otherStyle").with_runs(styles, lambda: _of_table(styles))
        return TextStyle({}, levels).under(child(cell, A.txBody))

    def cell_fill(self, cell: Element) -> Element | None:
        """The one that its table's style gives it where it stands."""
        fills = self._cell_styles(cell, A.tcStyle, A.fill)
        return next(iter(fills[-1]), None) if fills else None

    def typeface(self, name: str) -> str:
        return self._fonts.get(name, name)

    @cached_property
    def font_scheme(self) -> Element | None:
        return self._scheme(A.fontScheme)

    def handed_down(self, placeholder: Element) -> TextStyle:
        if placeholder not in self._styles:
            self._styles[placeholder] = self.text(placeholder)
        return self._styles[placeholder]

    @cached_property
    def _pages(self) -> dict[Element, Part]:
        """This one and those above, by their roots."""
        return {page.root: page for page in (self._part, self.layout, self.master) if page}

    def _scheme(self, tag: str) -> Element | None:
        """A page may override a piece of its master's theme."""
        own = (each.root for page in self._pages.values() for each in page.related("themeOverride"))
        shared = child(self.theme.root, A.themeElements) if self.theme else None
        return next((each for at in (*own, shared) if (each := child(at, tag)) is not None), None)

    @cached_property
    def _fonts(self) -> dict[str, str]:
        return {
            f"{prefix}-{suffix}": font.get("typeface", "")
            for kind, prefix in _THEME_FONTS.items()
            if (fonts := child(self.font_scheme, f"{A.braced}{kind}Font")) is not None
            for slot, suffix in _SLOTS.items()
            if (font := child(fonts, A.braced + slot)) is not None
        }

    @cached_property
    def _above(self) -> "Inheritance":
        """The page that this one inherits from, or itself."""
        part = self.layout or self.master
        return Inheritance.of(part) if part else self

    @cached_property
    def _top(self) -> "_Defaults":
        return _Defaults(self._part) if self._above is self else self._above._top

    def _lineage(self, shape: Element) -> tuple[Placeholder | None, tuple[Element, ...]]:
        if shape not in self._lineages:
            parent = self._parent(placeholder := placeholder_of(shape))
            above = () if parent is None else (parent, *self._above.ancestors(parent))
            self._lineages[shape] = placeholder, above
        return self._lineages[shape]

    def _parent(self, placeholder: Placeholder | None) -> Element | None:
        if placeholder is None or self._above is self:
            return None
        offered, family = self._above._placeholders, _family(placeholder)
        if self._above._above is self._above:
            return offered.get(family)
        keys = (family, placeholder.idx), placeholder.idx or None, placeholder.type
        title = family if family == "title" else None
        return next((offered[key] for key in (*keys, title) if key in offered), None)

    @cached_property
    def _placeholders(self) -> dict[object, Element]:
        """By each of the keys that a placeholder below may be matched by."""
        found: dict[object, Element] = {}
        for shape in self._part.root.iter(P.sp, P.pic, P.graphicFrame):
            if own := placeholder_of(shape):
                for key in ((_family(own), own.idx), own.idx, own.type, _family(own)):
                    found.setdefault(key, shape)
        return found

    def _cell_styles(self, cell: Element, *path: str) -> tuple[Element, ...] | None:
        """None if the table names a style that the deck does not hold."""
        row = cell.getparent()
        table = None if row is None else child(row.getparent(), A.tblPr)
        if row is None or table is None:
            return ()
        name = (table.findtext(A.tableStyleId) or "").strip().lower()
        style = self._top.table_styles.get(name) if name else child(table, A.tableStyle)
        if style is None:
            return None if name else ()
        return tuple(settings(style, table, row, cell, *path))


class _Defaults:
    """What a master and the deck itself give to all text."""

    def __init__(self, master: Part) -> None:
        self._master, self._main = master, master.package.main
        self._deck = Levels(None, child(self._main.root, P.defaultTextStyle))
        self._levels: dict[str, Levels] = {}

    def start(self, placeholder: Placeholder | None) -> TextStyle:
        if placeholder is None:
            return TextStyle({}, self._deck)
        family = _family(placeholder)
        return TextStyle(
            {}, self.levels("otherStyle" if family in _FURNITURE else f"{family}Style")
        )

    def levels(self, name: str) -> Levels:
        if name not in self._levels:
            root = self._master.root
            style = child(child(root, P.txStyles), P.braced + name)
            if name == "bodyStyle" and root.tag == P.notesMaster:
                style = child(root, P.notesStyle)
            self._levels[name] = self._deck.under(style)
        return self._levels[name]

    @cached_property
    def table_styles(self) -> dict[str, Element]:
        part = _related(self._main, "tableStyles")
        return {each.get("styleId", "").lower(): each for each in (part.root if part else ())}


def kept_with(owner: Owner, kind: Callable[[Owner], T]) -> T:
    """Made once. Unlike `Part.once`, it is not shared with the same part of another package."""
    attributes, key = vars(owner), kind.__name__
    if key not in attributes:
        attributes[key] = kind(owner)
    made: T = attributes[key]
    return made


def _family(placeholder: Placeholder) -> str:
    """The type of the master's placeholder that it descends from."""
    if placeholder.type in _FURNITURE:
        return placeholder.type
    return "title" if placeholder.is_title else "body"


def _referenced(font: Element) -> Properties:
    prefix = _THEME_FONTS.get(font.get("idx", ""))
    fonts: Properties = {slot: f"{prefix}-{end}" for slot, end in _SLOTS.items() if prefix}
    return fonts | {"fill": font[0]} if len(font) else fonts


def _of_table(styles: tuple[Element, ...] | None) -> Properties:
    if styles is None:
        return _UNKNOWN_STYLE
    runs: Properties = {}
    for style in styles:
        runs |= {key: str(int(value == "on")) for key, value in style.items() if value != "def"}
        runs |= {} if (font := child(style, A.fontRef)) is None else _referenced(font)
        runs |= overlaid({}, child(style, A.font))
        for colour in (each for each in style if tag_of(each).endswith("Clr")):
            runs["fill"] = colour
    return runs


def _related(part: Part, kind: str) -> Part | None:
    return next(iter(part.related(kind)), None)


def _page(part: Part, kind: str, tag: str) -> Part | None:
    return next((each for each in part.related(kind) if each.root.tag == tag), None)
