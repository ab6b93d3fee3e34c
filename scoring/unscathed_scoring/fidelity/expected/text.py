"""Edits within one paragraph. A line is a paragraph's atoms, ending in its mark."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby

from unscathed_scoring.fidelity.expected.marks import as_typed_at, modelled_on, struck, zone
from unscathed_scoring.fidelity.sites import SITE, WATCHED, Site
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Atom, spans, visible_text

_MARK = kinds.PARAGRAPH.symbol
_DIGIT = re.compile(r"\d")
_OPENING = (kinds.FIELD, kinds.FIELD_CODE, kinds.FIELD_RESULT, kinds.CONTROL)
_CLOSING = (kinds.FIELD_END, kinds.CONTROL_END)

Edit = Callable[[list[Atom], int, Site], list[Atom]]
"""Takes part of a line, and the offset in the visible text at which that part starts."""


class _Cut:
    """A line split at a site's edges, with each atom's offset in the visible text."""

    def __init__(self, line: list[Atom], offset: int, *cuts: int) -> None:
        pieces = list(_pieces(line, offset, sorted(set(cuts))))
        self.offsets = [offset for offset, _ in pieces]
        self.atoms = [atom for _, atom in pieces]

    def text_between(self, start: int, end: int) -> list[int]:
        placed = enumerate(zip(self.offsets, self.atoms, strict=True))
        return [i for i, (at, atom) in placed if atom.is_visible_text and start <= at < end]

    def point(self, offset: int) -> int:
        """Just after the text that comes before an offset; in an empty line, before its mark."""
        before, after = self.text_between(0, offset), self.text_between(offset, offset + 1)
        return before[-1] + 1 if before else after[0] if after else len(self.atoms) - 1


def _pieces(line: list[Atom], offset: int, cuts: list[int]) -> Iterator[tuple[int, Atom]]:
    for atom in line:
        size = _size(atom)
        inside = [cut - offset for cut in cuts if offset < cut < offset + size]
        for first, last in zip([0, *inside], [*inside, size], strict=True):
            yield offset + first, replace(atom, text=atom.text[first:last]) if inside else atom
        offset += size


def _size(atom: Atom) -> int:
    return len(atom.text) if atom.is_visible_text else 0


def at_each(line: list[Atom], sites: Sequence[Site], edit: Edit) -> list[Atom]:
    """Shows `edit` only a site's atoms, the visible text on either side of them, and the mark.

    No edit reaches past that text, so a line with many sites is not gone through for each.
    Sites that change the text must come from the right.
    """
    if not sites:
        return line
    *atoms, mark = line
    ends = list(accumulate(map(_size, atoms)))
    for site in sites:
        first = last = bisect_left(ends, site.start)
        offset = reached = ends[first - 1] if first else 0
        while last < len(atoms) and reached <= site.start + len(site.old):
            reached, last = reached + _size(atoms[last]), last + 1
        atoms[first:last] = edited = edit([*atoms[first:last], mark], offset, site)[:-1]
        ends[first:last] = (offset + end for end in accumulate(map(_size, edited)))
    return [*atoms, mark]


def watched(line: list[Atom], offset: int, site: Site) -> list[Atom]:
    end = site.start + len(site.old)
    cut = _Cut(line, offset, site.start, end)
    atoms, span = cut.atoms, cut.text_between(site.start, end)
    for index in span if site.wish else ():
        atoms[index] = replace(atoms[index], wisher=site)
    first, last = span[0], span[-1] + 1
    return [*atoms[:first], *zone(site, atoms[first:last], WATCHED), *atoms[last:]]


def replaced(
    line: list[Atom], offset: int, site: Site, apply: bool, drop_fields: bool
) -> list[Atom]:
    start, end = site.start, site.start + len(site.old)
    core_start, core_end = start + site.core.a0, start + site.core.a1
    cut = _Cut(line, offset, start, core_start, core_end, end)
    atoms, span = cut.atoms, cut.text_between(start, end)
    first, last = (span[0], span[-1] + 1) if span else (cut.point(start),) * 2
    core = cut.text_between(core_start, core_end)
    if core and site.core.b0 == site.core.b1:
        core = _with_what_it_holds(atoms, core)
    elif core and drop_fields:
        core = _with_obsolete_fields(atoms, core, site.new[site.core.b0 : site.core.b1])
    if core:
        first, last = min(first, core[0]), max(last, core[-1] + 1)
    elif span:
        first, last = _with_edges_of_holders(atoms, first, last, site)
    zone_start, zone_end = _with_adjacent_deletions(atoms, first, last)
    if apply:
        place = core[0] if core else max(first, cut.point(core_start))
        new = _new_text(site, atoms, core, place)
        for index, at in enumerate(cut.offsets[zone_start:zone_end], zone_start):
            atom = atoms[index]
            # Whatever stands among the words that change has no one right place afterwards.
            is_among = core_start < at < core_end or core_start == at == core_end
            # Someone's deleted text in a field that goes is still theirs to decide on.
            if index in core and not (atom.kind is kinds.TEXT and atom.is_deleted):
                atoms[index] = struck(atom)
            elif atom.is_visible_text or is_among:
                atoms[index] = replace(atom, site=site)
        atoms[place:place] = new
        zone_end += len(new)
    return [*atoms[:zone_start], *zone(site, atoms[zone_start:zone_end]), *atoms[zone_end:]]


def _with_what_it_holds(atoms: list[Atom], cut: list[int]) -> list[int]:
    """Words that are cut out take along the notes among them, and the fields that they empty."""
    notes = {i for i in range(cut[0], cut[-1]) if atoms[i].kind is kinds.NOTE}
    return sorted(notes.union(cut, *_emptied_fields(atoms, cut)))


def _with_obsolete_fields(atoms: list[Atom], core: list[int], new: str) -> list[int]:
    """A field amid reworded text may go if nothing in the new words could be its result."""
    obsolete = []
    for field in _emptied_fields(atoms, core):
        shown = visible_text(atoms[field.start : field.stop]).strip()
        lives_on = shown in new or all(_DIGIT.search(each) for each in (shown, new))
        if not lives_on and not (core[0] in field and core[-1] in field):
            obsolete.append(field)
    return sorted(set(core).union(*obsolete))


def _emptied_fields(atoms: list[Atom], taken: list[int]) -> Iterator[range]:
    for first, last in spans(atoms, kinds.FIELD):
        shown = {i for i in range(first, last) if atoms[i].is_visible_text}
        if shown and shown.issubset(taken):
            yield range(first, last + 1)


def _with_edges_of_holders(atoms: list[Atom], first: int, last: int, site: Site) -> tuple[int, int]:
    """Words that are added at the edge of a field or control may stand outside it."""
    while site.core.a0 == 0 and first > 0 and atoms[first - 1].kind in _OPENING:
        first -= 1
    while site.core.a0 == len(site.old) and atoms[last].kind in _CLOSING:
        last += 1
    return first, last


def free_of_its_page_break(mark: Atom) -> Atom:
    """The second half of a split paragraph need not start a page as the first does."""
    own, *rest = mark.formats
    others = {key: value for key, value in own.properties.items() if key != "pageBreakBefore"}
    unbroken = replace(mark, formats=(own._replace(properties=others), *rest))
    return replace(mark, alternatives=(*mark.alternatives, unbroken))


def _with_adjacent_deletions(atoms: list[Atom], first: int, last: int) -> tuple[int, int]:
    """New text may stand on either side of someone's deleted text."""

    def is_passable(atom: Atom) -> bool:
        if atom.kind is kinds.ANCHOR:
            return atom.anchor.type != SITE
        return atom.is_deleted and atom.kind is not kinds.PARAGRAPH

    while first > 0 and is_passable(atoms[first - 1]):
        first -= 1
    while is_passable(atoms[last]):
        last += 1
    return first, last


