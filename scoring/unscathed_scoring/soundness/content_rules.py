"""The rules for markup that the standard does not allow, in documents and decks alike."""

from unscathed_scoring.findings import DefectClass, Effect, Rule, Severity, rule


def _refused(code: str, reason: str) -> Rule:
    return rule(code, Severity.ERROR, DefectClass.CONTENT_MODEL, Effect.BROKEN, reason)


def _contested(code: str, reason: str) -> Rule:
    return rule(code, Severity.WARNING, DefectClass.CONTENT_MODEL, Effect.NONE, reason)


MISPLACED = _refused(
    "MOD001", "An element is unknown, or is where it may not be, such as a revision inside a run."
)
OUT_OF_ORDER = _refused(
    "MOD002", "Structure is out of order or repeated, such as properties after the text."
)
MISSING = _refused("MOD003", "An element lacks an attribute or a child that it must have.")
BAD_VALUE = _refused("MOD004", "An id, date, colour, number or keyword is not a valid one.")
LOOSE_TEXT = _refused("MOD005", "Text stands outside any text element, where it is never shown.")
PROPERTY_ORDER = _contested(
    "MOD006", "Properties or settings are out of order or repeated. Strict readers refuse that."
)
STRAY = _contested(
    "MOD007", "An attribute, setting or formatting property is not one that the standard has there."
)
