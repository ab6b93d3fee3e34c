"""Compares what each comment, bookmark and other range covers."""

import re
from collections import Counter
from collections.abc import Container, Hashable, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.alignment import Alignment
from unscathed_scoring.fidelity.attributes import Attributes, Pairing, describe_values
from unscathed_scoring.fidelity.comments import CommentPairs
from unscathed_scoring.fidelity.report import Scene
from unscathed_scoring.fidelity.sites import SITE, WATCHED, Action, Zone, zones
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word import noise
from unscathed_scoring.word.atoms import ADDING, Atom
from unscathed_scoring.word.stream import Stream

# An edge covers the same text on either side of these.
_EDGES = (*kinds.TABLE_KINDS, kinds.BLOCK_CONTROL, kinds.BLOCK_CONTROL_END)
_NEUTRAL = "".join(k.symbol for k in (*_EDGES, kinds.CONTROL, kinds.CONTROL_END, kinds.SECTION))
_NOTHING = re.compile(f"[{_NEUTRAL}]*")
_AT_MOST_A_MARK = re.compile(f"[{_NEUTRAL}]*{kinds.PARAGRAPH.symbol}?[{_NEUTRAL}]*")
_WHOLE_PARAGRAPH = re.compile(f"[^{kinds.PARAGRAPH.symbol}]{kinds.PARAGRAPH.symbol}")


class Edge(NamedTuple):
    offset: int
    atom: Atom


class Name(NamedTuple):
    type: str
    name: Hashable
    is_new: bool = False


Range = dict[str, Edge]
"""By `start`, `end` and `reference`. An edge in a skipped block is absent on both sides."""


def ranges(stream: Stream, comment_ids: Mapping[str, str] | None = None) -> dict[Name, Range]:
    found: dict[Name, list[Edge]] = {}
    for offset, atom in stream.anchors:
        range_type, name, _, _ = atom.anchor
        key = Name(range_type, name)
        if range_type == "comment" and comment_ids is not None:
            key = Name(range_type, comment_ids.get(str(name), name), name not in comment_ids)
        if range_type not in (SITE, WATCHED):
            found.setdefault(key, []).append(Edge(offset, atom))
    return {name: _numbered(edges) for name, edges in found.items()}


def _numbered(edges: Iterable[Edge]) -> Range:
    """Ranges can share a name, as those that everyone may edit do."""
    seen: Counter[str] = Counter()
    numbered = {}
    for edge in edges:
        which = edge.atom.anchor.edge
        seen[which] += 1
        numbered[which if seen[which] == 1 else f"{which} {seen[which]}"] = edge
    return numbered


