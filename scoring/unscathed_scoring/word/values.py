"""One spelling for each value: of the booleans, colours, measures and sides that have several."""

import re

from unscathed_scoring.word.names import A, W

_WORDS = {"true": "1", "on": "1", "false": "0", "off": "0"}
SIDES = {"start": "left", "end": "right", "startChars": "leftChars", "endChars": "rightChars"}
_SIDED = frozenset(W.all("jc lvlJc tab"))
_COLOURS = frozenset(W.all("color fill themeTint themeShade themeFillTint themeFillShade"))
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
    if name in _COLOURS or (tag == W.color and name == W.val):
        return value.lower()
    if name == W.val and tag in _SIDED:
        return SIDES.get(value, value)
    if value.endswith("%") and _PERCENTAGE.fullmatch(value):
        return str(round(float(value[:-1]) * _units_per_percent(tag, name)))
    per_point = 20 if name in _MEASURES else _UNITS_PER_POINT.get(tag) if name == W.val else None
    if per_point and (measure := _MEASURE.fullmatch(value)):
        return str(round(float(measure[1]) * (_POINTS[measure[2]] * per_point or 1)))
    return _WORDS.get(value, value)


def _units_per_percent(tag: str, name: str) -> int:
    """Strict writes percentages out; Transitional counts in fractions of one."""
    return 1000 if tag.startswith(A.braced) else 50 if name == W.w else 1
