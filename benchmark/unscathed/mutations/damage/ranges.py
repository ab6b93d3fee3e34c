"""Bookmarks and comments that come to cover something else."""

from unscathed.mutations.draft import UNBOXED, Draft
from unscathed.mutations.markup import Element, find, holds, q, remove, text_of, value
from unscathed.mutations.mutation import damaging
from unscathed.mutations.runs import TEXT_ONLY, cut, plain_run, word_of
from unscathed_scoring.findings import DefectClass

LOST_OBJECT = DefectClass.LOST_OBJECT
_END = "following-sibling::*[@w:id=$id][self::w:bookmarkEnd or self::w:commentRangeEnd]"
_BOOKMARK, _COMMENT = "w:bookmarkStart", "w:commentRangeStart"


class _Range:
    """A range within one paragraph that covers a run of text."""

    def __init__(self, draft: Draft, tag: str) -> None:
        where = f"parent::w:p and not(@w:name='_GoBack') and {UNBOXED}"
        self.draft = draft
        self.start = draft.one(tag, where, self._covered)
        self.end = find(self.start, _END, id=value(self.start, "@w:id"))[0]
        self.runs = self._covered(self.start)

    def _covered(self, start: Element) -> list[Element]:
        runs = find(start, f"following-sibling::w:r[{TEXT_ONLY}][{_END}]", id=value(start, "@w:id"))
        return [r for r in runs if len(text_of(r).strip()) > 3 and r not in self.draft.in_fields]

    def collapse(self) -> None:
        self.start.addnext(self.end)

    def shrink(self) -> None:
        run = self.runs[-1]
        cut(run, 0, len(text_of(run).rstrip()) - 2).addnext(self.end)

    def move(self) -> Element:
        """Put the range round a word of another paragraph, and give its end."""
        home = self.start.getparent()
        run = plain_run(self.draft, where="parent::w:p", test=lambda r: r.getparent() is not home)
        word = word_of(self.draft, run)
        word.addprevious(self.start)
        word.addnext(self.end)
        return self.end


@damaging(LOST_OBJECT, "A bookmark is dropped.")
def bookmark_dropped(draft: Draft) -> None:
    key = draft.one(_BOOKMARK, "@w:name!='_GoBack'").get(q("w:id"))
    remove(*(n for n in draft.every("w:bookmarkStart w:bookmarkEnd") if n.get(q("w:id")) == key))


@damaging(LOST_OBJECT, "A bookmark is renamed.")
def bookmark_renamed(draft: Draft) -> None:
    draft.one(_BOOKMARK, "@w:name!='_GoBack'").set(q("w:name"), f"Renamed{draft.new_id()}")


@damaging(LOST_OBJECT, "A bookmark collapses to a point.")
def bookmark_collapsed(draft: Draft) -> None:
    _Range(draft, _BOOKMARK).collapse()


@damaging(LOST_OBJECT, "A bookmark stops short of its last letters.")
def bookmark_shrunk(draft: Draft) -> None:
    _Range(draft, _BOOKMARK).shrink()


@damaging(LOST_OBJECT, "A bookmark moves to another paragraph.")
def bookmark_moved(draft: Draft) -> None:
    _Range(draft, _BOOKMARK).move()


@damaging(LOST_OBJECT, "A comment's range collapses to a point.")
def comment_collapsed(draft: Draft) -> None:
    _Range(draft, _COMMENT).collapse()


@damaging(LOST_OBJECT, "A comment's range stops short of its last letters.")
def comment_shrunk(draft: Draft) -> None:
    _Range(draft, _COMMENT).shrink()


@damaging(LOST_OBJECT, "A comment moves to a word in another paragraph.")
def comment_moved(draft: Draft) -> None:
    end = _Range(draft, _COMMENT).move()
    key = value(end, "@w:id")
    end.addnext(draft.one("w:r", test=lambda r: holds(r, "w:commentReference/@w:id=$id", id=key)))


@damaging(LOST_OBJECT, "A comment loses its range and keeps its reference.")
def comment_range_dropped(draft: Draft) -> None:
    found = _Range(draft, _COMMENT)
    remove(found.start, found.end)
