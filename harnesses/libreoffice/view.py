"""Finds a job's targets in Writer's model, in which deleted text is still there."""

from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from harness_kit import Cannot, Edit, nth
from harness_search import find_paragraph

TABLE = "com.sun.star.text.TextTable"


class Piece(NamedTuple):
    text: str
    portion: Any
    is_field: bool = False


class Paragraph:
    def __init__(self, paragraph: Any) -> None:
        self.uno, self.string = paragraph, str(paragraph.String)

    @property
    def text(self) -> str:
        """Unlike its string, without deleted words and the numbers of notes."""
        return "".join(piece.text for piece in self.pieces)

    @cached_property
    def pieces(self) -> list[Piece]:
        return list(_pieces(self.uno, set()))

    def is_in_a_field(self, span: range) -> bool:
        offsets = accumulate((len(piece.text) for piece in self.pieces), initial=0)
        return any(
            piece.is_field and at <= span.start < span.stop <= at + len(piece.text)
            for at, piece in zip(offsets, self.pieces, strict=False)
        )

    def cursor(self, start: int, end: int) -> Any:
        """Selects a span. Cursors follow their text, so it stays true while the text changes."""
        cursor = self._point(start, is_end=start == end and start > 0)
        if start < end:
            cursor.gotoRange(self._point(end, is_end=True), True)
        return cursor

    def _point(self, offset: int, is_end: bool) -> Any:
        for text, portion, is_field in self.pieces:
            if offset < len(text) + is_end:
                if is_field and 0 < offset < len(text):
                    raise Cannot("the text of a field cannot be edited")
                edge = portion.End if offset == len(text) else portion.Start
                cursor = portion.Text.createTextCursorByRange(edge)
                cursor.goRight(offset if offset < len(text) else 0, False)
                return cursor
            offset -= len(text)
        return self.uno.Text.createTextCursorByRange(self.uno.End)


def _pieces(holder: Any, deletions: set[str]) -> Iterator[Piece]:
    for portion in holder:
        match portion.TextPortionType:
            case "Redline" if portion.RedlineType == "Delete":
                (deletions.add if portion.IsStart else deletions.discard)(portion.RedlineIdentifier)
            case "ContentControl":
                yield from _pieces(portion.ContentControl, deletions)
            case "Text" | "TextField" | "LineBreak" as kind if not deletions:
                if text := portion.String:
                    yield Piece(text, portion, kind != "Text")


class View:
    def __init__(self, document: Any) -> None:
        self._document = document
        self._stories: dict[str, list[Paragraph]] = {}

    def paragraph(self, edit: Edit) -> Paragraph:
        """Reading a paragraph's portions is slow, so only similar ones are read."""
        whole, story = edit["paragraph"], self.story(edit["story"])
        triples = {whole[at : at + 3] for at in range(len(whole) - 2)}
        likely = (
            each for each in story if 2 * sum(t in each.string for t in triples) >= len(triples)
        )
        return find_paragraph(edit, likely, lambda each: each.text)

    def copies(self, edit: Edit) -> list[Paragraph]:
        """Writer copies a header that sections share, so the first edit of one serves for all."""
        if edit["story"] not in ("header", "footer"):
            return [self.paragraph(edit)]
        first = self.paragraph({**edit, "occurrence": 0})
        twins = [each for each in self.story(edit["story"]) if each.text == first.text]
        return [] if edit["occurrence"] else twins

    def after(self, edit: Edit, count: int) -> Paragraph:
        paragraphs = self.story(edit["story"])
        return nth(paragraphs, paragraphs.index(self.paragraph(edit)) + count, "paragraph")

    def story(self, kind: str) -> list[Paragraph]:
        if kind not in self._stories:
            blocks = (block for text in self._texts(kind) for block in _blocks(text))
            paragraphs = (block for block, is_table in blocks if not is_table)
            self._stories[kind] = [Paragraph(each) for each in paragraphs]
        return self._stories[kind]

    def within(self, text: Any) -> list[Paragraph]:
        return [Paragraph(each) for each, is_table in _blocks(text) if not is_table]

    def table(self, edit: Edit) -> Any:
        tables = (block for block, is_table in _blocks(self._document.Text) if is_table)
        return nth(tables, edit["table"], "table")

    def comment(self, edit: Edit) -> Any:
        wanted = edit["comment_author"], "".join(edit["comment"].split())
        meant = (e for e in self._comments() if (e.Author, "".join(e.Content.split())) == wanted)
        return nth(meant, 0, "comment")

    def changes(self, edit: Edit) -> list[Any]:
        """A cursor on each that meets the edit's conditions. Writer keeps no change's id."""
        meant = [
            cursor
            for change in self._document.Redlines
            if edit["author"] in (None, change.RedlineAuthor)
            and (cursor := _covering(change))
            and (edit["text"] or "") in cursor.String
            and (not edit["paragraph"] or _lies_in(cursor, edit["paragraph"]))
        ]
        return [nth(meant, 0, "change"), *meant[1:]]

    def _comments(self) -> Iterator[Any]:
        kind = "com.sun.star.text.textfield.Annotation"
        return (each for each in self._document.TextFields if each.supportsService(kind))

    def _texts(self, kind: str) -> list[Any]:
        document = self._document
        match kind:
            case "body":
                return [document.Text]
            case "footnote" | "endnote":
                return list(document.Footnotes if kind == "footnote" else document.Endnotes)
            case "header" | "footer":
                return list(_margins(document, kind.title()))
            case "textbox":
                return [each for shape in document.DrawPage for each in _boxes(shape)]
        raise Cannot(f"the story `{kind}` has no paragraphs that Writer can track or format")


def _covering(change: Any) -> Any:
    """None for a change to a whole table or section."""
    if not all(hasattr(each, "String") for each in (change.RedlineStart, change.RedlineEnd)):
        return None
    cursor = change.RedlineStart.Text.createTextCursorByRange(change.RedlineStart)
    cursor.gotoRange(change.RedlineEnd, True)
    return cursor


def _lies_in(cursor: Any, words: str) -> bool:
    paragraph = Paragraph(cursor.Start.TextParagraph)
    return words in paragraph.string or words in paragraph.text


def _blocks(text: Any) -> Iterator[tuple[Any, bool]]:
    for block in text:
        yield block, (is_table := block.supportsService(TABLE))
        for name in block.CellNames if is_table else ():
            yield from _blocks(block.getCellByName(name))


def _margins(document: Any, kind: str) -> Iterator[Any]:
    styles = document.StyleFamilies["PageStyles"]
    for style in map(styles.getByName, styles.ElementNames):
        if style.isInUse() and getattr(style, f"{kind}IsOn"):
            yield getattr(style, f"{kind}Text")
            if not getattr(style, f"{kind}IsShared"):
                yield getattr(style, f"{kind}TextLeft")
            if not style.FirstIsShared:
                yield getattr(style, f"{kind}TextFirst")


def _boxes(shape: Any) -> Iterator[Any]:
    if shape.ShapeType == "com.sun.star.drawing.GroupShape":
        yield from (each for member in shape for each in _boxes(member))
    elif hasattr(shape, "createEnumeration"):
        yield shape
