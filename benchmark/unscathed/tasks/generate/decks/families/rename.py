"""A name changed on every slide and in the notes. It has no near-variant, and is nowhere else."""

import re
from collections import Counter
from collections.abc import Iterator

from unscathed.tasks.generate.decks.draw import Draw
from unscathed.tasks.generate.decks.survey import Survey
from unscathed.tasks.generate.families.rename import FEWEST, MOST, TERM, renamings
from unscathed.tasks.generate.language import Span
from unscathed.tasks.generate.proposals import Proposal, replacement
from unscathed.tasks.generate.survey import MOST_TRIES, shuffled
from unscathed_scoring.opc.names import P

_ACRONYM = re.compile(r"(?<![^\s(“‘\"\u3000-\u9fff])[A-Z]{3,6}(?![A-Za-z\d_/@-]|\.\w)")


def rename_everywhere(draw: Draw) -> Iterator[Proposal]:
    survey = draw.survey
    texts = [line.text for line in survey.every_line]
    notes = "\n".join(line.text for line in survey.every_line if line.story == "notes")
    pairs = [*renamings(texts, draw.random), *_acronyms(draw, texts)]
    for old, new in sorted(pairs, key=lambda pair: pair[0] not in notes):
        if (
            survey.is_absent(new)
            and _is_always_itself(survey, old)
            and not _is_backstage(survey, old)
        ):
            edit = replacement(old, new, all=True)
            yield Proposal((edit,), "rename", {"old": old, "new": new}, ("exact_term",))


def _acronyms(draw: Draw, texts: list[str]) -> Iterator[tuple[str, str]]:
    """With another last letter, so that an `a` or `an` before it still fits."""
    prose = (text for text in texts if not text.isupper())
    counts = Counter(term for text in prose for term in _ACRONYM.findall(text))
    terms = (term for term, count in counts.items() if FEWEST <= count <= MOST)
    for old in shuffled(terms, draw.random)[: MOST_TRIES // 3]:
        yield old, old[:-1] + draw.random.choice("CNST".replace(old[-1], ""))


def _is_always_itself(survey: Survey, term: str) -> bool:
    pattern = _ACRONYM if _ACRONYM.fullmatch(term) else TERM
    places = [
        (line, Span(*match.span()))
        for line in survey.every_line
        if term in line.text
        for match in pattern.finditer(line.text)
        if match[0] == term
    ]
    are_ordinary = all(line.is_plain and line.is_of_a_piece(span) for line, span in places)
    return are_ordinary and len(places) == survey.count(term)


def _is_backstage(survey: Survey, term: str) -> bool:
    names = (e.get("name", "") for s in survey.deck.slides for e in s.part.root.iter(P.cNvPr))
    return survey.deck.says_elsewhere(term) or any(term in name for name in names)
