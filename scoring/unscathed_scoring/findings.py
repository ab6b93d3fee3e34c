"""What a check reports, and the rules that it reports under."""

from enum import StrEnum
from itertools import count
from typing import NamedTuple


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    INFO = "info"

    def reaches(self, threshold: "Severity") -> bool:
        order = list(Severity)
        return order.index(self) <= order.index(threshold)


class DefectClass(StrEnum):
    PACKAGE = "package"
    CONTENT_MODEL = "content-model"
    ID_COLLISION = "id-collision"
    REVISION_MARKUP = "revision-markup"
    LOST_OBJECT = "lost-object"
    COMMENT_THREAD = "comment-thread"
    MISLEADING_REDLINE = "misleading-redline"
    WRONG_RESOLUTION = "wrong-resolution"
    FORMATTING = "formatting"
    TEXT = "text"
    SECTIONS_AND_LISTS = "sections-and-lists"
    COPIES_DISAGREE = "copies-disagree"
    INCOMPLETE = "incomplete"


class Effect(StrEnum):
    """The outcome that a finding forces on an attempt."""

    BROKEN = "broken"
    DAMAGED = "damaged"
    INCOMPLETE = "incomplete"
    NONE = "none"


class Finding(NamedTuple):
    code: str
    severity: Severity
    defect_class: DefectClass
    message: str
    part: str
    where: str


class Rule(NamedTuple):
    code: str
    severity: Severity
    defect_class: DefectClass
    effect: Effect
    reason: str

    def finding(self, message: str, part: str = "", where: str = "") -> Finding:
        return Finding(self.code, self.severity, self.defect_class, message, part, where)


RULES: dict[str, Rule] = {}


def rule(
    code: str, severity: Severity, defect_class: DefectClass, effect: Effect, reason: str
) -> Rule:
    """Define a rule. The rule reference in the docs is generated from these definitions."""
    if code in RULES:
        raise ValueError(f"rule {code} is defined twice")
    RULES[code] = Rule(code, severity, defect_class, effect, reason)
    return RULES[code]


def quote(text: str, limit: int = 80) -> str:
    """Text for a message: on one line, in quotes, with the middle cut if it is long."""
    if len(text) > limit:
        text = f"{text[: limit - 25]} … {text[-22:]}"
    if not text.isprintable():
        text = "".join(c if c.isprintable() else " " for c in text)
    return f"“{text}”"


def unseen_difference(wanted: str, found: str) -> str:
    """Where two texts part, if their quotations do not show it."""
    if wanted == found or quote(wanted) != quote(found):
        return ""
    at = next(at for at in count() if wanted[at : at + 1] != found[at : at + 1])
    old, new = (f"U+{ord(text[at]):04X}" if text[at:] else "nothing" for text in (wanted, found))
    return f" ({new} for {old}, in {quote(found[max(at - 20, 0) : at + 20])})"
