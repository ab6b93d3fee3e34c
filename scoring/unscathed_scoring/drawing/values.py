"""Attribute values in one spelling, and as numbers."""

import re
from functools import lru_cache

from unscathed_scoring.opc.names import A, C
from unscathed_scoring.opc.xml import local_name

POINT = 12_700
"""In English Metric Units."""
WHOLE = 100_000
"""100%, as DrawingML stores it."""
DEGREE = 60_000

_MEASURE = re.compile(r"\s*([-+]?\d{1,14}(?:\.\d{1,20})?)(%|mm|cm|in|pt|pc|pi)?\s*", re.ASCII)
_UNITS = {"%": 1000, "mm": 36000, "cm": 360000, "in": 72 * POINT, "pt": POINT}
_UNITS["pc"] = _UNITS["pi"] = 12 * POINT
_SWITCHES = {"true": "1", "on": "1", "false": "0", "off": "0"}

_OFFICE = ("{http://schemas.openxmlformats.org/", "{http://schemas.microsoft.com/", "{urn:schemas-")
_MEASURED = tuple(f"{_OFFICE[0]}{family}/" for family in ("drawingml", "presentationml"))
# In these, "0%" or "true" is somebody's text.
_WORDED = frozenset(
    {
        *("name", "descr", "title", "tooltip", "formatCode", "char", "typeface", "initials"),
        *("bmk", "fmla", "tgtFrame", "matchingName", "styleName", "phldrT"),
    }
)
_WORDED_ELEMENTS = ("tag", "strVal", "docVar")
_CASELESS = ("lang", "altLang", "styleId")


@lru_cache(maxsize=8192)
def plain_value(tag: str, name: str, value: str) -> str:
    if name in _WORDED or local_name(tag) in _WORDED_ELEMENTS or not tag.startswith(_OFFICE):
        return value
    if name in _CASELESS or tag in (A.srgbClr, C.lang):
        return value.strip().lower()
    found = _MEASURE.fullmatch(value) if tag.startswith(_MEASURED) else None
    if found is None or ("." in value and not found[2]):
        return _SWITCHES.get(value, value)
    # Letter spacing is in hundredths of a point, and a chart counts in whole percent.
    unit = POINT / 100 if name == "spc" else 1000 if tag.startswith(C.braced) else 1
    whole = round(amount(value) / (unit if found[2] else 1))
    return str(whole % (360 * DEGREE) if name == "rot" else whole)


def plain_number(text: str) -> str:
    try:
        return f"{float(text):.15g}"
    except ValueError:
        return text


@lru_cache(maxsize=4096)
def amount(value: object, default: float = 0) -> float:
    """In the attribute's own unit, though a percentage or a length may be spelled out.

    One that is no number counts as absent; soundness reports it.
    """
    found = _MEASURE.fullmatch(value) if isinstance(value, str) else None
    return float(found[1]) * _UNITS.get(found[2], 1) if found else default


def length(value: object) -> int:
    """In English Metric Units."""
    # Places seldom recur, so the usual spelling is not worth remembering.
    if isinstance(value, str) and value.isdecimal() and len(value) < 15:
        return int(value)
    return round(amount(value))


def points(value: object) -> float:
    return length(value) / POINT


def is_set(value: object) -> bool:
    return value in ("1", "true")
