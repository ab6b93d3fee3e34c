"""What a family is: a function that offers tasks until one is taken."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random
from typing import NamedTuple

from unscathed.tasks.generate.candidates import Candidate
from unscathed.tasks.generate.phrases import Phrase, phrases
from unscathed.tasks.generate.references import References
from unscathed.tasks.generate.survey import Survey
from unscathed.tasks.generate.wording import Vocabulary
from unscathed_scoring.grading.edits import Assignment, Edit, Replace, Tracking

BOTH = (Tracking.REQUIRED, Tracking.FORBIDDEN)
TRACKED, DIRECT = (Tracking.REQUIRED,), (Tracking.FORBIDDEN,)
NO_TEXT_CHANGES = (Tracking.EITHER,)


class Proposal(NamedTuple):
    edits: tuple[Edit, ...]
    """Empty when the request cannot be done."""
    ask: str
    """The kind of request, as requests.toml names it."""
    details: Mapping[str, object]
    """What the request has to say, by the names that its wordings use."""
    remarks: tuple[str, ...] = ()
    """The kinds of sentence that it needs besides, to rule out a second reading."""

    def assignment(self, tracking: Tracking) -> Assignment:
        return Assignment(tracking=tracking, edits=self.edits, impossible=not self.edits)


class Draw(NamedTuple):
    """All that a family has to go on."""

    survey: Survey
    vocabulary: Vocabulary
    references: References
    random: Random

    def phrases(
        self, candidates: Iterable[Candidate], suits: Callable[[Phrase], bool]
    ) -> Iterator[Phrase]:
        return phrases(self.survey, self.vocabulary, self.random, candidates, suits)

    def unique_phrases(
        self, candidates: Iterable[Candidate], suits: Callable[[Phrase], bool] = lambda _: True
    ) -> Iterator[Phrase]:
        """Those that the document has once, outside anyone's pending change."""
        found = self.phrases(candidates, lambda phrase: phrase.is_settled and suits(phrase))
        return (phrase for phrase in found if self.survey.is_unique(phrase.old))


class Family(NamedTuple):
    propose: Callable[[Draw], Iterator[Proposal]]
    trackings: tuple[Tracking, ...] = BOTH


def replacement(old: str, new: str, **narrowing: object) -> Replace:
    return Replace.model_validate({"find": old, "with": new, **narrowing})
