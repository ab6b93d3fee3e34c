"""A paragraph as its reader sees it: the characters, and what stands between them."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property

from unscathed.tasks.generate import language
from unscathed.tasks.generate.language import Span
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Atom, Kind
from unscathed_scoring.word.text import Paragraph

_OPENING, _CLOSING = (kinds.FIELD, kinds.CONTROL), (kinds.FIELD_END, kinds.CONTROL_END)
# These say what kind of characters a run has, not how they look.
_NOT_LOOKS = ("lang.", "noProof", "rFonts.hint")

Ranges = frozenset[tuple[str, Hashable]]
"""Comments and bookmarks, by type and name."""


class Candidate:
    def __init__(self, paragraph: Paragraph, open_ranges: Ranges) -> None:
        self.paragraph = paragraph
        self.element: Element = paragraph.element
        self.story = paragraph.story.kind
        self.atoms = paragraph.atoms
        self.text = paragraph.text
        self.mark = paragraph.mark
        self.open_ranges = open_ranges
        """Those that began in an earlier paragraph."""

    @cached_property
    def free(self) -> list[Atom | None]:
        """For each visible character, its atom if it is ordinary text; None in a field or link."""
        free: list[Atom | None] = []
        depth = 0
        for atom in self.atoms:
            depth = _depth_after(atom, depth)
            if atom.is_visible_text:
                is_free = depth == 0 and not atom.links and atom.value is None
                free += [atom if is_free else None] * len(atom.text)
        return free

    @cached_property
    def between(self) -> list[tuple[int, Atom]]:
        """All that is not visible text, with the offset at which it stands."""
        found, offset = [], 0
        for atom in self.atoms:
            if atom.is_visible_text:
                offset += len(atom.text)
            elif atom is not self.mark:
                found.append((offset, atom))
        return found

    @cached_property
    def words(self) -> list[Span]:
        return language.words(self.text)

    @cached_property
    def has_changes(self) -> bool:
        return any(map(is_revised, self.atoms))

    @property
    def is_rich(self) -> bool:
        """Whether it holds something that a careless edit would lose."""
        return bool(self.between) or any(atom.revisions or atom.links for atom in self.atoms)

    @property
    def is_plain(self) -> bool:
        """Whether it is words and nothing else."""
        return not self.between and not self.has_changes and all(self.free)

    @property
    def whole(self) -> Span:
        return Span(0, len(self.text))

    def holds_only(self, *allowed: Kind) -> bool:
        return all(atom.kind in allowed for _, atom in self.between)

    def atoms_in(self, span: Span) -> list[Atom]:
        return [atom for atom in dict.fromkeys(self.free[span.start : span.end]) if atom]

    def reads_on(self, span: Span) -> bool:
        """Whether a reader meets no struck-out text, note mark or picture on the way."""
        inside = (atom for offset, atom in self.between if span.start < offset < span.end)
        return all(atom.kind is kinds.ANCHOR for atom in inside)

    def is_free(self, span: Span) -> bool:
        return all(self.free[span.start : span.end]) and self.reads_on(span)

    def is_of_a_piece(self, span: Span) -> bool:
        """Whether all of it has one look and one author, and is inside the same ranges."""
        atoms = self.atoms_in(span)
        is_cut = any(span.start < offset < span.end for offset, _ in self.between)
        has_history = any(atom.pending_changes for atom in atoms)
        is_uniform = len({(look(atom), atom.revisions) for atom in atoms}) == 1
        return self.is_free(span) and is_uniform and not is_cut and not has_history

    @cached_property
    def main_look(self) -> Hashable:
        """The look of nearly all its text, or None if it has no such look."""
        shares: Counter[Hashable] = Counter()
        for atom in self.atoms_in(self.whole):
            shares[look(atom)] += len(atom.text)
        return next((each for each, n in shares.items() if n > 0.8 * len(self.text)), None)

    def ranges_at(self, offset: int) -> Ranges:
        """Those that cover the character there."""
        passed = (atom for place, atom in self.between if place <= offset)
        return _ranges_after(passed, self.open_ranges)


def look(atom: Atom) -> Hashable:
    properties = atom.formats[-1].properties if atom.formats else {}
    return frozenset(item for item in properties.items() if not item[0].startswith(_NOT_LOOKS))


def is_revised(atom: Atom) -> bool:
    return bool(atom.revisions or atom.pending_changes)


def outside_fields(paragraphs: Iterable[Paragraph]) -> Iterator[Candidate]:
    """The paragraphs that no field of several paragraphs, such as the contents, reaches."""
    depths: dict[Element, int] = {}
    ranges: dict[Element, Ranges] = {}
    for paragraph in paragraphs:
        story = paragraph.story.container
        before = depth = depths.get(story, 0)
        others = [atom for atom in paragraph.atoms if atom.kind is not kinds.TEXT]
        for atom in others:
            depth = _depth_after(atom, depth)
        if before == depth == 0:
            yield Candidate(paragraph, ranges.get(story, frozenset()))
        depths[story] = depth
        ranges[story] = _ranges_after(others, ranges.get(story, frozenset()))


def _depth_after(atom: Atom, depth: int) -> int:
    return max(0, depth + (atom.kind in _OPENING) - (atom.kind in _CLOSING))


def _ranges_after(atoms: Iterable[Atom], ranges: Ranges) -> Ranges:
    for anchor in (atom.anchor for atom in atoms if atom.kind is kinds.ANCHOR):
        key = {(anchor.type, anchor.name)}
        ranges = ranges | key if anchor.edge == "start" else ranges - key
    return ranges
