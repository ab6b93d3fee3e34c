"""Matches words that one side has whole and the other in pieces.

Parsers split a word where its formatting changes, and join it to a note's mark or to deleted text.
"""

from collections.abc import Iterator
from itertools import groupby

from unscathed.parse.alignment.passages import Token

# Only the ends of a long unmatched stretch can belong to the matches beside it.
_REACH = 40
_MOST_PIECES = 12


def respell(gold: list[Token], pred: list[Token]) -> None:
    for ours, theirs in _holes(gold, pred):
        _join(theirs, ours, skips=2)
        _join([token for token in ours if token.is_required], theirs, skips=0)


def _holes(gold: list[Token], pred: list[Token]) -> Iterator[tuple[list[Token], list[Token]]]:
    """The free tokens of each side between two matches."""
    runs = [(is_free, list(run)) for is_free, run in groupby(gold, lambda token: token.is_free)]
    if all(not is_free for is_free, _ in runs):
        return
    index = {token: n for n, token in enumerate(pred)}
    for n, (is_free, run) in enumerate(runs):
        if is_free:
            start = index.get(runs[n - 1][1][-1].partners[-1], -1) + 1 if n else 0
            stop = index.get(runs[n + 1][1][0].partners[0], 0) if runs[n + 1 :] else len(pred)
            yield _ends(run), _ends(pred[start:stop])


def _ends(tokens: list[Token]) -> list[Token]:
    return tokens if len(tokens) <= 2 * _REACH else tokens[:_REACH] + tokens[-_REACH:]


def _join(wholes: list[Token], pieces: list[Token], skips: int) -> None:
    start = 0
    for whole in wholes:
        if not whole.is_free or len(whole.text) < 2:
            continue
        for first in range(start, len(pieces)):
            if not whole.text.startswith(pieces[first].text):
                continue
            found = _spellings(whole.text, pieces, first, skips, _MOST_PIECES)
            best = max(found, key=lambda each: _weight(each, pieces), default=[])
            if len(best) > 1 and _weight(best, pieces):
                for number in best:
                    pieces[number].link(whole)
                start = best[-1] + 1
                break


def _weight(spelling: list[int], pieces: list[Token]) -> int:
    return sum(len(pieces[n].text) for n in spelling if pieces[n].is_required)


def _spellings(
    word: str, pieces: list[Token], first: int, skips: int, most: int
) -> Iterator[list[int]]:
    """The ways to spell the word from this piece on, passing over at most `skips` others."""
    if first >= len(pieces) or not most:
        return
    piece = pieces[first]
    if not (piece.is_free and word.startswith(piece.text)):
        return
    if not (rest := word[len(piece.text) :]):
        yield [first]
        return
    for skipped in range(skips + 1):
        for tail in _spellings(rest, pieces, first + 1 + skipped, skips - skipped, most - 1):
            yield [first, *tail]
