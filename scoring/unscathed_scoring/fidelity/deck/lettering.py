"""Compares the look of each character with the looks that it may have."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from unscathed_scoring.deck.looks import Letters, Look, without
from unscathed_scoring.fidelity import diff
from unscathed_scoring.fidelity.diff import Hunk
from unscathed_scoring.fidelity.windows import TYPOGRAPHY
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.xml import local_name

LINKS = ("hlinkClick", "hlinkMouseOver")
OBJECTS = (*LINKS, "object")

# The characters that are set in each of a run's fonts besides the Latin one.
_OTHER_SCRIPTS = re.compile("[^\0-\u058f\u1e00-\u20ff]")
_SYMBOLS = re.compile("[\ue000-\uf8ff]")
_ASSUMED = {("lang", "en-us")}
_NAMES = {
    "b": "bold",
    "i": "italic",
    "u": "underline",
    "sz": "size",
    "latin": "font",
    "fill": "colour",
    "lang": "language",
    "lvl": "level",
    "algn": "alignment",
    "hlinkClick": "link",
    "marL": "left margin",
    "lnSpc": "line spacing",
}


class Mismatch(NamedTuple):
    text: str
    expected: Look
    found: Look
    is_new: bool


class _Word(NamedTuple):
    text: str
    start: int

    @property
    def span(self) -> range:
        return range(self.start, self.start + len(self.text))


def mismatches(old: Letters, new: Letters, holes: Sequence[Hunk]) -> Iterator[Mismatch]:
    """Outside the holes, the two texts are the same."""
    for a, b, size in diff.matches(holes, len(old.text)):
        yield from _kept(old, new, a, range(b, b + size), is_retyped=False)
    for hole in holes:
        yield from _within(old, new, hole)


def _kept(old: Letters, new: Letters, a: int, span: range, is_retyped: bool) -> Iterator[Mismatch]:
    pairs = groupby(span, lambda b: (old.looks[a + b - span.start], new.looks[b]))
    for (expected, found), offsets in pairs:
        text = "".join(new.text[b] for b in offsets)
        # Office gives a language to text that had none.
        is_same = expected in (found, without(found, "lang"))
        if not (is_same or (is_retyped and is_among(text, found, [expected]))):
            yield Mismatch(text, expected, found, is_new=False)


def _within(old: Letters, new: Letters, hole: Hunk) -> Iterator[Mismatch]:
    before, after = _words(old, hole.a0, hole.a1), _words(new, hole.b0, hole.b1)
    kept = _kept_words(old, before, after)
    around = old.looks[max(0, hole.a0 - 1) : hole.a1 + 1]
    wanted = {word.text for word in after}
    gone = (word for word in before if word.text not in wanted and _is_word(word.text))
    replaced = [old.looks[a] for word in gone for a in word.span] or old.looks[hole.a0 : hole.a1]
    had, has = (Counter(word.text for word in side) for side in (before, after))
    inside, around, replaced = (
        list(dict.fromkeys(each or around))
        for each in (old.looks[hole.a0 : hole.a1], around, replaced)
    )
    for word in after:
        if word in kept:
            yield from _kept(old, new, kept[word].start, word.span, is_retyped=True)
            continue
        # Nobody can say whether such a word, space or mark is the old one or a new one.
        looks = around if word.text in had or not _is_word(word.text) else replaced
        if word.text.strip() and has[word.text] <= had[word.text]:
            looks = inside
        yield from unlike(Letters(word.text, new.looks[word.start : word.span.stop]), looks)


def _words(letters: Letters, start: int, end: int) -> list[_Word]:
    texts = diff.words(letters.text[start:end].translate(TYPOGRAPHY))
    return list(map(_Word, texts, accumulate(map(len, texts), initial=start)))


def _is_word(text: str) -> bool:
    return text[0].isalnum()


def _kept_words(old: Letters, before: list[_Word], after: list[_Word]) -> dict[_Word, _Word]:
    """The unchanged words at both ends, and those between that can only be the old ones."""
    texts = [[word.text for word in side] for side in (before, after)]
    a0, a1, b0, b1 = diff.trimmed(texts[0], texts[1], Hunk(0, len(before), 0, len(after)))
    kept = dict(zip(after[:b0] + after[b1:], before[:a0] + before[a1:], strict=True))
    counts = Counter(texts[0][a0:a1]), Counter(texts[1][b0:b1])
    single = {w.text: w for w in before[a0:a1] if counts[0][w.text] == counts[1][w.text] == 1}
    kept |= {
        w: single[w.text]
        for w in after[b0:b1]
        if w.text in single and _stands_out(old, single[w.text])
    }
    return {word: origin for word, origin in kept.items() if _is_word(word.text)}


def _stands_out(old: Letters, word: _Word) -> bool:
    """A small word such as “of” may be in both texts by chance, unless it has a look of its own."""
    look, stop = old.looks[word.start], word.span.stop
    beside = (
        old.looks[max(0, word.start - 2) : max(0, word.start - 1)] + old.looks[stop + 1 : stop + 2]
    )
    is_small = len(word.text) <= 3 and (
        word.text.islower() or word.text.istitle() or len(word.text) == 1
    )
    return not is_small or look not in beside


def unlike(letters: Letters, models: Sequence[Look]) -> Iterator[Mismatch]:
    """The stretches of new text that have none of these looks."""
    for found, stretch in groupby(zip(*letters, strict=True), key=lambda each: each[1]):
        text = "".join(letter for letter, _ in stretch)
        if models and not is_among(text, found, models):
            yield Mismatch(
                text, min(models, key=lambda each: len(each ^ found)), found, is_new=True
            )


def is_among(text: str, look: Look, models: Iterable[Look]) -> bool:
    """New text may leave out its language, and the fonts of scripts that it does not use."""
    free = ("lang", "noProof", "bmk", *_unused(text))
    plain = without(look, *free)
    return any(look == each or plain == without(each, *free) for each in models)


def is_unseen(mismatch: Mismatch) -> bool:
    """Only what makes no difference to this text differs, or it lost the default language."""
    text, expected, found, _ = mismatch
    unused = _unused(text)
    return without(found, *unused) in (
        without(each, *unused) for each in (expected, expected - _ASSUMED)
    )


def _unused(text: str) -> list[str]:
    """The fonts of other scripts, and the emphasis of a space."""
    fonts = ["ea", "cs"] * (not _OTHER_SCRIPTS.search(text)) + ["sym"] * (not _SYMBOLS.search(text))
    return fonts + ["b", "i"] * text.isspace()


def changed_keys(expected: Look, found: Look) -> list[str]:
    return sorted(
        {key for key, _ in expected ^ found},
        key=lambda key: (key not in _NAMES, key == "lang", key),
    )


def describe(expected: Look, found: Look, verb: str = "was") -> str:
    old, new = ({"bullet": "none", **dict(each)} for each in (expected, found))
    return "; ".join(
        f"{_NAMES.get(key, local_name(key))} {verb} {in_words(old.get(key))}"
        f" and is {in_words(new.get(key))}"
        for key in changed_keys(expected, found)[:3]
    )


def in_words(value: Hashable) -> str:
    return "unset" if value is None else quote(" ".join(_details(value)))


def _details(value: Hashable) -> Iterator[str]:
    if not isinstance(value, Node):
        yield str(value)
    elif value.attributes or value.children or value.text:
        yield from filter(None, (*(str(each) for _, each in value.attributes), value.text))
        yield from (word for each in value.children for word in _details(each))
    else:
        yield local_name(value.tag)
