"""Finds paragraphs by what they say."""

from collections.abc import Iterator
from functools import cached_property

from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.atoms import PARAGRAPH, Atom, Story, visible_text
from unscathed_scoring.word.names import MC, W
from unscathed_scoring.word.reader import read_block
from unscathed_scoring.word.stories import Model

# These come from elements of their own, so the quick look at `w:t` does not see them.
_NOT_IN_TEXT_ELEMENTS = dict.fromkeys(map(ord, "\t\n\u2011\u00ad"))
# Text below these may not be the paragraph's own visible text.
_MISLEADING = (*W.all("moveFrom del txbxContent ruby"), MC.AlternateContent)


class Paragraph:
    def __init__(self, model: Model, story: Story, element: Element, is_plain: bool) -> None:
        self._model = model
        self.story = story
        self.element = element
        self._rough = (
            _squeezed("".join(element.itertext(W.t, with_tail=False))) if is_plain else None
        )

    @cached_property
    def atoms(self) -> list[Atom]:
        return read_block(self._model, self.story, self.element)

    @cached_property
    def text(self) -> str:
        """What it says with pending changes accepted."""
        return visible_text(self.atoms)

    @property
    def mark(self) -> Atom:
        return next(atom for atom in reversed(self.atoms) if atom.kind is PARAGRAPH)

    def contains(self, text: str, squeezed: str) -> bool:
        return (self._rough is None or squeezed in self._rough) and text in self.text

    def says(self, text: str, squeezed: str) -> bool:
        return self._rough in (None, squeezed) and text == self.text


class Paragraphs:
    """Every paragraph of a document. Only those that may match a search are read in full."""

    def __init__(self, model: Model) -> None:
        self.all = [each for story in model.stories() for each in _paragraphs(model, story)]
        self.by_element = {paragraph.element: paragraph for paragraph in self.all}

    def containing(self, text: str) -> list[Paragraph]:
        squeezed = _squeezed(text)
        return [paragraph for paragraph in self.all if paragraph.contains(text, squeezed)]

    def twins(self, paragraph: Paragraph) -> list[Paragraph]:
        """Itself and those that say the same in its kind of story, in order."""
        text, kind = paragraph.text, paragraph.story.kind
        alike = {paragraph, *self.saying(text)}
        return [each for each in self.all if each in alike and each.story.kind == kind]

    def saying(self, text: str) -> list[Paragraph]:
        squeezed = _squeezed(text)
        return [paragraph for paragraph in self.all if paragraph.says(text, squeezed)]


def _squeezed(text: str) -> str:
    is_plain = text.isascii() and text.isprintable()
    return text if is_plain else text.translate(_NOT_IN_TEXT_ELEMENTS)


def _paragraphs(model: Model, story: Story) -> Iterator[Paragraph]:
    root = story.container
    unusual = {p for each in root.iter(*_MISLEADING) for p in each.iterancestors(W.p)}
    # In document order, so that a box inside a box takes its own paragraphs.
    boxes = {p: box for box in root.iter(W.txbxContent) for p in box.iter(W.p)}
    copies = {p for fallback in root.iter(MC.Fallback) for p in fallback.iter(W.p)}
    for element in root.iter(W.p):
        if element not in copies:
            home = Story("textbox", story.part, boxes[element]) if element in boxes else story
            yield Paragraph(model, home, element, element not in unusual)
