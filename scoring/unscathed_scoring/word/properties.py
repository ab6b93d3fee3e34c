"""Reads blocks of formatting into flat mappings, one entry for each thing that can be inherited."""

import re
from collections.abc import Callable, Container, Hashable

from unscathed_scoring.opc.names import MICROSOFT, STANDARD, W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, local_name, tag_of
from unscathed_scoring.word import defaults, noise
from unscathed_scoring.word.atoms import Change, Format, Properties, Revision
from unscathed_scoring.word.canonical import Canonicaliser
from unscathed_scoring.word.revisions import PROPERTY_CHANGES, read_revision
from unscathed_scoring.word.values import SIDES, plain_value

Entries = dict[str, Hashable]

_STYLES = frozenset(W.all("pStyle rStyle tblStyle"))
_BY_ATTRIBUTE = frozenset(W.all("rFonts lang ind spacing pgSz pgMar pgNumType docGrid framePr"))
_BY_CHILD = frozenset(W.all("pBdr tblBorders tcBorders tcMar tblCellMar"))
_READ_AS_ATOMS = frozenset(
    W.all("rPr sectPr headerReference footerReference ins del moveFrom moveTo cellIns cellDel")
)
_THEME_FONTS = {"ascii": "asciiTheme", "hAnsi": "hAnsiTheme", "eastAsia": "eastAsiaTheme"}
_THEME_FONTS |= {"cs": "cstheme"}
_LOOK_SWITCHES = ("firstRow", "lastRow", "firstColumn", "lastColumn", "noHBand", "noVBand")
_LINES = frozenset(W.all(f"u {defaults.BORDERS}"))
_COLOUR = frozenset({"color", "themeColor", "themeTint", "themeShade"})
_LINE = _COLOUR | {"val", "sz", "space", "shadow", "frame"}
# What an element with no attributes says, where it is not a switch that is on.
_WHEN_BARE = {
    **dict.fromkeys(W.all("vMerge hMerge"), "continue"),
    **dict.fromkeys(W.all("cols footnotePr endnotePr paperSrc pgBorders tblLayout"), "0"),
    W.type: "nextPage",
    W.w: "100",
}
_OFFICE_NAMESPACES = (STANDARD, *MICROSOFT)
_MERGES = {"rest": "restart", "cont": "continue"}

# What a property is when nothing sets it, where that is not "0" (ECMA-376 Part 1, 17.3-17.6).
DEFAULTS: Properties = {
    **dict.fromkeys(("widowControl", "snapToGrid", "kinsoku", "wordWrap", "overflowPunct"), "1"),
    **dict.fromkeys(("autoSpaceDE", "autoSpaceDN", "adjustRightInd", "gridSpan"), "1"),
    **dict.fromkeys(("color", "textAlignment", "spacing.lineRule"), "auto"),
    **dict.fromkeys(("u", "highlight", "effect", "em"), "none"),
    **dict.fromkeys(("textboxTightWrap", "framePr.dropCap"), "none"),
    **{f"pgMar.{n}": "Word's own" for n in ("top", "right", "bottom", "left", "header", "footer")},
    "framePr.lines": "1",
    "tblOverlap": "overlap",
    "jc": "left",
    "vAlign": "top",
    "vertAlign": "baseline",
    "outlineLvl": "9",
    "w": "100",
    "sz": "20",
    "szCs": "20",
    "spacing.line": "240",
    "textDirection": "lrTb",
    "type": "nextPage",
    "pgSz.orient": "portrait",
    "pgNumType.fmt": "decimal",
    "pgNumType.chapSep": "hyphen",
    "pgNumType.start": "continuing",
    "docGrid.type": "default",
    "rFonts.hint": "default",
}


def default(key: str) -> Hashable:
    return DEFAULTS.get(key, "0")


