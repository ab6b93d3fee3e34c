"""Looks for a passage anywhere in what is left of an output."""

from collections.abc import Iterator
from itertools import islice

from rapidfuzz.distance import LCSseq

from unscathed.parse.alignment.diff import diff, is_half_found
from unscathed.parse.alignment.passages import Passage, Token, free, free_tokens

SHORTEST_PHRASE = 4
_TAKEN, _UNKNOWN = "\0", "\1"
_MOST_SEEDS = 32
_MOST_PLACES = 16


def search(gold: list[Passage], pred: list[Passage], shortest: int = SHORTEST_PHRASE) -> None:
    wanted = [each for each in free(gold) if each.key]
    if not (wanted and (offered := [t for t in free_tokens(pred) if t.is_required])):
        return
    pool = _Pool(offered)
    wanted = [each for each in wanted if len(each.required) >= shortest]
    # A long passage may hold the words of a short one, and an exact match is the surest.
    wanted.sort(key=lambda each: -len(each.required))
    for passage in [each for each in wanted if not pool.take_exact(each)]:
        if len(passage.required) >= SHORTEST_PHRASE:
            pool.take_similar(passage)


class _Pool:
    """Each token is one character, so that a search for tokens is a search in a string."""

    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._codes = {text: chr(n) for n, text in enumerate({t.text: 0 for t in tokens}, 2)}
        self._text = self._encoded(tokens)

    def _encoded(self, tokens: list[Token]) -> str:
        return "".join([self._codes.get(token.text, _UNKNOWN) for token in tokens])

    def _note_taken(self, start: int, stop: int) -> None:
        now = (self._codes[t.text] if t.is_free else _TAKEN for t in self._tokens[start:stop])
        self._text = self._text[:start] + "".join(now) + self._text[stop:]

    def take_exact(self, passage: Passage) -> bool:
        start = self._text.find(self._encoded(passage.required))
        if start >= 0:
            for index, token in enumerate(passage.required, start):
                token.link(self._tokens[index])
            self._note_taken(start, start + len(passage.required))
        return start >= 0

    def take_similar(self, passage: Passage) -> None:
        needle = self._encoded(passage.required)
        if not (starts := dict.fromkeys(islice(self._likely_starts(needle), _MOST_PLACES))):
            return
        start = max(
            starts, key=lambda n: LCSseq.similarity(needle, self._text[n : n + len(needle)])
        )
        slack = len(passage.tokens) - len(needle) // 2 + SHORTEST_PHRASE
        start, stop = max(start - slack, 0), start + len(needle) + slack
        diff([passage], [token for token in self._tokens[start:stop] if token.is_free])
        if not is_half_found(passage):
            passage.release()
        self._note_taken(start, stop)

    def _likely_starts(self, needle: str) -> Iterator[int]:
        for offset, seed in _seeds(needle):
            found = -1 if _UNKNOWN in seed else self._text.find(seed)
            while found >= 0:
                yield max(found - offset, 0)
                found = self._text.find(seed, found + 1)


def _seeds(needle: str) -> Iterator[tuple[int, str]]:
    """Its halves, then its quarters, and so on."""
    length = len(needle)
    shortest = max(min(length // 3, 3), 1, length // _MOST_SEEDS)
    while length > shortest:
        length = max(length // 2, shortest)
        for offset in range(0, len(needle) - length + 1, length):
            yield offset, needle[offset : offset + length]
