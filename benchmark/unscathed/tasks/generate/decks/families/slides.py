"""Slides that are added, copied, deleted and moved. Those with something to break come first."""

from collections.abc import Iterator

from unscathed.tasks.generate import language
from unscathed.tasks.generate.decks import room
from unscathed.tasks.generate.decks.draw import Draw, listed
from unscathed.tasks.generate.decks.lines import Line
from unscathed.tasks.generate.proposals import Proposal
from unscathed.tasks.generate.survey import shuffled
from unscathed_scoring.deck.model import Slide
from unscathed_scoring.grading.edits import AddSlide, DeleteSlide, DuplicateSlide, MoveSlide

_OWN_PARTS = ("chart", "diagramData", "comments")


def add_slide(draw: Draw) -> Iterator[Proposal]:
    """Half of the time at the end, which is the one place that every tool can reach."""
    last = draw.survey.deck.slides[-1:] if draw.random.random() < 0.5 else []
    for slide in draw.slides(first=lambda each: each in last):
        titles = draw.new_texts("slide_title", slide, 1)
        body = draw.new_texts("bullet", slide, draw.random.randint(2, 3))
        # Which way a paragraph runs would be the editor's to decide.
        is_fit = titles and body[1:] and not language.RIGHT_TO_LEFT.search("".join(titles + body))
        if is_fit and (layout := _layout(draw, slide, titles, body)) is not None:
            edit = AddSlide(
                after=draw.key(slide), layout=layout or None, title=titles[0], body=tuple(body)
            )
            details = {
                "slide": draw.name(slide),
                "layout": f"the “{layout}” layout" if layout else "the same layout",
                "title": titles[0],
                "list": listed(body),
            }
            yield Proposal((edit,), "add_slide", details, ("nothing_more",))


def duplicate_slide(draw: Draw) -> Iterator[Proposal]:
    for slide in draw.slides(first=_has_own_parts if draw.random.random() < 0.7 else _has_notes):
        title = f"{slide.title} (2)" if _can_be_retitled(slide) else None
        edit = DuplicateSlide(slide=draw.key(slide), after=draw.key(slide), title=title)
        ask = "duplicate_as" if title else "duplicate"
        remarks = ("copy_is_whole",) + ("copy_is_its_own",) * _has_own_parts(slide)
        yield Proposal((edit,), ask, {"slide": draw.name(slide), "title": title}, remarks)


def delete_slide(draw: Draw) -> Iterator[Proposal]:
    linked_to = draw.survey.linked_to
    for slide in draw.slides(first=lambda each: each in linked_to or _has_own_parts(each)):
        if slide.index and len(draw.survey.deck.slides) > 2:
            remarks = ("others_stay",) + ("links_go",) * (slide in linked_to)
            edit = DeleteSlide(slide=draw.key(slide))
            yield Proposal((edit,), "delete_slide", {"slide": draw.name(slide)}, remarks)


def move_slide(draw: Draw) -> Iterator[Proposal]:
    slides = [each for each in draw.slides() if each.index]
    for slide in slides:
        others = (each for each in slides if 1 < abs(each.index - slide.index) < 12)
        for other in shuffled(others, draw.random)[:1]:
            side = draw.random.choice(("after", "before"))
            edit = MoveSlide.model_validate({"slide": draw.key(slide), side: draw.key(other)})
            details = {"slide": draw.name(slide), "side": side, "other": draw.name(other)}
            yield Proposal((edit,), "move_slide", details, ("as_numbered_now", "others_stay"))


def _layout(draw: Draw, slide: Slide, titles: list[str], body: list[str]) -> str | None:
    """The name of a layout with a title and one body: "" for the slide's own, None for none."""
    layouts, own = draw.survey.deck.layouts, slide.layout
    names = [each.name.casefold().strip() for each in layouts]
    used = {each.layout for each in draw.survey.deck.slides}
    named = (each for each in layouts if each in used and names.count(each.name.casefold()) == 1)
    for layout in filter(None, [own, *(each for each in named if language.is_quotable(each.name))]):
        is_for_bullets = [each.type for each in layout.bodies] in (["obj"], ["body"])
        if is_for_bullets and layout.title and room.fits_on(layout, titles, body):
            return "" if layout is own else layout.name
    return None


def _has_own_parts(slide: Slide) -> bool:
    return any(slide.part.related(kind) for kind in _OWN_PARTS)


def _has_notes(slide: Slide) -> bool:
    return bool(slide.notes and slide.notes.text)


def _can_be_retitled(slide: Slide) -> bool:
    lines = [
        Line(each, slide) for each in (slide.title_shape.paragraphs if slide.title_shape else ())
    ]
    is_typeable = language.is_quotable(slide.title) and language.has_one_direction(
        slide.title + "2"
    )
    is_simple = [each.text for each in lines] == [slide.title] and lines[0].is_uniform
    return is_typeable and is_simple and room.still_fits(lines[0], f"{slide.title} (2)")
