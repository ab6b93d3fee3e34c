"""Pending changes and comment threads."""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from .markup import Xml, character_style, element, join, paragraph, run, runs, w
from .stamps import hex_id

_REFERENCE_STYLE = w("rPr", character_style("CommentReference"))


class Reviewer(NamedTuple):
    role: str
    date: str


def initials(name: str) -> str:
    return "".join(word[0] for word in name.split())


class Review:
    def __init__(self, ids: Iterator[int]) -> None:
        self._ids = ids
        # LibreOffice 7.4 shows the wrong footnotes when a comment has the id of one.
        self._comment_ids = count(500)
        self._roles: set[str] = set()
        self._comments: list[Xml] = []
        self._threading: list[Xml] = []

    def inserted(self, by: Reviewer, *content: str) -> Xml:
        return self._signed("ins", by, runs(*content))

    def deleted(self, by: Reviewer, *content: str) -> Xml:
        """Deletes runs of any kind. It may stand inside someone else's insertion."""
        text = re.sub(r"(</?w:)t(?=[ >])", r"\1delText", runs(*content))
        return self._signed("del", by, Xml(text.replace("w:instrText", "w:delInstrText")))

    def replaced(self, by: Reviewer, old: str, new: str) -> Xml:
        return join(self.deleted(by, old), self.inserted(by, new))

    def reformatted(self, by: Reviewer, text: str, *formatting: Xml) -> Xml:
        """Text that had no formatting of its own before."""
        return run(text, *formatting, self.formerly("rPr", by))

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

    def commented(self, content: str, *thread: tuple[Reviewer, str], done: bool = False) -> Xml:
        """The first remark opens the thread, and the others reply to it."""
        ids = [next(self._comment_ids) for _ in thread]
        for comment_id, (by, text) in zip(ids, thread, strict=True):
            self._add_comment(comment_id, by, text)
            self._add_to_thread(comment_id, ids[0], done)
        starts = (w("commentRangeStart", id=comment_id) for comment_id in ids)
        return join(*starts, runs(content), *map(_comment_end, ids))

    def parts(self) -> dict[str, tuple[str, Xml]]:
        """Each part's root element and content, by name, leaving out the empty ones."""
        people = (element("w15:person", _presence(r), w15_author=r) for r in sorted(self._roles))
        parts = {
            "comments": ("w:comments", join(*self._comments)),
            "commentsExtended": ("w15:commentsEx", join(*self._threading)),
            "people": ("w15:people", join(*people)),
        }
        return {name: part for name, part in parts.items() if part[1]}

    def _signed(self, tag: str, by: Reviewer, content: Xml) -> Xml:
        self._roles.add(by.role)
        return w(tag, content, id=next(self._ids), author=by.role, date=by.date)

    def _add_comment(self, comment_id: int, by: Reviewer, text: str) -> None:
        self._roles.add(by.role)
        body = paragraph(w("r", _REFERENCE_STYLE, w("annotationRef")), text, style="CommentText")
        body = Xml(body.replace("<w:p>", f'<w:p w14:paraId="{_paragraph_id(comment_id)}">'))
        signed = {"author": by.role, "date": by.date, "initials": initials(by.role)}
        self._comments.append(w("comment", body, id=comment_id, **signed))

    def _add_to_thread(self, comment_id: int, first_id: int, done: bool) -> None:
        place = {"w15_paraId": _paragraph_id(comment_id)}
        if comment_id != first_id:
            place["w15_paraIdParent"] = _paragraph_id(first_id)
        self._threading.append(element("w15:commentEx", **place, w15_done=int(done)))


def _paragraph_id(comment_id: int) -> str:
    return hex_id(f"comment {comment_id}")


def _comment_end(comment_id: int) -> Xml:
    reference = w("r", _REFERENCE_STYLE, w("commentReference", id=comment_id))
    return join(w("commentRangeEnd", id=comment_id), reference)


def _presence(role: str) -> Xml:
    return element("w15:presenceInfo", w15_providerId="None", w15_userId=role)
