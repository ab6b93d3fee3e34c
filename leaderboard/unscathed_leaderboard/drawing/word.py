"""A Word document as paragraphs and rows, with its redlines and comments."""

import re
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import groupby

from unscathed_leaderboard.drawing.list_labels import ListLabels
from unscathed_leaderboard.drawing.sketch import (
    Balloon,
    Frame,
    Letter,
    Line,
    Place,
    Redline,
    Sketch,
    Unit,
    chip,
)
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Atom, Properties
from unscathed_scoring.word.comments import Comment, read_comments
from unscathed_scoring.word.names import W
from unscathed_scoring.word.reader import read_block
from unscathed_scoring.word.resolve import leave_all
from unscathed_scoring.word.stories import Model, plain_id, rough_text
from unscathed_scoring.word.styles import StyleSheet
from unscathed_scoring.word.text import Paragraph, Paragraphs

_CAPTIONS = {"body": "", "textbox": "Text box"}
_CHIPS = {kinds.NOTE: "note", kinds.OBJECT: "object", kinds.SECTION: "section break"}
_SWITCHES = ("b", "i", "u", "strike", "caps", "smallCaps", "vanish", "highlight")
_OFF = (None, "0", "none")
_MOST_INDENT = 2880
# So that a comment's words are never matched with those of the text.
_REMARK = frozenset({"remark"})


