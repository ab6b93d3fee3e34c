"""Reads adeu's text of the document in order to word a change, as the model that drives it would.

Nothing is changed here. adeu's own map of that text says which parts of it are markup.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from adeu import ModifyText, RedlineEngine
from adeu.redline.mapper import DocumentMapper, TextSpan
from harness_kit import Edit
from harness_search import Replacement, find_paragraph

CONTEXT_WORDS = (0, 1, 2, 4, 8, 16, 32, 64)


class Rewording(NamedTuple):
    start: int
    end: int
    text: str


class View:
    """A paragraph is named by its XML element, which stays the same from one view to the next."""

    def __init__(self, engine: RedlineEngine) -> None:
        self._mapper = DocumentMapper(engine.doc, clean_view=True)
        self._text: str = self._mapper.full_text
        self._spans: dict[Any, list[TextSpan]] = {}
        for span in self._mapper.spans:
            if span.paragraph is not None:
                self._spans.setdefault(span.paragraph._element, []).append(span)

    def find(self, edit: Edit) -> Any:
        in_story = (
            paragraph
            for paragraph, spans in self._spans.items()
            if self._mapper.part_kind_of(spans[0].part_index).removesuffix("s") == edit["story"]
        )
        return find_paragraph(edit, in_story, self.text_of)

    def text_of(self, paragraph: Any) -> str:
        return "".join(span.text for span in self._words(paragraph))

    def replacing(self, paragraph: Any, replacement: Replacement) -> Rewording:
        """Covers the words that change, and keeps any markup that lies between them."""
        offsets = [at for span in self._words(paragraph) for at in range(span.start, span.end)]
        old = [self._text[at] for at in offsets]
        new = dict(zip(offsets, replacement.within(old), strict=True))
        target = offsets[replacement.start :][: len(replacement.old)]
        start, end = target[0], target[-1] + 1
        return Rewording(
            start, end, "".join(new.get(at, self._text[at]) for at in range(start, end))
        )

    def inserting(self, paragraph: Any, text: str, after: bool) -> Rewording:
        start, end = self._extent(paragraph)
        old = self._text[start:end]
        return Rewording(start, end, f"{old}\n\n{text}" if after else f"{text}\n\n{old}")

    def deleting(self, paragraph: Any) -> Rewording:
        return Rewording(*self._extent(paragraph), "")

    def changes(self, rewording: Rewording) -> Iterator[ModifyText]:
        """Ways to say it that match in one place only, with ever more context."""
        start, end, text = rewording
        before = re.findall(r"\S+\s*|\s+", self._text[:start])
        after = re.findall(r"\s*\S+|\s+", self._text[end:])
        sizes = dict.fromkeys(each for n in CONTEXT_WORDS for each in ((n, 0), (0, n), (n, n)))
        for left, right in sizes:
            head, tail = "".join(before[-left:] if left else []), "".join(after[:right])
            target = head + self._text[start:end] + tail
            if self._text.find(target) == self._text.rfind(target):
                yield ModifyText(target_text=target, new_text=head + text + tail)

    def _words(self, paragraph: Any) -> list[TextSpan]:
        return [span for span in self._spans.get(paragraph, []) if span.run is not None]

    def _extent(self, paragraph: Any) -> tuple[int, int]:
        words = self._words(paragraph)
        return words[0].start, words[-1].end
