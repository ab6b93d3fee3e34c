"""Edits to the sequence of slides."""

from unscathed_scoring.deck.model import Layout, Slide
from unscathed_scoring.deck.shapes import Placeholder
from unscathed_scoring.fidelity.deck.plan import (
    Arrival,
    CopiedSlide,
    MovedSlide,
    NewSlide,
    Plan,
    Request,
)
from unscathed_scoring.findings import quote
from unscathed_scoring.grading import edits
from unscathed_scoring.grading.deck.finder import one_line
from unscathed_scoring.grading.deck.planner import Planner
from unscathed_scoring.grading.deck.text import replacement
from unscathed_scoring.grading.locate.finder import Entry, Miss, only


def delete(planner: Planner, edit: edits.DeleteSlide) -> list[Entry]:
    slide = planner.slide(edit.slide)
    planner.delete(slide, Request(f"the deletion of {slide}", slide.part, slide.part.root))
    return [planner.address(slide)]


def move(planner: Planner, edit: edits.MoveSlide) -> list[Entry]:
    planner.refuse_deleted(slide := planner.slide(edit.slide))
    if slide in planner.plan.moves or slide in planner.plan.arrivals:
        raise Miss(f"another edit moves {slide}, or puts a slide beside it")
    planner.plan.moves.add(slide)
    neighbour = _neighbour(planner, edit)
    main = planner.deck.main
    what = f"the move of {slide} to {edit.position} {neighbour}"
    arrival = MovedSlide(what, main, main.root, edit.position, slide)
    entry = _place(planner, neighbour, arrival)
    is_there = slide.index == neighbour.index + (1 if edit.after else -1)
    if is_there and planner.plan.arrivals[neighbour] == [arrival]:
        raise Miss(f"{slide} already is {edit.position} {neighbour}")
    return [planner.address(slide) | entry]


def duplicate(planner: Planner, edit: edits.DuplicateSlide) -> list[Entry]:
    slide, neighbour = planner.slide(edit.slide), _neighbour(planner, edit)
    pages = filter(None, (slide, slide.notes_page))
    if any(page.part.root in planner.plan.edited for page in pages):
        raise Miss(f"another edit changes {slide}, so its copy has two readings")
    main = planner.deck.main
    what = f"the copy of {slide} {edit.position} {neighbour}"
    arrival = CopiedSlide(what, main, main.root, edit.position, slide, _retitle(slide, edit.title))
    return [planner.address(slide) | _place(planner, neighbour, arrival) | {"title": edit.title}]


def allow_in_copies(plan: Plan) -> None:
    """What may be reworded in a slide may be in its copy."""
    for copy in (each for each in plan.requests if isinstance(each, CopiedSlide)):
        copy.changes.rewordings = plan.rewordings | copy.changes.rewordings
        copy.changes.renames = plan.renames


def _retitle(slide: Slide, title: str | None) -> Plan:
    plan = Plan()
    if title is not None:
        paragraphs = slide.title_shape.paragraphs if slide.title_shape else []
        paragraph = only(paragraphs, f"paragraphs are in the title of {slide}")
        if paragraph.text != paragraph.wording or paragraph.text == title:
            raise Miss(f"the title of {slide} holds a field, or already says that")
        site = replacement(paragraph, 0, paragraph.text, title)
        site.description = f"the title {quote(title)} on the copy of {slide}"
        plan.rewordings[paragraph] = [site]
        plan.record(site)
    return plan


def add(planner: Planner, edit: edits.AddSlide) -> list[Entry]:
    one_line(edit.title or "", *edit.body, *edit.second_body)
    neighbour = _neighbour(planner, edit)
    layout = _layout(planner, edit.layout, neighbour)
    body, second_body, *_ = [*layout.bodies, None, None]
    offered = {"title": layout.title, "body": body, "second_body": second_body}
    wanted = (edit.title,) if edit.title else (), edit.body, edit.second_body
    texts: dict[Placeholder, tuple[str, ...]] = {}
    for (name, placeholder), lines in zip(offered.items(), wanted, strict=True):
        if lines and placeholder is None:
            raise Miss(f"{layout} has no placeholder for `{name}`")
        texts |= {placeholder: lines} if placeholder and lines else {}
    main = planner.deck.main
    what = f"the new slide {quote(edit.title or layout.name)} {edit.position} {neighbour}"
    arrival = NewSlide(what, main, main.root, edit.position, layout, texts, edit.notes or "")
    details = {
        "layout": layout.name,
        "layout_part": layout.part.name,
        "master_index": layout.master_index,
        "layout_index": layout.index,
        "placeholders": {name: each and each.idx for name, each in offered.items()},
    }
    content = edit.model_dump(mode="json", include={*offered, "notes"})[edit.op]
    return [_place(planner, neighbour, arrival) | details | content]


def _layout(planner: Planner, name: str | None, neighbour: Slide) -> Layout:
    """Of several with one name, that of the neighbour's master."""
    own = neighbour.layout
    if name is None:
        return only([own] if own else [], f"layouts belong to {neighbour}")
    named = [each for each in planner.deck.layouts if each.name.strip() == name.strip()]
    if not named:
        names = ", ".join(dict.fromkeys(quote(each.name) for each in planner.deck.layouts))
        raise Miss(f"no layout is called {quote(name)}; the deck has {names}")
    near = [each for each in named if own and each.master_index == own.master_index]
    return only(near or named, f"layouts are called {quote(name)}")


def _neighbour(planner: Planner, edit: edits.Beside) -> Slide:
    if not planner.required:
        raise Miss(f"`{edit.op}` cannot be left to the editor's judgement")
    planner.refuse_deleted(neighbour := planner.slide(edit.neighbour))
    if neighbour in planner.plan.moves:
        raise Miss(f"{neighbour} is itself moved, so it cannot be the neighbour")
    return neighbour


def _place(planner: Planner, neighbour: Slide, arrival: Arrival) -> Entry:
    """`final_index` holds the arrival until the whole order is known."""
    planner.insert(neighbour, arrival)
    beside = {"neighbour": neighbour.index, "neighbour_id": neighbour.id}
    return {"position": arrival.position, **beside, "final_index": arrival}
