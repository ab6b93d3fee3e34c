"""Compares a slide's speaker notes."""

from collections.abc import Iterable, Iterator
from itertools import chain

from unscathed_scoring.deck.looks import Looks
from unscathed_scoring.deck.model import Slide
from unscathed_scoring.deck.shapes import Shape
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck.comparison import Comparison
from unscathed_scoring.fidelity.deck.keeping import Model, check_keeping, model_of
from unscathed_scoring.fidelity.deck.pages import compare_pages
from unscathed_scoring.fidelity.deck.paragraphs import Body
from unscathed_scoring.fidelity.deck.plan import Request
from unscathed_scoring.fidelity.deck.wording import is_same_wording
from unscathed_scoring.findings import quote


def compare_notes(comparison: Comparison, old: Slide, new: Slide) -> None:
    request = comparison.plan.notes.get(old)
    is_rewritten = bool(request) and said(old) != said(new)
    if request and is_rewritten:
        judge_notes(comparison, request, request.text, old, new)
    if old.notes_page and new.notes_page:
        rewritten = old.notes if is_rewritten else None
        compare_pages(comparison, old.notes_page, new.notes_page, rewritten)
        return
    for slide, rule, verdict in ((old, rules.LOST, "are gone"), (new, rules.ADDED, "are new")):
        if has_extras(comparison, slide) or (said(slide) and not is_rewritten):
            comparison.report.add(
                rule, f"the notes {quote(said(slide))} of {new} {verdict}", new.part
            )


def compare_copied_notes(comparison: Comparison, original: Slide, copy: Slide) -> None:
    """The text may be put on a fresh page, unless the old one holds more than that."""
    is_plain = not (has_extras(comparison, original) or has_extras(comparison, copy))
    if original.notes and copy.notes and is_plain:
        Body(comparison, original.notes, copy.notes).compare()
    else:
        compare_notes(comparison, original, copy)


def said(slide: Slide) -> str:
    return slide.notes.text if slide.notes else ""


def has_extras(comparison: Comparison, slide: Slide) -> bool:
    """A page with nothing but what the notes master or other pages have is the same as none."""
    shapes = slide.notes_page.shapes if slide.notes_page else ()
    if any(each.placeholder is None for each in shapes):
        return True
    source = comparison.source
    others = (each.notes_page for each in source.slides if each is not slide)
    own = set(_captions(comparison, (each for each in shapes if each is not slide.notes)))
    for page in filter(None, chain([source.print_masters.get("notesMaster")], others)):
        if not own:
            break
        own -= {each for each in _captions(comparison, page.shapes) if each[0] != "body"}
    return bool(own)


def _captions(comparison: Comparison, shapes: Iterable[Shape]) -> Iterator[tuple[str, str]]:
    """The kind and the words of each placeholder that has any, but for the page's number."""
    for shape in shapes:
        words = " ".join(each.wording for each in shape.paragraphs).strip()
        if words and shape.placeholder and shape.placeholder.type != "sldNum":
            yield shape.placeholder.type, comparison.old.renames.either_way(words)


def judge_notes(
    comparison: Comparison, request: Request, text: str, old: Slide | None, new: Slide
) -> None:
    comparison.attempted.add(request)
    if not is_same_wording(said(new), text.strip()):
        comparison.fail(
            request, f"left {quote(said(new)) if said(new) else 'nothing'} in the notes"
        )
    elif notes := new.notes:
        looks = Looks(notes, comparison.new, notes.part)
        models: list[Model] = [(looks, None)]
        for slide in [old] if old and said(old) else comparison.source.slides:
            models += [
                model_of(comparison.old, p) for p in (slide.notes.paragraphs if slide.notes else ())
            ]
        for paragraph in (each for each in notes.paragraphs if each.text):
            check_keeping(comparison, request, models, looks, paragraph)
