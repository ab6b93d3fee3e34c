"""Changes of a few words, in each of the places where editors go wrong."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from unscathed.tasks.generate import language
from unscathed.tasks.generate.decks.draw import Draw
from unscathed.tasks.generate.decks.lines import Line
from unscathed.tasks.generate.language import Span
from unscathed.tasks.generate.phrases import spans_around
from unscathed.tasks.generate.proposals import Proposal, replacement
from unscathed.tasks.generate.survey import MOST_TRIES
from unscathed.tasks.generate.wording import ALTERNATIVE, FIGURE, Swap
from unscathed_scoring.grading.edits import FormatText

_SWITCHES = {"bold": "b", "italic": "i", "underline": "u"}
_SAID = {"bold": "in bold", "italic": "in italics", "underline": "underlined"}


class _Phrase(NamedTuple):
    line: Line
    span: Span
    swap: Swap

    @property
    def old(self) -> str:
        return self.span.of(self.line.text)


def reword(draw: Draw) -> Iterator[Proposal]:
    return _rewordings(draw, _is_body, "reword")


def keep_emphasis(draw: Draw) -> Iterator[Proposal]:
    def is_mixed(line: Line) -> bool:
        has_runs = _is_body(line) and len(line.paragraph.runs) > 1
        return has_runs and line.varies_in_emphasis(Span(0, len(line.text)))

    for phrase in _phrases(draw, is_mixed):
        if phrase.line.varies_in_emphasis(phrase.span):
            yield _proposal(draw, phrase, "reword", "emphasis_stays")


def in_title(draw: Draw) -> Iterator[Proposal]:
    return _rewordings(draw, lambda line: line.is_title, "in_title")


def in_group(draw: Draw) -> Iterator[Proposal]:
    return _rewordings(draw, lambda line: len(line.shape.path or ()) > 1, "reword")


def in_notes(draw: Draw) -> Iterator[Proposal]:
    return _rewordings(draw, lambda line: line.story == "notes", "in_notes")


def emphasise_words(draw: Draw) -> Iterator[Proposal]:
    for phrase in _phrases(draw, _is_body):
        line, span = phrase.line, phrase.span
        switch = draw.random.choice(list(_SWITCHES))
        ends = (each for each in line.words if span.start == each.start or span.end == each.end)
        stands_alone = all(language.width(each.of(line.text)) > 4 for each in ends)
        is_bare = not any(line.has(span, name) for name in ("hlinkClick", _SWITCHES[switch]))
        if stands_alone and is_bare and line.is_of_a_piece(span):
            fields = {"find": phrase.old, "slide": draw.key(line.slide), switch: True}
            details = {"old": phrase.old, "look": _SAID[switch], "slide": draw.name(line.slide)}
            yield Proposal((FormatText.model_validate(fields),), "emphasise", details)


def _is_body(line: Line) -> bool:
    return line.story == "slide" and not line.is_title and len(line.text) > 12


def _rewordings(draw: Draw, suits: Callable[[Line], bool], ask: str) -> Iterator[Proposal]:
    return (_proposal(draw, phrase, ask) for phrase in _phrases(draw, suits))


def _phrases(draw: Draw, suits: Callable[[Line], bool]) -> Iterator[_Phrase]:
    """Each is said once on its slide. The most believable changes come first."""
    random = draw.random
    swaps = [
        (line, s) for line in draw.lines(suits) for s in draw.vocabulary.swaps(line.text, random)
    ]
    # Figures would win every time, and a suite needs changes of words too.
    least = random.choice((FIGURE, ALTERNATIVE, ALTERNATIVE))
    swaps.sort(key=lambda pair: max(least, pair[1].strain))
    for line, swap in islice(swaps, 4 * MOST_TRIES):
        # A link's words may be its address, or the name of the slide that it leads to.
        if line.is_of_a_piece(swap.span) and not line.has(swap.span, "hlinkClick"):
            for span in islice(spans_around(line.text, line.words, swap.span), 2):
                if draw.survey.is_said_once(span.of(line.text), line.slide):
                    yield _Phrase(line, span, swap)


def _proposal(draw: Draw, phrase: _Phrase, ask: str, *remarks: str) -> Proposal:
    line, old = phrase.line, phrase.old
    new = phrase.swap.applied(line.text, phrase.span)
    # A thorough editor would look for the same words, figure or name elsewhere.
    is_fact = phrase.swap.strain == FIGURE or phrase.swap.new.istitle()
    if is_fact or line.is_title or draw.survey.count(old) > 1:
        remarks = (*remarks, "just_once")
    edit = replacement(old, new, slide=draw.key(line.slide))
    return Proposal((edit,), ask, {"old": old, "new": new, "slide": draw.name(line.slide)}, remarks)