class WordDrawing:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._styles = StyleSheet(model, leave_all)
        self._labels = ListLabels(model, self._styles)
        self._comments = read_comments(model)
        self._numbers = {comment_id: n for n, comment_id in enumerate(self._comments, 1)}

    def units(self) -> list[Unit]:
        groups = groupby(Paragraphs(self._model).all, lambda each: _block_of(each.element))
        return [self._unit(block, list(paragraphs)) for block, paragraphs in groups]

    def _unit(self, block: Element, paragraphs: list[Paragraph]) -> Unit:
        story = paragraphs[0].story
        caption = _CAPTIONS.get(story.kind, story.kind.capitalize())
        if story.kind == "comment" and plain_id(story.container) not in self._attached:
            caption = "Comment that is attached to nothing, and does not show"
        places = [Place.of(story.part, block)]
        if story.kind != "body" and block is next(story.container.iterchildren(W.p), None):
            # A finding about a note or a comment as a whole is shown at its first paragraph.
            places.append(Place.of(story.part, story.container))
        key = caption, rough_text(block)
        return Unit(caption, key, tuple(places), partial(self._draw, block, paragraphs))

    def _draw(self, block: Element, paragraphs: list[Paragraph]) -> Sketch:
        is_row = block.tag == W.tr
        story = paragraphs[0].story
        tracked = _redlines(read_block(self._model, story, block)[0]) if is_row else ()
        cells = groupby(paragraphs, lambda each: _outermost(each.element, W.tc))
        row = [[self._line(each, tracked) for each in cell] for _, cell in cells]
        anchors = (a.anchor for p in paragraphs for a in p.atoms if _is_comment(a, "reference"))
        comments = filter(None, (self._comments.get(str(each.name)) for each in anchors))
        return Sketch([Frame([row], is_row)], list(map(self._balloon, comments)))

    def _balloon(self, comment: Comment) -> Balloon:
        label = "Comment" if comment.thread == comment.id else "Reply"
        label += f" {self._numbers[comment.id]}{', resolved' if comment.resolved else ''}"
        return Balloon(
            label, comment.author, Line([Letter(each, _REMARK) for each in comment.text])
        )

    def _line(self, paragraph: Paragraph, tracked: tuple[Redline, ...]) -> Line:
        mark = paragraph.mark
        own = mark.formats[0].properties
        style = str(own.get("style", ""))
        properties = {**self._styles.inherited("paragraph", None, style, None), **own}
        letters = list(self._letters(paragraph, style, tracked))
        if label := self._labels.of(paragraph.element):
            letters[:0] = (Letter(each, frozenset({"label"})) for each in f"{label} ")
        if redlines := _redlines(mark):
            letters.append(chip("¶", "pilcrow")._replace(redlines=redlines))
        return Line(
            letters, "centred" if properties.get("jc") == "center" else "", _indent(properties)
        )

    def _letters(
        self, paragraph: Paragraph, style: str, tracked: tuple[Redline, ...]
    ) -> Iterator[Letter]:
        commented = set(self._open_comments.get(paragraph.element, ()))
        for atom in paragraph.atoms:
            redlines = _redlines(atom) or tracked
            if atom.kind in (kinds.TEXT, kinds.MATH_TEXT):
                looks, css = self._looks(atom, style, bool(commented & self._attached))
                yield from (Letter(each, looks, redlines, css) for each in atom.text)
            elif atom.kind in _CHIPS:
                yield chip(_CHIPS[atom.kind])._replace(redlines=redlines)
            elif _is_comment(atom, "start"):
                commented.add(str(atom.anchor.name))
            elif _is_comment(atom, "end"):
                commented.discard(str(atom.anchor.name))
            elif _is_comment(atom, "reference"):
                yield chip(str(self._numbers.get(str(atom.anchor.name), "?")), "pin")

    def _looks(self, atom: Atom, style: str, is_commented: bool) -> tuple[frozenset[str], str]:
        own = atom.formats[0].properties if atom.formats else {}
        found = {**self._styles.inherited("run", None, style, str(own.get("style", ""))), **own}
        looks = {name for name in _SWITCHES if found.get(name) not in _OFF}
        others = {
            "commented": is_commented,
            "linked": bool(atom.links),
            "raised": found.get("vertAlign") == "superscript",
            "reformatted": bool(atom.pending_changes),
            "large": _number(found.get("sz")) >= 26,
        }
        colour = str(found.get("color"))
        # Shading is not drawn, so pale text would vanish.
        is_dark = re.fullmatch("[0-9A-Fa-f]{6}", colour) and sum(bytes.fromhex(colour)) < 400
        css = f"color:#{colour}" if is_dark else ""
        return frozenset(looks | {name for name, is_so in others.items() if is_so}), css

    @cached_property
    def _attached(self) -> set[str]:
        """A comment shows only if it has a reference."""
        roots = (part.root for part in self._model.document.story_parts)
        return {plain_id(each) for root in roots for each in root.iter(W.commentReference)}

    @cached_property
    def _open_comments(self) -> dict[Element, frozenset[str]]:
        """Those whose range began before each paragraph of the body."""
        found, running = {}, frozenset[str]()
        for each in self._model.body.container.iter(W.p, W.commentRangeStart, W.commentRangeEnd):
            if each.tag == W.p:
                found[each] = running
            elif each.tag == W.commentRangeStart:
                running |= {plain_id(each)}
            else:
                running -= {plain_id(each)}
        return found


def _block_of(paragraph: Element) -> Element:
    row = _outermost(paragraph, W.tr)
    return paragraph if row is None else row


def _outermost(paragraph: Element, tag: str) -> Element | None:
    """Within its own story: a text box in a table is no part of a cell."""
    found = None
    for each in paragraph.iterancestors(tag, W.txbxContent):
        if each.tag != tag:
            break
        found = each
    return found


def _is_comment(atom: Atom, edge: str) -> bool:
    return atom.kind is kinds.ANCHOR and (atom.anchor.type, atom.anchor.edge) == ("comment", edge)


def _redlines(atom: Atom) -> tuple[Redline, ...]:
    return tuple(
        Redline("ins" if each.kind in kinds.ADDING else "del", each.author, each.date)
        for each in atom.revisions
    )


def _indent(properties: Properties) -> str:
    twips = min(_number(properties.get("ind.left")), _MOST_INDENT)
    return f"padding-inline-start:{twips / 720:.1f}em" if twips else ""


def _number(value: object) -> int:
    return int(value) if isinstance(value, str) and re.fullmatch("[0-9]{1,9}", value) else 0