def _new_text(site: Site, atoms: list[Atom], core: list[int], place: int) -> list[Atom]:
    before = [atom for atom in atoms[:place] if atom.is_visible_text][-1:]
    after = [atom for atom in atoms[place:] if atom.is_visible_text][:1]
    old = [atoms[index] for index in core if atoms[index].is_visible_text]
    runs = list(site.content) or old or _neighbours(before + after, atoms)
    new = site.new[site.core.b0 : site.core.b1]
    return [
        modelled_on(atoms[-1:] if each == _MARK else models or runs, each, site)
        for text, models in _with_kept_words(new, [] if site.content else old)
        for each in re.findall(f"{_MARK}|[^{_MARK}]+", text)
    ]


def _neighbours(touching: list[Atom], atoms: list[Atom]) -> list[Atom]:
    """Words that are added beside nothing but a link or a superscript need not be one."""

    def is_ordinary(atom: Atom) -> bool:
        is_raised = any("vertAlign" in each.properties for each in atom.formats)
        return atom.is_visible_text and not (atom.links or is_raised)

    if any(map(is_ordinary, touching)):
        return touching
    return [*touching, *filter(is_ordinary, atoms), as_typed_at(atoms[-1])]


def _with_kept_words(new: str, old: list[Atom]) -> Iterator[tuple[str, list[Atom]]]:
    """The new text in pieces. A link or an emphasis that it repeats whole has its own model."""
    looks = [list(run) for _, run in groupby(old, key=lambda atom: (atom.formats, atom.links))]
    usual = max(looks, key=lambda run: len(visible_text(run)), default=old)
    was, at = visible_text(old), 0
    for run in looks:
        words = visible_text(run).strip()
        is_set_apart = (run[0].formats, run[0].links) != (usual[0].formats, usual[0].links)
        if is_set_apart and any(map(str.isalnum, words)) and was.count(words) == 1:
            whole = re.compile(rf"(?<!\w){re.escape(words)}(?!\w)")
            if new.count(words) == 1 and whole.search(was) and (found := whole.search(new, at)):
                yield from ((new[at : found.start()], []), (words, run[:1]))
                at = found.end()
    yield new[at:], []


def joined(line: list[Atom], following: list[Atom], site: Site, apply: bool) -> list[Atom]:
    if not apply:
        return [*line[:-1], *zone(site, line[-1:])]
    before = [atom for atom in line if atom.is_visible_text][-1:]
    after = [atom for atom in following if atom.is_visible_text][:1]
    runs = [replace(atom, links=()) for atom in before + after] + [as_typed_at(line[-1])]
    glue = [modelled_on(runs, site.new, site)] if site.new else []
    return [*line[:-1], *zone(site, [*glue, struck(line[-1])])]
