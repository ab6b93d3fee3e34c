"""Other ways to write the same XML and the same values."""

import re

from lxml import etree

from unscathed.mutations.draft import STORIES, Draft, NoTarget
from unscathed.mutations.markup import ON, Element, below, find, holds, local_name, q, remove
from unscathed.mutations.mutation import noise

_WORD_PARTS = (*STORIES, "styles", "numbering", "settings")
_PREFIXES = {"w": "ns0", "r": "ns1", "w14": "ns2", "wp": "ns3"}
_SWITCHES = """w:b w:bCs w:i w:iCs w:caps w:smallCaps w:strike w:vanish w:noProof w:rtl w:keepNext
    w:keepLines w:widowControl w:contextualSpacing w:bidi w:titlePg w:trackRevisions"""
_SIDES = {"left": "start", "right": "end"}
_TWIPS = {"w:pgMar": ("top", "bottom", "left", "right"), "w:pgSz": ("w", "h"), "w:gridCol": ("w",)}
_PERCENTAGES = {
    "a:alpha a:lumMod a:lumOff a:satMod a:satOff a:hueMod a:shade a:tint": ("val",),
    "a:gs": ("pos",),
    "a:miter": ("lim",),
    "a:srcRect a:fillRect a:fillToRect": ("l", "t", "r", "b"),
}


def _roots(draft: Draft) -> list[Element]:
    return [draft.xml(part) for part in draft.parts(*_WORD_PARTS)]


def _convert(nodes: list[Element], names: tuple[str, ...], form: str, divisor: int = 1) -> None:
    for node in nodes:
        for name in map(q, names):
            if re.fullmatch(r"-?\d+", old := node.get(name, "")):
                node.set(name, form.format(int(old) / divisor))


def _convert_twips(draft: Draft, form: str, divisor: int) -> None:
    for tag, names in _TWIPS.items():
        _convert(draft.every(tag), tuple(f"w:{name}" for name in names), form, divisor)


@noise("Namespaces get other prefixes.")
def prefixes_renamed(draft: Draft) -> None:
    for part in draft.parts(*_WORD_PARTS):
        old = draft.xml(part)
        prefixes = {_PREFIXES.get(prefix or "", prefix): uri for prefix, uri in old.nsmap.items()}
        root = etree.Element(old.tag, dict(old.attrib), prefixes)
        root.extend(list(old))
        for node in find(root, "//*[@mc:Ignorable or @Requires]"):
            for name in {q("mc:Ignorable"), "Requires"} & set(node.attrib):
                listed = node.get(name, "").split()
                node.set(name, " ".join(_renamed(prefix, node) for prefix in listed))
        draft.set_xml(part, root)


def _renamed(prefix: str, node: Element) -> str:
    return prefix if prefix in node.nsmap else _PREFIXES.get(prefix, prefix)


@noise("Attributes come in reverse order.")
def attributes_reversed(draft: Draft) -> None:
    for root in _roots(draft):
        for node in find(root, "//*[@*[2]]"):
            attributes = node.items()
            node.attrib.clear()
            node.attrib.update(reversed(attributes))


@noise("The XML is indented.")
def xml_indented(draft: Draft) -> None:
    for root in _roots(draft):
        etree.indent(root)


@noise("The XML is encoded as UTF-16.")
def xml_in_utf16(draft: Draft) -> None:
    for part in draft.parts(*_WORD_PARTS):
        text = draft.text(part).decode().replace('"UTF-8"', '"UTF-16"', 1)
        draft.set_bytes(part, text.encode("utf-16"))


@noise("Every part is parsed and written again, and unreachable ones go, as with python-docx.")
def resaved_by_library(draft: Draft) -> None:
    reachable = draft.reachable()
    for part in [name for name in draft.entries if name.endswith(".xml") and name[0] != "["]:
        if part not in reachable:
            remove(*draft.overrides(part))
            draft.drop(part)
    for part in draft.parts(*_WORD_PARTS) + draft.related("", "core-properties"):
        root = etree.fromstring(draft.text(part), etree.XMLParser(remove_blank_text=True))
        draft.set_bytes(part, etree.tostring(root, encoding="UTF-8", standalone=True))


@noise("Spaces are protected once, at the root of the main part.")
def spaces_protected_at_root(draft: Draft) -> None:
    root = draft.xml(draft.main)
    loose = "not(ancestor-or-self::*/@xml:space='preserve') and . != normalize-space()"
    if any(holds(text, loose) for text in below(root, "w:t w:delText")):
        raise NoTarget
    etree.strip_attributes(root, q("xml:space"))
    root.set(q("xml:space"), "preserve")


@noise("Switches are spelled as true and false.")
def booleans_respelled(draft: Draft) -> None:
    for switch in draft.every(_SWITCHES, _WORD_PARTS):
        switch.set(q("w:val"), "true" if holds(switch, ON) else "false")


@noise("Colours are spelled in lower case.")
def colours_in_lower_case(draft: Draft) -> None:
    for node in draft.every("w:color w:shd", _WORD_PARTS):
        for name in set(node.attrib) & {q("w:val" if local_name(node) == "color" else "w:fill")}:
            node.set(name, node.get(name, "").lower())


@noise("Whole measurements are written with a fraction, as Google Docs does.")
def measurements_with_fractions(draft: Draft) -> None:
    _convert_twips(draft, "{:.1f}", 1)


@noise("Page and column measurements are written in points.")
def measurements_in_points(draft: Draft) -> None:
    _convert_twips(draft, "{:g}pt", 20)


@noise("Left and right are called start and end.")
def sides_named_start_and_end(draft: Draft) -> None:
    for node in draft.every("w:jc w:lvlJc w:tab", _WORD_PARTS):
        if (side := node.get(q("w:val"), "")) in _SIDES:
            node.set(q("w:val"), _SIDES[side])
    for old, new in _SIDES.items():
        for indent in draft.every("w:ind", _WORD_PARTS):
            for unit in ("", "Chars"):
                if q(f"w:{old}{unit}") in indent.attrib:
                    indent.set(q(f"w:{new}{unit}"), indent.attrib.pop(q(f"w:{old}{unit}")))
        for edge in draft.every(f"w:{old}", _WORD_PARTS):
            if holds(edge, "starts-with(local-name(..), 't')"):
                edge.tag = q(f"w:{new}")


@noise("A document with no legacy drawings is saved in the Strict namespaces and spellings.")
def saved_as_strict(draft: Draft) -> None:
    if draft.strict or draft.every("w:pict w:object") or draft.parts("glossaryDocument", "chart"):
        raise NoTarget
    sides_named_start_and_end(draft)
    widths = draft.every("w:tblW w:tcW", _WORD_PARTS)
    _convert([node for node in widths if node.get(q("w:type")) == "pct"], ("w:w",), "{:g}%", 50)
    for tags, names in _PERCENTAGES.items():
        _convert(draft.every(tags, [*STORIES, "theme"]), names, "{:g}%", 1000)
    draft.xml(draft.main).set(q("w:conformance"), "strict")
    data = draft.parts("customXml")
    for part in draft.reachable():
        if part.endswith(".xml") and part not in data:
            draft.xml(part)
    draft.strict = True
