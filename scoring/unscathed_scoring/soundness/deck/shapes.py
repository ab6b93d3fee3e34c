"""The ids of a page's shapes, and what names them."""

from collections import Counter
from collections.abc import Iterator

from unscathed_scoring.deck.model import Page
from unscathed_scoring.deck.names import MC, A, P
from unscathed_scoring.deck.shapes import number
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.soundness.deck import rules
from unscathed_scoring.soundness.deck.scope import DeckScope
from unscathed_scoring.soundness.fault import Fault, repeats

_ANIMATED = P.all("spTgt bldP bldGraphic bldDgm bldOleChart inkTgt")


def shape_ids(scope: DeckScope) -> Iterator[Fault]:
    for page in scope.changed_pages():
        identities = _identities(page)
        for each in repeats(identities, lambda each: each.get("id")):
            message = f"the shape id {each.get('id')} is used twice"
            yield Fault(rules.REPEATED_SHAPE_ID, message, page.part, each, inherited=True)
        counts = Counter(each.get("id") for each in identities)
        yield from _connectors(page, counts)
        if (timing := page.part.root.find(P.timing)) is not None:
            yield from _animations(page, timing, counts)


def _identities(page: Page) -> list[Element]:
    """A fallback repeats its shape's id, and so may the picture of an embedded object."""
    root = page.part.root
    unread = {inner for each in root.iter(MC.Fallback, P.oleObj) for inner in each.iter(P.cNvPr)}
    # The first is that of the tree itself.
    return [each for each in root.iter(P.cNvPr) if each not in unread][1:]


def _connectors(page: Page, counts: Counter[str | None]) -> Iterator[Fault]:
    for end in page.part.root.iter(A.stCxn, A.endCxn):
        if end.get("id") not in counts:
            message = "a connector is attached to a shape that is not there"
            yield Fault(rules.DEAD_END, message, page.part, end, "connector", inherited=True)


def _animations(page: Page, timing: Element, counts: Counter[str | None]) -> Iterator[Fault]:
    # Ink, and the objects of old versions, have their ids in other markup.
    others = {e.get("id") for e in page.part.root.iter("{*}cNvPr")} - counts.keys()
    others |= {each.get("spid") for each in page.part.root.iter(P.oleObj, P.control)}
    for id, target in {each.get("spid"): each for each in timing.iter(*_ANIMATED)}.items():
        if counts[id] != 1 and id not in others:
            problem = "two shapes have" if counts[id] else "no shape has"
            message = (
                f"an animation names the id {id}, which {problem}, so PowerPoint drops them all"
            )
            yield Fault(rules.DEAD_ANIMATION, message, page.part, target, problem, inherited=True)
    lengths = {str(shape.id): len(shape.own_paragraphs) for shape in page.shapes}
    for span in timing.iter(P.pRg):
        id = next((each.get("spid") for each in span.iterancestors(P.spTgt)), None)
        if id in lengths and (last := number(span.get("end")) + 1) > lengths[id]:
            message = f"an animation plays on paragraph {last} of a shape that has {lengths[id]}"
            yield Fault(rules.DEAD_END, message, page.part, span, "paragraph", inherited=True)
