"""Chooses the changes of wording that every pipeline is asked to make in a file."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, islice, permutations
from random import Random
from typing import NamedTuple

from unscathed.tasks.generate.candidates import Candidate, look
from unscathed.tasks.generate.decks import survey as decks
from unscathed.tasks.generate.decks.lines import Line
from unscathed.tasks.generate.language import Span
from unscathed.tasks.generate.phrases import spans_around
from unscathed.tasks.generate.survey import MOST_TRIES, Survey, shuffled
from unscathed.tasks.generate.wording import Vocabulary
from unscathed_scoring.deck import noise
from unscathed_scoring.deck.model import Deck
from unscathed_scoring.opc.names import A, W
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.stories import Model

Paragraph = Candidate | Line

AGAIN = "again"
_NOT_LOOKS = {"lang", *noise.ATTRIBUTES, *noise.TYPING}


class Change(NamedTuple):
    place: str
    """What else its paragraph holds."""
    old: str
    new: str


def _holds(*wanted: object) -> Callable[[Candidate], bool]:
    def holds(paragraph: Candidate) -> bool:
        atoms = (atom for _, atom in paragraph.between)
        return any((a.anchor.type if a.kind is kinds.ANCHOR else a.kind) in wanted for a in atoms)

    return holds


def _is_in_a_cell(paragraph: Candidate) -> bool:
    return next(paragraph.element.iterancestors(W.tc), None) is not None


def _is_bare(paragraph: Candidate) -> bool:
    """It has nothing to lose, however it is rewritten."""
    has_look = any(map(look, paragraph.atoms_in(paragraph.whole)))
    return paragraph.is_plain and not has_look and not _is_in_a_cell(paragraph)


def _is_bare_line(line: Line) -> bool:
    blocks = line.paragraph.element.iter(A.rPr)
    has_look = any(len(each) or {*each.keys()} - _NOT_LOOKS for each in blocks)
    return not has_look and not line.paragraph.cell


def _is_uniform(paragraph: Paragraph) -> bool:
    if isinstance(paragraph, Line):
        return paragraph.is_uniform
    return paragraph.is_plain and paragraph.is_of_a_piece(paragraph.whole)


_IN_DOCUMENTS: dict[str, Callable[[Candidate], bool]] = {
    "plain": _is_bare,
    "comment": _holds("comment"),
    "note": _holds(kinds.NOTE),
    "revision": lambda each: each.has_changes,
    "field": _holds(kinds.FIELD),
    "cell": _is_in_a_cell,
    "link": lambda each: any(atom.links for atom in each.atoms),
    "object": _holds("bookmark", kinds.CONTROL, kinds.OBJECT, kinds.MATH),
    "emphasis": lambda each: not each.is_of_a_piece(each.whole) and not each.between,
}
_IN_DECKS: dict[str, Callable[[Line], bool]] = {
    "plain": _is_bare_line,
    "emphasis": lambda each: each.varies_in_emphasis(Span(0, len(each.text))),
    "cell": lambda each: each.paragraph.cell is not None,
    "link": lambda each: each.has(Span(0, len(each.text)), "hlinkClick"),
    "group": lambda each: len(each.shape.path or ()) > 1,
}


def plan(model: Model | Deck, steps: int) -> list[Change]:
    """The same for the same file, and a longer plan starts with a shorter. It may fall short."""
    planner = _word_planner(model) if isinstance(model, Model) else _deck_planner(model)
    return planner.changes(steps)


def _word_planner(model: Model) -> "_Planner":
    survey = Survey(model)
    prose = [p for p in survey.body if survey.is_in_view(p) and not survey.is_heading(p)]

    def suits(paragraph: Paragraph, span: Span, old: str, new: str) -> bool:
        assert isinstance(paragraph, Candidate)
        if not paragraph.is_of_a_piece(span) or _borders_a_range(paragraph, span):
            return False
        [atom, *_] = paragraph.atoms_in(span)
        is_plain = not atom.revisions and survey.run_look(paragraph, atom).get("caps") != "1"
        return is_plain and survey.is_unique(old) and survey.is_absent(new)

    places = {name: [*filter(test, prose)] for name, test in _IN_DOCUMENTS.items()}
    return _Planner({**places, "prose": prose}, Vocabulary(survey.prose(), survey.is_absent), suits)


def _borders_a_range(paragraph: Candidate, span: Span) -> bool:
    """New words beside a range may rightly fall inside it or outside."""
    edges = ((at, atom.anchor.edge) for at, atom in paragraph.between if atom.kind is kinds.ANCHOR)
    return any(edge in ((span.start, "end"), (span.end, "start")) for edge in edges)


def _deck_planner(deck: Deck) -> "_Planner":
    survey = decks.Survey(deck)
    lines = [each for each in survey.lines if each.story == "slide" and not each.is_title]

    def suits(line: Paragraph, span: Span, old: str, new: str) -> bool:
        assert isinstance(line, Line)
        is_free = line.is_of_a_piece(span) and not line.has(span, "hlinkClick")
        is_alone = survey.count(old) == 1 and not deck.says_elsewhere(old)
        # Longer words could overflow their shape, through no fault of the pipeline.
        return is_free and len(new) <= len(old) and is_alone and survey.is_absent(new)

    places = {name: [*filter(test, lines)] for name, test in _IN_DECKS.items()}
    vocabulary = Vocabulary([each.text for each in survey.lines], survey.is_absent)
    return _Planner({**places, "prose": lines}, vocabulary, suits)


class _Planner:
    """Takes each kind of place in turn, and once in each round goes back to an edited paragraph."""

    def __init__(
        self,
        places: Mapping[str, Sequence[Paragraph]],
        vocabulary: Vocabulary,
        suits: Callable[[Paragraph, Span, str, str], bool],
    ) -> None:
        self._random = Random(0)
        self._places = {name: shuffled(found, self._random) for name, found in places.items()}
        self._vocabulary, self._suits, self._spare = vocabulary, suits, places["prose"]
        self._taken: dict[Paragraph, list[Span]] = {}
        self._changes: list[Change] = []

    def changes(self, steps: int) -> list[Change]:
        turns = [*self._places, AGAIN]
        while sum(self._add(place) for place in turns if len(self._changes) < steps):
            continue
        return self._changes

    def _add(self, place: str) -> bool:
        fresh = (each for each in self._places.get(place, ()) if each not in self._taken)
        paragraphs = shuffled(self._taken, self._random) if place == AGAIN else fresh
        # The open and save is made at the first place, so that has to be as plain as there is.
        spare = () if self._changes else filter(_is_uniform, self._spare)
        for paragraph in chain(islice(paragraphs, MOST_TRIES), islice(spare, MOST_TRIES)):
            for span, old, new in self._offers(paragraph):
                self._taken.setdefault(paragraph, []).append(span)
                self._changes.append(Change(place, old, new))
                return True
        return False

    def _offers(self, paragraph: Paragraph) -> Iterator[tuple[Span, str, str]]:
        text, taken = paragraph.text, self._taken.get(paragraph, ())
        for swap in self._vocabulary.swaps(text, self._random):
            for span in spans_around(text, paragraph.words, swap.span):
                old, new = span.of(text), swap.applied(text, span)
                is_apart = all(span.end < each.start or each.end < span.start for each in taken)
                if (
                    is_apart
                    and self._is_distinct(old, new)
                    and self._suits(paragraph, span, old, new)
                ):
                    yield span, old, new

    def _is_distinct(self, old: str, new: str) -> bool:
        """No wording is part of another, so each can be told in any later file."""
        phrases = [old, new, *(text for each in self._changes for text in (each.old, each.new))]
        return not any(a in b for a, b in permutations(phrases, 2))
