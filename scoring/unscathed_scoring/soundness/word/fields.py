"""Fields are a begin, a code, an optional separator and result, and an end, which must balance."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from unscathed_scoring.findings import DefectClass, Effect, Severity, quote, rule
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.word.scan import Context, Scan, WordScope
from unscathed_scoring.soundness.word.shortcuts import about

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

FIELD_MARKUP = b"fldChar", b"nstrText"
# Word allows no more.
_DEEPEST_NESTING = 20


@dataclass
class Field:
    begin: Element
    codes: list[Element] = field(default_factory=list)
    separator: Element | None = None
    end: Element | None = None

    @property
    def code(self) -> str:
        return "".join(piece.text or "" for piece in self.codes).strip()


class Fields:
    """The fields that these pieces form, and the pieces that belong to no whole field."""

    def __init__(self, pieces: dict[Element, Context]) -> None:
        self._pieces = pieces
        self.whole: list[Field] = []
        self.problems: dict[Element, str] = {}
        flows: dict[Element, list[Field]] = defaultdict(list)
        for piece, context in pieces.items():
            self._read(piece, flows[context.flow])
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
            opened[-1].end = piece
            self.whole.append(opened.pop())
        elif opened[-1].separator is not None:
            self.problems[piece] = f"the field {quote(opened[-1].code)} has two results"
        else:
            opened[-1].separator = piece

    def _read_code(self, piece: Element, opened: list[Field]) -> None:
        if opened and opened[-1].separator is None:
            opened[-1].codes.append(piece)
        # The result of a field that is nested in another's code is itself code.
        elif (code := (piece.text or "").strip()) and not _in_code(opened):
            self.problems[piece] = f"the field code {quote(code)} is outside any field"

    def once(self, accepted: bool, literally: bool = False) -> "Fields":
        """The fields after every tracked change is accepted, or rejected."""
        pieces = self._pieces
        gone: set[Element | None] = {
            piece for piece, its in pieces.items() if (its.removed if accepted else its.added)
        }
        if not gone:
            return self
        # Word often leaves the separator, or some of the code, of a tracked field untracked.
        for each in () if literally else self.whole:
            if each.begin in gone and each.end in gone:
                gone.add(each.separator)
                gone.update(() if gone.isdisjoint(each.codes) else each.codes)
        return Fields({piece: its for piece, its in pieces.items() if piece not in gone})


def _in_code(opened: list[Field]) -> bool:
    return any(each.separator is None for each in opened[-_DEEPEST_NESTING:])


def fields_in(scan: Scan) -> Fields:
    return Fields({piece: scan.context(piece) for piece in scan["field pieces"]})


@about(*FIELD_MARKUP)
def balance(scope: WordScope) -> Iterator[Fault]:
    for scan in scope.changed_stories():
        now = fields_in(scan)
        later = {"accepted": now.once(accepted=True), "rejected": now.once(accepted=False)}
        # A struck-out edge beside its replacement is two edges now, but one whatever is decided.
        if any(fields.problems for fields in later.values()):
            yield from _faults(scan.part, now, later)
        if scope.is_source:
            yield from _latent(scan.part, now)


def _latent(part: Part, now: Fields) -> Iterator[Fault]:
    """What the source's own changes leave behind is not the fault of whoever resolves them."""
    for accepted in (True, False):
        for piece, problem in now.once(accepted, literally=True).problems.items():
            if piece not in now.problems:
                yield Fault(UNBALANCED, problem, part, piece, piece.get(W.fldCharType))


def _faults(part: Part, now: Fields, later: dict[str, Fields]) -> Iterator[Fault]:
    for piece, problem in now.problems.items():
        yield Fault(UNBALANCED, problem, part, piece, piece.get(W.fldCharType))
    for outcome, fields in later.items():
        for piece, problem in fields.problems.items():
            if piece not in now.problems:
                message = f"once the tracked changes are {outcome}, {problem}"
                subject = outcome, piece.get(W.fldCharType)
                yield Fault(UNBALANCED_LATER, message, part, piece, subject)
