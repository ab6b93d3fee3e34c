"""The places that a task wants changed, and the story as it should be afterwards."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import Literal, NamedTuple

from lxml import etree

from unscathed_scoring.fidelity.diff import Hunk, trimmed, words
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Anchor, Atom, Revision, Story
from unscathed_scoring.word.stream import Stream

# What an edit removes is marked with this deletion, so that accepting it does the rest.
REQUESTED = Revision("del", "", "", "requested", etree.Element("requested"))
SITE = "site"


class Progress(Enum):
    UNTOUCHED = "untouched"
    DONE = "done"
    WRONG = "wrong"


@dataclass(frozen=True, eq=False)
class Site:
    """One change at one place."""

    action: Literal["replace", "delete", "insert after", "insert before"]
    story: Story
    paragraph: Element
    old: str = ""
    new: str = ""
    start: int = 0
    """Where `old` starts in the paragraph's visible text."""
    required: bool = True
    wordings: list["Site"] = field(default_factory=list)
    """Where a task allows several wordings: all of them, the main one first."""

    @property
    def main(self) -> "Site":
        return self.wordings[0] if self.wordings else self

    @property
    def is_inline(self) -> bool:
        return self.action == "replace"

    @cached_property
    def core(self) -> Hunk:
        """The words that differ between `old` and `new`. The rest must stay as it is."""
        old, new = words(self.old), words(self.new)
        a0, a1, b0, b1 = trimmed(old, new, Hunk(0, len(old), 0, len(new)))
        return Hunk(
            *(len("".join(side[:n])) for side, n in ((old, a0), (old, a1), (new, b0), (new, b1)))
        )


Choices = dict[Site, Site | None]
"""For each site, the wording that is put in; None leaves it as it was."""


class Zone(NamedTuple):
    """Where a site lies in a stream."""

    site: Site
    start: int
    end: int


def zones(stream: Stream) -> list[Zone]:
    starts: dict[object, int] = {}
    found: list[Zone] = []
    for offset, atom in stream.anchors:
        site = atom.anchor.name
        if isinstance(site, Site) and atom.anchor.edge == "start":
            starts[site] = offset
        elif isinstance(site, Site):
            found.append(Zone(site, max(starts[site], found[-1].end if found else 0), offset))
    return found


def with_sites(atoms: list[Atom], choices: Choices) -> list[Atom]:
    """The story with each site's edges marked, and with the chosen edits made."""
    applied = {choice for choice in choices.values() if choice is not None}
    by_paragraph: dict[Element, list[Site]] = {}
    for site, choice in choices.items():
        by_paragraph.setdefault(site.paragraph, []).append(choice or site)
    lines = list(_lines(atoms))
    result: list[Atom] = []
    for index, line in enumerate(lines):
        here = by_paragraph.get(line[-1].node, []) if line[-1].kind is kinds.PARAGRAPH else []
        following = lines[index + 1] if index + 1 < len(lines) else []
        result += _edited(line, following, here, applied) if here else line
    return result


def _lines(atoms: list[Atom]) -> Iterator[list[Atom]]:
    """Each paragraph with its mark, and each atom between paragraphs by itself."""
    line: list[Atom] = []
    for atom in atoms:
        if atom.kind in kinds.BLOCK_KINDS and atom.kind is not kinds.PARAGRAPH and line:
            yield line
            line = []
        line.append(atom)
        if atom.kind in kinds.BLOCK_KINDS:
            yield line
            line = []
    if line:
        yield line


def _edited(
    line: list[Atom], following: list[Atom], sites: list[Site], applied: Container[Site]
) -> list[Atom]:
    result = line
    # From the right, so that the offsets of the sites still to come stay true.
    for site in sorted((each for each in sites if each.is_inline), key=lambda each: -each.start):
        result = _replaced(result, site, site in applied)
    before: list[Atom] = []
    after: list[Atom] = []
    for site in sites:
        if site.action == "delete":
            result = _zone(site, [_struck(a) for a in result] if site in applied else result)
        elif not site.is_inline:
            added = _new_paragraph(site, line, following) if site in applied else []
            (after if site.action == "insert after" else before).extend(_zone(site, added))
    return before + result + after


def _zone(site: Site, atoms: list[Atom]) -> list[Atom]:
    start, end = (
        Atom(kinds.ANCHOR, "", site.paragraph, value=Anchor(SITE, site, edge))
        for edge in ("start", "end")
    )
    return [start, *atoms, end]


