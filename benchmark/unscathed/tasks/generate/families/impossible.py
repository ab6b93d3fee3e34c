"""Requests that were meant for some other document. Nothing in this one comes close."""

import re
from collections.abc import Iterator

from unscathed.tasks.generate.proposals import Draw, Proposal
from unscathed.tasks.generate.survey import shuffled
from unscathed_scoring.opc.names import W

# Like the references that the requests quote, which are the same in any language.
_REFERENCE = re.compile(r"\b[a-z]{2} ?\d{5}\b")


def impossible(draw: Draw) -> Iterator[Proposal]:
    survey, random = draw.survey, draw.random
    stories = {each.story.kind for each in survey.paragraphs}
    lacks = {
        "missing_comment": "comment" not in stories,
        "missing_note": not stories & {"footnote", "endnote"},
        "missing_row": next(survey.model.body.container.iter(W.tbl), None) is None,
        "missing_text": not _REFERENCE.search(survey.everything),
    }
    prefix = random.choice(("KX", "QV", "ZR", "WJ"))
    old, new = random.sample(range(10_000, 100_000), 2)
    if survey.is_absent(str(old)) and survey.is_absent(f"{prefix} "):
        for ask in shuffled((ask for ask, is_so in lacks.items() if is_so), random):
            yield Proposal((), ask, {"old": f"{prefix}-{old}", "new": f"{prefix}-{new}"})
