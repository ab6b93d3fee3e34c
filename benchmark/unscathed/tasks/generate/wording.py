"""New text in a document's own language, made from the document's own words."""

import re
import unicodedata
from collections.abc import Iterator
from random import Random

from unscathed.tasks.generate.survey import Survey, is_quotable

_HAN, _KATAKANA = "[\u3400-\u9fff]", "[\u30a1-\u30fa\u30fc]"
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff]")
# A number, a word between spaces, or a short run of a script that has no spaces.
_TERM = re.compile(
    r"(?<![^\s(（$€£¥\u3000-\u9fff])\d{1,3}(?:,\d{3})*(?![\w/-]|[.,:]\d)"
    rf"|(?<!\S)[^\W\d_\u3040-\u30ff\u3400-\u9fff]{{4,}}(?=[\s,.;:]|$)(?!\.\S)"
    rf"|{_HAN}{{2}}|{_KATAKANA}{{3,}}"
)
_SENTENCE = re.compile(r"[^.!?。！？]{15,160}[.!?。！？]")


Term = re.Match[str]


def terms(text: str) -> list[Term]:
    return list(_TERM.finditer(text))


def is_figure(term: Term) -> bool:
    return term[0][0].isdigit()


def in_context(text: str, term: Term, reach: int) -> tuple[int, int]:
    """The span of a term with `reach` words, or pairs of characters, on each side."""
    if _UNSPACED.search(text[max(0, term.start() - 1) : term.end() + 1]):
        before = re.search(rf"{_UNSPACED.pattern}{{0,{2 * reach}}}$", text[: term.start()])
        after = re.match(rf"{_UNSPACED.pattern}{{0,{2 * reach}}}", text[term.end() :])
    else:
        before = re.search(rf"(?<!\S)(?:\w+ ){{0,{reach}}}$", text[: term.start()])
        after = re.match(rf"(?: \w+(?![^\s,.;:])){{0,{reach}}}", text[term.end() :])
    return before.start() if before else term.start(), term.end() + (after.end() if after else 0)


class Vocabulary:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        # Dicts, not sets, so that the order of a choice never depends on the hash seed.
        self._seen: dict[tuple[str, ...], dict[str, None]] = {}
        for candidate in survey.candidates:
            for term in terms(candidate.text):
                for setting in () if is_figure(term) else _settings(term):
                    self._seen.setdefault(setting, {})[term[0]] = None

    def fit(self, term: Term) -> int:
        """How believable a change to this term can be made; 0 is best."""
        if is_figure(term):
            return 0
        return 1 + next((n for n, each in enumerate(self._stand_ins(term)) if each), 9)

    def _stand_ins(self, term: Term) -> Iterator[list[str]]:
        """Words that the document has beside both of its neighbours; then one; then neither."""
        after, before, alike = (self._seen.get(each, {}) for each in _settings(term))
        for known in ([word for word in after if word in before], after, alike):
            yield [word for word in known if word[:3].casefold() != term[0][:3].casefold()]

    def another(self, term: Term, random: Random) -> str | None:
        if not is_figure(term):
            return next((random.choice(words) for words in self._stand_ins(term) if words), None)
        number = int(term[0].replace(",", ""))
        number += random.randint(1, 9) * 10 ** max(0, len(str(number)) - 2)
        return f"{number:,}" if "," in term[0] else str(number).zfill(len(term[0]))

    def best_terms(self, text: str, random: Random) -> list[Term]:
        found = terms(text)
        return sorted(random.sample(found, min(len(found), 40)), key=self.fit)

    def reworded(self, text: str, random: Random) -> str | None:
        """The text with one term changed."""
        for term in self.best_terms(text, random):
            if other := self.another(term, random):
                return f"{text[: term.start()]}{other}{text[term.end() :]}"
        return None

    def sentences(self, like: str, random: Random) -> Iterator[str]:
        """Sentences that the document could have and has not, in the same script as `like`."""
        found = [s.strip() for c in self._survey.candidates for s in _SENTENCE.findall(c.text)]
        found = found or [c.text.strip() for c in self._survey.candidates if 8 < len(c.text) < 160]
        for sentence in random.sample(found, min(len(found), 200)):
            is_fit = sentence[:1].isalpha() and not sentence[0].islower() and is_quotable(sentence)
            if is_fit and _main_script(sentence) == _main_script(like):
                new = self.reworded(sentence, random)
                if new and self._survey.is_absent(new):
                    yield new


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _main_script(text: str) -> str:
    if _UNSPACED.search(text):
        return "CJK"
    scripts = [_script(letter) for letter in text if letter.isalpha()]
    return max(sorted(set(scripts)), key=scripts.count, default="")


def _shape(word: str) -> str:
    case = "upper" if word.isupper() else "title" if word[0].isupper() else "lower"
    return f"{_script(word[0])} {case}"


def _settings(term: Term) -> tuple[tuple[str, ...], ...]:
    before = term.string[max(0, term.start() - 20) : term.start()].split() or [""]
    after = term.string[term.end() : term.end() + 20].split() or [""]
    shape = _shape(term[0])
    return (shape, "after", before[-1].casefold()), (shape, "before", after[0].casefold()), (shape,)
