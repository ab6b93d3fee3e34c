"""The tasks for one document."""

import hashlib
from collections.abc import Iterator
from random import Random

from unscathed.tasks.generate.families import FAMILIES, Proposal
from unscathed.tasks.generate.requests import request
from unscathed.tasks.generate.survey import Survey
from unscathed.tasks.generate.wording import Vocabulary
from unscathed.tasks.spec import TaskSpec
from unscathed_scoring.errors import InvalidEdit
from unscathed_scoring.grading.edits import Assignment, Edit, Tracking
from unscathed_scoring.word.document import Document
from unscathed_scoring.word.stories import Model

_SUFFIXES = {Tracking.REQUIRED: "tracked", Tracking.FORBIDDEN: "direct"}


def tasks_for(data: bytes, name: str, reference: str, seed: int) -> list[TaskSpec]:
    """One task of each family, tracked and not. They depend only on the bytes and the seed."""
    survey = Survey(Model(Document.open(data)))
    vocabulary = Vocabulary(survey)
    fingerprint = hashlib.sha256(data).hexdigest()
    specs: list[TaskSpec] = []
    for family, propose in FAMILIES.items():
        for tracking, suffix in _SUFFIXES.items():
            random = Random(f"{seed} {fingerprint} {family} {suffix}")
            proposal = _first_valid(survey, propose(survey, vocabulary, random))
            if proposal is not None:
                spec = TaskSpec(
                    id=f"{name}-{family.replace('_', '-')}-{suffix}",
                    family=family,
                    document=reference,
                    request=request(
                        family, proposal.details, tracking, survey.is_under_review, random
                    ),
                    tracking=tracking,
                    edits=(proposal.edit,),
                )
                specs.append(spec)
    return specs


def _first_valid(survey: Survey, proposals: Iterator[Proposal]) -> Proposal | None:
    return next((each for each in proposals if _has_one_target(survey, each.edit)), None)


def _has_one_target(survey: Survey, edit: Edit) -> bool:
    try:
        survey.locator.locate(Assignment(tracking=Tracking.EITHER, edits=(edit,)))
    except InvalidEdit:
        return False
    return True
