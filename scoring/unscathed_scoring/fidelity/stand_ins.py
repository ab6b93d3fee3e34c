"""A tracked move may give its destination copies of the comments and hidden bookmarks.

Then accepting and rejecting both leave a whole document. Here each copy takes its original's name.
"""

import re
from collections.abc import Hashable, Mapping
from dataclasses import replace

from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.names import W
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Atom

StandIns = Mapping[tuple[str, Hashable], str]
"""From a copy's type and name to its original's name."""


def with_stand_ins(atoms: list[Atom], stand_ins: StandIns) -> list[Atom]:
    if not stand_ins:
        return atoms
    anchors = [atom for atom in atoms if atom.kind is kinds.ANCHOR]
    gone = {atom.anchor[:2] for atom in anchors if atom.stranded}
    present = {atom.anchor[:2] for atom in anchors}
    dropped = {
        copy if copy in gone else (copy[0], original)
        for copy, original in stand_ins.items()
        if copy in present and (copy in gone or (copy[0], original) in gone)
    }
    targets = {str(name): old for (kind, name), old in stand_ins.items() if kind == "bookmark"}
    targets |= {old: f"{old}, which is gone" for old in targets.values()}
    kept = (a for a in atoms if a.kind is not kinds.ANCHOR or a.anchor[:2] not in dropped)
    return [_renamed(atom, stand_ins, targets) for atom in kept]


def _renamed(atom: Atom, stand_ins: StandIns, targets: Mapping[str, str]) -> Atom:
    if atom.kind is kinds.ANCHOR:
        name = stand_ins.get(atom.anchor[:2], atom.anchor.name)
        return replace(atom, value=atom.anchor._replace(name=name))
    if atom.kind is kinds.FIELD_CODE:
        return replace(atom, text=re.sub(r"\w+", lambda m: targets.get(m[0], m[0]), atom.text))
    if atom.links:
        return replace(atom, links=tuple(_retargeted(link, targets) for link in atom.links))
    return atom


def _retargeted(link: Hashable, targets: Mapping[str, str]) -> Hashable:
    assert isinstance(link, Node)
    pairs = ((k, targets.get(str(v), v) if k == W.anchor else v) for k, v in link.attributes)
    return link._replace(attributes=tuple(pairs))
