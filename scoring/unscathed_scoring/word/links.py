"""A link is a `w:hyperlink` or a HYPERLINK field. Word turns either into the other as it saves."""

import re
from collections.abc import Hashable
from dataclasses import replace

from unscathed_scoring.opc.canonical import Node, Target
from unscathed_scoring.opc.names import R, W
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Atom, spans

_ARGUMENT = r'"[^"]*"|[^\s"\\]\S*'
_SWITCH = re.compile(rf"\s*\\(?:h|([lot])\s*({_ARGUMENT}))", re.IGNORECASE)
_CODE = re.compile(
    rf"\s*HYPERLINK(?:\s+(?P<address>{_ARGUMENT}))?(?P<switches>(?:{_SWITCH.pattern})*+)\s*",
    re.IGNORECASE,
)
_ATTRIBUTES = {"l": W.anchor, "o": W.tooltip, "t": W.tgtFrame}


def plain_link(link: Node) -> Node:
    """Word keeps what follows an address's `#` apart from it."""
    named = dict(link.attributes)
    target = named.get(R.id)
    if not isinstance(target, Target):
        return link
    address, _, place = target.identity.replace("%20", " ").partition("#")
    if place and named.setdefault(W.anchor, place) != place:
        return link
    is_bare_host = address.startswith("http") and address.count("/") == 3
    named[R.id] = target._replace(identity=address.removesuffix("/") if is_bare_host else address)
    return link._replace(attributes=tuple(sorted(named.items())))


def with_fields_as_links(atoms: list[Atom]) -> list[Atom]:
    """A field whose own markup has a pending change stays a field until that is settled."""
    result: list[Atom | None] = list(atoms)
    for first, last in spans(atoms, kinds.FIELD):
        start = first + 1
        while atoms[start].kind in (kinds.FIELD_CODE, kinds.ANCHOR):
            start += 1
        markup = [i for i in (*range(first, start + 1), last) if atoms[i].kind is not kinds.ANCHOR]
        link = _link([atoms[index] for index in markup])
        if link and all(atom.kind not in kinds.BLOCK_KINDS for atom in atoms[start:last]):
            result[start:last] = [each and _inside(each, link) for each in result[start:last]]
            for index in markup:
                result[index] = None
    return [atom for atom in result if atom is not None]


def _link(markup: list[Atom]) -> Node | None:
    _, *code, divider, _ = markup
    written = _CODE.fullmatch("".join([atom.text for atom in code]))
    if not written or divider.kind is not kinds.FIELD_RESULT:
        return None
    if any(atom.revisions or atom.pending_changes or atom.value for atom in markup):
        return None
    switches = _SWITCH.findall(written["switches"])
    named: dict[str, Hashable] = {_ATTRIBUTES[k.lower()]: _unquoted(v) for k, v in switches if k}
    if address := _unquoted(written["address"] or ""):
        named[R.id] = Target("hyperlink", address)
    return plain_link(Node(W.hyperlink, tuple(sorted(named.items())), "", ()))


def _unquoted(argument: str) -> str:
    return argument.strip('"').replace("\\\\", "\\")


def _inside(atom: Atom, link: Node) -> Atom:
    models = tuple([replace(each, links=(*each.links, link)) for each in atom.alternatives])
    return replace(atom, links=(*atom.links, link), alternatives=models)
