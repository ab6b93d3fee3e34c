"""The pending changes of a long negotiation: moves, nested deletions, rows and layout."""

import re

from .markup import Xml, join, w
from .review import Review, Reviewer


class Redline(Review):
    def struck(self, by: Reviewer, content: Xml) -> Xml:
        """Deletes runs of any kind. It may stand inside someone else's insertion."""
        text = re.sub(r"(</?w:)t(?=[ >])", r"\1delText", content)
        return self._signed("del", by, Xml(text.replace("w:instrText", "w:delInstrText")))

    def marker(self, tag: str, by: Reviewer) -> Xml:
        """Says of a paragraph mark or a row that it was inserted, deleted or moved."""
        return self._signed(tag, by, Xml())

    def formerly(self, tag: str, by: Reviewer, *old: str) -> Xml:
        """The record of a change to the properties called `tag`."""
        return self._signed(f"{tag}Change", by, w(tag, *old))

    def moved(self, tag: str, by: Reviewer, name: str, content: Xml) -> tuple[Xml, Xml]:
        """A moved paragraph's content, and the end of its range, which follows the paragraph."""
        number = next(self._ids)
        start = w(f"{tag}RangeStart", id=number, author=by.role, date=by.date, name=name)
        return join(start, self._signed(tag, by, content)), w(f"{tag}RangeEnd", id=number)
