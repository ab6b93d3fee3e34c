"""Comments and their threads."""

from unscathed.mutations.draft import Draft
from unscathed.mutations.markup import (
    Element,
    below,
    find,
    holds,
    q,
    remove,
    swap_attribute,
    text_of,
    value,
)
from unscathed.mutations.mutation import damaging
from unscathed.mutations.reviewer import DONE, Reviewer, markers, thread_rows
from unscathed.mutations.runs import reword
from unscathed_scoring.findings import DefectClass

COMMENT_THREAD = DefectClass.COMMENT_THREAD
_FIRST = "not(@w15:paraIdParent)"


def _comment(draft: Draft, where: str = "true()") -> Element:
    return draft.one("w:comment", where, lambda found: markers(draft, found), ["comments"])


def _row(draft: Draft, where: str) -> Element:
    """The thread entry of a comment that exists."""
    keys = {node.get(q("w14:paraId")) for node in draft.every("w:p", ["comments"])}
    rows = draft.every("w15:commentEx", ["commentsExtended"])
    return draft.pick(rows, lambda row: row.get(q("w15:paraId")) in keys and holds(row, where))


@damaging(COMMENT_THREAD, "A comment goes without a trace.")
def comment_dropped(draft: Draft) -> None:
    comment = _comment(draft)
    remove(*markers(draft, comment), *thread_rows(draft, comment), comment)


@damaging(DefectClass.INCOMPLETE, "A comment's anchors go and its text still ships.")
def comment_left_behind(draft: Draft) -> None:
    remove(*markers(draft, _comment(draft)))


@damaging(COMMENT_THREAD, "A comment's text goes and its anchors stay.")
def comment_body_dropped(draft: Draft) -> None:
    remove(_comment(draft))


@damaging(COMMENT_THREAD, "One letter of a comment changes.")
def comment_reworded(draft: Draft) -> None:
    reword(draft, _comment(draft, ".//w:t"))


@damaging(COMMENT_THREAD, "Two comments on different paragraphs change places.")
def comments_swapped(draft: Draft) -> None:
    def home(comment: Element) -> list[Element]:
        return [found for node in markers(draft, comment) for found in find(node, "ancestor::w:p")]

    first = _comment(draft)
    second = draft.one(
        "w:comment", test=lambda c: text_of(c) != text_of(first) and home(c) != home(first)
    )
    swap_attribute(first, second, "w:id")


@damaging(COMMENT_THREAD, "A comment is credited to someone else.")
def comment_author_changed(draft: Draft) -> None:
    _comment(draft).set(q("w:author"), Reviewer(draft).name)


@damaging(COMMENT_THREAD, "A comment is backdated.")
def comment_date_changed(draft: Draft) -> None:
    _comment(draft, "@w:date").set(q("w:date"), "1999-01-02T03:04:00Z")


@damaging(COMMENT_THREAD, "A reply becomes a comment of its own.")
def reply_detached(draft: Draft) -> None:
    del _row(draft, "@w15:paraIdParent").attrib[q("w15:paraIdParent")]


@damaging(COMMENT_THREAD, "A reply moves to another thread.")
def reply_rethreaded(draft: Draft) -> None:
    reply = _row(draft, f"@w15:paraIdParent = ../*[{_FIRST}]/@w15:paraId")
    other = _row(draft, f"{_FIRST} and @w15:paraId!='{value(reply, '@w15:paraIdParent')}'")
    reply.set(q("w15:paraIdParent"), value(other, "@w15:paraId"))


@damaging(COMMENT_THREAD, "A new reply has no anchors, so Word hides it.")
def reply_without_anchors(draft: Draft) -> None:
    Reviewer(draft).reply(_comment(draft, "w:p"), "Agreed.")


@damaging(COMMENT_THREAD, "A resolved thread is open again.")
def thread_reopened(draft: Draft) -> None:
    _row(draft, f"{_FIRST} and {DONE}").set(q("w15:done"), "0")


@damaging(COMMENT_THREAD, "An open thread is marked as resolved.")
def thread_resolved(draft: Draft) -> None:
    _row(draft, f"{_FIRST} and not({DONE})").set(q("w15:done"), "1")


@damaging(COMMENT_THREAD, "The part that holds replies and resolved marks goes.")
def threads_dropped(draft: Draft) -> None:
    _row(draft, f"@w15:paraIdParent or {DONE}")
    draft.remove_part(draft.main, draft.pick(draft.relationships(draft.main, "commentsExtended")))


@damaging(COMMENT_THREAD, "A reply's paragraph gets a new id that its thread does not follow.")
def reply_id_stranded(draft: Draft) -> None:
    key = value(_row(draft, "@w15:paraIdParent"), "@w15:paraId")
    draft.one("w:p", f"@w14:paraId='{key}'", stories=["comments"]).set(q("w14:paraId"), "0BADC0DE")


@damaging(COMMENT_THREAD, "A reply gets a paragraph id so high that Word replaces it.")
def reply_id_out_of_range(draft: Draft) -> None:
    key = value(_row(draft, "@w15:paraIdParent"), "@w15:paraId")
    comment = _comment(draft, f"w:p/@w14:paraId='{key}'")
    for node in below(comment, "w:p") + thread_rows(draft, comment):
        node.attrib.update({name: "8BADC0DE" for name, old in node.items() if old == key})
