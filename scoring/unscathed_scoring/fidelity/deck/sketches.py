"""What slides, shapes, rows and paragraphs are known by. Never an id, or the name of a part."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from lxml import etree

from unscathed_scoring.deck.model import Layout, Page, Slide
from unscathed_scoring.deck.shapes import Paragraph, Shape, text_of
from unscathed_scoring.fidelity.deck.lineup import Sketch
from unscathed_scoring.fidelity.deck.plan import Plan
from unscathed_scoring.fidelity.diff import words
from unscathed_scoring.opc.names import A, P, R
from unscathed_scoring.opc.xml import tag_of

# Enough of a shape's look to tell it from a near twin, and all read in one call.
_LOOK = etree.XPath(
    "*/*[local-name()='xfrm']/*/@* | *[local-name()='xfrm']/*/@*"
    " | *[local-name()='spPr']//@val | *[local-name()='spPr']/*/@prst",
    smart_strings=False,
)
_CHART = [
    etree.XPath(each, smart_strings=False) for each in ("//@val", "//*[local-name()='v']/text()")
]
_EMPHASIS = etree.XPath(
    "/*/@show | //@presetID | //a:pPr/@lvl | //a:rPr/@b | //a:rPr/@i | //a:rPr/@u | //a:rPr/@sz"
    " | //a:rPr/a:solidFill//@val | //a:rPr/a:highlight//@val | //a:tcPr//@val | //p:bg//@val"
    " | //@descr",
    namespaces={"a": A.braced[1:-1], "p": P.braced[1:-1]},
)
_PICTURES = etree.XPath(".//@r:embed", namespaces={"r": R.braced[1:-1]}, smart_strings=False)


def of_texts(
    *states: Iterable[str], kind: Hashable = None, marks: Iterable[Hashable] = ()
) -> Sketch:
    """For texts as they should be and as they were, with any marks that both have."""
    texts, shared = [tuple(filter(None, each)) for each in states], tuple(marks)

    def features() -> frozenset[Hashable]:
        lines = {text for state in texts for text in state}
        found = {word for line in lines for word in words(line.lower()) if not word.isspace()}
        return frozenset({*found, *((line, "whole") for line in lines), *shared})

    return Sketch(tuple((each, shared) for each in texts), features, kind)


def of_paragraphs(
    paragraphs: list[Paragraph], plan: Plan, kind: Hashable = None, marks: Iterable[Hashable] = ()
) -> Sketch:
    before = [each.wording for each in paragraphs]
    after = [plan.reworded(each) for each in paragraphs]
    return of_texts(after, *([] if after == before else [before]), kind=kind, marks=marks)


def of_shape(shape: Shape, plan: Plan) -> Sketch:
    leaves = list(shape.leaves())
    paragraphs = [each for leaf in leaves for each in leaf.paragraphs]
    kind = tag_of(shape.element), shape.placeholder and shape.placeholder.type
    marks = [kind, ("name", shape.name), *(mark for leaf in leaves for mark in _marks(leaf))]
    return of_paragraphs(paragraphs, plan, kind, marks)


def of_page(page: Page, plan: Plan) -> Sketch:
    marks = [mark for shape in page.shapes for mark in _marks(shape)]
    if isinstance(page, Slide):
        kind, notes = page.layout and page.layout.name, plan.notes.get(page)
        if notes is None:
            return of_paragraphs(page.paragraphs, plan, kind, marks)
        after = [*map(plan.reworded, page.own_paragraphs), *notes.text.splitlines()]
        return of_texts(after, [each.wording for each in page.paragraphs], kind=kind, marks=marks)
    name = page.name if isinstance(page, Layout) else ""
    return of_paragraphs(page.own_paragraphs, plan, None, [("name", name), *marks])


def of_slide(slide: Slide, plan: Plan) -> Sketch:
    def detail() -> Hashable:
        found = ((str(each), each.attrname, _words_at(each)) for each in _EMPHASIS(slide.part.root))
        transitions = tuple(map(tag_of, slide.part.root.iterfind(f".//{P.transition}/*")))
        has_comments = bool(slide.part.related("comments"))
        return tuple(dict.fromkeys(found)), transitions, str(slide.layout), has_comments

    is_edited = slide.part.root in plan.touched and slide not in plan.deletions
    return of_page(slide, plan)._replace(detail=None if is_edited else detail)


def _words_at(value: Any) -> str:
    """Those of the paragraph or cell that an attribute is in."""
    holders = value.getparent().iterancestors(A.p, A.tc)
    return "".join(text_of(paragraph) for each in holders for paragraph in each.iter(A.p))


def _marks(shape: Shape) -> Iterator[Hashable]:
    yield shape.placeholder, *sorted(_LOOK(shape.element))
    for picture in map(shape.page.target, _PICTURES(shape.element)):
        yield picture and picture.data
    if shape.chart:
        yield from (tuple(query(shape.chart.root)) for query in _CHART)
