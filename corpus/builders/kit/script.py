"""Builds a document from a script, so that its prose stays apart from its markup."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from .contents_page import Entry, contents_page
from .draft import Draft
from .markup import Xml, join, paragraph, w
from .merged_tables import JOINS_ABOVE, JOINS_LEFT, Row, merged_table
from .review import Reviewer
from .script_lines import Line, numbers, parse
from .script_text import TextWriter
from .sections import Section
from .stamps import word_name

_STYLES = {
    "p": "",
    "centre": "",
    "title": "Title",
    "h1": "Heading1",
    "h2": "Heading2",
    "annex": "AnnexHeading",
    "clause": "Clause",
    "sub": "Subclause",
    "indent": "Definition",
    "example": "WorkedExample",
    "resolution": "Resolution",
    **dict.fromkeys(("party", "recital", "bullet", "step1", "step"), "ListParagraph"),
}
_MARGINS = {
    "header": ("header", "default"),
    "footer": ("footer", "default"),
    "firstheader": ("header", "first"),
    "firstfooter": ("footer", "first"),
}
_ROW_FILLS = {"head": "DCE6F1", "band": "F2F2F2", "row": ""}
_CONTENTS_LEVELS = {"h1": 1, "annex": 1, "h2": 2}
_CHANGES = {"+": "ins", "-": "del", "<": "moveFrom", ">": "moveTo"}
_FIGURE = re.compile(r"[\d,.]+%?")


def build_script(
    draft: Draft,
    script: str,
    reviewers: Mapping[str, Reviewer] | None = None,
    ready_made: Mapping[str, Xml] | None = None,
) -> bytes:
    """`reviewers` are keyed by one letter. `{name}` in the script stands for `ready_made[name]`."""
    writer = _BlockWriter(draft, parse(script), reviewers or {}, ready_made or {})
    return draft.finish_sections(*writer.sections())


class _BlockWriter:
    def __init__(
        self,
        draft: Draft,
        lines: Sequence[Line],
        reviewers: Mapping[str, Reviewer],
        ready_made: Mapping[str, Xml],
    ) -> None:
        self._draft = draft
        self._reviewers = reviewers
        self._text = TextWriter(draft, lines, reviewers, ready_made)
        self._lines = [line for line in lines if line.kind not in ("say", "resolved")]
        self._cited = {label for line in lines for label in re.findall(r"\{ref (\w+)", line.text)}
        self._has_contents = any(line.kind == "contents" for line in lines)
        self._lists = {"party": 2, "recital": 3, "bullet": 4}

    def sections(self) -> list[Section]:
        sections = [Section()]
        for is_table, lines in groupby(self._lines, lambda x: x.kind in ("table", *_ROW_FILLS)):
            if is_table:
                sections[-1].blocks.append(self._table(*lines))
            else:
                for line in lines:
                    self._place(line, sections)
        return sections

    def _place(self, line: Line, sections: list[Section]) -> None:
        current = sections[-1]
        if line.kind == "section":
            sections.append(Section(landscape=line.text == "landscape"))
        elif line.kind in _MARGINS:
            kind, pages = _MARGINS[line.kind]
            current.set_margin(kind, self._text.write(line.text), pages)
        elif line.kind == "contents":
            current.blocks.append(contents_page(list(self._entries(line.text.split()))))
        else:
            current.blocks.append(self._paragraph(line, _STYLES[line.kind], self._layout(line)))

    def _entries(self, pages: Sequence[str]) -> Iterator[Entry]:
        headings = [line for line in self._lines if line.kind in _CONTENTS_LEVELS]
        numbered = numbers(self._lines)
        for line, page in zip(headings, pages, strict=True):
            number = numbered[line.label] if line.kind == "h1" else ""
            bookmark = word_name("_Toc", line.text)
            yield Entry(_CONTENTS_LEVELS[line.kind], number, line.text, bookmark, page)

    def _layout(self, line: Line) -> Xml:
        if line.kind == "step1":
            self._lists["step1"] = self._lists["step"] = self._draft.new_list(4)
        if line.kind in self._lists:
            return w("numPr", w("ilvl", val=0), w("numId", val=self._lists[line.kind]))
        return w("jc", val="center") if line.kind == "centre" else Xml()

    def _paragraph(self, line: Line, style: str, layout: Xml) -> Xml:
        content = self._text.write(line.text)
        if not line.sign:
            return paragraph(self._bookmarked(line, content), style=style, layout=layout)
        review, by, after = self._draft.review, self._reviewers[line.reviewer], Xml()
        if line.sign == "~":
            old = review.formerly("pPr", by, w("pStyle", val=style), layout)
            changed = join(layout, w("jc", val="left"), old)
            return paragraph(self._bookmarked(line, content), style=style, layout=changed)
        tag = _CHANGES[line.sign]
        if line.sign in "<>":
            content, after = review.moved(tag, by, word_name("move", line.text), content)
        elif content and f"{{{tag} " not in line.text:
            content = review.inserted(by, content) if tag == "ins" else review.deleted(by, content)
        mark = review.marker(tag, by)
        whole = paragraph(self._bookmarked(line, content), style=style, layout=layout, mark=mark)
        return join(whole, after)

    def _bookmarked(self, line: Line, content: Xml) -> Xml:
        if line.label in self._cited:
            content = self._draft.bookmark(word_name("_Ref", line.label), content)
        if self._has_contents and line.kind in _CONTENTS_LEVELS:
            content = self._draft.bookmark(word_name("_Toc", line.text), content)
        return content

    def _table(self, grid: Line, *rows: Line) -> Xml:
        return merged_table([int(width) for width in grid.text.split()], [*map(self._row, rows)])

    def _row(self, line: Line) -> Row:
        cells = [self._cell(line._replace(text=text.strip())) for text in line.text.split(";;")]
        settings = w("tblHeader") if line.kind == "head" else Xml()
        if line.sign:
            marker = self._draft.review.marker(_CHANGES[line.sign], self._reviewers[line.reviewer])
            settings = join(settings, marker)
        return Row(cells, settings, _ROW_FILLS[line.kind])

    def _cell(self, line: Line) -> str:
        if line.text in (JOINS_LEFT, JOINS_ABOVE):
            return line.text
        is_figure = _FIGURE.fullmatch(re.sub(r"\{[^{}|]*\||\}", "", line.text))
        layout = w("jc", val="right") if is_figure else Xml()
        return self._paragraph(line, "TableText" if line.kind == "row" else "TableHeading", layout)
