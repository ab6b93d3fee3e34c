"""A Word document as paragraphs and rows, with its redlines and comments."""

import re
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import takewhile

from unscathed_leaderboard.drawing.sketch import (
    Balloon,
    Frame,
    Letter,
    Line,
    Redline,
    Sketch,
    Unit,
    chip,
)
from unscathed_scoring.opc.names import MC, W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Atom, Properties, Story
from unscathed_scoring.word.comments import Comment, read_comments
from unscathed_scoring.word.list_labels import ListLabels
from unscathed_scoring.word.reader import read_block
from unscathed_scoring.word.resolve import leave_all
from unscathed_scoring.word.stories import Model, plain_id
from unscathed_scoring.word.styles import StyleSheet
from unscathed_scoring.word.tables import members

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
        return [unit for story in self._model.stories() for unit in self._units(story)]

    def _units(self, story: Story) -> Iterator[Unit]:
        caption = _CAPTIONS.get(story.kind, story.kind.capitalize())
        if story.kind == "comment" and plain_id(story.container) not in self._attached:
            caption = "Comment that is attached to nothing, and does not show"
        boxes = _boxes_by_block(story.container)
        # A finding about a note or a comment as a whole is shown at its first paragraph.
        whole: tuple[Element, ...] = () if story.kind == "body" else (story.container,)
        for block in _blocks(story.container, W.p, W.tr):
            key = caption, "".join(block.itertext(W.t, with_tail=False))
            yield Unit(caption, key, (block, *whole), partial(self._draw, story, block))
            whole = ()
            for box in boxes.get(block, ()):
                yield from self._units(Story("textbox", story.part, box))

    def _draw(self, story: Story, block: Element) -> Sketch:
        is_row = block.tag == W.tr
        read = partial(read_block, self._model, story)
        cells = [_blocks(cell, W.p) for cell in members(block, W.tc)] if is_row else [[block]]
        atoms = [[read(paragraph) for paragraph in cell] for cell in cells]
        tracked = _redlines(read(block)[0]) if is_row else ()
        row = [[self._line(each, tracked) for each in cell] for cell in atoms]
        pins = (a for cell in atoms for each in cell for a in each if _is_comment(a, "reference"))
        comments = filter(None, (self._comments.get(str(each.anchor.name)) for each in pins))
        return Sketch([Frame([row], is_row)], list(map(self._balloon, comments)))

    def _balloon(self, comment: Comment) -> Balloon:
        label = "Comment" if comment.thread == comment.id else "Reply"
        label += f" {self._numbers[comment.id]}{', resolved' if comment.resolved else ''}"
        return Balloon(
            label, comment.author, Line([Letter(each, _REMARK) for each in comment.text])
        )

    def _line(self, atoms: list[Atom], tracked: tuple[Redline, ...]) -> Line:
        mark = next(atom for atom in reversed(atoms) if atom.kind is kinds.PARAGRAPH)
        own = mark.formats[0].properties
        style = str(own.get("style", ""))
        properties = {**self._styles.inherited("paragraph", None, style, None), **own}
        letters = list(self._letters(atoms, mark.node, style, tracked))
        if label := self._labels.of(mark.node):
            letters[:0] = (Letter(each, frozenset({"label"})) for each in f"{label} ")
        if redlines := _redlines(mark):
            letters.append(chip("¶", "pilcrow")._replace(redlines=redlines))
        return Line(
            letters, "centred" if properties.get("jc") == "center" else "", _indent(properties)
        )

    def _letters(
        self, atoms: list[Atom], paragraph: Element, style: str, tracked: tuple[Redline, ...]
    ) -> Iterator[Letter]:
        commented = set(self._open_comments.get(paragraph, ()))
        for atom in atoms:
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


def _blocks(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost of these, looking through tables and controls."""
    for child in parent:
        if child.tag in tags:
            yield child
        else:
            yield from _blocks(child, *tags)


def _boxes_by_block(container: Element) -> dict[Element, list[Element]]:
    """The story's own text boxes, by the paragraph or row that each hangs from."""
    found: dict[Element, list[Element]] = {}
    for box in container.iterdescendants(W.txbxContent):
        above = list(takewhile(lambda each: each is not container, box.iterancestors()))
        blocks = [each for each in above if each.tag in (W.p, W.tr)]
        if blocks and not any(each.tag in (MC.Fallback, W.txbxContent) for each in above):
            found.setdefault(blocks[-1], []).append(box)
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
