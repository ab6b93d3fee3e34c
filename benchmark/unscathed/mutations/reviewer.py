"""Writing tracked changes and comments as Word does."""

from copy import deepcopy
from itertools import count

from unscathed.mutations.draft import REVISIONS, Draft
from unscathed.mutations.markup import Element, below, find, make, parent, q, retag, value, wrap
from unscathed.mutations.package import WORD_TYPE, serialise
from unscathed.mutations.properties import child, properties, put
from unscathed.mutations.runs import new_run

COMMENT_MARKERS = "w:commentRangeStart w:commentRangeEnd w:commentReference"
STRUCK = {"w:t": "w:delText", "w:instrText": "w:delInstrText"}
RESTORED = {struck: live for live, struck in STRUCK.items()}
# An XPath test of a comment's thread entry.
DONE = "(@w15:done='1' or @w15:done='true' or @w15:done='on')"
_THREADS = "http://schemas.microsoft.com/office/2011/relationships/commentsExtended"
_DATE = "2031-05-06T07:08:00Z"


class Reviewer:
    def __init__(self, draft: Draft, name: str | None = None) -> None:
        """With no name, someone who is new to the document."""
        self.draft = draft
        taken = {node.get(q("w:author")) for node in draft.every(f"{REVISIONS} w:comment")}
        self.name = name or next(f"Editor {n}" for n in count(1) if f"Editor {n}" not in taken)

    def mark(self, tag: str, *children: Element, **more: str) -> Element:
        return make(tag, *children, id=self.draft.new_id(), author=self.name, date=_DATE, **more)

    def delete(self, run: Element) -> Element:
        retag(run, STRUCK)
        return wrap(run, self.mark("w:del"))

    def mark_paragraph(self, paragraph: Element, tag: str) -> None:
        """Track a paragraph's runs and its mark as w:ins, w:del, w:moveFrom or w:moveTo."""
        for run in below(paragraph, "w:r"):
            wrap(run, self.mark(tag))
        if tag == "w:del":
            retag(paragraph, STRUCK)
        put(child(properties(paragraph), "w:rPr"), self.mark(tag))

    def record_format(self, node: Element) -> Element:
        """Keep a run's or paragraph's properties as history, and give the live ones."""
        live = properties(node)
        before = make("w:rPr" if live.tag == q("w:rPr") else "w:pPr")
        before.extend(map(deepcopy, find(live, "*[not(self::w:rPr or self::w:sectPr)]")))
        live.append(self.mark("w:rPrChange" if live.tag == q("w:rPr") else "w:pPrChange", before))
        return live

    def comment(self, text: str) -> Element:
        """A new comment, not yet anchored."""
        paragraph = make("w:p", make("w:r", make("w:annotationRef")), new_run(text))
        comment = self.mark("w:comment", paragraph, initials="E")
        _part(self.draft, "comments", "comments", "w:comments").append(comment)
        return comment

    def reply(self, comment: Element, text: str) -> Element:
        """A new comment in another's thread, not yet anchored."""
        reply = self.comment(text)
        first = value(self._thread_row(comment), "@w15:paraId")
        self._thread_row(reply).set(q("w15:paraIdParent"), first)
        return reply

    def _thread_row(self, comment: Element) -> Element:
        last = below(comment, "w:p")[-1]
        key = last.get(q("w14:paraId")) or paragraph_id(self.draft)
        last.set(q("w14:paraId"), key)
        rows = _part(self.draft, "commentsExtended", _THREADS, "w15:commentsEx")
        if not find(rows, "*[@w15:paraId=$key]", key=key):
            rows.append(make("w15:commentEx", paraId=key, done=0))
        return find(rows, "*[@w15:paraId=$key]", key=key)[0]


def paragraph_id(draft: Draft) -> str:
    return f"{draft.random.randrange(1, 0x7FFFFFFF):08X}"


def markers(draft: Draft, comment: Element) -> list[Element]:
    """A comment's range start, range end and reference, in document order."""
    key = comment.get(q("w:id"))
    return [node for node in draft.every(COMMENT_MARKERS) if node.get(q("w:id")) == key]


def anchor(comment: Element, first: Element, last: Element) -> None:
    key = value(comment, "@w:id")
    first.addprevious(make("w:commentRangeStart", id=key))
    last.addnext(make("w:r", make("w:commentReference", id=key)))
    last.addnext(make("w:commentRangeEnd", id=key))


def all_thread_rows(draft: Draft) -> list[Element]:
    """The entries of the parts that hold threads and durable ids."""
    return draft.every("w15:commentEx w16cid:commentId", ["commentsExtended", "commentsIds"])


def thread_rows(draft: Draft, comment: Element) -> list[Element]:
    keys = {paragraph.get(q("w14:paraId")) for paragraph in below(comment, "w:p")}
    return [
        row for row in all_thread_rows(draft) if value(row, "@*[local-name()='paraId']") in keys
    ]


def split_around(run: Element, draft: Draft) -> Element:
    """Leave a run alone in its revision wrapper, under the same name on every side."""
    wrapper = parent(run)
    sides = {wrapper.addprevious: "preceding-sibling::*", wrapper.addnext: "following-sibling::*"}
    for add, path in sides.items():
        if siblings := find(run, path):
            side = wrapper.makeelement(wrapper.tag, dict(wrapper.attrib))
            side.set(q("w:id"), str(draft.new_id()))
            add(side)
            side.extend(siblings)
    return wrapper


def _part(draft: Draft, name: str, relationship: str, tag: str) -> Element:
    if not draft.parts(name):
        empty = serialise(make(tag))
        draft.add_part(draft.main, relationship, f"{name}.xml", WORD_TYPE.format(name), empty)
    return draft.root(name)
