"""Whether a paragraph can come, go or move without calling for any other change."""

import re
from collections.abc import Iterator
from itertools import islice

from unscathed.tasks.generate.candidates import Candidate, is_revised
from unscathed.tasks.generate.survey import Survey
from unscathed_scoring.opc.names import W
from unscathed_scoring.word import atoms as kinds

_RUNS_ON = re.compile(r"([;,،؛，、；]|\b(and|or))\s*$")
_COUNTING_FIELD = re.compile(r"SEQ|LISTNUM|AUTONUM|\\p\b")
_SAYS_ABOVE_OR_BELOW = re.compile(r"\\p\b")
_PORTABLE = (kinds.ANCHOR, kinds.NOTE, kinds.FIELD, kinds.FIELD_CODE, kinds.FIELD_RESULT)
_NEAR = 6


def is_separable(survey: Survey, candidate: Candidate) -> bool:
    if candidate.atoms[-1] is not candidate.mark or is_revised(candidate.mark):
        return False
    look = survey.paragraph_look(candidate)
    is_placed = look.get("pageBreakBefore") == "1" or any(k.startswith("framePr") for k in look)
    leads_on = candidate.text.rstrip().endswith((":", "：")) or _RUNS_ON.search(candidate.text)
    ends_inside_a_range = candidate.open_ranges or candidate.ranges_at(len(candidate.text))
    if is_placed or leads_on or ends_inside_a_range or not survey.is_in_view(candidate):
        return False
    siblings = (candidate.element.getprevious(), candidate.element.getnext())
    neighbours = (
        survey.by_element.get(each)
        for each in siblings
        if each is not None and each.tag not in (W.tbl, W.tcPr, W.sectPr)
    )
    return all(each is not None and _is_indifferent(each) for each in neighbours)


def _is_indifferent(neighbour: Candidate) -> bool:
    """A careful editor mends the commas of a list that runs on as one sentence."""
    return not neighbour.mark.revisions and not _RUNS_ON.search(neighbour.text)


def spacing_remarks(survey: Survey, *candidates: Candidate) -> tuple[str, ...]:
    """Where empty lines set paragraphs apart, the request has to say what becomes of them."""
    around = (survey.neighbour(each, following=f) for each in candidates for f in (False, True))
    return ("blank_lines",) * any(each and not each.text.strip() for each in around)


def can_move(survey: Survey, candidate: Candidate) -> bool:
    codes = "".join(atom.text for atom in candidate.atoms if atom.kind is kinds.FIELD_CODE)
    has_note = any(atom.kind is kinds.NOTE for atom in candidate.atoms)
    renumbers = _COUNTING_FIELD.search(codes) or (has_note and "NOTEREF" in survey.field_codes)
    is_pointed_at = any(atom.kind is kinds.ANCHOR for atom in candidate.atoms)
    if renumbers or (is_pointed_at and _SAYS_ABOVE_OR_BELOW.search(survey.field_codes)):
        return False
    is_in_body = candidate.element.getparent() is survey.model.body.container
    is_portable = candidate.holds_only(*_PORTABLE, kinds.FIELD_END) and not candidate.has_changes
    is_followed = survey.neighbour(candidate, following=True) is not None
    return is_in_body and is_portable and is_followed


def can_move_beside(survey: Survey, moved: Candidate, place: Candidate) -> bool:
    """To just after `place`, where it has no call to take on another format."""
    is_there = survey.neighbour(moved, following=False) is place
    return not is_there and moved.mark.formats[0] == place.mark.formats[0]


def siblings_near(survey: Survey, candidate: Candidate) -> list[Candidate]:
    """Those with no table, heading or section break between it and them."""

    def onward(following: bool) -> Iterator[Candidate]:
        each = survey.neighbour(candidate, following=following)
        while each and each.atoms[-1] is each.mark and not is_title(survey, each):
            yield each
            each = survey.neighbour(each, following=following)

    return [each for following in (False, True) for each in islice(onward(following), _NEAR)]


def is_title(survey: Survey, candidate: Candidate) -> bool:
    """Contracts give their clauses heading styles too."""
    return survey.is_heading(candidate) and len(candidate.text) < 100
