"""Fields are a begin, a code, an optional separator and result, and an end, which must balance."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from unscathed_scoring.findings import DefectClass, Effect, Severity, quote, rule
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.word.scan import Context, Scan, WordScope
from unscathed_scoring.word.names import W

UNBALANCED = rule(
    "FLD001",
    Severity.ERROR,
    DefectClass.CONTENT_MODEL,
    Effect.DAMAGED,
    "A field lacks its begin or its end, so its code shows as text or it swallows what follows.",
)
UNBALANCED_LATER = rule(
    "FLD002",
    Severity.ERROR,
    DefectClass.REVISION_MARKUP,
    Effect.DAMAGED,
    "Only part of a field is tracked, so it falls apart when changes are accepted or rejected.",
)


@dataclass
class Field:
    begin: Element
    pieces: list[str] = field(default_factory=list)
    separated: bool = False

    @property
    def code(self) -> str:
        return "".join(self.pieces).strip()


class Fields:
    """The fields that these pieces form, and the pieces that belong to no whole field."""

    def __init__(self, pieces: list[tuple[Element, Context]]) -> None:
        self.whole: list[Field] = []
        self.problems: dict[Element, str] = {}
        flows: dict[Element, list[Field]] = {}
        for piece, context in pieces:
            self._read(piece, flows.setdefault(context.flow, []))
        for unclosed in (each for opened in flows.values() for each in opened):
            self.problems[unclosed.begin] = f"the field {quote(unclosed.code)} never ends"

    def _read(self, piece: Element, opened: list[Field]) -> None:
        edge = piece.get(W.fldCharType)
        if edge == "begin":
            opened.append(Field(piece))
        elif edge is None:
            self._read_code(piece, opened)
        elif not opened:
            self.problems[piece] = f"a field has its {quote(edge)} mark but no beginning"
        elif edge == "end":
            self.whole.append(opened.pop())
        elif opened[-1].separated:
            self.problems[piece] = f"the field {quote(opened[-1].code)} has two results"
        else:
            opened[-1].separated = True

    def _read_code(self, piece: Element, opened: list[Field]) -> None:
        code = piece.text or ""
        if opened and not opened[-1].separated:
            opened[-1].pieces.append(code)
        # The result of a field that is nested in another's code is itself code.
        elif code.strip() and all(each.separated for each in opened):
            self.problems[piece] = f"the field code {quote(code.strip())} is outside any field"


def _pieces(scan: Scan) -> list[tuple[Element, Context]]:
    return [(piece, scan.context(piece)) for piece in scan["field pieces"]]


def accepted_fields(scan: Scan) -> list[Field]:
    return Fields([each for each in _pieces(scan) if not each[1].removed]).whole


def balance(scope: WordScope) -> Iterator[Fault]:
    for scan in scope.changed_stories():
        pieces = _pieces(scan)
        outcomes = {
            "accepted": [each for each in pieces if not each[1].removed],
            "rejected": [each for each in pieces if not each[1].added],
        }
        now = Fields(pieces).problems
        later = {
            outcome: now if len(kept) == len(pieces) else Fields(kept).problems
            for outcome, kept in outcomes.items()
        }
        # A struck-out edge beside its replacement is two edges now, but one whatever is decided.
        if any(later.values()):
            yield from _faults(scan, now, later)


def _faults(
    scan: Scan, now: dict[Element, str], later: dict[str, dict[Element, str]]
) -> Iterator[Fault]:
    for piece, problem in now.items():
        yield Fault(UNBALANCED, problem, scan.part, piece, piece.get(W.fldCharType))
    for outcome, problems in later.items():
        for piece, problem in problems.items():
            if piece not in now:
                message = f"once the tracked changes are {outcome}, {problem}"
                subject = outcome, piece.get(W.fldCharType)
                yield Fault(UNBALANCED_LATER, message, scan.part, piece, subject)
