"""Finds paragraphs by what they say."""

from collections.abc import Iterator
from functools import cached_property

from unscathed_scoring.opc.names import MC, W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.search import Searchable
from unscathed_scoring.word.atoms import PARAGRAPH, Atom, Story, visible_text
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
        self._is_plain = is_plain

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

    def rough_text(self) -> str:
        """Its text, squeezed. Most paragraphs need not be read for that."""
        if self._is_plain:
            return _squeezed("".join([each.text or "" for each in self.element.iter(W.t)]))
        return _squeezed(self.text)


class Paragraphs:
    """Every paragraph of a document. Only those that may match a search are read in full."""

    def __init__(self, model: Model) -> None:
        self.all = [each for story in model.stories() for each in _paragraphs(model, story)]
        self.by_element = {paragraph.element: paragraph for paragraph in self.all}

    def containing(self, text: str) -> list[Paragraph]:
        return [each for each in self._roughly.holding(_squeezed(text)) if text in each.text]

    def twins(self, paragraph: Paragraph) -> list[Paragraph]:
        """Itself and those that say the same in its kind of story, in order."""
        alike = sorted({paragraph, *self.saying(paragraph.text)}, key=self._order.__getitem__)
        return [each for each in alike if each.story.kind == paragraph.story.kind]

    def saying(self, text: str) -> list[Paragraph]:
        return [each for each in self._by_rough_text.get(_squeezed(text), ()) if each.text == text]

    @cached_property
    def _rough_texts(self) -> dict[Paragraph, str]:
        return {each: each.rough_text() for each in self.all}

    @cached_property
    def _roughly(self) -> Searchable[Paragraph]:
        return Searchable(self._rough_texts)

    @cached_property
    def _by_rough_text(self) -> dict[str, list[Paragraph]]:
        found: dict[str, list[Paragraph]] = {}
        for paragraph, text in self._rough_texts.items():
            found.setdefault(text, []).append(paragraph)
        return found

    @cached_property
    def _order(self) -> dict[Paragraph, int]:
        return {paragraph: index for index, paragraph in enumerate(self.all)}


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
