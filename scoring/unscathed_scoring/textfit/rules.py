"""The rules of text fit. Importing them loads no font."""

from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.findings import DefectClass, Effect, Rule, Severity, rule


class FontsUnavailable(UnscathedError):
    """The installation lacks a font that text is measured with. No document is to blame."""


def _rule(code: str, severity: Severity, effect: Effect, reason: str) -> Rule:
    return rule(code, severity, DefectClass.FORMATTING, effect, reason)


UNMEASURED = _rule(
    "PPT000",
    Severity.ERROR,
    Effect.NONE,
    "Text could not be measured, so nothing is known about whether it fits.",
)
TOO_TALL = _rule(
    "PPT001",
    Severity.ERROR,
    Effect.DAMAGED,
    "Text is taller than its box, by more than renderers and fonts can differ.",
)
BORDERLINE = _rule(
    "PPT002",
    Severity.INFO,
    Effect.NONE,
    "Text is so close to the size of its box that it may or may not fit.",
)
TOO_WIDE = _rule(
    "PPT003",
    Severity.ERROR,
    Effect.DAMAGED,
    "Wrapping is off, and a line runs out of its shape.",
)
OFF_SLIDE = _rule(
    "PPT004",
    Severity.WARNING,
    Effect.DAMAGED,
    "A shape reaches past the edge of the slide, where it is cut off.",
)
NOT_SHRUNK = _rule(
    "PPT005",
    Severity.WARNING,
    Effect.DAMAGED,
    "Text is set to shrink but stores no scale, so it overflows unless the viewer works one out.",
)
OVERLAP = _rule(
    "PPT006",
    Severity.WARNING,
    Effect.NONE,
    "Two shapes that hold text overlap.",
)
ESTIMATED = _rule(
    "PPT007",
    Severity.INFO,
    Effect.NONE,
    "No pinned font has the widths of the one that the deck names, so its fit is an estimate.",
)
