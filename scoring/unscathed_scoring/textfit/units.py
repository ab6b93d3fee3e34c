"""Attribute values as numbers. One that is no number counts as absent; soundness reports it."""

import re
from functools import lru_cache

from unscathed_scoring.textfit.memo import Memo

EMU_PER_POINT = 12700
WHOLE = 100_000
"""100%, as DrawingML stores it."""

_MEASURE = re.compile(r"\s*([-+]?\d{1,14}(?:\.\d{1,20})?)(%|mm|cm|in|pt|pc|pi)?\s*")
_UNITS = {"%": 1000, "mm": 36000, "cm": 360000, "in": 914400, "pt": 12700, "pc": 152400}
_UNITS["pi"] = _UNITS["pc"]


@lru_cache(maxsize=4096)
def amount(value: object, default: float = 0) -> float:
    """In the attribute's own unit. A Strict file may spell out a percentage or a length."""
    found = _MEASURE.fullmatch(value) if isinstance(value, str) else None
    return float(found[1]) * _UNITS.get(found[2], 1) if found else default


def points(value: object) -> float:
    """From English Metric Units."""
    if isinstance(value, str) and value.isdecimal() and len(value) < 15:
        return int(value) / EMU_PER_POINT
    return amount(value) / EMU_PER_POINT


POINTS = Memo(points)
"""The same, for lengths that recur."""


def is_set(value: object) -> bool:
    return value in ("1", "true")
