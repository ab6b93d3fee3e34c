"""A term renamed everywhere. It is one that has no near-variant, and that nothing else repeats."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from unscathed.tasks.generate import language
from unscathed.tasks.generate.backstage import backstage_text
from unscathed.tasks.generate.language import HAN, KATAKANA, Span
from unscathed.tasks.generate.proposals import Draw, Proposal, replacement
from unscathed.tasks.generate.stock import alternatives
from unscathed.tasks.generate.survey import MOST_TRIES, Survey, shuffled

_CAPITALISED = "[A-ZÀ-ÞА-Я][a-zß-ÿā-žа-яё]{2,20}"
_NOUN = f"[{HAN}{KATAKANA}]"
_DEFINITE = "ال[\u0621-\u064a]{4,12}"
# A whole name, so that a term inside a longer one counts as a near-variant.
TERM = re.compile(
    rf"(?<![^\s(“‘\"])(?!(?:The|This|Each|Any|All|Every|For|Our|Your) )"
    rf"(?:{_CAPITALISED} ){{1,5}}{_CAPITALISED}(?![\w-]| [A-Z(])"
    rf"|(?<!{_NOUN}){_NOUN}{{4,12}}(?![{HAN}{KATAKANA}（(])"
    rf"|(?<!\S){_DEFINITE} {_DEFINITE}(?=[.،:]?(?:\s|$))"
)
_ENDING = re.compile(
    rf"(?:(?<=[{KATAKANA}])[{HAN}]{{2,}}|(?<=[{HAN}])[{KATAKANA}]{{2,}}|(?<= ){_DEFINITE})$"
)
FEWEST, MOST = 3, 40


def rename(draw: Draw) -> Iterator[Proposal]:
    survey = draw.survey
    for old, new in renamings((each.text for each in survey.body), draw.random):
        if survey.is_absent(new) and _is_always_itself(survey, old):
            edit = replacement(old, new, all=True)
            yield Proposal((edit,), "rename", {"old": old, "new": new}, ("exact_term",))


def renamings(texts: Iterable[str], random: Random) -> list[tuple[str, str]]:
    """Terms that the texts repeat, each with another name that it might be given."""
    counts = Counter(term for text in texts for term in TERM.findall(text))
    terms = shuffled((t for t, count in counts.items() if FEWEST <= count <= MOST), random)
    others = shuffled(counts, random)[:MOST_TRIES]
    pairs = [(old, new) for old in terms for new in _reworded(old)]
    pairs += [
        (old, new) for old in terms[:MOST_TRIES] for new in islice(_recombined(old, others), 1)
    ]
    return pairs[: MOST_TRIES // 3]


def _is_always_itself(survey: Survey, term: str) -> bool:
    """Whether all that looks like it is that term, in ordinary text with no pending change."""
    alike = language.look_alikes(term)
    places = [
        (each, Span(*match.span()))
        for each in survey.candidates
        if term in each.text and each.story != "comment"
        for match in TERM.finditer(each.text)
        if match[0] == term
    ]
    if len(places) != len(alike.findall(survey.everything)):
        return False
    are_ordinary = all(
        survey.is_in_view(each) and each.is_of_a_piece(at) and not each.atoms_in(at)[0].revisions
        for each, at in places
    )
    return are_ordinary and not alike.search(backstage_text(survey.model))


def _reworded(term: str) -> list[str]:
    """With another last word, so that an `a` or `an` before it still fits."""
    first, _, last = term.rpartition(" ")
    return [f"{first} {word}" for word in alternatives(last)[:1] if first]


def _recombined(term: str, others: list[str]) -> Iterator[str]:
    """With the ending of another term, in the scripts that have few stock alternatives."""
    stem, ending = _parts(term)
    for other in others if ending else ():
        theirs = _parts(other)[1]
        agrees = not language.RIGHT_TO_LEFT.match(term) or theirs[-1:] == ending[-1]
        is_alike = (" " in other) == (" " in term)
        if theirs and theirs not in term and ending not in theirs and agrees and is_alike:
            yield stem + theirs


def _parts(term: str) -> tuple[str, str]:
    """A change between kanji and katakana is the one sure seam in a compound."""
    ending = _ENDING.search(term)
    return (term[: ending.start()], ending[0]) if ending else (term, "")
