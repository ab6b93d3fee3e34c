"""A document's footnotes, or its endnotes."""

from typing import Literal

from .markup import Xml, character_style, join, paragraph, w

_SEPARATORS = {-1: "separator", 0: "continuationSeparator"}


class Notes:
    def __init__(self, kind: Literal["footnote", "endnote"]) -> None:
        self.kind = kind
        self._notes: list[Xml] = []

    def __len__(self) -> int:
        return len(self._notes)

    def add(self, *content: str) -> Xml:
        """Returns the run that refers to the new note."""
        kind, number = self.kind, len(self) + 1
        raised = w("rPr", character_style(f"{kind.title()}Reference"))
        own_number = w("r", raised, w(f"{kind}Ref"))
        note = paragraph(own_number, " ", *content, style=f"{kind.title()}Text")
        self._notes.append(w(kind, note, id=number))
        return w("r", raised, w(f"{kind}Reference", id=number))

    def setting(self) -> Xml:
        return w(f"{self.kind}Pr", *(w(self.kind, id=number) for number in _SEPARATORS))

    def part(self) -> Xml:
        separators = (
            w(self.kind, paragraph(w("r", w(line))), type=line, id=number)
            for number, line in _SEPARATORS.items()
        )
        return join(*separators, *self._notes)
