"""What each edit of a deck reaches."""

from dataclasses import replace

from unscathed.claims.reach import Reach
from unscathed_scoring.deck.model import Deck
from unscathed_scoring.fidelity.deck import plan as plans
from unscathed_scoring.grading.deck.locator import locate
from unscathed_scoring.grading.edits import Assignment
from unscathed_scoring.opc.names import A, P
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element

_OF_SLIDES = Reach(asked=["deck.slides"], upkeep=["deck.sections", "deck.custom-show"])
_OF_ITS_OWN = ("chart", "notesSlide")


def deck_reaches(deck: Deck, assignment: Assignment) -> list[Reach]:
    plan = locate(deck, assignment).plan
    charts = {change: chart for chart, changes in plan.charts.items() for change in changes}
    return [
        Reach(asked=["deck.chart"], rewritten=[charts[each].root])
        if isinstance(each, plans.ChartChange)
        else _reach(each)
        for each in plan.requests
        if each.required
    ]


def _reach(request: plans.Request) -> Reach:
    node = request.node
    match request:
        case plans.Rewording():
            return _in_shape(request, "deck.emphasis" if request.switches else "deck.text", node)
        case plans.NewParagraph():
            return _in_shape(request, "deck.text", *request.models[0].element.iterchildren(A.pPr))
        case plans.NewNotes():
            return Reach(asked=["deck.notes"], nearby=[node])
        case plans.NewSlide():
            return replace(_OF_SLIDES, asked=["deck.slides", "deck.placeholder"])
        case plans.CopiedSlide():
            return replace(_OF_SLIDES, remade=_roots(request.original.part))
        case plans.MovedSlide():
            return replace(_OF_SLIDES, nearby=_roots(request.slide.part))
    if node.tag == A.tr:
        table = next(node.iterancestors(A.tbl))
        own = node.iter(A.tcPr) if isinstance(request, plans.NewRow) else ()
        return Reach(["deck.table"], rewritten=[*table.iterchildren(A.tblPr), *own], nearby=[table])
    if node.tag == A.p:
        return _in_shape(request, "deck.text")
    return replace(_OF_SLIDES, upkeep=[*_OF_SLIDES.upkeep, "deck.slide-link"])


def _in_shape(request: plans.Request, asked: str, *rewritten: Element) -> Reach:
    """Text comes with its frame, and with the animations that play on its shape."""
    shape = next(request.node.iterancestors(P.sp, P.graphicFrame), request.node)
    frame = shape.iter(A.bodyPr, P.ph) if shape.tag == P.sp else ()
    ids = {each.get("id") for each in shape.iter(P.cNvPr)}
    played = (each for each in request.part.root.iter(P.spTgt) if each.get("spid") in ids)
    return Reach(
        [asked], rewritten=[*rewritten, *frame, *played], sites=[request.node], nearby=[shape]
    )


def _roots(slide: Part) -> list[Element]:
    return [slide.root, *(each.root for kind in _OF_ITS_OWN for each in slide.related(kind))]
