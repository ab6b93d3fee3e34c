"""Paragraphs added, removed, split, joined and moved."""

import re
from collections.abc import Iterator

from unscathed.tasks.generate import language
from unscathed.tasks.generate.blocks import (
    can_move,
    can_move_beside,
    is_separable,
    siblings_near,
    spacing_remarks,
)
from unscathed.tasks.generate.candidates import Candidate, look
from unscathed.tasks.generate.language import Span
from unscathed.tasks.generate.proposals import Draw, Proposal
from unscathed.tasks.generate.survey import Pointer, Survey, shuffled
from unscathed_scoring.grading import edits

_TYPED_LABEL = re.compile(r"\s*[(\[（第]?(\d+(\.\d+)*|[ivxIVX]+|[^\W\d])([.)）．:\]]|\t)|\s*[\W\d]")


def insert_paragraph(draw: Draw) -> Iterator[Proposal]:
    for candidate, where in _running_text(draw):
        if candidate.main_look is not None and (
            text := draw.vocabulary.sentence(candidate.text, draw.random)
        ):
            edit = edits.InsertParagraph(after=where.quote, text=text)
            remarks = spacing_remarks(draw.survey, candidate)
            yield Proposal((edit,), "insert_paragraph", {"where": where, "new": text}, remarks)


def delete_paragraph(draw: Draw) -> Iterator[Proposal]:
    for candidate, where in _running_text(draw):
        # Deleting a comment's or bookmark's text, or another's change, is a matter of judgement.
        if candidate.is_plain and draw.survey.neighbour(candidate, following=True):
            edit = edits.DeleteParagraph(containing=where.quote)
            remarks = spacing_remarks(draw.survey, candidate)
            yield Proposal((edit,), "delete_paragraph", {"where": where}, remarks)


def split_paragraph(draw: Draw) -> Iterator[Proposal]:
    for candidate, _ in _running_text(draw):
        later = list(language.sentences(candidate.text))[1:]
        for start, _ in shuffled(later, draw.random)[:3]:
            seam = Span(start - 2, start + 1)
            is_clean = candidate.is_of_a_piece(seam) and "  " not in seam.of(candidate.text)
            is_outside = language.is_balanced(candidate.text[:start])
            is_fit = is_clean and is_outside and not candidate.atoms_in(seam)[0].revisions
            if is_fit and (words := draw.survey.quote_from(candidate, start)):
                edit = edits.SplitParagraph(before=words)
                remarks = spacing_remarks(draw.survey, candidate)
                yield Proposal((edit,), "split_paragraph", {"words": words}, remarks)


def join_paragraphs(draw: Draw) -> Iterator[Proposal]:
    survey = draw.survey
    for first, where in _running_text(draw):
        second = survey.neighbour(first, following=True)
        if second and _is_running_text(survey, second) and _meet_cleanly(first, second):
            glue, said = language.gap_after(first.text)
            edit = edits.JoinParagraphs.model_validate({"containing": where.quote, "with": glue})
            yield Proposal((edit,), "join_paragraphs", {"where": where, "glue": said})


def move_paragraph(draw: Draw) -> Iterator[Proposal]:
    survey = draw.survey
    for moved, where in _running_text(draw):
        near = siblings_near(survey, moved) if can_move(survey, moved) else []
        for place in shuffled(near, draw.random):
            is_fit = can_move_beside(survey, moved, place) and _is_running_text(survey, place)
            if is_fit and (there := survey.pointer(place)):
                edit = edits.MoveParagraphs(first=where.quote, after=there.quote)
                remarks = spacing_remarks(survey, moved, place)
                yield Proposal((edit,), "move_paragraph", {"where": where, "there": there}, remarks)


def _running_text(draw: Draw) -> Iterator[tuple[Candidate, Pointer]]:
    survey = draw.survey
    long = (each for each in survey.body if len(each.text) >= 20)
    for candidate in survey.sample(long, draw.random):
        if _is_running_text(survey, candidate) and (where := survey.pointer(candidate)):
            yield candidate, where


def _is_running_text(survey: Survey, candidate: Candidate) -> bool:
    """Not a heading or a numbered item, whose coming or going calls for more edits."""
    is_numbered = survey.side.level(candidate.mark.formats[0].properties).counter is not None
    if is_numbered or _TYPED_LABEL.match(candidate.text) or survey.is_heading(candidate):
        return False
    is_prose = language.width(candidate.text) >= 40 and not {"\n", "\t"} & set(candidate.text)
    return is_prose and is_separable(survey, candidate)


def _meet_cleanly(first: Candidate, second: Candidate) -> bool:
    """Whether there is no choice over the joined paragraph's format, or the space's."""
    last, next_one = first.free[-1], second.free[0]
    if not last or not next_one or last.revisions or next_one.revisions:
        return False
    is_tight = first.text[-1] in ".。!?؟" and not second.text[0].isspace()
    is_bare = all(at < len(first.text) for at, _ in first.between)
    is_bare = is_bare and all(at > 0 for at, _ in second.between)
    are_alike = first.mark.formats[0] == second.mark.formats[0] and look(last) == look(next_one)
    return is_tight and is_bare and are_alike
