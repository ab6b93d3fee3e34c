"""Matches words that one side has whole and the other in pieces.

Parsers split a word where its formatting changes, and join it to a note's mark or to deleted text.
"""

from collections.abc import Iterator
from itertools import groupby, islice

from unscathed.parse.alignment.passages import Token

# Only the ends of a long unmatched stretch can belong to the matches beside it.
_REACH = 40
_MOST_PIECES = 12


def respell(gold: list[Token], pred: list[Token]) -> None:
    for ours, theirs in _holes(gold, pred):
        wanted, offered = ([t for t in side if t.is_required] for side in (ours, theirs))
        if "".join(t.text for t in wanted) == "".join(t.text for t in offered):
            _link_overlapping(wanted, offered)
            continue
        wholes = _ends([token for token in theirs if token.is_required or token.role == "equation"])
        # Where an insertion was dropped, the words on either side of it may meet.
        _join(wholes, _ends([token for token in ours if not token.role]), skips=0)
        _join(wholes, _ends(ours), skips=2)
        # Markdown's stars stay in the text when emphasis starts or ends inside a word.
        pieces = [token for token in theirs if token.role != "label" and token.text != "*"]
        _join(_ends(wanted), _ends(pieces), skips=0)


def _link_overlapping(ours: list[Token], theirs: list[Token]) -> None:
    owners = ([token for token in side for _ in token.text] for side in (ours, theirs))
    for one, other in dict.fromkeys(zip(*owners, strict=True)):
        one.link(other)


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
            if start < stop:
                yield run, pred[start:stop]


def _ends(tokens: list[Token]) -> list[Token]:
    return tokens if len(tokens) <= 2 * _REACH else tokens[:_REACH] + tokens[-_REACH:]


def _join(wholes: list[Token], pieces: list[Token], skips: int) -> None:
    start = 0
    for whole in wholes:
        if not whole.is_free:
            continue
        for first in range(start, len(pieces)):
            if not whole.text.startswith(pieces[first].text):
                continue
            found = islice(_spellings(whole.text, pieces, first, skips, _MOST_PIECES), _REACH)
            best = max(found, key=lambda each: _weight(each, pieces), default=[])
            if _weight(best, pieces) or (len(best) > 1 and not skips):
                for number in best:
                    pieces[number].link(whole)
                start = best[-1] + 1
                break


def _weight(spelling: list[int], pieces: list[Token]) -> int:
    return sum(len(pieces[n].text) for n in spelling if pieces[n].is_required)


def _spellings(
    word: str, pieces: list[Token], first: int, skips: int, most: int
) -> Iterator[list[int]]:
    """The ways to spell the word from this piece on, passing over at most `skips` required ones."""
    piece = pieces[first]
    if not (most and piece.is_free and word.startswith(piece.text)):
        return
    if not (rest := word[len(piece.text) :]):
        yield [first]
        return
    for following in range(first + 1, min(first + _MOST_PIECES, len(pieces))):
        yield from ([first, *tail] for tail in _spellings(rest, pieces, following, skips, most - 1))
        if (skips := skips - pieces[following].is_required) < 0:
            return
