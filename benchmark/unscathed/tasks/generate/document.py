"""The tasks for one document."""

import hashlib
from collections.abc import Collection, Iterator
from itertools import islice
from random import Random

from unscathed.tasks.generate.families import FAMILIES
from unscathed.tasks.generate.proposals import Draw, Proposal
from unscathed.tasks.generate.references import References
from unscathed.tasks.generate.requests import request
from unscathed.tasks.generate.survey import Survey
from unscathed.tasks.generate.wording import Vocabulary
from unscathed.tasks.spec import TaskSpec
from unscathed_scoring.errors import InvalidEdit
from unscathed_scoring.grading.edits import Tracking
from unscathed_scoring.word.document import Document
from unscathed_scoring.word.stories import Model

_SUFFIXES = {Tracking.REQUIRED: "-tracked", Tracking.FORBIDDEN: "-direct", Tracking.EITHER: ""}
_MOST_PROPOSALS = 10
_POSSIBLE_FOR_EACH_IMPOSSIBLE = 20


def tasks_for(
    data: bytes, name: str, reference: str, seed: int, families: Collection[str] = ()
) -> list[TaskSpec]:
    """One task of each family and way of tracking. Each depends only on the bytes and the seed."""
    survey = Survey(Model(Document.open(data)))
    vocabulary, references = Vocabulary(survey.prose(), survey.is_absent), References(survey)
    fingerprint = hashlib.sha256(data).hexdigest()
    specs = []
    for family in (each for each in FAMILIES if each in (families or FAMILIES)):
        for tracking in FAMILIES[family].trackings:
            random = Random(f"{seed} {fingerprint} {family} {tracking}")
            proposals = FAMILIES[family].propose(Draw(survey, vocabulary, references, random))
            if (proposal := _first_valid(survey, proposals, tracking)) is None:
                break
            spec = TaskSpec(
                id=f"{name}-{family.replace('_', '-')}{_SUFFIXES[tracking]}",
                family=family,
                document=reference,
                request=request(proposal, tracking, survey.is_under_review, random),
                **dict(proposal.assignment(tracking)),
            )
            specs.append(spec)
    possible = [spec for spec in specs if not spec.impossible]
    return specs if families or len(possible) >= _POSSIBLE_FOR_EACH_IMPOSSIBLE else possible


def _first_valid(
    survey: Survey, proposals: Iterator[Proposal], tracking: Tracking
) -> Proposal | None:
    for proposal in islice(proposals, _MOST_PROPOSALS):
        try:
            survey.locator.locate(proposal.assignment(tracking))
        except InvalidEdit:
            continue
        return proposal
    return None