class Anchors:
    def __init__(
        self,
        scene: Scene,
        alignment: Alignment,
        attributes: Attributes,
        comments: CommentPairs,
        edited: Container[Element],
    ) -> None:
        """`edited` are the source's paragraphs that the request changes with no zone to show."""
        self._scene = scene
        self._alignment = alignment
        self._attributes = attributes
        self._comments = comments
        self._edited = edited
        self._zones = zones(scene.expected)
        self._watched = zones(scene.expected, WATCHED)

    def compare(self) -> None:
        expected = ranges(self._scene.expected)
        actual = ranges(self._scene.actual, self._comments.source_ids)
        for name, old in expected.items():
            new = actual.pop(name, None) or actual.pop(name._replace(is_new=True), {})
            if not new and name.type.startswith("moved"):
                # A move's name only pairs its two ends, so it is as free as an id.
                new = actual.pop(self._twin(name, old, actual, expected) or name, {})
            elif _is_hidden_bookmark(name) and any(each.atom.stranded for each in new.values()):
                twin = self._twin(name, old, actual, expected)
                if twin is not None and _is_hidden_bookmark(twin):
                    self._scene.report.stand_ins[twin[:2]] = str(name.name)
            self._compare_range(name, *_as_points(old, new))
        for name, new in actual.items():
            self._added(name, new)

    def _twin(
        self, name: Name, old: Range, actual: dict[Name, Range], expected: dict[Name, Range]
    ) -> Name | None:
        """A range of the same type, under a new name, where this one should be."""
        for other, new in actual.items():
            is_free = other not in expected and other[:2] not in self._scene.report.stand_ins
            is_alike = other.type == name.type and old.keys() == new.keys()
            if is_free and is_alike and not self._has_moved(old, new):
                return other
        return None

    def _compare_range(self, name: Name, old: Range, new: Range) -> None:
        if "start 2" in old and len(new) < len(old):
            old = _numbered(edge for edge in old.values() if not edge.atom.stranded) or old
            old = self._without_spare_starts(old, new)
        if self._is_dispensable(name, old):
            self._left_behind(name, old, new)
            return
        if self._scene.has_tracked_move and new:
            return  # An anchor cannot be at both ends of a move. It is checked at the new one.
        first, last = _extent(old)
        if self._scene.accepted and self._alignment.is_unexplained_within(first, last):
            return
        if name.type == "comment" and name.name not in self._comments.output_ids:
            return  # The comment itself is gone, which is reported once.
        kept = {key: e for key, e in new.items() if not (e.atom.stranded and key == "reference")}
        covered = _covered(self._scene.expected, old)
        subject = f"{self._label(name)}{covered and f' on {covered}'}"
        place = f"at {self._scene.paragraph(first)}"
        when = " once the editor's changes are accepted" if self._scene.accepted else ""
        offset = self._alignment.place(first)[0]
        if missing := old.keys() - kept.keys():
            loss = (
                "anchor" if not kept else " and ".join(sorted({key.split()[0] for key in missing}))
            )
            self._scene.add(rules.LOST, f"{subject} has lost its {loss}{when}, {place}", offset)
        elif self._has_moved(old, kept):
            now = _covered(self._scene.actual, kept)
            change = f"covers {now}" if now else "covers nothing" if covered else "has moved"
            self._scene.add(rules.ANCHOR_MOVED, f"{subject} now {change}{when}, {place}", offset)
        else:
            self._compare_details(subject, old, kept)

    def _without_spare_starts(self, old: Range, new: Range) -> Range:
        """Some writers leave starts that have no end. They mark nothing, so they may go."""
        if "end 2" in old or new.keys() != {"start", "end"}:
            return old
        starts = (edge for key, edge in old.items() if key.startswith("start"))
        pairs = ({"start": start, "end": old["end"]} for start in starts if "end" in old)
        return next((pair for pair in pairs if not self._has_moved(pair, new)), old)

    def _is_dispensable(self, name: Name, old: Range) -> bool:
        """Whether the request removes what it hangs on. A comment goes with its reference."""
        stranded = {key for key, edge in old.items() if edge.atom.stranded}
        lives_on = name.type in ("bookmark", "comment") and "reference" not in stranded
        lives_on = lives_on and stranded != old.keys() and not _is_empty(self._scene.expected, old)
        return bool(stranded) and not lives_on

    def _left_behind(self, name: Name, old: Range, new: Range) -> None:
        """It may go, stay or pass to a neighbour, but not to unrelated text."""
        if name.type != "comment":
            return
        self._comments.dispensable.add(str(name.name))
        now = _covered(self._scene.actual, new)
        if not now or self._scene.has_tracked_move:
            return
        first, last = _extent(old)
        low, high = self._alignment.place(first)[0], self._alignment.place(last)[1]
        text = self._scene.actual.text
        before, after = text[new["end"].offset : low], text[high : new["start"].offset]
        between = before.partition(kinds.PARAGRAPH.symbol)[2] + after
        if _WHOLE_PARAGRAPH.search(between) and kinds.CELL_END.symbol not in between:
            message = f"{self._label(name)} now covers {now}, away from the text that it was on"
            self._scene.add(rules.ANCHOR_MOVED, message, new["start"].offset)

    def _compare_details(self, subject: str, old: Range, new: Range) -> None:
        for key, edge in old.items():
            before, after = edge.atom.anchor.details, new[key].atom.anchor.details
            if before != after:
                message = f"{subject}: {describe_values(before, after)}"
                self._scene.add(rules.OBJECT_CHANGED, message, new[key].offset)
        if "reference" in old:
            (a, before_atom), (b, after_atom) = old["reference"], new["reference"]
            self._attributes.compare_reference(Pairing(before_atom, after_atom, a, b, 0))

    def _has_moved(self, old: Range, new: Range) -> bool:
        if new.keys() - old.keys():
            return True
        is_point = _is_empty(self._scene.expected, old)
        if not is_point and _is_empty(self._scene.actual, new) and "start" in old and "end" in old:
            return True
        # A comment's reference only places it when there is no range to do so.
        keys = [key for key in old if key != "reference"] or ["reference"]
        return not all(self._is_in_place(k, old[k], new[k].offset, is_point) for k in keys)

    def _is_in_place(self, key: str, edge: Edge, found: int, is_point: bool) -> bool:
        low, high = self._alignment.place(edge.offset)
        if low <= found <= high:
            return True
        start, end = (found, low) if found < low else (high, found)
        slack = _AT_MOST_A_MARK if key.startswith("end") and not is_point else _NOTHING
        if slack.fullmatch(self._scene.actual.text, start, end):
            return True
        widens = is_point or (found < low) == key.startswith("start")
        if any(self._zone_allows(zone, edge, found, widens) for zone in self._zones):
            return True
        pieces = self._scene.actual.pieces(start, end)
        return widens and self._scene.accepted and all(a.settled & ADDING for _, _, a in pieces)

    def _zone_allows(self, zone: Zone, edge: Edge, found: int, widens: bool) -> bool:
        """A range may grow over the rest of a site that it overlaps, but not shrink."""
        if not zone.start <= edge.offset <= zone.end:
            return False
        low, high = self._alignment.place(zone.start)[0], self._alignment.place(zone.end)[1]
        is_free = edge.atom.site is zone.site or zone.site.action is not Action.REPLACE
        return low <= found <= high and (is_free or widens)

    def _added(self, name: Name, new: Range) -> None:
        first, _ = _extent(new)
        if name.type == "comment" and name.is_new:
            if self._is_beside_an_edit(new):
                self._comments.beside_edits.add(str(name.name))
            for zone in (each for each in self._watched if self._covers(new, each)):
                self._scene.report.comments_on.setdefault(zone.site, set()).add(str(name.name))
        elif not (self._scene.accepted or self._comes_with_new_text(name, new)):
            covered = _covered(self._scene.actual, new)
            message = f"{self._label(name)} was added{covered and f' on {covered}'}"
            is_trace = str(name.name).startswith(noise.COPIED_TEXT_BOOKMARK)
            self._scene.add(rules.UNSEEN_CHANGE if is_trace else rules.ADDED, message, first)

    def _comes_with_new_text(self, name: Name, new: Range) -> bool:
        """A bookmark on inserted words harms nothing. A right to edit them does."""
        is_harmless = name.type != "editable range" or self._scene.has_tracked_move
        return is_harmless and any(edge.atom.stranded for edge in new.values())

    def _covers(self, new: Range, zone: Zone) -> bool:
        """All of the zone's words, and no more than their paragraph."""
        if "start" not in new or "end" not in new:
            return False
        actual, start, end = self._scene.actual, new["start"].offset, new["end"].offset
        low, high = self._alignment.place(zone.start)[1], self._alignment.place(zone.end)[0]
        uncovered = actual.words(low, max(low, start)) + actual.words(min(high, end), high)
        is_within = (
            actual.paragraph_span(low)[0] <= start and end <= actual.paragraph_span(high)[1] + 1
        )
        return is_within and start < end and not uncovered.strip()

    def _is_beside_an_edit(self, new: Range) -> bool:
        spans = [self._scene.actual.paragraph_span(edge.offset) for edge in new.values()]
        return any(min(spans)[0] <= high and low <= max(spans)[1] for low, high in self._edits)

    @cached_property
    def _edits(self) -> list[tuple[int, int]]:
        """Where each is in the output. A block that comes or goes is beside the one before it."""
        expected, place = self._scene.expected, self._alignment.place
        marks = zip(expected.starts, expected.atoms, strict=False)
        found = [place(at) for at, atom in marks if atom.node in self._edited]
        for site, start, end in (*self._zones, *self._watched):
            is_block = site.action in (Action.INSERT, Action.DELETE)
            found.append((place(start)[0] - is_block, place(end)[1]))
        return found

    def _label(self, name: Name) -> str:
        if name.type == "comment":
            return self._comments.label(str(name.name))
        return f"the {name.type} {quote(str(name.name or ''))}"


