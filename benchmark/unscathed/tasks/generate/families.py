"""The kinds of edit that are generated. Each family offers proposals until one is taken."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from unscathed.tasks.generate import wording
from unscathed.tasks.generate.survey import Candidate, Survey, is_quotable
from unscathed.tasks.generate.wording import Vocabulary
from unscathed_scoring.grading import edits
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word import tables
from unscathed_scoring.word.names import W

_MOST_TRIES = 400


class Proposal(NamedTuple):
    edit: edits.Edit
    details: dict[str, str]
    """What the request has to say, by the names that its templates use."""


Family = Callable[[Survey, Vocabulary, Random], Iterator[Proposal]]


def replace(survey: Survey, vocabulary: Vocabulary, random: Random) -> Iterator[Proposal]:
    for candidate in _shuffled([c for c in survey.candidates if len(c.text) > 12], random):
        opening = survey.opening(candidate)
        for term in vocabulary.best_terms(candidate.text, random)[:6] if opening else ():
            span = _unique_span(survey, candidate, term)
            other = span and vocabulary.another(term, random)
            if opening and span and other:
                text, (start, end) = candidate.text, span
                old, new = (
                    text[start:end],
                    text[start : term.start()] + other + text[term.end() : end],
                )
                edit = edits.Replace.model_validate({"find": old, "with": new})
                yield Proposal(edit, {"old": old, "new": new, "opening": opening})


def _unique_span(
    survey: Survey, candidate: Candidate, term: wording.Term
) -> tuple[int, int] | None:
    for reach in (1, 2):
        start, end = wording.in_context(candidate.text, term, reach)
        phrase = candidate.text[start:end]
        is_fit = len(phrase) >= 4 and is_quotable(phrase) and all(candidate.free[start:end])
        if is_fit and survey.is_unique(phrase):
            return start, end
    return None


def set_cell(survey: Survey, vocabulary: Vocabulary, random: Random) -> Iterator[Proposal]:
    in_cells = [each for each in survey.candidates if _is_simple_cell(each)]
    filled = [each for each in in_cells if each.text]
    for candidate in _shuffled(filled, random) + _shuffled(
        [c for c in in_cells if not c.text], random
    ):
        cell = next(candidate.paragraph.element.iterancestors(W.tc))
        address = _address(survey, cell)
        if address is None:
            continue
        if candidate.text:
            text = vocabulary.reworded(candidate.text, random)
        else:
            text = (
                str(random.randint(11, 99)) if _is_typed_like_its_row(survey, candidate) else None
            )
        if text and is_quotable(text):
            edit = edits.SetCell(row=address[0], column=address[1], text=text)
            yield Proposal(edit, {"row": edit.row, "column": edit.column, "new": text})


def _is_simple_cell(candidate: Candidate) -> bool:
    element = candidate.paragraph.element
    cell = element.getparent()
    if cell is None or cell.tag != W.tc or len(cell.findall(W.p)) != 1:
        return False
    is_alone = next(cell.iterchildren(W.tbl, W.sdt), None) is None
    only_text = all(
        atom.kind in (kinds.TEXT, kinds.PARAGRAPH, kinds.ANCHOR)
        for atom in candidate.paragraph.atoms
    )
    text = candidate.text
    return (
        is_alone and only_text and all(candidate.free) and len(text) < 80 and text == text.strip()
    )


def _address(survey: Survey, cell: Element) -> tuple[str, str] | None:
    """The texts that head its row and its column, if together they point at it alone."""
    headings = tables.headings_of(cell)
    label = next(tables.members(tables.row_of(cell), W.tc))
    if label is cell or cell in headings:
        return None
    heading = next((each for each in headings if tables.cell_below(each, cell) is cell), None)
    if heading is None or not _stands_out(heading, cell):
        return None
    row, column = (survey.locator.cell_text(each) for each in (label, heading))
    is_quotable_pair = all(0 < len(text) < 80 and is_quotable(text) for text in (row, column))
    if (
        is_quotable_pair
        and survey.is_said_once(row)
        and survey.locator.cells_at(row, column) == [cell]
    ):
        return row, column
    return None


def _stands_out(heading: Element, cell: Element) -> bool:
    """Whether the first row looks like a header, and not like one more row of a form."""
    table = tables.table_of(cell)
    is_declared = tables.row_of(heading).find(f"{W.trPr}/{W.tblHeader}") is not None
    is_wide = (
        len(tables.headings_of(cell)) > 2 and table.find(f"{W.tblPr}/{W.tblStyle}") is not None
    )
    looks = [
        (
            [shading.get(W.fill) for shading in each.iter(W.shd)][:1],
            next(each.iter(W.b), None) is None,
        )
        for each in (heading, cell)
    ]
    return is_declared or is_wide or looks[0] != looks[1]


def _is_typed_like_its_row(survey: Survey, candidate: Candidate) -> bool:
    """In an empty cell, following its own formatting and following its row's must agree."""
    row = tables.row_of(candidate.paragraph.element)
    paragraphs = filter(None, map(survey.locator.paragraphs.by_element.get, row.iter(W.p)))
    runs = [atom for each in paragraphs for atom in each.atoms if atom.is_visible_text]
    return all(atom.formats == candidate.mark.formats[1:] for atom in runs)