class FormatReader:
    def __init__(self, canonical: Canonicaliser, style_name: Callable[[str], str]) -> None:
        self._canonical = canonical
        self._style_name = style_name
        self._seen: dict[Hashable, Format] = {}

    def read(self, kind: str, block: Element | None, part: Part) -> Format:
        if block is None:
            return Format(kind, {})
        # A document repeats a few dozen blocks thousands of times.
        key = (kind, *block.items(), *[_fingerprint(child) for child in block])
        found = self._seen.get(key)
        if found is None:
            found = self._read(kind, block, part)
            if not found.changes and kind != "section":
                self._seen[key] = found
        return found

    def _read(self, kind: str, block: Element, part: Part) -> Format:
        properties = self._properties(block, part)
        changes = [
            *(_numbering_change(marker, properties) for marker in _numbering_markers(block)),
            *(_merge_change(marker, properties) for marker in block.iterchildren(W.cellMerge)),
            *(self._snapshot(marker, part) for marker in block.iterchildren(*PROPERTY_CHANGES)),
        ]
        return Format(kind, properties, tuple(changes))

    def _snapshot(self, marker: Element, part: Part) -> Change:
        if len(marker) == 0:
            return Change(read_revision(marker), None if marker.tag == W.sectPrChange else {})
        before: Entries = {}
        for block in marker:
            before |= self._properties(block, part)
        return Change(read_revision(marker), before)

    def _properties(self, block: Element, part: Part) -> Entries:
        entries = self.stray_attributes(block, part)
        for child in block:
            tag = child.tag
            if tag == W.gridCol:
                entries[f"column {len(entries) + 1}"] = self._value(child, part)
            elif not (tag in _READ_AS_ATOMS or tag in noise.ELEMENTS or _is_change(child)):
                entries |= self._entries(child, part)
        return entries

    def stray_attributes(self, element: Element, part: Part, prefix: str = "") -> Entries:
        found = self._canonical.attributes(element, part)
        return {f"{prefix}@{_name(name)}": value for name, value in found}

    def _entries(self, element: Element, part: Part) -> Entries:
        tag, name = element.tag, _name(tag_of(element))
        if tag in _STYLES and len(element) == 0:
            strays = self.stray_attributes(element, part, name)
            strays.pop(f"{name}@val", None)
            return {"style": self._style_name(element.get(W.val, "")), **strays}
        if tag in _BY_ATTRIBUTE and len(element) == 0:
            attributes = {_name(k): v for k, v in self._canonical.attributes(element, part)}
            if tag == W.rFonts:
                _prefer_theme_fonts(attributes)
            elif tag == W.ind:
                _fold_hanging_indents(attributes)
            elif tag == W.spacing and "line" in attributes:
                # The rule is not inherited apart from its measure (ECMA-376 Part 1, 17.3.1.33).
                attributes.setdefault("lineRule", "auto")
            return {f"{name}.{SIDES.get(k, k)}": v for k, v in attributes.items()}
        if tag in _BY_CHILD or tag in (W.tabs, W.numPr):
            return self.stray_attributes(element, part, name) | {
                _child_key(name, child): self._value(child, part)
                for child in element
                if child.tag not in (W.ins, W.numberingChange)
            }
        if tag == W.u and _COLOUR.issuperset(map(_name, element.keys())):
            # With no kind of line, it neither underlines nor undoes a style's underline.
            return {}
        # Some tools put their own bookkeeping on every element. It is no part of the value.
        foreign = [key for key in element.attrib if not key.startswith(_OFFICE_NAMESPACES)]
        extras = {
            f"@{name} {key}": element.get(key) for key in foreign if key not in noise.ATTRIBUTES
        }
        return {name: self._value(element, part, foreign), **extras}

    def _value(self, element: Element, part: Part, without: Container[str] = ()) -> Hashable:
        if len(element) or (element.text or "").strip():
            node = self._canonical.node(element, part)
            node = node._replace(
                attributes=tuple(a for a in node.attributes if a[0] not in without)
            )
            if node.children or node.text.strip():
                return node
        found = self._canonical.attributes(element, part, without)
        return _simple_value(tag_of(element), {_name(name): value for name, value in found})


def _simple_value(tag: str, values: Entries) -> Hashable:
    if tag == W.tblLook:
        values = _table_look(values)
    elif tag == W.shd and values.get("val") == "clear":
        # That colour is the pattern's, and there is none.
        values = {name: value for name, value in values.items() if name not in _COLOUR}
    if _draws_nothing(tag, values):
        return default(_name(tag))
    if values.keys() <= {"val"}:
        return values.get("val", _WHEN_BARE.get(tag, "1"))
    if values.keys() == {"w"}:
        return f"{values['w']} twips"
    return " ".join(f"{name}={value}" for name, value in values.items())


def _table_look(values: Entries) -> Entries:
    """The switches may be spelt out, packed into a hexadecimal `val`, or both."""
    packed = str(values.get("val", "0"))
    bits = int(packed, 16) if re.fullmatch("[0-9a-fA-F]{1,4}", packed) else None
    if bits is None:
        return values
    switches = {name: str(bits >> place & 1) for place, name in enumerate(_LOOK_SWITCHES, 5)}
    return switches | {name: value for name, value in values.items() if name != "val"}


