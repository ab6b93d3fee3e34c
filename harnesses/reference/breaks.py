"""Splits a paragraph in two, and joins two into one."""

from harness_kit import Cannot, Change, Edit
from lxml.etree import _Element
from markup import RANGE_STARTS, attribute, child, name, paragraph_beside, parent_of, remove
from properties import ensure
from revisions import Editor
from spans import runs_of
from text import new_paragraph, pieces, text_of
from wording import append


def plan_join_paragraphs(editor: Editor, paragraph: _Element, edit: Edit) -> Change:
    def join() -> None:
        append(editor, paragraph, _closing_formatting(paragraph), edit["with"])
        editor.track_mark(paragraph, "del")
        following = paragraph_beside(paragraph)
        if following is not None and editor.made(child(paragraph, "pPr", "pPrChange")):
            editor.take_format(ensure(following, "pPr"), ensure(paragraph, "pPr"))

    return join


def plan_split_paragraph(editor: Editor, paragraph: _Element, edit: Edit) -> Change:
    [run] = runs_of(editor, paragraph, edit["start"], edit["start"] + 1)
    place = editor.reserve(run, "before")

    def split() -> None:
        """The second half keeps the old mark, and with it any section break."""
        # Another split may have left the place in a first half.
        second = next(each for each in place.iterancestors() if name(each) == "p")
        _hoist(editor, place, second)
        first = new_paragraph(second, "")
        first.extend([each for each in _before(place) if name(each) != "pPr"])
        remove(place)
        second.addprevious(first)
        editor.track_mark(first, "ins")

    return split


def _closing_formatting(paragraph: _Element) -> _Element | None:
    """That of its last words, for choice those outside a link or a control."""
    runs = [parent_of(piece) for piece, _ in pieces(paragraph)]
    plain = [each for each in runs if name(parent_of(each)) not in ("hyperlink", "sdtContent")]
    return child((plain or runs)[-1], "rPr") if runs else None


def _hoist(editor: Editor, place: _Element, paragraph: _Element) -> None:
    """Brings the place out of the wrappers that it is in, and splits those that it cuts."""
    _back_over_openings(place)
    while (wrapper := parent_of(place)) is not paragraph:
        if before := [each for each in _before(place) if not name(each).endswith("Pr")]:
            if name(wrapper) in ("sdtContent", "fldSimple"):
                raise Cannot("a paragraph cannot be split inside a control or a field")
            wrapper.addprevious(editor.like(wrapper, before))
        (parent_of(wrapper) if name(wrapper) == "sdtContent" else wrapper).addprevious(place)
        _back_over_openings(place)


def _back_over_openings(place: _Element) -> None:
    """A range or a field that begins with the second half's first word goes with that half."""
    in_code = False
    for each in reversed(_before(place)):
        step = attribute(each.find("{*}fldChar"), "fldCharType")
        in_code = in_code or step == "separate"
        if not (in_code or name(each) in (*RANGE_STARTS, "proofErr")) or text_of(each):
            return
        in_code = in_code and step != "begin"
        each.addprevious(place)


def _before(place: _Element) -> list[_Element]:
    return list(place.itersiblings(preceding=True))[::-1]
