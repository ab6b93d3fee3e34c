"""Follows the fields of a story, whose codes are never seen and whose results are."""

import re
from dataclasses import dataclass

from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word import noise
from unscathed_scoring.word.atoms import Atom

KINDS = frozenset({kinds.FIELD, kinds.FIELD_CODE, kinds.FIELD_RESULT, kinds.FIELD_END})
_ADDRESS = re.compile(r'\s*HYPERLINK\s+"([^"]+)"', re.IGNORECASE)
# These show a part of their code, and have no result.
_SHOWING_CODE = frozenset({"MACROBUTTON", "GOTOBUTTON", "EQ", "SYMBOL"})


@dataclass
class Field:
    code: str = ""
    in_result: bool = False

    @property
    def name(self) -> str:
        return "".join(self.code.split()[:1]).upper()

    @property
    def shown_code(self) -> str:
        return self.code if self.name in _SHOWING_CODE else ""


class Fields:
    def __init__(self) -> None:
        self.open: list[Field] = []
        self.is_uncertain = False
        """Text here is a page number, or part of a code, and may be left out."""

    def follow(self, atom: Atom) -> Field | None:
        """The field that this atom ends, if any."""
        ended = None
        if atom.kind is kinds.FIELD:
            self.open.append(Field())
        elif not self.open:
            return None
        elif atom.kind is kinds.FIELD_CODE:
            self.open[-1].code += atom.text
        elif atom.kind is kinds.FIELD_RESULT:
            self.open[-1].in_result = True
        else:
            ended = self.open.pop()
        self.is_uncertain = any(not f.in_result or f.name in noise.PAGE_FIELDS for f in self.open)
        return ended

    def end_paragraph(self) -> None:
        """A field that is never closed must not hide the rest of the story."""
        if self.is_uncertain:
            self.open = [each for each in self.open if each.in_result]
            self.is_uncertain = False

    def addresses(self) -> list[str]:
        return [found[1] for each in self.open if (found := _ADDRESS.match(each.code))]
