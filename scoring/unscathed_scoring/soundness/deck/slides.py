"""The lists of slides, masters and sections, and what ties pages to each other."""

from collections.abc import Iterator

from unscathed_scoring.deck.model import Slide
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.names import A, P, R
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, whole_number
from unscathed_scoring.soundness.deck import rules
from unscathed_scoring.soundness.deck.scope import DeckScope
from unscathed_scoring.soundness.fault import Fault, repeats

_SLIDE_IDS = range(256, 2**31)
_TEMPLATE_IDS = range(2**31, 2**32)
_OWN = {
    "chart": "chart",
    "chartEx": "chart",
    "diagramData": "diagram",
    "notesSlide": "notes",
    "comments": "comments",
}
_JUMPS = (P.sld, *A.all("hlinkClick hlinkHover hlinkMouseOver"))


def page_ids(scope: DeckScope) -> Iterator[Fault]:
    deck = scope.opened
    slides = [(deck.main, row) for row in deck.main.root.iterfind(f"{P.sldIdLst}/{P.sldId}")]
    yield from _ids(slides, "slide", _SLIDE_IDS)
    # Masters and layouts draw their ids from one series, in which an id may be left out.
    lists = ((deck.main, P.sldMasterIdLst), *((m.part, P.sldLayoutIdLst) for m in deck.masters))
    rows = [(part, row) for part, tag in lists for row in part.root.iterfind(f"{tag}/*[@id]")]
    yield from _ids(rows, "master or layout", _TEMPLATE_IDS)
    for slide in repeats(deck.slides, lambda each: each.part):
        yield Fault(rules.BAD_PAGE_ID, f"{slide} is an earlier slide, listed again", deck.main)


def _ids(rows: list[tuple[Part, Element]], noun: str, valid: range) -> Iterator[Fault]:
    for part, row in rows:
        if whole_number(row.get("id")) not in valid:
            message = f"a {noun} has the id {quote(row.get('id', ''))}"
            yield Fault(
                rules.BAD_PAGE_ID,
                f"{message}, not one from {valid[0]} to {valid[-1]}",
                part,
                row,
                noun,
            )
    for part, row in repeats(rows, lambda each: each[1].get("id")):
        message = f"a {noun} repeats the id {row.get('id')}, so PowerPoint asks to repair the file"
        yield Fault(rules.BAD_PAGE_ID, message, part, row, (noun, "repeated"))


def stranded(scope: DeckScope) -> Iterator[Fault]:
    deck = scope.opened
    listed = {each.part for each in deck.slides}
    strays = {
        part: None for part, role in scope.roles.items() if role == "slide" and part not in listed
    }
    for part in strays:
        words = " ".join(each.wording for each in Slide(deck, part, 0, 0).own_paragraphs).strip()
        message = f"a slide that says {quote(words)} is not in the deck, but is still in the file"
        yield Fault(rules.STRANDED, message, part, subject=words)
    for part in (deck.main, *(page.part for page in deck.pages)) if strays else ():
        for link in part.root.iter(*_JUMPS):
            target = part.relationships.get(link.get(R.id, ""))
            if target and target.part in strays:
                what = "a custom show names" if link.tag == P.sld else "a link leads to"
                yield Fault(rules.DEAD_JUMP, f"{what} a slide that is not in the deck", part, link)


def layouts(scope: DeckScope) -> Iterator[Fault]:
    deck = scope.opened
    masters = {each.part for each in deck.masters}
    for slide in deck.slides:
        count = sum(each.kind == "slideLayout" for each in slide.part.relationships.values())
        if count != 1:
            yield Fault(
                rules.NO_LAYOUT, f"a slide has {count} layouts", slide.part, slide.part.root
            )
        elif slide.part.related("slideLayout") and slide.layout is None:
            message = "a slide has a layout that none of the deck's masters lists"
            yield Fault(rules.NO_LAYOUT, message, slide.part, slide.part.root, "unlisted")
    for layout in deck.layouts:
        if masters.isdisjoint(layout.part.related("slideMaster")):
            yield Fault(rules.NO_LAYOUT, "a layout has no master", layout.part, layout.part.root)


def shared_parts(scope: DeckScope) -> Iterator[Fault]:
    owners: dict[Part, Slide] = {}
    for slide in scope.opened.slides:
        for noun, part in _owned(slide.part):
            if (first := owners.setdefault(part, slide)).part is not slide.part:
                message = f"{first} and {slide} share their {noun}, so a change to one is in both"
                yield Fault(rules.SHARED, message, slide.part, subject=noun)
    for part, slide in owners.items():
        if (
            scope.role(part) == "notesSlide"
            and part.related("slide")
            and slide.part not in part.related("slide")
        ):
            message = f"the notes of {slide} say that they belong to another slide"
            yield Fault(rules.SHARED, message, part, subject="owner")


def _owned(slide: Part) -> Iterator[tuple[str, Part]]:
    yield from ((noun, part) for kind, noun in _OWN.items() for part in slide.related(kind))
    for chart in (*slide.related("chart"), *slide.related("chartEx")):
        yield from (("chart's workbook", part) for part in chart.related("package"))


def sections(scope: DeckScope) -> Iterator[Fault]:
    deck = scope.opened
    slides = {each.id: each for each in deck.slides}
    listed = [(section, id) for section in deck.sections for id in section.slide_ids]
    for section, id in (each for each in listed if each[1] not in slides):
        message = f"the section {quote(section.name)} names the slide id {id}, which is gone"
        yield Fault(rules.STALE_SECTIONS, message, deck.main, section.element, section.name)
    order = [slides[id].index for _, id in listed if id in slides]
    if order != sorted(set(order)):
        message = "the sections repeat a slide, or have the slides in another order than the deck"
        yield Fault(rules.STALE_SECTIONS, message, deck.main)
    for id in sorted(slides.keys() - {id for _, id in listed}) if deck.sections else ():
        yield Fault(rules.NO_SECTION, f"{slides[id]} is in no section", deck.main)
