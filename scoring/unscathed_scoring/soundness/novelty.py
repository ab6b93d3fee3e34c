"""Decides which of the output's faults the source already had.

Faults pair off one to one. A pair has the same rule and subject, and the same place, known by any
mark that an edit leaves standing: its text, its label, its neighbours or its position.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple


class Place(NamedTuple):
    texts: frozenset[str]
    """What it says with its tracked changes accepted, and with them rejected."""
    label: str
    before: str
    after: str
    path: str


NOWHERE = Place(frozenset(), "", "", "", "/")


class Sighting(NamedTuple):
    kind: Hashable
    place: Place
    inherited: bool


Marks = Callable[[Place], Iterable[Hashable]]
# Enough characters that two paragraphs seldom share them by chance.
_EDGE = 32
# For a short paragraph that was reworded along with its neighbours.
_SHORT_EDGE = 12

# Strongest first, so that a weak mark never takes a partner that a strong one has a claim to.
_MARKS: tuple[Marks, ...] = (
    lambda place: [place],
    lambda place: [] if _is_blank(place) else [(place.texts, place.before, place.after)],
    lambda place: sorted(place.texts),
    lambda place: [place.label],
    lambda place: [(place.before, place.after)] if place.before or place.after else [],
    lambda place: _edges(place, _EDGE),
    lambda place: [place.before],
    lambda place: [place.after],
    lambda place: [place.path],
    lambda place: _edges(place, _SHORT_EDGE),
)


def _edges(place: Place, size: int) -> list[str]:
    texts = [text for text in sorted(place.texts) if len(text) > size]
    return [text[:size] for text in texts] + [text[-size:] for text in texts]


def new_among(found: Sequence[Sighting], known: Sequence[Sighting]) -> list[int]:
    """The indexes of the sightings in `found` that are not in `known`."""
    partners: dict[int, int] = {}
    for marks in _MARKS:
        _pair(found, known, marks, marks, partners)
    # With no text in it or near it, as in a blank form, a place may have become any other.
    _pair(found, known, _always, _if_blank, partners)
    _pair(found, known, _if_blank, _always, partners)
    copies = _copies(found, {index: known[other].place for index, other in partners.items()})
    unpaired = (i for i in range(len(found)) if i not in partners and i not in copies)
    flawed_texts = {(each.kind, text) for each in known for text in each.place.texts if text}
    return [index for index in unpaired if not _came_with_its_text(found[index], flawed_texts)]


def _came_with_its_text(sighting: Sighting, flawed: set[tuple[Hashable, str]]) -> bool:
    """A tracked move holds its paragraph twice, flaws and all."""
    texts = sighting.place.texts
    return sighting.inherited and any((sighting.kind, t) in flawed for t in texts)


def _is_blank(place: Place) -> bool:
    return not (place.texts or place.before or place.after)


def _if_blank(place: Place) -> list[bool]:
    return [_is_blank(place)]


def _always(place: Place) -> list[bool]:
    return [True]


def _pair(
    found: Sequence[Sighting],
    known: Sequence[Sighting],
    found_marks: Marks,
    known_marks: Marks,
    partners: dict[int, int],
) -> None:
    if len(partners) == min(len(found), len(known)):
        return
    taken = set(partners.values())
    waiting: dict[Hashable, deque[int]] = defaultdict(deque)
    for index, each in enumerate(known):
        for mark in filter(None, known_marks(each.place)):
            waiting[each.kind, mark].append(index)
    for index, each in enumerate(found):
        for mark in filter(None, found_marks(each.place)):
            queue = waiting[each.kind, mark]
            while queue and index not in partners:
                if (other := queue.popleft()) not in taken:
                    partners[index] = other
                    taken.add(other)


def _copies(found: Sequence[Sighting], old: dict[int, Place]) -> set[int]:
    """Faults that came with formatting copied within a paragraph, or to a new one beside it."""
    by_kind: dict[Hashable, list[int]] = defaultdict(list)
    for index, each in enumerate(found):
        if each.inherited:
            by_kind[each.kind].append(index)
    origins = dict(old)
    for indexes in by_kind.values():
        for order in (indexes, indexes[::-1]):
            for last, index in pairwise(order):
                origin = origins.get(last)
                if origin and _is_copy(found[index].place, found[last].place, origin):
                    origins.setdefault(index, origin)
    return origins.keys() - old.keys()


def _is_copy(place: Place, beside: Place, origin: Place) -> bool:
    if place is NOWHERE:
        return False
    if place.path == beside.path:
        return True
    if place.texts & {origin.before, origin.after}:
        return False
    touches = place.texts & {beside.before, beside.after} or beside.texts & {
        place.before,
        place.after,
    }
    return bool(touches)
