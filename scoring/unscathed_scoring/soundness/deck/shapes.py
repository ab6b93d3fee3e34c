"""The ids of a slide's shapes, and what names them."""

from collections import Counter
from collections.abc import Iterator

from unscathed_scoring.deck.model import Page
from unscathed_scoring.deck.properties import child
from unscathed_scoring.opc.names import MC, A, P
from unscathed_scoring.opc.xml import Element, whole_number
from unscathed_scoring.soundness.deck import rules
from unscathed_scoring.soundness.deck.scope import DeckScope
from unscathed_scoring.soundness.fault import Fault, repeats

_ANIMATED = P.all("spTgt bldP bldGraphic bldDgm bldOleChart inkTgt")


def shape_ids(scope: DeckScope) -> Iterator[Fault]:
    for page in (each for each in scope.opened.slides if scope.changed(each.part)):
        identities = _identities(page)
        for each in repeats(identities, lambda each: each.get("id")):
            message = f"the shape id {each.get('id')} is used twice"
            yield Fault(rules.REPEATED_SHAPE_ID, message, page.part, each, inherited=True)
        counts = Counter(each.get("id") for each in identities)
        yield from _connectors(page, counts)
        if (timing := child(page.part.root, P.timing)) is not None:
            yield from _animations(page, timing, counts)
            yield from _paragraphs(page, timing)


def _identities(page: Page) -> list[Element]:
    """A fallback repeats its shape's id, and so may the picture of an embedded object."""
    found: list[Element] = []
    unread: set[Element] = set()
    for each in page.part.root.iter(P.cNvPr, MC.Fallback, P.oleObj):
        if each.tag != P.cNvPr:
            unread.update(each.iter(P.cNvPr))
        elif each not in unread:
            found.append(each)
    # The first is that of the tree itself.
    return found[1:]


def _connectors(page: Page, counts: Counter[str | None]) -> Iterator[Fault]:
    for end in page.part.root.iter(A.stCxn, A.endCxn):
        if end.get("id") not in counts:
            message = "a connector is attached to a shape that is not there"
            yield Fault(rules.DEAD_END, message, page.part, end, "connector", inherited=True)


def _animations(page: Page, timing: Element, counts: Counter[str | None]) -> Iterator[Fault]:
    for id, target in {each.get("spid"): each for each in timing.iter(*_ANIMATED)}.items():
        if counts[id] > 1 or not (counts[id] or _has_elsewhere(page, id)):
            problem = "two shapes have" if counts[id] else "no shape has"
            message = (
                f"an animation names the id {id}, which {problem}, so PowerPoint drops them all"
            )
            yield Fault(rules.DEAD_ANIMATION, message, page.part, target, problem, inherited=True)


def _has_elsewhere(page: Page, id: str | None) -> bool:
    """Ink, and the objects of old versions, have their ids in other markup."""
    holders = page.part.root.iter("{*}cNvPr", P.oleObj, P.control)
    return any(id in (each.get("id"), each.get("spid")) for each in holders)


def _paragraphs(page: Page, timing: Element) -> Iterator[Fault]:
    spans = list(timing.iter(P.pRg))
    lengths = {str(each.id): len(each.own_paragraphs) for each in (page.shapes if spans else ())}
    for span in spans:
        id = next((each.get("spid") for each in span.iterancestors(P.spTgt)), None)
        if id in lengths and (last := whole_number(span.get("end")) + 1) > lengths[id]:
            message = f"an animation plays on paragraph {last} of a shape that has {lengths[id]}"
            yield Fault(rules.DEAD_END, message, page.part, span, "paragraph", inherited=True)
