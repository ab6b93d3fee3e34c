"""Adds comments, answers them and resolves them."""

from harness_kit import Change, Edit, nth
from lxml.etree import _Element
from markup import attribute, create, descendants, name, parent_of, set_attribute
from revisions import Editor
from spans import runs_of
from text import new_run
from threads import comments_of, comments_part, thread_entry, thread_of

ANCHORS = ("commentRangeStart", "commentRangeEnd", "commentReference")


def plan_comment(editor: Editor, paragraph: _Element, edit: Edit) -> Change:
    def add() -> None:
        runs = runs_of(editor, paragraph, edit["start"], edit["start"] + len(edit["find"]))
        start, end, reference = _anchors(_new_comment(editor, edit["text"]))
        _outside_plain_control(runs[0]).addprevious(start)
        _outside_plain_control(runs[-1]).addnext(end)
        end.addnext(reference)
        for each in (start, end, reference):
            editor.free(each)

    return add


def plan_reply(editor: Editor, body: _Element, edit: Edit) -> Change:
    comment = _find(editor, edit)

    def reply() -> None:
        thread = thread_of(editor, comment)
        answer = _new_comment(editor, edit["text"])
        entry = thread_entry(editor, answer)
        set_attribute(entry, "paraIdParent", attribute(thread[0], "paraId"))
        set_attribute(entry, "done", attribute(thread[0], "done") or 0)
        _anchor_beside(editor, answer, comments_of(editor, thread))

    return reply


def plan_resolve(editor: Editor, body: _Element, edit: Edit) -> Change:
    comment = _find(editor, edit)

    def resolve() -> None:
        for entry in thread_of(editor, comment):
            set_attribute(entry, "done", 1)

    return resolve


def _find(editor: Editor, edit: Edit) -> _Element:
    matches = (
        comment
        for comment in descendants(comments_part(editor), "comment")
        if attribute(comment, "author") == edit["comment_author"]
        and _words(comment).split() == edit["comment"].split()
    )
    return nth(matches, 0, "comment")


def _words(comment: _Element) -> str:
    paragraphs = (descendants(each, "t") for each in descendants(comment, "p"))
    return " ".join("".join(piece.text or "" for piece in each) for each in paragraphs)


def _new_comment(editor: Editor, text: str) -> _Element:
    comments = comments_part(editor)
    comment = create(comments, "comment", id=editor.new_id(), **editor.stamp)
    paragraph = create(comments, "p")
    paragraph.extend([_run_of(create(comments, "annotationRef")), new_run(comments, None, text)])
    comment.append(paragraph)
    comments.append(comment)
    return comment


def _anchors(comment: _Element) -> list[_Element]:
    start, end, reference = (create(comment, kind, id=attribute(comment, "id")) for kind in ANCHORS)
    return [start, end, _run_of(reference)]


def _run_of(piece: _Element) -> _Element:
    run = create(piece, "r")
    run.append(piece)
    return run


def _anchor_beside(editor: Editor, answer: _Element, thread: list[_Element]) -> None:
    """A reply covers what its thread covers, and Word orders a thread by its references."""
    ids = {attribute(each, "id") for each in thread}
    last = {
        name(each): each
        for _, root in editor.targets.stories()
        for each in descendants(root, *ANCHORS)
        if attribute(each, "id") in ids
    }
    for kind, anchor in zip(ANCHORS, _anchors(answer), strict=True):
        if (beside := last.get(kind)) is not None:
            editor.package.touch(beside)
            is_in_run = name(parent_of(beside)) == "r"
            (editor.isolate(beside) if is_in_run else beside).addnext(anchor)
            editor.free(anchor)


def _outside_plain_control(run: _Element) -> _Element:
    """A plain-text control holds nothing but text."""
    for each in run.iterancestors():
        if name(each) == "p":
            break
        if each.find("{*}sdtPr/{*}text") is not None:
            return each
    return run
