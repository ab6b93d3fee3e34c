"""A paragraph of a slide or of its notes, and how its words look."""

from functools import cached_property

from lxml import etree

from unscathed.tasks.generate import language
from unscathed.tasks.generate.language import Span
from unscathed_scoring.deck.inheritance import Inheritance, TextStyle
from unscathed_scoring.deck.model import Slide
from unscathed_scoring.deck.properties import Properties
from unscathed_scoring.deck.shapes import OBJECT, Paragraph, Run
from unscathed_scoring.opc.names import A

Look = frozenset[tuple[str, str | bytes]]

_LONGEST = 1000
_FURNITURE = ("dt", "ftr", "hdr", "sldNum")
_NOT_SEEN = ("lang", "altLang", "dirty", "err", "smtClean", "noProof", "extLst")
_EMPHASIS = ("b", "i", "u", "fill", "highlight", "hlinkClick")
_OFF = ("0", "false", "none")


class Line:
    def __init__(self, paragraph: Paragraph, slide: Slide) -> None:
        self.paragraph, self.slide = paragraph, slide
        self.shape, self.text = paragraph.shape, paragraph.text
        self.story = "slide" if self.shape.page is slide else "notes"

    @cached_property
    def words(self) -> list[Span]:
        return language.words(self.text)

    @property
    def is_plain(self) -> bool:
        """It has words, and no field or equation. It is not in a footer or a covered cell."""
        placeholder, cell = self.shape.placeholder, self.paragraph.cell
        is_aside = (placeholder and placeholder.type in _FURNITURE) or (cell and cell.is_covered)
        is_words = self.text == self.paragraph.wording and OBJECT not in self.text
        is_sized = bool(self.text.strip()) and len(self.text) < _LONGEST
        return is_words and is_sized and not is_aside and self.shape.path is not None

    @property
    def is_title(self) -> bool:
        return self.shape is self.slide.title_shape

    @property
    def is_bullet(self) -> bool:
        bullet = self._style.paragraph(self.paragraph.element).get("bullet")
        return not isinstance(bullet, str | None) and bullet.tag != A.buNone

    @property
    def has_children(self) -> bool:
        later = self.paragraph.siblings[self.paragraph.index + 1 :]
        following = next((each for each in later if each.text.strip()), None)
        return following is not None and _depth(following) > _depth(self.paragraph)

    @property
    def is_uniform(self) -> bool:
        """All of it looks the same, and an editor could type more like it."""
        whole = Span(0, len(self.text))
        return self.is_of_a_piece(whole) and not self.has(whole, "hlinkClick")

    def is_of_a_piece(self, span: Span) -> bool:
        """In text that is shown in capitals, nobody could tell which case to type."""
        return len(self.looks(span)) == 1 and not self.has(span, "cap")

    def has(self, span: Span, name: str) -> bool:
        return any(key == name for look in self.looks(span) for key, _ in look)

    def varies_in_emphasis(self, span: Span) -> bool:
        looks = self.looks(span)
        return len({frozenset(each for each in look if each[0] in _EMPHASIS) for look in looks}) > 1

    def looks(self, span: Span) -> set[Look]:
        return {
            look
            for run, look in self._looks
            if run.start < span.end and span.start < run.start + len(run.text)
        }

    @cached_property
    def _looks(self) -> list[tuple[Run, Look]]:
        style, element = self._style, self.paragraph.element
        return [(r, _seen(style.run(element, r.element.find(A.rPr)))) for r in self.paragraph.runs]

    @cached_property
    def _style(self) -> TextStyle:
        chain, cell = Inheritance.of(self.shape.part), self.paragraph.cell
        return chain.cell(cell.element) if cell else chain.text(self.shape.element)


def _seen(properties: Properties) -> Look:
    return frozenset(
        (
            key,
            value
            if isinstance(value, str)
            else etree.tostring(value, method="c14n", exclusive=True),
        )
        for key, value in properties.items()
        if key not in _NOT_SEEN and value not in _OFF
    )


def _depth(paragraph: Paragraph) -> tuple[int, int]:
    """Some people indent by hand."""
    own = paragraph.element.find(A.pPr)
    margin = "" if own is None else own.get("marL", "")
    return paragraph.level, int(margin) if margin.isdigit() else 0
