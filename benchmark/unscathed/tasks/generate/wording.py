"""New text in a document's own language, made from its own figures, words and sentences."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from random import Random
from typing import NamedTuple

from unscathed.tasks.generate import language
from unscathed.tasks.generate.language import HAN, KATAKANA, PARTICLES, Span, is_quotable
from unscathed.tasks.generate.stock import alternatives
from unscathed.tasks.generate.survey import MOST_TRIES, shuffled

_SAMPLED_CHARACTERS = 80_000
_EDGE = rf"\s、。，：；「」（）{PARTICLES}"
_TERM = re.compile(
    # A figure, unless it is in brackets: there it is a citation, or repeats a number in words.
    r"(?<![^\s$€£¥\u3000-\u9fff])(?:\d{1,3}(?:,\d{3})+|\d{1,4})(?![A-Za-z\d/)）\]–-]|[.,:]\w)"
    r"|(?<!\S)[^\W\d_\u3040-\u30ff\u3400-\u9fff]{4,20}(?=[,.;:،]?(?:\s|$))"
    rf"|(?<![^{_EDGE}])[{HAN}{KATAKANA}]{{2,10}}(?![^{_EDGE}])"
)
# After these a figure names something, and to change it is to renumber.
_NAMING = re.compile(
    r"(?i)(section|clause|table|figure|fig\.|chapter|article|step|appendix|annex|schedule|part"
    r"|volume|paragraph|第|図|表|图)s?\s*$"
)
_SMALL_WORD = re.compile(
    "(?i)th(at|is|ese|ose|eir|ey|an|en|ere)|wh(ich|en|ere)|with|from|into|have|been|were|will"
    "|such|each|also|other|only|must|shall|should|would|about"
)
FIGURE, ALTERNATIVE, SAME_SETTING, SAME_FORM = range(4)


class Swap(NamedTuple):
    strain: int
    """How hard it is to believe, from FIGURE to SAME_FORM."""
    span: Span
    new: str

    def applied(self, text: str, within: Span) -> str:
        return text[within.start : self.span.start] + self.new + text[self.span.end : within.end]


class Vocabulary:
    def __init__(self, prose: list[str], is_absent: Callable[[str], bool]) -> None:
        self._texts = prose[:: 1 + sum(map(len, prose)) // _SAMPLED_CHARACTERS]
        self._is_absent = is_absent

    @cached_property
    def _seen(self) -> dict[tuple[str, ...], list[str]]:
        """The words that the document has in each setting."""
        seen: dict[tuple[str, ...], dict[str, None]] = {}
        for term in (term for text in self._texts for term in _TERM.finditer(text)):
            if not term[0][0].isdigit() and not _SMALL_WORD.fullmatch(term[0]):
                for _, setting in _settings(term):
                    seen.setdefault(setting, {})[term[0]] = None
        return {setting: list(words) for setting, words in seen.items()}

    def swaps(self, text: str, random: Random, most: int = 30) -> list[Swap]:
        """Changes of one figure or word, the most believable first."""
        terms = shuffled(_TERM.finditer(text), random)[:most]
        found = filter(None, (self._swap(term, random) for term in terms))
        return sorted(found, key=lambda swap: swap.strain)

    def _swap(self, term: re.Match[str], random: Random) -> Swap | None:
        span, old = Span(*term.span()), term[0]
        before = term.string[max(0, span.start - 30) : span.start]
        if old[0].isdigit():
            # The words after a 1 would have to change with it.
            is_label = (
                _NAMING.search(before) or (not before.strip() and len(old) < 3) or _value(old) == 1
            )
            is_fit = not is_label or old == term.string
            return Swap(FIGURE, span, another_figure(old, random)) if is_fit else None
        nearby = (before + term.string[span.start : span.end + 30]).casefold()
        follows_article = before.lower().split()[-1:] in (["a"], ["an"])
        for strain, known in self._stand_ins(term):
            for word in random.sample(known, min(len(known), 4)):
                upsets_article = follows_article and _has_vowel_first(word) != _has_vowel_first(old)
                if word[:5].casefold() not in nearby and old not in word and not upsets_article:
                    return Swap(strain, span, word)
        return None

    def _stand_ins(self, term: re.Match[str]) -> Iterator[tuple[int, list[str]]]:
        yield ALTERNATIVE, alternatives(term[0])
        if not _SMALL_WORD.fullmatch(term[0]):
            yield from ((strain, self._seen.get(each, [])) for strain, each in _settings(term))

    def reworded(self, text: str, random: Random) -> str | None:
        swaps = self.swaps(text, random)
        return swaps[0].applied(text, Span(0, len(text))) if swaps else None

    @cached_property
    def _sentences(self) -> list[str]:
        found = (span.of(text).strip() for text in self._texts for span in language.sentences(text))
        fit = [each for each in dict.fromkeys(found) if _stands_alone(each)]
        return [each for each in fit if each[-1] in ".。"] or fit

    def sentence(self, like: str, random: Random) -> str | None:
        """One that the document could have and has not, in the same script as that paragraph."""
        if like.isupper():
            return None
        script = language.main_script(like)
        options = []
        for old in random.sample(self._sentences, min(len(self._sentences), MOST_TRIES // 4)):
            if language.main_script(old) == script and old not in like:
                swaps = self.swaps(old, random)[:1]
                options += [(s.strain, s.applied(old, Span(0, len(old)))) for s in swaps]
        options.sort(key=lambda option: option[0])
        return next((new for _, new in options if self._is_absent(new)), None)


def another_figure(old: str, random: Random) -> str:
    """Near the old one, as round, and in the same digits. A day or a month stays one."""
    number = _value(old)
    if len(old) == 4 and 1900 < number < 2100:
        number += 1
    else:
        digits = str(number)
        step = 10 ** max(0, min(len(digits) - len(digits.rstrip("0")), len(digits) - 2))
        step = next((each for each in (5, 6) if 10 <= number < 100 and number % each == 0), step)
        falls = 8 < number <= 12 or 18 < number <= 31 or number == 100
        number += step * (
            -1 if falls else random.randint(1, 3 if number < 10 or number > 31 else 1)
        )
    new = f"{number:,}" if "," in old else str(number).zfill(len(old) * (int(old[0]) == 0))
    zero = ord(old[0]) - int(old[0])
    return new.translate({ord(str(digit)): zero + digit for digit in range(10)})


def _value(figure: str) -> int:
    return int(figure.replace(",", ""))


def _has_vowel_first(word: str) -> bool:
    return word[0].lower() in "aeiou"


def _stands_alone(sentence: str) -> bool:
    """Not one with an address or a reference, of which an editor might make a link."""
    is_whole = sentence[:1].isalpha() and not sentence[0].islower() and sentence[-1] not in ":;,"
    is_tidy = is_quotable(sentence) and language.is_balanced(sentence)
    refers = re.search(r"\w\.\w|[@\[/_{<]|[A-Z第図表]\w* ?\d|\(\w\)", sentence)
    is_fit = 25 <= language.width(sentence) <= 170 and language.has_one_direction(sentence)
    return is_whole and is_tidy and is_fit and not refers


def _settings(term: re.Match[str]) -> Iterator[tuple[int, tuple[str, ...]]]:
    """What a stand-in may share with a word, from most to least. Endings carry the grammar."""
    word, text = term[0], term.string
    before = text[max(0, term.start() - 20) : term.start()].split() or [""]
    after = text[term.end() : term.end() + 20].split() or [""]
    case = "upper" if word.isupper() else "title" if word[0].isupper() else "lower"
    shape = f"{language.script_of(word[0])} {case} {word.startswith('ال')}"
    if language.UNSPACED.match(word):
        yield SAME_SETTING, (shape, "head", word[-2:])
        yield SAME_FORM, (shape, before[-1][-1:], after[0][:1])
    else:
        yield SAME_SETTING, (shape, "between", before[-1], after[0], str(word[-1] == "s"))
        yield SAME_FORM, (shape, "after", before[-1], word[-2:])
