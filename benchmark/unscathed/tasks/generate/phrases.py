"""Finds a few words to change, which a request can quote and a reader can find."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from unscathed.tasks.generate import language
from unscathed.tasks.generate.candidates import Candidate
from unscathed.tasks.generate.language import Span
from unscathed.tasks.generate.survey import MOST_TRIES, Survey
from unscathed.tasks.generate.wording import ALTERNATIVE, FIGURE, Swap, Vocabulary

_NOT_A_PHRASE = re.compile(r"\. |。|://|@|^[^\w$€£¥(（「]|\s\W$")
_CHOICE = 16
"""How many paragraphs are weighed against one another for the most believable change."""


class Phrase(NamedTuple):
    candidate: Candidate
    span: Span
    swap: Swap

    @property
    def old(self) -> str:
        return self.span.of(self.candidate.text)

    @property
    def new(self) -> str:
        return self.swap.applied(self.candidate.text, self.span)

    @property
    def stands_alone(self) -> bool:
        """Whether someone might point at just these words: no `of` or `the` is at either end."""
        words = self.old.split()
        ends = (words[0], words[-1])
        return all(language.width(word) > 4 or not word.isalpha() for word in ends)

    @property
    def is_settled(self) -> bool:
        """Whether none of it is someone's pending change."""
        return not any(atom.revisions for atom in self.candidate.atoms_in(self.span))


def phrases(
    survey: Survey,
    vocabulary: Vocabulary,
    random: Random,
    candidates: Iterable[Candidate],
    suits: Callable[[Phrase], bool],
) -> Iterator[Phrase]:
    """Whether the document has one of them twice is for the caller to ask."""
    sample = survey.sample((each for each in candidates if len(each.text) > 3), random)
    # Figures would win every time, and a suite needs changes of words too.
    least = random.choice((FIGURE, ALTERNATIVE))
    tries = 0
    while tries < MOST_TRIES and (batch := list(islice(sample, _CHOICE))):
        swaps = [(each, swap) for each in batch for swap in vocabulary.swaps(each.text, random)]
        swaps.sort(key=lambda pair: max(least, pair[1].strain))
        found = (phrase for each, swap in swaps for phrase in _around(survey, each, swap))
        for phrase in islice(filter(suits, found), MOST_TRIES // 3):
            tries += 1
            yield phrase


def _around(survey: Survey, candidate: Candidate, swap: Swap) -> Iterator[Phrase]:
    spans = list(spans_around(candidate.text, candidate.words, swap.span))
    if not spans or not candidate.is_of_a_piece(swap.span):
        return
    # In text that is shown in capitals, nobody could tell which case to type.
    if survey.run_look(candidate, candidate.atoms_in(swap.span)[0]).get("caps") != "1":
        yield from (Phrase(candidate, span, swap) for span in spans if candidate.is_free(span))


def spans_around(whole: str, words: list[Span], term: Span) -> Iterator[Span]:
    """The changed term with more and more of the words beside it."""
    at = next((n for n, word in enumerate(words) if word.holds(term)), None)
    if at is None:
        return
    reaches = ((1, 1), (2, 2), (2, 0), (0, 2), (0, 4), (4, 0))
    spans = (Span(words[max(0, at - a)].start, words[: at + b + 1][-1].end) for a, b in reaches)
    for span in dict.fromkeys(spans):
        text = span.of(whole)
        is_tidy = language.is_quotable(text) and language.is_balanced(text)
        if is_tidy and 5 <= language.width(text) <= 70 and not _NOT_A_PHRASE.search(text):
            yield span
