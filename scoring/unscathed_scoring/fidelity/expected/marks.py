"""How an edit is written into a story's atoms."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from lxml import etree

from unscathed_scoring.fidelity.formatting import ANYTHING
from unscathed_scoring.fidelity.sites import SITE, Site
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Anchor, Atom, Revision

# What an edit removes is marked with this deletion, so that accepting it does the rest.
REQUESTED = Revision("del", "", "", "requested", etree.Element("requested"))


def edge(site: Site, which: str, anchor_type: str = SITE) -> Atom:
    return Atom(kinds.ANCHOR, "", site.node, value=Anchor(anchor_type, site, which))


def zone(site: Site, atoms: Iterable[Atom], anchor_type: str = SITE) -> list[Atom]:
    return [edge(site, "start", anchor_type), *atoms, edge(site, "end", anchor_type)]


def struck(atom: Atom) -> Atom:
    if atom.kind is kinds.ANCHOR and atom.anchor.edge != "reference":
        return atom
    return replace(atom, revisions=(*atom.revisions, REQUESTED))


def modelled_on(models: Sequence[Atom], text: str = "", site: Site | None = None) -> Atom:
    """A new atom that may look like any of the models."""
    first = models[0]
    atom = Atom(first.kind, text or first.text, first.node, first.formats, (), first.links)
    atom.alternatives, atom.table_style, atom.site = tuple(models), first.table_style, site
    return atom


def leaving_free(model: Atom, keys: Iterable[str]) -> Atom:
    """A model whose properties under these keys need not be copied."""
    first, *rest = model.formats
    free = first._replace(properties={**first.properties, **dict.fromkeys(keys, ANYTHING)})
    return replace(model, formats=(free, *rest))


def as_typed_at(mark: Atom) -> Atom:
    """What text typed into an empty paragraph looks like."""
    return Atom(kinds.TEXT, "", mark.node, mark.formats[1:])
