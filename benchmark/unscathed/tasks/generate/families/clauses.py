"""Numbered clauses added, removed and moved, with every reference to a number kept right."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from unscathed.tasks.generate import blocks, language
from unscathed.tasks.generate.candidates import Candidate
from unscathed.tasks.generate.labels import Item, UnknownLabel
from unscathed.tasks.generate.proposals import Draw, Proposal
from unscathed.tasks.generate.references import Unsure
from unscathed.tasks.generate.survey import MOST_TRIES, Pointer, Survey, shuffled
from unscathed_scoring.grading import edits

_CHOICE = 10
"""How many are weighed, in the hope of one that has references to keep right."""


class Clause(NamedTuple):
    """One paragraph, with no sub-clause or further paragraph that belongs to it."""

    candidate: Candidate
    where: Pointer
    items: list[Item]
    at: int


Change = tuple[Proposal, list[Item]]
"""The edit alone, and the list as it leaves it."""


def insert_clause(draw: Draw) -> Iterator[Proposal]:
    def insert(clause: Clause) -> Iterator[Change]:
        candidate, where, items, at = clause
        if candidate.main_look is not None and (
            text := draw.vocabulary.sentence(candidate.text, draw.random)
        ):
            edit = edits.InsertParagraph(after=where.quote, text=text)
            proposal = Proposal((edit,), "insert_clause", {"where": where, "new": text})
            yield proposal, [*items[: at + 1], Item(None, items[at].display), *items[at + 1 :]]

    return _with_references(draw, insert)


def delete_clause(draw: Draw) -> Iterator[Proposal]:
    def delete(clause: Clause) -> Iterator[Change]:
        candidate, where, items, at = clause
        if candidate.is_plain and len(_peers(clause)) > 1:
            edit = edits.DeleteParagraph(containing=where.quote)
            yield Proposal((edit,), "delete_clause", {"where": where}), items[:at] + items[at + 1 :]

    return _with_references(draw, delete)


def move_clause(draw: Draw) -> Iterator[Proposal]:
    survey = draw.survey

    def move(clause: Clause) -> Iterator[Change]:
        candidate, where, items, at = clause
        peers = _peers(clause) if blocks.can_move(survey, candidate) else []
        places = filter(None, (_clause(survey, items, n) for n in shuffled(peers, draw.random)))
        fitting = (p for p in places if blocks.can_move_beside(survey, candidate, p.candidate))
        for place in islice(fitting, 1):
            edit = edits.MoveParagraphs(first=where.quote, after=place.where.quote)
            after = items[:at] + items[at + 1 :]
            after.insert(place.at + (place.at < at), items[at])
            yield Proposal((edit,), "move_clause", {"where": where, "there": place.where}), after

    return _with_references(draw, move)


def _with_references(
    draw: Draw, changes: Callable[[Clause], Iterator[Change]]
) -> Iterator[Proposal]:
    found = list(islice(_sure(draw, changes), _CHOICE))
    return iter(sorted(found, key=lambda proposal: len(proposal.edits) == 1))


def _sure(draw: Draw, changes: Callable[[Clause], Iterator[Change]]) -> Iterator[Proposal]:
    references = draw.references
    places = [(items, at) for items in references.lists for at in range(len(items))]
    clauses = (_clause(draw.survey, *each) for each in shuffled(places, draw.random)[:MOST_TRIES])
    for clause in filter(None, clauses):
        for proposal, after in changes(clause):
            try:
                updates = references.after(clause.items, after)
            except (Unsure, UnknownLabel):
                continue
            # An edit cannot point into a paragraph that another one moves or removes.
            is_apart = all(each.paragraph != clause.where.quote for each in updates)
            remarks = ("references", *blocks.spacing_remarks(draw.survey, clause.candidate))
            if is_apart:
                yield proposal._replace(edits=(*proposal.edits, *updates), remarks=remarks)


def _clause(survey: Survey, items: list[Item], at: int) -> Clause | None:
    paragraph = items[at].paragraph
    candidate = paragraph and survey.by_element.get(paragraph.element)
    if not candidate or language.width(candidate.text) < 30 or "\n" in candidate.text:
        return None
    following = survey.neighbour(candidate, following=True)
    if following is None or blocks.is_title(survey, candidate):
        return None
    is_next_item = any(
        each.paragraph is following.paragraph and each.depth <= items[at].depth
        for each in items[at + 1 : at + 2]
    )
    is_last = at == len(items) - 1 and blocks.is_title(survey, following)
    may_be_listed = survey.is_heading(candidate) and "TOC" in survey.field_codes
    if (is_next_item or is_last) and not may_be_listed and blocks.is_separable(survey, candidate):
        where = survey.pointer(candidate)
        return where and Clause(candidate, where, items, at)
    return None


def _peers(clause: Clause) -> list[int]:
    """The nearby clauses at its level, under the same parent."""
    items, depth = clause.items, clause.items[clause.at].depth
    found = []
    for step in (-1, 1):
        for at in range(clause.at + step, clause.at + 8 * step, step):
            if at not in range(len(items)) or items[at].depth < depth:
                break
            found += [at] if items[at].depth == depth else []
    return found
