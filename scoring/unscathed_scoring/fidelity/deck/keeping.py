"""Whether new text is formatted like its surroundings."""

from collections.abc import Hashable, Sequence

from unscathed_scoring.deck.canonical import Canon
from unscathed_scoring.deck.looks import Letters, Look, Looks, without
from unscathed_scoring.deck.shapes import Cell, Paragraph
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck.comparison import Comparison
from unscathed_scoring.fidelity.deck.lettering import OBJECTS, describe, unlike
from unscathed_scoring.fidelity.deck.plan import Request

_LINE_BREAKING = ("eaLnBrk", "latinLnBrk", "hangingPunct", "fontAlgn", "defTabSz")

Model = tuple[Looks, Paragraph | None]
"""None stands for a paragraph that says nothing of its own."""


def check_keeping(
    comparison: Comparison,
    request: Request,
    models: Sequence[Model],
    looks: Looks,
    new: Paragraph,
    *free: str,
) -> None:
    """The paragraph must look like one of the models, and each of its runs like a run of one."""
    own = _seen(looks.paragraph(new.element))
    frames = [_seen(reader.paragraph(model.element if model else None)) for reader, model in models]
    if own not in frames:
        problem = describe(min(frames, key=lambda each: len(each ^ own)), own, "should be")
    else:
        runs = [look for model in models for look in _run_looks(*model, new)]
        letters = _inked(looks.letters(new), *free)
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
    letters = reader.letters(model)
    looks = dict.fromkeys(_inked(letters).looks or letters.looks or [reader.end(model)])
    return [without(each, *OBJECTS) for each in looks]


def _inked(letters: Letters, *free: str) -> Letters:
    """Without spaces and line breaks, which often have a look that no word has."""
    kept = [each for each in zip(*letters, strict=True) if not each[0].isspace()]
    plain = {look: without(look, *free) for look in set(letters.looks)}
    return Letters("".join(letter for letter, _ in kept), [plain[look] for _, look in kept])


def model_of(canon: Canon, paragraph: Paragraph) -> Model:
    return Looks(paragraph.cell or paragraph.shape, canon, paragraph.shape.part), paragraph


def is_bold(canon: Canon, cells: list[Cell]) -> bool:
    paragraphs = (each for cell in cells for each in cell.paragraphs)
    looks = {look for p in paragraphs for look in _inked(model_of(canon, p)[0].letters(p)).looks}
    return bool(looks) and all("b" in dict(each) for each in looks)


def models_for_empty(canon: Canon, paragraph: Paragraph) -> list[Model]:
    """An empty cell's own settings, or the text of the other cells of its row and column."""
    cell, (looks, _) = paragraph.cell, model_of(canon, paragraph)
    if cell is None:
        return [(looks, paragraph)]
    filled = [other for row in paragraph.shape.rows for other in row if other.text]
    beside = [each.paragraphs[0] for each in filled if each.row == cell.row]
    column = [each.paragraphs[0] for each in filled if each.column == cell.column]
    models = [paragraph, *beside, *column[1:]]
    # The first is the heading, whose colour may be meant for another background.
    if len(column) == 1 and _colours(looks, column) <= _colours(looks, models):
        models += column
    return [(looks, each) for each in models]


def _colours(reader: Looks, paragraphs: list[Paragraph]) -> set[Hashable]:
    return {dict(look).get("fill") for p in paragraphs for look in _run_looks(reader, p, p)}
