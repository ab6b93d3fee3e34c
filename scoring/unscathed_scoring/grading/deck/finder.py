"""Looks up slides, paragraphs and cells by what they say, and gives their addresses."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from unscathed_scoring.deck.model import Deck, Slide
from unscathed_scoring.deck.shapes import Cell, Paragraph, Shape
from unscathed_scoring.fidelity.deck.wording import is_same_wording
from unscathed_scoring.fidelity.windows import TYPOGRAPHY
from unscathed_scoring.findings import quote
from unscathed_scoring.grading.locate.finder import Entry, Miss, only
from unscathed_scoring.opc.names import A
from unscathed_scoring.search import Searchable


class Finder:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self._slides = {page: slide for slide in deck.slides for page in (slide, slide.notes_page)}

    @cached_property
    def _texts(self) -> Searchable[Paragraph]:
        return Searchable({p: p.text for slide in self.deck.slides for p in slide.paragraphs})

    def slide(self, name: str) -> Slide:
        slides, folded = self.deck.slides, " ".join(name.split())
        found = [each for each in slides if each.title == folded]
        found = found or [each for each in slides if is_same_wording(each.title, folded)]
        if not found and folded.isdecimal():
            found = [each for each in slides if str(each.index + 1) == folded]
            if not found:
                raise Miss(f"there is no slide {folded}: they count from 1 to {len(slides)}")
        elif not found:
            found = [s for s in slides if any(name in each.text for each in s.own_paragraphs)]
        if len(found) > 1:
            numbers = ", ".join(str(each.index + 1) for each in found[:8])
            raise Miss(f"{quote(name)} fits {len(found)} slides ({numbers}); give one's number")
        return only(found, f"slides have the title, number or text {quote(name)}")

    def slides(self, name: str | None) -> list[Slide]:
        return self.deck.slides if name is None else [self.slide(name)]

    def containing(self, text: str, story: str | None, slide: str | None) -> list[Paragraph]:
        if story not in (None, "slide", "notes"):
            raise Miss(f"a deck has no {story}; `story` is `slide` or `notes`")
        paragraphs = self._texts.holding(text) if slide is None else self.slide(slide).paragraphs
        found = [
            each for each in paragraphs if _is_shown(each) and any(True for _ in starts(each, text))
        ]
        chosen = [each for each in found if story in (None, _story(each.shape))]
        if not chosen:
            elsewhere = f"; it is on {found[0].shape.page}" if found else self._near_miss(text)
            place = story or ("slide" if slide else "deck")
            raise Miss(f"{quote(text)} is not in the {place}{elsewhere}")
        return chosen

    def _near_miss(self, text: str) -> str:
        """The words with other quotes or spaces, or on another slide."""
        plain = text.translate(TYPOGRAPHY)
        for each in (each for slide in self.deck.slides for each in slide.paragraphs):
            if (start := each.text.translate(TYPOGRAPHY).find(plain)) >= 0:
                written = each.text[start : start + len(text)]
                if written != text:
                    return f"; {each.shape.page} has {quote(written)}, with other quotes or spaces"
                if any(True for _ in starts(each, text)) and _is_shown(each):
                    return f"; it is on {each.shape.page}"
        return ""

    def paragraph(self, text: str, story: str | None, slide: str | None) -> Paragraph:
        return one_paragraph(self.containing(text, story, slide), text)

    def cells_saying(self, text: str, slide: str | None) -> list[Cell]:
        shapes = (shape for each in self.slides(slide) for shape in each.shapes)
        cells = (cell for shape in shapes for row in shape.rows for cell in row)
        return [cell for cell in cells if cell.text == text.strip() and not cell.is_covered]

    def slide_of(self, shape: Shape) -> Slide:
        return self._slides[shape.page]

    def address(self, thing: Paragraph | Shape | Slide) -> Entry:
        if isinstance(thing, Slide):
            return {"slide": thing.index, "slide_id": thing.id, "slide_part": thing.part.name}
        if isinstance(thing, Shape):
            return self.address(self.slide_of(thing)) | {
                "story": _story(thing),
                "shape": None if thing.path is None else list(thing.path),
                "shape_id": thing.id,
                "shape_name": thing.name,
            }
        cell: Any = thing.cell and [thing.cell.row, thing.cell.column]
        place = {"cell": cell, "paragraph_index": thing.index, "paragraph": thing.text}
        return self.address(thing.shape) | place


def one_paragraph(found: list[Paragraph], text: str) -> Paragraph:
    """The only one or, of several, the one that says just that."""
    whole = [each for each in found if each.text.strip() == text.strip()]
    if len(whole) != 1 and len(found) > 1:
        raise Miss(f"{len(found)} paragraphs contain {quote(text)}; quote more, or give `slide`")
    return only(whole or found, f"paragraphs contain {quote(text)}")


def starts(paragraph: Paragraph, find: str) -> Iterator[int]:
    """Where the words are, outside fields."""
    start = paragraph.text.find(find)
    while start >= 0:
        end = start + len(find)
        fields = (run for run in paragraph.runs if run.element.tag == A.fld)
        if not any(start < run.start + len(run.text) and run.start < end for run in fields):
            yield start
        start = paragraph.text.find(find, end)


def one_line(*texts: str) -> None:
    if any("\n" in each for each in texts):
        raise Miss("in a deck, new text is one line; use `insert_paragraph` for another")


def _story(shape: Shape) -> str:
    return "slide" if isinstance(shape.page, Slide) else "notes"


def _is_shown(paragraph: Paragraph) -> bool:
    return not (paragraph.cell and paragraph.cell.is_covered)
