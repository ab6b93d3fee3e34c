"""One spelling for each value: of the booleans, colours, measures and sides that have several."""

import re

from unscathed_scoring.opc.xml import local_name
from unscathed_scoring.word.names import W14, A, W

_WORDS = {"true": "1", "on": "1", "false": "0", "off": "0"}
SIDES = {"start": "left", "end": "right", "startChars": "leftChars", "endChars": "rightChars"}
_SIDED = frozenset(W.all("jc lvlJc tab"))
# Hexadecimal numbers and language tags.
_CASELESS = frozenset(W.all("color fill themeTint themeShade themeFillTint themeFillShade char"))
_CASELESS_THROUGHOUT = frozenset({W.color, W.lang, A.srgbClr, W14.srgbClr})
# In these, "on" or "true" is somebody's word.
_WORDED_ELEMENTS = {"docVar", "tag", "alias", "name", "listItem", "listEntry", "lvlText", "attr"}
_WORDED_ATTRIBUTES = {"name", "descr", "title", "alt", "tooltip", "lastValue", "author", "string"}
_OFFICE = ("{http://schemas.openxmlformats.org/", "{http://schemas.microsoft.com/", "{urn:schemas-")
_MEASURES = frozenset(
    W.all("w h left right start end top bottom header footer gutter hanging firstLine")
    + W.all("before after line pos space hSpace vSpace x y tblpX tblpY distance")
    + W.all("leftFromText rightFromText topFromText bottomFromText")
)
# Elements whose `val` is a measure, and how many of its units make a point.
_UNITS_PER_POINT = {
    **dict.fromkeys(W.all("sz szCs kern position"), 2),
    **dict.fromkeys(W.all("spacing trHeight defaultTabStop hyphenationZone"), 20),
}
_POINTS = {None: 0, "pt": 1, "in": 72, "pc": 12, "pi": 12, "cm": 72 / 2.54, "mm": 72 / 25.4}
_MEASURE = re.compile(r"(-?\d{1,12}(?:\.\d+)?)(pt|in|pc|pi|cm|mm)?")
_PERCENTAGE = re.compile(r"-?\d{1,12}(?:\.\d+)?%")


def plain_value(tag: str, name: str, value: str) -> str:
    if value.isdecimal():
        return value
    if name in _CASELESS or (tag in _CASELESS_THROUGHOUT and name != W.themeColor):
        return value.lower()
    if name == W.val and tag in _SIDED:
        return SIDES.get(value, value)
    if value.endswith("%") and _PERCENTAGE.fullmatch(value):
        return str(round(float(value[:-1]) * _units_per_percent(tag, name)))
    per_point = 20 if name in _MEASURES else _UNITS_PER_POINT.get(tag) if name == W.val else None
    if per_point and (measure := _MEASURE.fullmatch(value)):
        return str(round(float(measure[1]) * (_POINTS[measure[2]] * per_point or 1)))
    return _WORDS[value] if value in _WORDS and not _is_worded(tag, name) else value


def _is_worded(tag: str, name: str) -> bool:
    is_named = local_name(tag) in _WORDED_ELEMENTS or local_name(name) in _WORDED_ATTRIBUTES
    return is_named or not tag.startswith(_OFFICE)


def _units_per_percent(tag: str, name: str) -> int:
    """Strict writes percentages out; Transitional counts in fractions of one."""
    return 1000 if tag.startswith(A.braced) else 50 if name == W.w else 1
