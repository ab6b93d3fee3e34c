"""Properties that a task wants changed: they are observed, and the rest is compared."""

from collections.abc import Hashable
from dataclasses import replace

from unscathed_scoring.fidelity.sites import WATCHED, Progress, Site, Wish, zones
from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.xml import local_name
from unscathed_scoring.word.atoms import BLOCK_KINDS, PARAGRAPH, Atom, Format, Properties
from unscathed_scoring.word.properties import default
from unscathed_scoring.word.stream import Stream

CONTROL = "control"
# Some writers give every run this colour of underline, to be used if it ever has one.
_BLACK_UNDERLINE = "color=000000 val=single"


def without_wished(atom: Atom, wish: Wish) -> Atom:
    """The atom with all that the wish covers taken out."""
    covered = (*wish.wanted, *wish.free)
    if wish.kind == CONTROL:
        return replace(atom, value=_pruned(atom.value, covered))
    formats = [
        each._replace(properties=_others(each.properties, covered))
        if each.kind == wish.kind
        else each
        for each in atom.formats
    ]
    return replace(
        atom, formats=tuple(Format(f.kind, {}) if f.kind in wish.free else f for f in formats)
    )


def selected_along(expected: Stream) -> dict[Atom, Site]:
    """What Word formats with the words: fields and the like, and a whole paragraph's mark."""
    atoms = expected.atoms
    selected: dict[Atom, Site] = {}

    def is_passed(index: int) -> bool:
        return not (atoms[index].is_visible_text or atoms[index].kind in BLOCK_KINDS)

    for site, start, end in (each for each in zones(expected, WATCHED) if each.site.wish):
        first, stop = expected.index_at(start), expected.index_at(end)
        while first and is_passed(first - 1):
            first -= 1
        while stop < len(atoms) - 1 and is_passed(stop):
            stop += 1
        is_whole = site.start == 0 and atoms[stop].kind is PARAGRAPH
        selected |= {a: site for a in atoms[first : stop + is_whole] if not a.is_visible_text}
    return selected


def restyled(mark: Atom, like: Atom) -> Atom:
    """The paragraph mark in the other's style, with its own direct formatting."""
    own, *rest = mark.formats
    style = {key: value for key, value in like.formats[0].properties.items() if key == "style"}
    properties = {**_others(own.properties, ("style",)), **style}
    return replace(mark, formats=(own._replace(properties=properties), *rest))


def spelt_out(atom: Atom, kind: str, effective: Properties) -> Atom:
    formats = (f._replace(properties=effective) if f.kind == kind else f for f in atom.formats)
    return replace(atom, formats=tuple(formats))


def _others(properties: Properties, covered: tuple[str, ...]) -> Properties:
    return {key: value for key, value in properties.items() if key not in covered}


def _pruned(value: Hashable, names: tuple[str, ...]) -> Hashable:
    if not isinstance(value, Node):
        return value
    attributes = tuple(each for each in value.attributes if local_name(each[0]) not in names)
    children = (
        _pruned(each, names) for each in value.children if local_name(each.tag) not in names
    )
    return value._replace(
        attributes=attributes, children=tuple(c for c in children if isinstance(c, Node))
    )


def control_state(value: Hashable) -> Properties:
    """Each switch among a control's properties, such as `checked`."""
    if not isinstance(value, Node):
        return {}
    state = {local_name(value.tag): next((each for _, each in value.attributes), "1")}
    for child in value.children:
        state |= control_state(child)
    return state


def observe(wish: Wish, before: Properties, after: Properties) -> set[Progress]:
    """The states that this piece fits. One that already was as wished fits two."""

    def values(properties: Properties) -> list[Hashable]:
        found = (properties.get(key, default(key)) for key in wish.wanted)
        return ["single" if each == _BLACK_UNDERLINE else each for each in found]

    fits = {Progress.DONE: list(wish.wanted.values()), Progress.UNTOUCHED: values(before)}
    return {progress for progress, fitting in fits.items() if values(after) == fitting}