def _struck(atom: Atom) -> Atom:
    if atom.kind is kinds.ANCHOR and atom.anchor.edge != "reference":
        return atom
    return replace(atom, revisions=(*atom.revisions, REQUESTED))


def _replaced(line: list[Atom], site: Site, apply: bool) -> list[Atom]:
    start, end = site.start, site.start + len(site.old)
    core_start, core_end = start + site.core.a0, start + site.core.a1
    pieces = list(_cut(line, sorted({start, core_start, core_end, end})))
    atoms = [atom for _, atom in pieces]
    span = [i for i, (at, atom) in enumerate(pieces) if atom.is_visible_text and start <= at < end]
    core = [i for i in span if core_start <= pieces[i][0] < core_end]
    first, last = (span[0], span[-1] + 1) if span else (len(atoms) - 1,) * 2
    zone_start, zone_end = _with_adjacent_deletions(atoms, first, last)
    if apply:
        following = [i for i in span if pieces[i][0] >= core_start]
        preceding = [i + 1 for i in span if pieces[i][0] < core_start]
        place = core[0] if core else (preceding[-1:] or following[:1] or [first])[0]
        new = _new_text(site, atoms, core, place)
        for index in span:
            atoms[index] = (
                _struck(atoms[index]) if index in core else replace(atoms[index], site=site)
            )
        for index, (at, atom) in enumerate(pieces):
            if not atom.is_visible_text and (
                core_start < at < core_end or core_start == at == core_end
            ):
                # It stood among the words that change, so no one place is right for it.
                atoms[index] = atom if atom.kind is kinds.PARAGRAPH else replace(atom, site=site)
        atoms[place:place] = new
        zone_end += len(new)
    return [*atoms[:zone_start], *_zone(site, atoms[zone_start:zone_end]), *atoms[zone_end:]]


def _cut(line: list[Atom], cuts: list[int]) -> Iterator[tuple[int, Atom]]:
    """Each atom with its offset in the visible text, split at the cuts."""
    offset = 0
    for atom in line:
        size = len(atom.text) if atom.is_visible_text else 0
        inside = [cut - offset for cut in cuts if offset < cut < offset + size]
        for first, last in zip([0, *inside], [*inside, size], strict=True):
            yield offset + first, replace(atom, text=atom.text[first:last]) if inside else atom
        offset += size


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
    text = site.new[site.core.b0 : site.core.b1]
    if not text:
        return []
    before = [atom for atom in atoms[:place] if atom.is_visible_text][-1:]
    after = [atom for atom in atoms[place:] if atom.is_visible_text][:1]
    models = [atoms[index] for index in core] or before + after or [_as_typed_at(atoms[-1])]
    return [_fresh(site, kinds.TEXT, text, models)]


def _new_paragraph(site: Site, line: list[Atom], following: list[Atom]) -> list[Atom]:
    neighbours = [line]
    is_followed = bool(following) and following[-1].kind is kinds.PARAGRAPH
    if site.action == "insert after" and is_followed and _is_heading(line[-1]):
        neighbours.append(following)
    runs = [run for each in neighbours for run in _main_runs(each)]
    marks = [each[-1] for each in neighbours]
    return [
        _fresh(site, kinds.TEXT, site.new, runs),
        _fresh(site, kinds.PARAGRAPH, kinds.PARAGRAPH.symbol, marks),
    ]


def _is_heading(mark: Atom) -> bool:
    properties = mark.formats[0].properties
    return "outlineLvl" in properties or str(properties.get("style")).startswith("heading")


def _main_runs(line: list[Atom]) -> list[Atom]:
    """Runs in the formats that most of a paragraph has: not its bold lead-in, not its links."""
    runs = [replace(atom, links=()) for atom in line if atom.is_visible_text]
    shares = [sum(len(b.text) for b in runs if b.formats == a.formats) for a in runs]
    main = [run for run, share in zip(runs, shares, strict=True) if 2 * share >= max(shares)]
    return main or [_as_typed_at(line[-1])]


def _as_typed_at(mark: Atom) -> Atom:
    return Atom(kinds.TEXT, "", mark.node, mark.formats[1:])


def _fresh(site: Site, kind: kinds.Kind, text: str, models: list[Atom]) -> Atom:
    first = models[0]
    atom = Atom(kind, text, site.paragraph, first.formats, (), first.links, site=site)
    atom.alternatives, atom.table_style = tuple(models), first.table_style
    return atom
