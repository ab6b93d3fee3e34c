"""Builds a document from a script, so that its prose stays apart from its markup."""

from collections.abc import Sequence
from itertools import groupby

from ..contents_page import contents_page
from ..draft import Draft
from ..markup import Xml
from ..sections import Section
from .dialect import Dialect, in_list
from .inline import InlineWriter
from .lines import Line, parse
from .outline import Outline
from .paragraphs import ParagraphWriter
from .tables import TABLE_LINES, TableWriter

_MARGINS = {
    "header": ("header", "default"),
    "footer": ("footer", "default"),
    "firstheader": ("header", "first"),
    "firstfooter": ("footer", "first"),
}
_NOT_PLACED = ("say", "resolved", "end")
# In fragments/script-lists.xml.
_STEPS_DEFINITION = 4
_USUAL = Dialect()


def build_script(draft: Draft, script: str, dialect: Dialect = _USUAL) -> bytes:
    return draft.finish_sections(*_SectionWriter(draft, parse(script), dialect).write())


class _SectionWriter:
    def __init__(self, draft: Draft, lines: Sequence[Line], dialect: Dialect) -> None:
        self._draft = draft
        self._lines = lines
        self._kinds = dialect.kinds
        self._outline = Outline(lines, dialect)
        self._inline = InlineWriter(draft, lines, dialect, self._outline)
        self._paragraphs = ParagraphWriter(draft, dialect, self._outline, self._inline)
        self._tables = TableWriter(dialect, self._paragraphs)
        self._sections = [Section()]
        self._current_steps = Xml()

    def write(self) -> list[Section]:
        for is_table, lines in groupby(self._lines, lambda line: line.kind in TABLE_LINES):
            if is_table:
                self._sections[-1].blocks.append(self._tables.write(*lines))
            else:
                for line in lines:
                    self._place(line, self._sections[-1])
        return self._sections

    def _place(self, line: Line, section: Section) -> None:
        if line.kind == "section":
            self._sections.append(Section(landscape=line.text == "landscape"))
        elif line.kind in _MARGINS:
            kind, pages = _MARGINS[line.kind]
            section.set_margin(kind, self._inline.write(line.text), pages)
        elif line.kind == "contents":
            section.blocks.append(contents_page(self._outline.entries(line.text.split())))
        elif line.kind not in _NOT_PLACED:
            section.blocks.append(self._paragraph(line))

    def _paragraph(self, line: Line) -> Xml:
        kind = self._kinds[line.kind]
        if line.kind == "step1":
            self._current_steps = in_list(self._draft.new_list(_STEPS_DEFINITION))
        layout = self._current_steps if kind.counter == "step" else kind.layout
        return self._paragraphs.write(line, kind.style, layout)
