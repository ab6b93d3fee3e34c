"""Compares a page's animations, by the shapes and paragraphs that they play on."""

from collections.abc import Callable, Hashable

from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.deck.model import Page
from unscathed_scoring.deck.shapes import Paragraph, Shape
from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.names import P
from unscathed_scoring.opc.xml import Element, whole_number

Known = Callable[[Paragraph], int | None]
"""A paragraph's index in the source, or None if only one version has it."""

_TARGETS = P.all("spTgt sndTgt inkTgt")


def timeline(canon: Canon, page: Page, known: Known) -> Node | None:
    """Without the effects of paragraphs that came or went."""
    timing = page.part.root.find(P.timing)
    if timing is None:
        return None
    dropped: set[Element] = set()
    shapes = {str(shape.id): shape for shape in reversed(page.shapes)}
    for span in timing.iter(P.pRg):
        shape = shapes.get(next((each.get("spid", "") for each in span.iterancestors(P.spTgt)), ""))
        played = _played(span, shape.own_paragraphs if shape else [], known)
        _read_as(canon, page, span, {"st": played, "end": None})
        if not played:
            _drop(span, dropped)
    gone = {inner for each in dropped for inner in each.iter()}
    animated = {each.get("spid") for each in timing.iter(*_TARGETS) if each not in gone}
    if not animated:
        return None
    for builds in timing.iterchildren(P.bldLst):
        idle = [each for each in builds.iterchildren(P.bldP) if each.get("spid") not in animated]
        dropped.update([builds] if len(idle) == len(builds) else idle)
    places = {
        e.get("id"): at for at, e in enumerate(e for e in timing.iter(P.cTn) if e not in gone)
    }
    for each in timing.iter(P.tn):
        _read_as(canon, page, each, {"val": places.get(each.get("val"))})
    return canon.node(timing, page.part, dropped)


def _read_as(canon: Canon, page: Page, element: Element, values: dict[str, Hashable]) -> None:
    if node := canon.node(element, page.part):
        attributes = tuple((dict(node.attributes) | values).items())
        canon.instead[element] = node._replace(attributes=attributes)


def _spanned(span: Element, paragraphs: list[Paragraph]) -> list[Paragraph]:
    return paragraphs[whole_number(span.get("st")) : whole_number(span.get("end")) + 1]


def _played(span: Element, paragraphs: list[Paragraph], known: Known) -> tuple[Hashable, ...]:
    indexes, last = map(known, _spanned(span, paragraphs)), whole_number(span.get("end"))
    beyond = [f"{last + 1 - len(paragraphs)} past the last"] * (last >= len(paragraphs))
    return *(index + 1 for index in indexes if index is not None), *beyond


def _drop(span: Element, dropped: set[Element]) -> None:
    """The effect, and each step around it that then holds nothing."""
    for step in span.iterancestors(P.par):
        inside = step.findall(f"{P.cTn}/{P.childTnLst}/*")
        if any(each.tag in (P.par, P.seq) and each not in dropped for each in inside):
            return
        dropped.add(step)


def kinds_of_effect(shape: Shape, paragraph: Paragraph | None = None) -> set[str | None]:
    """Entrances, exits and the like that play on the shape, or on this paragraph of it."""
    targets = shape.part.root.iterfind(f"{P.timing}//{P.spTgt}[@spid='{shape.id}']")
    if paragraph:
        spans = (span for each in targets for span in each.iter(P.pRg))
        targets = (each for each in spans if paragraph in _spanned(each, shape.own_paragraphs))
    steps = (step for each in targets for step in each.iterancestors(P.cTn))
    return {each.get("presetClass") for each in steps if each.get("presetID")}


def effects(node: Node | None) -> int:
    if node is None:
        return 0
    return 1 if "presetID" in dict(node.attributes) else sum(map(effects, node.children))
