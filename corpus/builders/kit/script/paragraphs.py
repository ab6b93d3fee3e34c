"""Turns a line into a paragraph, with the pending change that its sign stands for."""

from ..draft import Draft
from ..markup import Xml, join, paragraph, w
from ..stamps import word_name
from .dialect import Dialect
from .inline import InlineWriter
from .lines import Line
from .outline import Outline

_CHANGES = {"+": "ins", "-": "del", "<": "moveFrom", ">": "moveTo"}


class ParagraphWriter:
    def __init__(
        self, draft: Draft, dialect: Dialect, outline: Outline, inline: InlineWriter
    ) -> None:
        self._draft = draft
        self._reviewers = dialect.reviewers
        self._outline = outline
        self._inline = inline

    def write(self, line: Line, style: str, layout: Xml) -> Xml:
        content, after = self._tracked(line, self._inline.write(line.text))
        if line.sign == "~":
            by = self._reviewers[line.reviewer]
            old = self._draft.review.formerly("pPr", by, w("pStyle", val=style), layout)
            layout = join(layout, w("jc", val="left"), old)
        mark = self.marker(line)
        for name in self._outline.bookmarks(line):
            content = self._draft.bookmark(name, content)
        return join(paragraph(content, style=style, layout=layout, mark=mark), after)

    def marker(self, line: Line) -> Xml:
        """For the line's paragraph mark or table row, if it was inserted, deleted or moved."""
        if line.sign not in _CHANGES:
            return Xml()
        return self._draft.review.marker(_CHANGES[line.sign], self._reviewers[line.reviewer])

    def _tracked(self, line: Line, content: Xml) -> tuple[Xml, Xml]:
        """The content inside the line's change, and what must follow the paragraph."""
        if line.sign not in _CHANGES:
            return content, Xml()
        review, by, tag = self._draft.review, self._reviewers[line.reviewer], _CHANGES[line.sign]
        if line.sign in "<>":
            return review.moved(tag, by, word_name("move", line.text), content)
        # A line that spells out its own insertions or deletions is not wrapped again.
        if content and f"{{{tag} " not in line.text:
            content = review.inserted(by, content) if tag == "ins" else review.deleted(by, content)
        return content, Xml()
