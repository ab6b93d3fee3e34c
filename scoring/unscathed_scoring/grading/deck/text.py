"""Edits to words and paragraphs."""

from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.deck.shapes import Paragraph
from unscathed_scoring.fidelity.deck.keeping import model_of
from unscathed_scoring.fidelity.deck.plan import NewNotes, NewParagraph, Request, Rewording
from unscathed_scoring.findings import quote
from unscathed_scoring.grading import edits
from unscathed_scoring.grading.deck.finder import one_line, one_paragraph, starts
from unscathed_scoring.grading.deck.planner import Planner
from unscathed_scoring.grading.locate.finder import Entry, Miss
from unscathed_scoring.opc.names import A


def replacement(paragraph: Paragraph, start: int, old: str, new: str) -> Rewording:
    one_line(new)
    what = f"the change from {quote(old) if old else 'nothing'} to {quote(new)}"
    shape = paragraph.shape
    return Rewording(f"{what} in {shape}", shape.part, paragraph.element, start, old, [new])


def replace(planner: Planner, edit: edits.Replace) -> list[Entry]:
    places = _occurrences(planner, edit, edit.all)
    for paragraph, start in places:
        planner.reword(paragraph, replacement(paragraph, start, edit.find, edit.with_))
    if edit.all and not (edit.story or edit.slide or edit.paragraph):
        _allow_elsewhere(planner, edit, {paragraph for paragraph, _ in places})
    return [
        planner.address(paragraph) | {"start": start, "find": edit.find, "with": edit.with_}
        for paragraph, start in places
    ]


def _allow_elsewhere(planner: Planner, edit: edits.Replace, reached: set[Paragraph]) -> None:
    """ "Everywhere" may be taken to mean layouts, charts, alt text and what is to go, too."""
    planner.plan.renames.append((edit.find, edit.with_))
    was_required, planner.required = planner.required, False
    for paragraph in (each for page in planner.deck.pages for each in page.own_paragraphs):
        for start in () if paragraph in reached else starts(paragraph, edit.find):
            planner.reword(paragraph, replacement(paragraph, start, edit.find, edit.with_))
    planner.required = was_required


def format_text(planner: Planner, edit: edits.FormatText) -> list[Entry]:
    places = _occurrences(planner, edit, edit.all)
    asked = {"bold": edit.bold, "italic": edit.italic, "underline": edit.underline}
    switches = {name[0]: on for name, on in asked.items() if on is not None}
    words = " and ".join("not " * (not on) + name for name, on in asked.items() if on is not None)
    if places and all(_is_set(*each, len(edit.find), switches) for each in places):
        raise Miss(f"{quote(edit.find)} already is {words}")
    for paragraph, start in places:
        site = replacement(paragraph, start, edit.find, edit.find)
        site.description = f"making {quote(edit.find)} {words} in {paragraph.shape}"
        site.switches = switches
        planner.reword(paragraph, site)
    return [planner.address(p) | {"start": start, "find": edit.find} | asked for p, start in places]


def _is_set(paragraph: Paragraph, start: int, length: int, switches: dict[str, bool]) -> bool:
    reader, _ = model_of(Canon(), paragraph)
    runs = (r for r in paragraph.runs if r.start < start + length and start < r.start + len(r.text))
    looks = [reader.run(paragraph.element, each.element.find(A.rPr)) for each in runs]
    return all((key in dict(look)) == on for look in looks for key, on in switches.items())


def _occurrences(planner: Planner, edit: edits.OnText, every: bool) -> list[tuple[Paragraph, int]]:
    holders = planner.containing(edit.find, edit.story, edit.slide)
    narrowed = [each for each in holders if (edit.paragraph or "") in each.text]
    if not narrowed:
        raise Miss(f"no paragraph has both {quote(edit.find)} and {quote(edit.paragraph or '')}")
    kept = [each for each in narrowed if not planner.is_deleted(each)]
    found = [(each, start) for each in kept for start in starts(each, edit.find)]
    if not found and planner.required:
        planner.refuse_deleted(narrowed[0])
    if len(found) > 1 and not every:
        raise Miss(
            f"{quote(edit.find)} occurs {len(found)} times; quote more of it, narrow it with"
            " `slide`, `paragraph` or `story`, or set `all: true`"
        )
    return found


def insert_paragraph(planner: Planner, edit: edits.InsertParagraph) -> list[Entry]:
    one_line(edit.text)
    neighbour = planner.paragraph(edit.neighbour, edit.story, edit.slide)
    planner.refuse_deleted(shape := neighbour.shape)
    if edit.like:
        models = [one_paragraph([p for p in neighbour.siblings if edit.like in p.text], edit.like)]
    else:
        models = [neighbour, *(_text_below(neighbour) if edit.after else ())]
    what = f"the new paragraph {quote(edit.text)} {edit.position} {quote(neighbour.text, 40)}"
    place = f"{what} in {shape}", shape.part, neighbour.element
    planner.insert(neighbour, NewParagraph(*place, edit.position, edit.text, models))
    details = {"position": edit.position, "text": edit.text, "like_index": models[0].index}
    return [planner.address(neighbour) | details]


def _text_below(heading: Paragraph) -> list[Paragraph]:
    """After a heading, a new paragraph may join what it heads."""
    is_plain = heading.element.find(f"{A.pPr}/{A.buNone}") is not None
    following = heading.siblings[heading.index + 1 :][:1]
    return [each for each in following if each.text and (is_plain or each.level > heading.level)]


def delete_paragraph(planner: Planner, edit: edits.DeleteParagraph) -> list[Entry]:
    paragraph = planner.paragraph(edit.containing, edit.story, edit.slide)
    planner.refuse_deleted(shape := paragraph.shape)
    what = f"the deletion of {quote(paragraph.text)} from {shape}"
    planner.delete(paragraph, Request(what, shape.part, paragraph.element))
    if all(each in planner.plan.deletions for each in paragraph.siblings):
        raise Miss("a shape or cell must keep one paragraph; use `replace` to empty it")
    return [planner.address(paragraph)]


def set_notes(planner: Planner, edit: edits.SetNotes) -> list[Entry]:
    planner.refuse_deleted(slide := planner.slide(edit.slide))
    notes = slide.notes
    if slide.notes_page and not notes:
        raise Miss(f"the notes page of {slide} has no place for notes")
    if (notes.text if notes else "") == edit.text.strip():
        raise Miss(f"the notes of {slide} already say that")
    if slide in planner.plan.notes or (notes and notes.element in planner.plan.touched):
        raise Miss(f"another edit changes the notes of {slide}")
    node = notes.element if notes else slide.part.root
    what = f"setting the notes of {slide} to {quote(edit.text)}"
    request = planner.plan.notes[slide] = NewNotes(what, (notes or slide).part, node, edit.text)
    planner.record(request)
    return [planner.address(slide) | {"text": edit.text}]
