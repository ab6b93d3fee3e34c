"""What a new slide may repeat from the others: footers, logos and backdrops."""

import re
from collections import defaultdict
from collections.abc import Iterable

from unscathed_scoring.deck.looks import Looks
from unscathed_scoring.deck.shapes import Paragraph, Shape
from unscathed_scoring.fidelity.deck import frames
from unscathed_scoring.fidelity.deck.comparison import Comparison
from unscathed_scoring.fidelity.deck.keeping import Model, check_keeping, model_of
from unscathed_scoring.fidelity.deck.lettering import OBJECTS
from unscathed_scoring.fidelity.deck.plan import NewSlide
from unscathed_scoring.fidelity.deck.shapes import outline
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.names import A, P

_FOOTERS = ("dt", "ftr", "sldNum")
_FILLS = A.all("solidFill gradFill blipFill pattFill")


def judge_spare(
    comparison: Comparison, request: NewSlide, shape: Shape, peers: list[Shape], above: list[Shape]
) -> None:
    """A placeholder is empty, or a footer that says what its layout's or another slide's does."""
    if not shape.text:
        return
    used, offered = ([p for each in shapes for p in each.paragraphs] for shapes in (peers, above))
    current = _patterns(text for each in used for text in _wordings(comparison, each))
    stale = _patterns(each.wording for each in used) - current
    known = current | _patterns(text for each in offered for text in _wordings(comparison, each))
    is_footer = shape.placeholder and shape.placeholder.type in _FOOTERS
    if not (is_footer and _patterns(p.wording for p in shape.paragraphs) - {""} <= known - stale):
        comparison.fail(request, f"also says {quote(shape.text)}")
        return
    looks = Looks(shape, comparison.new, shape.part)
    models: list[Model] = [(looks, None), *(model_of(comparison.old, each) for each in used)]
    models += [model_of(comparison.new, each) for each in offered]
    for paragraph in (each for each in shape.paragraphs if each.text):
        check_keeping(comparison, request, models, looks, paragraph, *OBJECTS)


def judge_repeated(comparison: Comparison, request: NewSlide, shape: Shape) -> None:
    """Any other shape is one that at least two slides have."""
    originals = _originals(comparison, shape)
    if not originals:
        said = f", which says {quote(shape.text)}" if shape.text else ""
        comparison.fail(request, f"also has {shape.label}{said}")
        return
    if (covered := _covered(shape)) and not any(map(_covered, originals)):
        comparison.fail(request, f"has {shape.label} in front of {quote(covered.text)}")
    for at, paragraph in enumerate(shape.paragraphs):
        if paragraph.text:
            models = [model_of(comparison.old, each.paragraphs[at]) for each in originals]
            looks, _ = model_of(comparison.new, paragraph)
            check_keeping(comparison, request, models, looks, paragraph, *OBJECTS)


def _originals(comparison: Comparison, shape: Shape) -> list[Shape]:
    place, look = frames.box(frames.transform_of(shape)), outline(comparison.new, shape)
    alike: dict[tuple[str, ...], list[Shape]] = defaultdict(list)
    for each in (each for slide in comparison.source.slides for each in slide.shapes):
        if frames.box(frames.transform_of(each)) == place and outline(comparison.old, each) == look:
            alike[tuple(p.wording for p in each.paragraphs)].append(each)
    repeated = (group for group in alike.values() if len({each.page for each in group}) > 1)
    return [each for group in repeated for each in group if _says_as(comparison, each, shape)]


def _says_as(comparison: Comparison, old: Shape, new: Shape) -> bool:
    return len(old.paragraphs) == len(new.paragraphs) and all(
        after.wording in _wordings(comparison, before)
        for before, after in zip(old.paragraphs, new.paragraphs, strict=True)
    )


def _wordings(comparison: Comparison, paragraph: Paragraph) -> set[str]:
    """What it may say once the task is done."""
    renamed = {comparison.old.renames.made(paragraph.wording)} - {paragraph.wording}
    return renamed | {comparison.plan.reworded(paragraph)}


def _patterns(texts: Iterable[str]) -> set[str]:
    """Where slides are numbered by hand, each has its own number."""
    return {re.sub(r"\d+", "0", each.strip()) for each in texts}


def _covered(shape: Shape) -> Shape | None:
    """A filled placeholder whose middle is behind this shape."""
    cover, shapes = frames.bounds(shape), shape.page.shapes
    for each in shapes[: shapes.index(shape)] if cover and _is_opaque(shape) else ():
        if cover and each.placeholder and each.text and (own := frames.bounds(each)):
            x, y = (own.left + own.right) / 2, (own.top + own.bottom) / 2
            if cover.left < x < cover.right and cover.top < y < cover.bottom:
                return each
    return None


def _is_opaque(shape: Shape) -> bool:
    element = shape.element
    painted = {each.tag for each in element.iterfind(f"{P.spPr}/*")}
    is_styled = element.tag == P.sp and element.find(P.style) is not None
    return (
        element.tag == P.pic
        or not painted.isdisjoint(_FILLS)
        or (is_styled and A.noFill not in painted)
    )
