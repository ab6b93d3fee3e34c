"""Matches tokens in order, where passages differ."""

from collections import defaultdict
from itertools import groupby

from rapidfuzz.distance import LCSseq, Levenshtein

from unscathed.parse.alignment.passages import Passage, Token, size
from unscathed.parse.alignment.spelling import respell

# Past this product of lengths, the table of a longest common subsequence takes too much memory.
_LARGEST_TABLE = 10**9
# A parser that has less than this share of the inserted tokens has them by chance.
_BY_CHANCE = 0.2
_MAY_BE_TEXT = ("optional", "deleted", "equation", "label")

Pairs = list[tuple[Token, int]]


def diff(gold: list[Passage], pred: list[Token]) -> None:
    """`pred` holds free tokens."""
    if not (pred and any(passage.required for passage in gold)):
        return
    wanted = [token for passage in gold for token in passage.required if not token.is_sliver]
    offered = [token for token in pred if token.is_required]
    pairs = _best_pairs(wanted, offered)
    if len(pairs) < len(wanted) and any(token.role in _MAY_BE_TEXT for token in pred):
        everything = [token for token in pred if token.is_required or token.role in _MAY_BE_TEXT]
        if len(more := _best_pairs(wanted, everything)) > len(pairs):
            pairs, offered = more, everything
    _link(pairs, offered)
    respell([token for passage in gold for token in passage.tokens], pred)
    _prefer_required(pred)


def _prefer_required(pred: list[Token]) -> None:
    """A struck word must not take the match of the same word beside it."""
    borrowed = defaultdict(list)
    for token in pred:
        if not token.is_required and len(token.partners) == 1:
            borrowed[token.passage, token.text].append(token)
    for token in pred if borrowed else ():
        if token.is_required and token.is_free and borrowed[token.passage, token.text]:
            struck = borrowed[token.passage, token.text].pop()
            partner = struck.partners.pop()
            partner.partners.remove(struck)
            partner.link(token)


def common(gold: list[Token], pred: list[Token]) -> Pairs:
    codes: dict[str, int] = {}
    ours, theirs = ([codes.setdefault(t.text, len(codes)) for t in side] for side in (gold, pred))
    method = LCSseq if len(ours) * len(theirs) <= _LARGEST_TABLE else Levenshtein
    blocks = method.editops(ours, theirs).as_matching_blocks()
    return [(gold[each.a + n], each.b + n) for each in blocks for n in range(each.size)]


def _best_pairs(wanted: list[Token], offered: list[Token]) -> Pairs:
    """If insertions were dropped, their words must not take the place of the same plain ones."""
    pairs = common(wanted, offered)
    plain = [token for token in wanted if not token.role]
    if len(plain) < len(wanted):
        without = common(plain, offered)
        if len(pairs) - len(without) < _BY_CHANCE * (len(wanted) - len(plain)):
            return without
    return pairs


def _link(pairs: Pairs, pred: list[Token]) -> None:
    for _, group in groupby(pairs, lambda pair: pair[0].passage):
        own = list(group)
        for (token, _), index in zip(own, _drawn_together([j for _, j in own], pred), strict=True):
            token.link(pred[index])


def _drawn_together(indices: list[int], pred: list[Token]) -> list[int]:
    """A common word may have matched far from its passage. Moves each towards the longest run."""
    if indices[-1] - indices[0] < len(indices):
        return indices
    runs = (list(run) for _, run in groupby(range(len(indices)), lambda n: indices[n] - n))
    core = max(runs, key=len)
    for step, outer in ((1, range(core[-1] + 1, len(indices))), (-1, range(core[0] - 1, -1, -1))):
        for n in outer:
            text, index = pred[indices[n]].text, indices[n - step] + step
            while pred[index].text != text:
                index += step
            indices[n] = index
    return indices


def is_half_found(passage: Passage) -> bool:
    """Less than this may be common words that matched by chance."""
    plain = [token for token in passage.required if not token.role]
    return any(
        tokens and 2 * size(token for token in tokens if token.partners) >= size(tokens)
        for tokens in (passage.required, plain)
    )


def is_remnant(passage: Passage) -> bool:
    """Whether the little that was found of it is a phrase, or all that a passage there says."""
    other, found = passage.counterpart(), [t.place for t in passage.matches if t.text.isalnum()]
    if other is None or not found:
        return False
    has_phrase = any(b == (a[0], a[1] + 2) for a, b in zip(found, found[2:], strict=False))
    own = size(token for token in passage.matches if token.passage is other)
    return has_phrase or 2 * own >= size(other.required)
