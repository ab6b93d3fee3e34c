"""The tasks for one deck."""

import hashlib
from collections.abc import Collection, Iterator
from itertools import islice
from random import Random

from unscathed.tasks.generate.decks.draw import WORDINGS, Draw
from unscathed.tasks.generate.decks.families import FAMILIES
from unscathed.tasks.generate.decks.room import leaves_room
from unscathed.tasks.generate.decks.survey import Survey
from unscathed.tasks.generate.proposals import Proposal
from unscathed.tasks.generate.wording import Vocabulary
from unscathed.tasks.spec import TaskSpec
from unscathed_scoring.deck.model import Deck
from unscathed_scoring.errors import InvalidEdit
from unscathed_scoring.grading.deck.locator import locate
from unscathed_scoring.grading.edits import Tracking

_MOST_PROPOSALS = 20
_POSSIBLE_FOR_EACH_IMPOSSIBLE = 16


def tasks_for(
    data: bytes, name: str, reference: str, seed: int, families: Collection[str] = ()
) -> list[TaskSpec]:
    """One task of each family. Each depends only on the bytes and the seed."""
    survey = Survey(Deck.open(data))
    vocabulary = Vocabulary([line.text for line in survey.lines], survey.is_absent)
    fingerprint = hashlib.sha256(data).hexdigest()
    specs = []
    for family in (each for each in FAMILIES if each in (families or FAMILIES)):
        random = Random(f"{seed} {fingerprint} {family}")
        proposals = FAMILIES[family](Draw(survey, vocabulary, random))
        for proposal in islice(_valid(survey.deck, proposals), 1):
            spec = TaskSpec(
                id=f"{name}-{family.replace('_', '-')}",
                family=family,
                document=reference,
                request=WORDINGS.voiced(proposal, random),
                **dict(proposal.assignment(Tracking.EITHER)),
            )
            specs.append(spec)
    possible = [spec for spec in specs if not spec.impossible]
    return specs if families or len(possible) >= _POSSIBLE_FOR_EACH_IMPOSSIBLE else possible


def _valid(deck: Deck, proposals: Iterator[Proposal]) -> Iterator[Proposal]:
    for proposal in islice(proposals, _MOST_PROPOSALS):
        try:
            entries = locate(deck, proposal.assignment(Tracking.EITHER)).entries
        except InvalidEdit:
            continue
        if leaves_room(deck, entries):
            yield proposal
