"""Whether new text is formatted like its surroundings."""

from collections.abc import Sequence

from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.deck.looks import Look, Looks, without
from unscathed_scoring.deck.shapes import Paragraph
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck.comparison import Comparison
from unscathed_scoring.fidelity.deck.lettering import LINKS, describe, unlike
from unscathed_scoring.fidelity.deck.plan import Request

_LINE_BREAKING = ("eaLnBrk", "latinLnBrk", "hangingPunct", "fontAlgn", "defTabSz")

Model = tuple[Looks, Paragraph | None]
"""None stands for a paragraph that says nothing of its own."""


def check_keeping(
    comparison: Comparison, request: Request, models: Sequence[Model], looks: Looks, new: Paragraph
) -> None:
    """The paragraph must look like one of the models, and each of its runs like a run of one."""
    own = _seen(looks.paragraph(new.element))
    frames = [_seen(reader.paragraph(model.element if model else None)) for reader, model in models]
    if own not in frames:
        problem = describe(min(frames, key=lambda each: len(each ^ own)), own, "should be")
    else:
        runs = [look for model in models for look in _run_looks(*model, new)]
        letters = looks.letters(new)
        if all(map(_is_raised, letters.looks)):
            # A footnote mark is no model for a whole paragraph.
            runs = [each for each in runs if not _is_raised(each)] or runs
        found = unlike(letters, list(dict.fromkeys(runs)))
        problem = next((describe(each.expected, each.found, "should be") for each in found), "")
    if problem:
        comparison.fail(request, f"is out of keeping: {problem}", rules.OUT_OF_KEEPING)


def _is_raised(look: Look) -> bool:
    return "baseline" in dict(look)


def _seen(paragraph: Look) -> Look:
    """Without what makes no difference to the look of a line or two."""
    unused = () if "bullet" in dict(paragraph) else ("buClr", "buSz", "buFont")
    return without(paragraph, *unused, *_LINE_BREAKING)


def _run_looks(reader: Looks, model: Paragraph | None, new: Paragraph) -> list[Look]:
    if model is None:
        return [reader.run(new.element, None)]
    looks = dict.fromkeys(reader.letters(model).looks or [reader.end(model)])
    return [without(each, *LINKS, "object") for each in looks]


def model_of(canon: Canon, paragraph: Paragraph) -> Model:
    return Looks(paragraph.cell or paragraph.shape, canon, paragraph.shape.part), paragraph


def models_for_empty(canon: Canon, paragraph: Paragraph) -> list[Model]:
    """An empty cell's own settings, or the text of the other cells of its row and column."""
    cell = paragraph.cell
    cells = (other for row in paragraph.shape.rows for other in row)
    near = (c for c in cells if cell and c.text and (c.row == cell.row or c.column == cell.column))
    looks, _ = model_of(canon, paragraph)
    return [(looks, each) for each in (paragraph, *(c.paragraphs[0] for c in near))]