def _draws_nothing(tag: str, values: Entries) -> bool:
    kind, names = values.get("val"), values.keys()
    if tag == W.shd:
        return values in ({}, {"val": "clear"}, {"val": "nil"})
    if tag == W.tab and names <= {"val", "pos", "leader"}:
        return kind == "clear" or values == {"val": "num", "pos": "0"}
    if tag == W.trHeight and names <= {"val", "hRule"}:
        return kind is None or values.get("hRule") == "auto"
    if "w" in values and names <= {"w", "type"}:
        return values["w"] == "0" or values.get("type") == "nil"
    return kind in ("nil", "none") and tag in _LINES and names <= _LINE


def _fingerprint(element: Element) -> Hashable:
    if len(element) == 0:
        return (element.tag, element.text, *element.items())  # type: ignore[return-value]
    if element.tag in (W.rPr, W.sectPr):
        return None
    return (tag_of(element), *element.items(), *[_fingerprint(child) for child in element])


def _name(qualified: str) -> str:
    return qualified.removeprefix(W.braced)


def _child_key(parent: str, child: Element) -> str:
    name = _name(tag_of(child))
    if child.tag == W.tab:
        return f"tab stop {plain_value(W.tab, W.pos, child.get(W.pos, ''))}"
    return f"{parent}.{SIDES.get(name, name)}"


def _is_change(element: Element) -> bool:
    return element.tag in PROPERTY_CHANGES or element.tag == W.cellMerge


def _prefer_theme_fonts(fonts: Entries) -> None:
    """A theme font hides the name beside it, and the two replace each other when inherited."""
    for script, theme in _THEME_FONTS.items():
        if theme in fonts:
            fonts[script] = f"theme {fonts.pop(theme)}"


def _fold_hanging_indents(indents: Entries) -> None:
    """A hanging indent is a negative first-line one, so each replaces the other when inherited."""
    for unit in ("", "Chars"):
        if (hanging := indents.pop(f"hanging{unit}", None)) is not None:
            opposite = "0" if hanging == "0" else f"-{hanging}".removeprefix("--")
            indents[f"firstLine{unit}"] = opposite


def _numbering_markers(block: Element) -> list[Element]:
    lists = block.iterchildren(W.numPr)
    return [marker for each in lists for marker in each.iterchildren(W.ins, W.numberingChange)]


def _numbering_change(marker: Element, properties: Entries) -> Change:
    """`w:ins` here tracks the numbering itself; `w:numberingChange` only records the old label."""
    if marker.tag == W.numberingChange:
        return Change(read_revision(marker), None)
    unnumbered = {k: v for k, v in properties.items() if not k.startswith("numPr.")}
    return Change(read_revision(marker), unnumbered)


def _merge_change(marker: Element, properties: Entries) -> Change:
    def merged(attribute: str) -> Properties:
        return {**properties, "vMerge": _MERGES.get(marker.get(attribute, ""), "0")}

    return Change(read_revision(marker), merged(W.vMergeOrig), merged(W.vMerge))


def marker_revisions(block: Element | None) -> tuple[Revision, ...]:
    """The insertion and deletion markers among a paragraph mark's, row's or cell's properties."""
    if block is None:
        return ()
    markers = block.iterchildren(W.ins, W.moveTo, W.cellIns, W.del_, W.moveFrom, W.cellDel)
    return tuple([read_revision(marker) for marker in markers])


def describe_key(key: str) -> str:
    name, dot, detail = local_name(key).partition(".")
    return f"{_PLAIN_WORDS.get(name, name)}{f' ({detail})' if dot else ''}"


_PLAIN_WORDS = {
    "b": "bold",
    "i": "italic",
    "u": "underline",
    "sz": "size",
    "color": "colour",
    "bCs": "complex-script bold",
    "iCs": "complex-script italic",
    "rFonts": "font",
    "szCs": "complex-script size",
    "lang": "language",
    "vanish": "hidden",
    "jc": "alignment",
    "vertAlign": "superscript or subscript",
    "ind": "indent",
    "shd": "shading",
    "pBdr": "border",
    "tblBorders": "border",
    "tcBorders": "border",
    "tcW": "width",
    "tblW": "width",
    "gridSpan": "columns spanned",
    "vMerge": "vertical merge",
    "tblHeader": "header row",
    "trHeight": "height",
    "pgSz": "page size",
    "pgMar": "margin",
    "rtl": "right to left",
    "bidi": "right to left",
    "titlePg": "different first page",
}
