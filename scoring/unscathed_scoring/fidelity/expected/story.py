"""Applies a story's sites to its atoms."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from unscathed_scoring.fidelity.expected import text
from unscathed_scoring.fidelity.expected.marks import edge, struck, zone
from unscathed_scoring.fidelity.sites import Action, Choices, Site
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Atom

Line = list[Atom]
"""A paragraph with its mark, or one atom between paragraphs after the anchors that precede it."""

_OPENING = (kinds.PARAGRAPH, kinds.ROW, kinds.CELL)
_CLOSING = (kinds.PARAGRAPH, kinds.ROW_END, kinds.CELL_END)


def with_sites(atoms: list[Atom], choices: Choices, drop_fields: bool) -> list[Atom]:
    """The story with each site's edges marked, and with the chosen edits made."""
    return _Editor(choices, drop_fields).edit(atoms)


class _Editor:
    def __init__(self, choices: Choices, drop_fields: bool) -> None:
        self._drop_fields = drop_fields
        self._applied = {choice for choice in choices.values() if choice is not None}
        self._sites: dict[Element, list[Site]] = {}
        for site, choice in choices.items():
            self._sites.setdefault(site.node, []).append(choice or site)
        self._moves = {node: site for site in choices for node in site.moved}
        self._travelling: dict[Site, Line] = {}

    def _at(self, node: Element, *actions: Action) -> list[Site]:
        return [site for site in self._sites.get(node, ()) if site.action in actions]

    def edit(self, atoms: list[Atom]) -> list[Atom]:
        lines = list(self._lines([self._with_wish(atom) for atom in atoms]))
        ends = [line[-1] for line in lines]
        edited = [self._within(*pair) for pair in pairwise([*lines, []])]
        kept = [self._unless_moved(*pair) for pair in zip(edited, ends, strict=True)]
        result: list[Atom] = []
        for line, end in zip(kept, ends, strict=True):
            result += self._beside(end, "before") if end.kind in _OPENING else []
            result += line
            result += self._beside(end, "after") if end.kind in _CLOSING else []
        return result

    def _with_wish(self, atom: Atom) -> Atom:
        is_whole = atom.kind is kinds.PARAGRAPH or atom.kind in kinds.CLOSES
        sites = self._at(atom.node, Action.WATCH) if is_whole else []
        whole = (site for site in sites if not site.old)
        wisher = max(whole, key=lambda site: bool(site.wish and site.wish.wanted), default=None)
        return atom if wisher is None else replace(atom, wisher=wisher)

    def _lines(self, atoms: list[Atom]) -> Iterator[Line]:
        line: Line = []
        is_complete = False
        for atom in atoms:
            is_range_end = atom.kind is kinds.ANCHOR and atom.anchor.edge == "end"
            if is_complete and is_range_end and line[-1].node in self._moves:
                # It stands between paragraphs, and travels with the one that it closes.
                line.insert(-1, atom)
                continue
            if is_complete:
                yield line
                line = []
            line.append(atom)
            is_complete = atom.kind in kinds.BLOCK_KINDS
        if line:
            yield line

    def _within(self, line: Line, following: Line) -> Line:
        end = line[-1]
        if end.node not in self._sites:
            return line
        if end.kind is kinds.PARAGRAPH:
            watches = [each for each in self._at(end.node, Action.WATCH) if each.old]
            line = text.at_each(line, watches, text.watched)
            # From the right, so that the offsets of the sites still to come stay true.
            rewordings = sorted(self._at(end.node, Action.REPLACE), key=lambda each: -each.start)
            line = text.at_each(line, rewordings, self._replaced)
            if any(end.text in site.new for site in rewordings if site in self._applied):
                line = [*line[:-1], text.free_of_its_page_break(end)]
            for site in self._at(end.node, Action.JOIN):
                line = text.joined(line, following, site, site in self._applied)
        for site in self._at(end.node, Action.DELETE):
            if end.kind in _OPENING:
                line = [
                    edge(site, "start"),
                    *(map(struck, line) if site in self._applied else line),
                ]
            if end.kind in _CLOSING:
                line = [*line, edge(site, "end")]
        return line

    def _replaced(self, line: Line, offset: int, site: Site) -> Line:
        return text.replaced(line, offset, site, site in self._applied, self._drop_fields)

    def _unless_moved(self, line: Line, end: Atom) -> Line:
        move = self._moves.get(end.node) if end.kind is kinds.PARAGRAPH else None
        if move is None or move not in self._applied:
            return line
        self._travelling.setdefault(move, []).extend(line)
        return []

    def _beside(self, end: Atom, position: str) -> Line:
        added: Line = []
        for site in self._at(end.node, Action.INSERT, Action.MOVE):
            if site.position == position and site.action is Action.MOVE:
                added += self._travelling.get(site, [])
            elif site.position == position:
                content = site.content if site in self._applied else ()
                added += zone(site, (replace(atom, site=site) for atom in content))
        return added
