"""More that a script can say: other languages, ruby, captions, and tables inside cells.

A table with a label, closed by a line `end`, is not placed: a cell that ends `>>label` holds it.
"""

from collections.abc import Mapping, Sequence

from .draft import Draft
from .markup import Xml, field, join, paragraph, w
from .reformatting import reformat_runs
from .review import Reviewer
from .script import _BlockWriter
from .script_lines import Line
from .script_text import TextWriter
from .sections import Section
from .stamps import word_name
from .writing_systems import LANGUAGES, ruby

NEW_PAGE = w("pageBreakBefore")
_KINDS = {
    "part": ("Heading1", NEW_PAGE),
    "leaf": ("TOCHeading", NEW_PAGE),
    "h3": ("Heading3", Xml()),
    "caption": ("Caption", Xml()),
    "warning": ("Warning", Xml()),
}


class ExtraText(TextWriter):
    def _around(self, command: str, argument: str, content: Xml) -> Xml:
        if command in LANGUAGES:
            return Xml(reformat_runs(content, lambda _, own: own or LANGUAGES[command]))
        match command:
            case "ruby":
                return ruby(content, argument)
            case "mark":
                return self._draft.bookmark(word_name("_Ref", argument), content)
            case "cite":
                return field(f"REF {word_name('_Ref', argument)} \\h", content)
        return super()._around(command, argument, content)


class ExtraBlocks(_BlockWriter):
    def __init__(
        self, draft: Draft, lines: Sequence[Line], reviewers: Mapping[str, Reviewer]
    ) -> None:
        super().__init__(draft, lines, reviewers, {})
        self._text = ExtraText(draft, lines, reviewers, {})
        self._nested: dict[str, Xml] = {}

    def to_bytes(self) -> bytes:
        return self._draft.finish_sections(*self.sections())

    def _place(self, line: Line, sections: list[Section]) -> None:
        if line.kind in _KINDS:
            sections[-1].blocks.append(self._paragraph(line, *_KINDS[line.kind]))
        elif line.kind != "end":
            super()._place(line, sections)

    def _table(self, grid: Line, *rows: Line) -> Xml:
        table = super()._table(grid, *rows)
        if not grid.label:
            return table
        self._nested[grid.label] = table
        return Xml()

    def _cell(self, line: Line) -> str:
        text, _, label = line.text.partition(" >>")
        cell = super()._cell(line._replace(text=text))
        # A cell must end with a paragraph.
        return join(cell, self._nested[label], paragraph(style="TableText")) if label else cell
