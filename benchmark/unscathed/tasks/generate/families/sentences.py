"""A sentence added to a paragraph, or cut from the middle of one."""

from collections.abc import Iterator
from itertools import pairwise

from unscathed.tasks.generate import language
from unscathed.tasks.generate.candidates import Candidate, look
from unscathed.tasks.generate.language import Span
from unscathed.tasks.generate.proposals import Draw, Proposal, replacement
from unscathed.tasks.generate.survey import shuffled


def add_sentence(draw: Draw) -> Iterator[Proposal]:
    for candidate in _prose(draw):
        text = candidate.text
        ending = Span(candidate.words[-4:][0].start, len(text))
        is_fit = text[-1] in ".。" and _is_ordinary(candidate, ending) and _ends_plainly(candidate)
        old = ending.of(text)
        if is_fit and language.is_quotable(old) and (where := draw.survey.pointer(candidate)):
            glue, said = language.gap_after(text)
            if new := draw.vocabulary.sentence(candidate.text, draw.random):
                edit = replacement(old, old + glue + new, paragraph=where.quote)
                yield Proposal((edit,), "add_sentence", {"where": where, "new": new, "glue": said})


def cut_sentence(draw: Draw) -> Iterator[Proposal]:
    for candidate in _prose(draw):
        text = candidate.text
        for cut, following in shuffled(pairwise(language.sentences(text)), draw.random)[:3]:
            # The gaps on its two sides are alike, so it does not matter which one goes with it.
            around = Span(max(0, cut.start - 2), following.start + 1)
            words = cut.of(text)
            is_fit = 20 < language.width(words) < 220 and language.is_quotable(words)
            is_clean = "  " not in around.of(text) and _is_ordinary(candidate, around)
            is_clean = is_clean and (
                cut.start == 0 or text[cut.start - 1] == text[following.start - 1]
            )
            is_whole = language.is_balanced(words) and not words[0].isdigit()
            if is_fit and is_clean and is_whole and draw.survey.is_unique(words):
                edit = replacement(text[cut.start : following.start], "")
                yield Proposal((edit,), "cut_sentence", {"words": words})


def _prose(draw: Draw) -> Iterator[Candidate]:
    long = (each for each in draw.survey.body if len(each.text) > 40)
    sample = draw.survey.sample(long, draw.random)
    return (each for each in sample if each.words and not draw.survey.is_heading(each))


def _is_ordinary(candidate: Candidate, span: Span) -> bool:
    """Whether it has one look, and is under no comment, bookmark or pending change."""
    is_edged = any(span.start <= offset <= span.end for offset, _ in candidate.between)
    is_covered = is_edged or candidate.ranges_at(span.start)
    is_uniform = candidate.is_of_a_piece(span) and not is_covered
    return is_uniform and not candidate.atoms_in(span)[0].revisions


def _ends_plainly(candidate: Candidate) -> bool:
    """Whether to go on from its last words is to go on in the look of most of it."""
    last = candidate.atoms_in(candidate.whole)[-1]
    return look(last) == candidate.main_look and not candidate.mark.revisions
