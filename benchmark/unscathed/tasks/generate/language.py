"""Where text may be cut, in scripts with spaces and without."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

HAN, KATAKANA = "\u3400-\u9fff々", "\u30a1-\u30fa\u30fc"
UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff01-\uff1f]")
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
PARTICLES = "のをにはがと"

_NOUN = f"[{HAN}{KATAKANA}]"
# Without spaces, only punctuation and a particle between two nouns are sure to end a word.
_GAP = re.compile(rf"\s+|(?<=[、。，；：！？])|(?<={_NOUN}[{PARTICLES}])(?={_NOUN})|\Z")
_PUNCTUATION = ".,;:!?،؛؟、。，；：！？"
_SENTENCE_GAP = re.compile(r"(?<=\w{3}[.!?؟])(?<!etc\.) +(?=[^\W\d])|(?<=[。！？])(?=\w)")
_BRACKETS = ("()", "[]", "（）", "「」", "«»", "『』", "《》")
_TELLTALES = {
    "japanese": "[\u3041-\u30fa]",
    "korean": "[\uac00-\ud7af]",
    "chinese": "[\u4e00-\u9fff]",
    "arabic": "[ةي]",
    "hebrew": "[\u05d0-\u05ea]",
    "russian": "[ыэ]",
    "english": r"(?i)\b(?:the|and|this|with|should|that)\b",
}


class Span(NamedTuple):
    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end


def words(text: str) -> list[Span]:
    """The smallest pieces that can be quoted whole, without the punctuation after them."""
    found, start = [], 0
    for gap in _GAP.finditer(text):
        if word := text[start : gap.start()].rstrip(_PUNCTUATION):
            found.append(Span(start, start + len(word)))
        start = gap.end()
    return found


def sentences(text: str) -> Iterator[Span]:
    start = 0
    for gap in _SENTENCE_GAP.finditer(text):
        if not text[gap.end()].islower():
            yield Span(start, gap.start())
            start = gap.end()
    yield Span(start, len(text.rstrip()))


def gap_after(text: str) -> tuple[str, str]:
    """What comes between it and a further sentence, and how a request says so."""
    return ("", "no space") if UNSPACED.match(text[-1]) else (" ", "one space")


def width(text: str) -> int:
    """About how many letters it would take in an alphabet."""
    return len(text) + len(UNSPACED.findall(text))


def is_quotable(text: str) -> bool:
    """Whether it can be typed into a request and be read back as the same text."""
    is_tidy = text.isprintable() and "  " not in text and text == text.strip()
    return bool(text) and is_tidy and not any(mark in text for mark in '“”„"')


def is_balanced(text: str) -> bool:
    return all(text.count(pair[0]) == text.count(pair[1]) for pair in _BRACKETS)


def language_of(text: str) -> str:
    """One of the few for which there are stock phrases, or else `other`."""
    counts = {name: len(re.findall(sign, text)) for name, sign in _TELLTALES.items()}
    return next((name for name, count in counts.items() if count * 300 > len(text)), "other")


def script_of(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def main_script(text: str) -> str:
    if UNSPACED.search(text):
        return "KANA" if re.search(_TELLTALES["japanese"], text) else "HAN"
    scripts = Counter(script_of(letter) for letter in text[:80] if letter.isalpha())
    return max(scripts, key=scripts.__getitem__, default="")


def has_one_direction(text: str) -> bool:
    """Text that runs both ways needs runs of both kinds, and editors cut them differently."""
    return not (RIGHT_TO_LEFT.search(text) and re.search("[A-Za-z0-9]", text))


def folded(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("\u00ad", "")
    return " ".join(plain.replace("-", " ").replace("\u2010", " ").replace("’", "'").split())


def look_alikes(text: str) -> re.Pattern[str]:
    """Finds it in folded text, whatever its spacing or word endings."""
    stems = [re.escape(_stem(word)) for word in folded(text).split()]
    # Only a few words may also be run together, since each such chance multiplies the work.
    return re.compile((r"\w{0,8}\W{0,3}" if len(stems) < 4 else r"\w{0,8}+\W{0,3}").join(stems))


def gist(text: str) -> str:
    """The same for two labels that a reader would take for one."""
    return " ".join(word[:5].removesuffix("s") for word in re.findall(r"[^\W\d]+|\d", folded(text)))


def _stem(word: str) -> str:
    is_inflected = len(word) > 3 and word.isalpha() and word < "\u2e80"
    return word[: max(3, len(word) - 2)] if is_inflected else word
