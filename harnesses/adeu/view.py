"""Reads adeu's text of the document in order to word a change, as the model that drives it would.

Nothing is changed here. adeu's own map of that text says which parts of it are markup.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from adeu import ModifyText, RedlineEngine
from adeu.redline.mapper import DocumentMapper
from harness_kit import Cannot, Edit
from harness_search import Replacement, find_paragraph
from harness_words import WORD, differences

REFERENCE = re.compile(r"\[~[^~]*~]\(#[^)]*\)")
CONTEXT = re.compile(rf"{REFERENCE.pattern}|{{#[^}}]*}}|\[\^[^]]*]|\*\*|{WORD.pattern}", re.DOTALL)
CONTEXT_WORDS = (0, 2, 4, 8, 16, 32, 64, 128, 256)


class Place(NamedTuple):
    story: str
    words: list[int]
    """The offsets of the paragraph's own characters."""
    markup: list[int]
    """Those of its link, note and anchor markers."""


class View:
    """A paragraph is named by its XML element, which stays the same from one view to the next.

    Each edit is worded in several ways that match in one place only, to be tried in turn.
    """

    def __init__(self, engine: RedlineEngine) -> None:
        mapper = DocumentMapper(engine.doc, clean_view=True)
        self._places: dict[Any, Place] = {}
        self._text: str = mapper.full_text
        for span in mapper.spans:
            if span.paragraph is not None and (span.run is not None or span.text.strip("*_ \n")):
                story = mapper.part_kind_of(span.part_index).removesuffix("s")
                place = self._places.setdefault(span.paragraph._element, Place(story, [], []))
                offsets = range(span.start, span.end)
                (place.markup if span.run is None else place.words).extend(offsets)

    def find(self, edit: Edit) -> Any:
        in_story = (each for each, place in self._places.items() if place.story == edit["story"])
        return find_paragraph(edit, in_story, self.text_of)

    def text_of(self, paragraph: Any) -> str:
        return "".join(self._text[at] for at in self._places[paragraph].words)

    def replacing(self, paragraph: Any, replacement: Replacement) -> Iterator[ModifyText]:
        """Covers the words that change, and keeps any markup that lies between them."""
        offsets = self._place(paragraph).words
        new = dict(zip(offsets, replacement.within(self.text_of(paragraph)), strict=True))
        spans = differences(replacement.old, replacement.new)
        # An addition takes in the character that it joins.
        first, last = spans[-1][0] - (0 < spans[-1][0] == spans[-1][1]), max(spans[0][1], 1) - 1
        covered = range(offsets[replacement.start + first], offsets[replacement.start + last] + 1)
        text = "".join(new.get(at, self._text[at]) for at in covered)
        return self._in_context(covered.start, covered.stop, text)

    def inserting(self, paragraph: Any, text: str, after: bool) -> Iterator[ModifyText]:
        """The neighbour or ever less of it: adeu refuses a target that is partly someone else's."""
        words = CONTEXT.findall(self._text[slice(*self._extent(paragraph))])
        for size in (len(words), *(n for n in reversed(CONTEXT_WORDS) if 0 < n < len(words))):
            target = "".join(words[-size:] if after else words[:size])
            new = f"{target}\n\n{text}" if after else f"{text}\n\n{target}"
            if self._is_unique(target):
                yield ModifyText(target_text=target, new_text=new)

    def deleting(self, paragraph: Any) -> Iterator[ModifyText]:
        """With its emphasis markers: given half a pair, adeu types out the other half."""
        start, end = self._extent(paragraph)
        start = len(self._text[:start].rstrip("*_"))
        end = len(self._text) - len(self._text[end:].lstrip("*_"))
        return self._in_context(start, end, "")

    def marking(
        self, paragraph: Any, span: range, marks: str, comment: str | None
    ) -> Iterator[ModifyText]:
        """Puts Markdown emphasis around words. For a comment, they stay as they are."""
        offsets = self._place(paragraph).words
        start, end = offsets[span[0]], offsets[span[-1]] + 1
        while marks and self._text[start - 1 : start] == self._text[end : end + 1] in ("*", "_"):
            start, end = start - 1, end + 1
        for change in self._in_context(start, end, marks + self._text[start:end] + marks[::-1]):
            yield change.model_copy(update={"comment": comment})

    def splitting(self, paragraph: Any, offset: int) -> Iterator[ModifyText]:
        """The break goes before any emphasis or link that opens the second half."""
        at = len(self._text[: self._place(paragraph).words[offset]].rstrip("*_["))
        return self._in_context(at, at, "\n\n")

    def joining(self, first: Any, second: Any, text: str) -> Iterator[ModifyText]:
        """With a plain first word of the second: adeu may keep a break that ends its target."""
        start = self._text.index("\n", self._extent(first)[1])
        end = len(self._text[: self._extent(second)[0]].rstrip("*_"))
        word = "".join(re.findall(r"^[^\W_]+", self._text[end:]))
        return self._in_context(start, end + len(word), text + word)

    def quotes_from(self, row: Any) -> Iterator[str]:
        """Text that is in this row alone: one paragraph's, or else that of several cells."""
        extents = [self._extent(each) for each in row.iter("{*}p") if self._has_words(each)]
        spans = [*extents, *((extents[0][0], end) for _, end in extents[1:])]
        return filter(self._is_unique, (self._text[start:end] for start, end in spans))

    def _has_words(self, paragraph: Any) -> bool:
        return paragraph in self._places and bool(self._places[paragraph].words)

    def _place(self, paragraph: Any) -> Place:
        if not self._has_words(paragraph):
            raise Cannot("adeu shows no text for this paragraph")
        return self._places[paragraph]

    def _in_context(self, start: int, end: int, text: str) -> Iterator[ModifyText]:
        # A cross-reference is quoted whole: given half of one, adeu types out its markers.
        for found in REFERENCE.finditer(self._text):
            if found.start() < start < found.end():
                start, text = found.start(), self._text[found.start() : start] + text
            if found.start() < end < found.end():
                end, text = found.end(), text + self._text[end : found.end()]
        before, after = CONTEXT.findall(self._text[:start]), CONTEXT.findall(self._text[end:])
        sizes = dict.fromkeys(each for n in CONTEXT_WORDS for each in ((n, 0), (0, n), (n, n)))
        contexts = [("".join(before[-n:] if n else []), "".join(after[:m])) for n, m in sizes]
        old = self._text[start:end]
        for head, tail in sorted(contexts, key=lambda sides: _risk(sides[0] + old + sides[1])):
            target = head + old + tail
            if target.strip() and self._is_unique(target):
                yield ModifyText(target_text=target, new_text=head + text + tail)

    def _is_unique(self, target: str) -> bool:
        return self._text.find(target) == self._text.rfind(target)

    def _extent(self, paragraph: Any) -> tuple[int, int]:
        """With a first link and any last marker, but without a heading's or list item's prefix."""
        _, words, markup = self._place(paragraph)
        opening = self._text.endswith("[", 0, words[0])
        return words[0] - opening, max(words + markup) + 1


def _risk(target: str) -> tuple[bool, bool]:
    """adeu can write bold and italic markers into the text, above all half a pair of them."""
    counts = [target.count(marker) for marker in ("**", "_")]
    return any(count % 2 for count in counts), any(counts)