def _is_hidden_bookmark(name: Name) -> bool:
    """Word names these itself, for cross-references and tables of contents."""
    return name.type == "bookmark" and str(name.name).startswith("_")


def _as_points(old: Range, new: Range) -> tuple[Range, Range]:
    """A comment on a point is the same with or without markers at its reference."""
    sides = (old, new)
    is_point = all(
        "reference" in s and len({edge.offset for edge in s.values()}) == 1 for s in sides
    )
    is_whole = any(side.keys() in ({"reference"}, {"start", "end", "reference"}) for side in sides)
    if is_point and is_whole:
        return {"reference": old["reference"]}, {"reference": new["reference"]}
    return sides


def _extent(edges: Range) -> tuple[int, int]:
    offsets = [edge.offset for edge in edges.values()]
    return min(offsets), max(offsets)


def _is_empty(stream: Stream, edges: Range) -> bool:
    if "start" in edges and "end" in edges:
        start, end = edges["start"].offset, edges["end"].offset
        return start >= end or _NOTHING.fullmatch(stream.text, start, end) is not None
    return "start" not in edges and "end" not in edges


def _covered(stream: Stream, edges: Range) -> str:
    if "start" not in edges or "end" not in edges:
        return ""
    words = stream.words(edges["start"].offset, edges["end"].offset)
    return words and quote(words)