def insert_paragraph(survey: Survey, vocabulary: Vocabulary, random: Random) -> Iterator[Proposal]:
    for candidate, opening in _running_text(survey, random):
        if not _has_one_main_format(candidate):
            continue
        if text := next(vocabulary.sentences(candidate.text, random), None):
            edit = edits.InsertParagraph(after=opening, text=text)
            yield Proposal(edit, {"opening": opening, "new": text})


def _has_one_main_format(candidate: Candidate) -> bool:
    shares = Counter(frozenset(a.formats[0].properties.items()) for a in candidate.free if a)
    return max(shares.values(), default=0) > 0.8 * len(candidate.text)


def delete_paragraph(survey: Survey, vocabulary: Vocabulary, random: Random) -> Iterator[Proposal]:
    for candidate, opening in _running_text(survey, random):
        # Deleting a comment's or bookmark's text, or another's change, is a matter of judgement.
        is_plain = all(
            atom.kind in (kinds.TEXT, kinds.PARAGRAPH) and not atom.revisions and atom.value is None
            for atom in candidate.paragraph.atoms
        )
        if is_plain and survey.neighbour(candidate, following=True) is not None:
            yield Proposal(edits.DeleteParagraph(containing=opening), {"opening": opening})


def _running_text(survey: Survey, random: Random) -> Iterator[tuple[Candidate, str]]:
    """Ordinary paragraphs, with their first words."""
    for candidate in _shuffled([c for c in survey.candidates if len(c.text) >= 25], random):
        mark = candidate.mark
        has_history = mark.revisions or any(each.changes for each in mark.formats)
        if has_history or candidate.paragraph.atoms[-1] is not mark:
            continue
        neighbours = (survey.neighbour(candidate, following=each) for each in (False, True))
        # Where blank lines set paragraphs apart, a careful editor adds or removes one too.
        if any(
            each is not None and (not each.text.strip() or each.atoms[-1].revisions)
            for each in neighbours
        ):
            continue
        if survey.is_body_text(candidate) and (opening := survey.opening(candidate)):
            yield candidate, opening


def _shuffled(candidates: list[Candidate], random: Random) -> list[Candidate]:
    """Half the time, those with something to lose come first."""
    order = random.sample(candidates, len(candidates))
    if random.random() < 0.5:
        order.sort(key=lambda candidate: not candidate.is_rich)
    rest = order[_MOST_TRIES:]
    return order[:_MOST_TRIES] + random.sample(rest, min(len(rest), _MOST_TRIES))


FAMILIES: dict[str, Family] = {
    "replace": replace,
    "set_cell": set_cell,
    "insert_paragraph": insert_paragraph,
    "delete_paragraph": delete_paragraph,
}
