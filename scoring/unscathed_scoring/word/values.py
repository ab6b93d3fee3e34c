"""One spelling for each value: of the booleans, colours, measures and sides that have several."""

import re

from unscathed_scoring.opc.names import MICROSOFT, STANDARD, W14, W
from unscathed_scoring.opc.xml import local_name

_WORDS = {"true": "1", "on": "1", "false": "0", "off": "0"}
SIDES = {"start": "left", "end": "right", "startChars": "leftChars", "endChars": "rightChars"}
_DIRECTIONS = {"tb": "lrTb", "rl": "tbRl", "lr": "btLr"}
_DIRECTIONS |= {"tbV": "lrTbV", "rlV": "tbRlV", "lrV": "tbLrV"}
# By element: Strict's words for its `val`, each with Transitional's.
_STRICT_WORDS = {**dict.fromkeys(W.all("jc lvlJc tab"), SIDES), W.textDirection: _DIRECTIONS}
# Hexadecimal numbers and language tags.
_CASELESS = frozenset(W.all("color fill themeTint themeShade themeFillTint themeFillShade char"))
_CASELESS_THROUGHOUT = frozenset({*W.all("color lang lid themeFontLang"), W14.srgbClr})
# In these, "on" or "true" is somebody's word.
_WORDED_ELEMENTS = {"docVar", "tag", "alias", "name", "listItem", "listEntry", "lvlText", "attr"}
_WORDED_ELEMENTS |= {"tblCaption", "tblDescription"}
_WORDED_ATTRIBUTES = {"name", "descr", "title", "alt", "tooltip", "lastValue", "author", "string"}
_OFFICE = (STANDARD, *MICROSOFT)
_MEASURES = frozenset(
    W.all("w h left right start end top bottom header footer gutter hanging firstLine")
    + W.all("before after line pos space hSpace vSpace x y tblpX tblpY distance")
    + W.all("leftFromText rightFromText topFromText bottomFromText")
    + W.all("legacySpace legacyIndent dxaOrig dyaOrig")
)
# Elements whose `val` is a measure, and how many of its units make a point.
_UNITS_PER_POINT = {
    **dict.fromkeys(W.all("sz szCs kern position size hps hpsRaise hpsBaseText"), 2),
    **dict.fromkeys(W.all("spacing trHeight defaultTabStop hyphenationZone fitText"), 20),
    **dict.fromkeys(W.all("drawingGridHorizontalSpacing drawingGridVerticalSpacing"), 20),
    **dict.fromkeys(W.all("drawingGridHorizontalOrigin drawingGridVerticalOrigin"), 20),
}
_POINTS = {None: 0, "pt": 1, "in": 72, "pc": 12, "pi": 12, "cm": 72 / 2.54, "mm": 72 / 25.4}
_MEASURE = re.compile(r"(-?\d{1,12}(?:\.\d+)?)(pt|in|pc|pi|cm|mm)?")
_PERCENTAGE = re.compile(r"-?\d{1,12}(?:\.\d+)?%")


def plain_value(tag: str, name: str, value: str) -> str:
    if value.isdecimal():
        return value
    if name in _CASELESS or (tag in _CASELESS_THROUGHOUT and name != W.themeColor):
        return value.lower()
    if name == W.val and tag in _STRICT_WORDS:
        return _STRICT_WORDS[tag].get(value, value)
    if value.endswith("%") and _PERCENTAGE.fullmatch(value):
        per_percent = _units_per_percent(tag, name)
        return str(round(float(value[:-1]) * per_percent)) if per_percent else value
    per_point = 20 if name in _MEASURES else _UNITS_PER_POINT.get(tag) if name == W.val else None
    if per_point and (measure := _MEASURE.fullmatch(value)):
        return str(round(float(measure[1]) * (_POINTS[measure[2]] * per_point or 1)))
    return _WORDS[value] if value in _WORDS and not _is_worded(tag, name) else value


def _is_worded(tag: str, name: str) -> bool:
    is_named = local_name(tag) in _WORDED_ELEMENTS or local_name(name) in _WORDED_ATTRIBUTES
    return is_named or not tag.startswith(_OFFICE)


def _units_per_percent(tag: str, name: str) -> int | None:
    """Strict writes percentages out; Transitional counts in fractions of one."""
    if tag.startswith(W14.braced):
        return 1000
    return 50 if name == W.w else 1 if tag in (W.w, W.summaryLength) else None
