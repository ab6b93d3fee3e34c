"""The edits that keep cross-references right when a list's numbers change."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from unscathed.tasks.generate.labels import Item, UnknownLabel, labels, numbered_lists
from unscathed.tasks.generate.language import Span
from unscathed.tasks.generate.survey import Survey
from unscathed_scoring.grading.edits import Replace
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.text import Paragraph

_MOST_REFERENCES = 12
_NUMBER_FIELD = re.compile(r"(?i)\s*REF\s+(\S+).*\\[rnw]\b")
_DOTTED = re.compile(r"(?<![\w.])\d{1,3}(?:\.\w{1,4})+")
_CLAUSE = re.compile(r"(?i)\b(clause|section|paragraph)\s$")
_OF_ANOTHER = re.compile(r"(\(\w+\))*( \([^)]*\))?(,|\s*[–-]| (of|in|to|and|or|through) (?!this))")
_NAMED = re.compile(
    r"(?i)(?:§|#|\bno\.|\b(?:\w*clause|\w*section|\w*paragraph|article|item|step|point|number|rule"
    r"|question|requirement|option|part|condition|principle|note|reference|comment|goal|see)s?\b)"
    r"((?:[\s,.()–-]{0,3}(?:and|or|to|through|\d+|[a-z]|[ivx]+)\b){1,12})"
)
_BRACKETED = re.compile(r"(?<![^\W\d])(\w{1,4})(?:[)\]）]| above| below)|\[([\d, –-]+)\]")


class Unsure(Exception):
    """Something may be a reference to a number that changes, and may not."""


class Reference(NamedTuple):
    paragraph: Paragraph
    span: Span
    target: Element
    """The paragraph whose number it shows."""


class References:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey

    @cached_property
    def lists(self) -> list[list[Item]]:
        return numbered_lists(self._survey)

    def after(self, before: Sequence[Item], after: Sequence[Item]) -> list[Replace]:
        """Raises Unsure or UnknownLabel."""
        old, new = _by_paragraph(before), _by_paragraph(after)
        changed = {each: label for each, label in old.items() if new.get(each) != label}
        if any("." not in label and label.lower() in self._named for label in changed.values()):
            raise Unsure
        meant = [*self._typed_to(changed), *self._fields_to(changed, _lineages(before))]
        if len(meant) > _MOST_REFERENCES or any(each.target not in new for each in meant):
            raise Unsure
        return [self._edit(paragraph, span, new[target]) for paragraph, span, target in meant]

    def _typed_to(self, changed: dict[Element, str]) -> Iterator[Reference]:
        owners = {label: each for each, label in changed.items() if "." in label}
        for paragraph, span in self._typed_numbers:
            levels = span.of(paragraph.text).split(".")
            if any(".".join(levels[: n + 1]) in owners for n in range(len(levels))):
                target = owners.get(span.of(paragraph.text))
                if target is None or not self._is_sure(paragraph.text, span):
                    raise Unsure
                yield Reference(paragraph, span, target)

    def _fields_to(
        self, changed: dict[Element, str], lineages: dict[Element, list[Element]]
    ) -> Iterator[Reference]:
        """A field that does not show the number that was worked out here casts doubt on both."""
        for paragraph, span, target in chain.from_iterable(self._fields.values()):
            if renumbered := [each for each in lineages.get(target, ()) if each in changed]:
                label = re.escape(changed[renumbered[-1]])
                number = re.compile(rf"(?<![\w.]){label}(?!\w|\.\d)")
                matches = list(number.finditer(paragraph.text, *span))
                if len(matches) != 1:
                    raise Unsure
                yield Reference(paragraph, Span(*matches[0].span()), renumbered[-1])

    def _is_sure(self, text: str, span: Span) -> bool:
        """Whether it says `clause 7.2`, and can mean no other list and no other document."""
        is_named = _CLAUSE.search(text[max(0, span.start - 12) : span.start])
        is_ours = not _OF_ANOTHER.match(text, span.end) and self._all_labels[span.of(text)] == 1
        return bool(is_named) and is_ours

    def _edit(self, paragraph: Paragraph, span: Span, label: str) -> Replace:
        survey, text = self._survey, paragraph.text
        candidate = survey.by_element.get(paragraph.element)
        if candidate is None or candidate.story == "comment" or candidate.has_changes:
            raise Unsure
        where = survey.pointer(candidate)
        if where is None or not survey.is_in_view(candidate):
            raise Unsure
        starts = (max(0, span.start - reach) for reach in (0, 8, 20))
        start = next((at for at in starts if text.count(text[at : span.end]) == 1), None)
        if start is None:
            raise Unsure
        old, new = text[start : span.end], text[start : span.start] + label
        return Replace.model_validate({"find": old, "with": new, "paragraph": where.quote})

    @cached_property
    def _all_labels(self) -> Counter[str]:
        """With the numbers that are typed at the start of a paragraph."""
        typed = (_DOTTED.match(each.text.lstrip()) for each in self._survey.paragraphs)
        found = [match[0] for match in typed if match]
        for items in self.lists:
            try:
                found += labels(items)
            except UnknownLabel:
                continue
        return Counter(found)

    @cached_property
    def _fields(self) -> dict[Paragraph, list[Reference]]:
        starts = self._survey.model.body.container.iter(W.bookmarkStart)
        homes = {each.get(W.name, ""): _paragraph_at(each) for each in starts}
        return {each: list(_number_fields(each, homes)) for each in self._survey.paragraphs}

    @cached_property
    def _typed_numbers(self) -> list[tuple[Paragraph, Span]]:
        return [
            (paragraph, Span(*match.span()))
            for paragraph in self._survey.paragraphs
            for match in _DOTTED.finditer(self._typed(paragraph))
        ]

    def _typed(self, paragraph: Paragraph) -> str:
        """Its text, with the numbers that fields show blanked out."""
        text = paragraph.text
        for _, (start, end), _ in self._fields[paragraph]:
            text = text[:start] + "_" * (end - start) + text[end:]
        return text

    @cached_property
    def _named(self) -> set[str]:
        """Each number or letter that the text may be using to point at an item."""
        text = "\n".join(map(self._typed, self._survey.paragraphs))
        if self._survey.language == "english":
            uses = _NAMED.findall(text)
        else:
            uses = re.findall(r"\d+|(?<![A-Za-z])[A-Za-z](?![A-Za-z])", text)
        uses += [" ".join(groups) for groups in _BRACKETED.findall(text)]
        uses += [
            letters for each in _DOTTED.findall(text) for letters in re.findall("[a-z]+", each)
        ]
        generated = (p for p in self._survey.paragraphs if p.element not in self._survey.by_element)
        uses += [word for entry in generated for word in entry.text.split()[:1]]
        return set(re.findall(r"\d+|[a-z]+", " ".join(uses).lower()))


def _by_paragraph(items: Sequence[Item]) -> dict[Element, str]:
    pairs = zip(items, labels(items), strict=True)
    return {item.paragraph.element: label for item, label in pairs if item.paragraph}


def _lineages(items: Sequence[Item]) -> dict[Element, list[Element]]:
    """Each item after those that it stands under."""
    found, line = {}, dict[int, Element]()
    for item in items:
        assert item.paragraph is not None
        line = {depth: each for depth, each in line.items() if depth < item.depth}
        line[item.depth] = item.paragraph.element
        found[item.paragraph.element] = list(line.values())
    return found


def _paragraph_at(bookmark: Element) -> Element | None:
    return next(bookmark.iterancestors(W.p), next(bookmark.itersiblings(W.p), None))


def _number_fields(paragraph: Paragraph, homes: dict[str, Element | None]) -> Iterator[Reference]:
    offset, start, code = 0, 0, ""
    for atom in paragraph.atoms:
        if atom.is_visible_text:
            offset += len(atom.text)
        elif atom.kind is kinds.FIELD:
            start, code = offset, ""
        elif atom.kind is kinds.FIELD_CODE:
            code += atom.text
        elif atom.kind is kinds.FIELD_END and (field := _NUMBER_FIELD.match(code)):
            if (target := homes.get(field[1])) is not None and not atom.is_deleted:
                yield Reference(paragraph, Span(start, offset), target)
            code = ""
