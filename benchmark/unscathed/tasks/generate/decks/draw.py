"""All that a family of deck tasks has to go on."""

from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import NamedTuple

from unscathed.tasks.generate import language
from unscathed.tasks.generate.decks.lines import Line
from unscathed.tasks.generate.decks.survey import Survey
from unscathed.tasks.generate.requests import Wordings
from unscathed.tasks.generate.stock import stock_phrases
from unscathed.tasks.generate.survey import MOST_TRIES, shuffled
from unscathed.tasks.generate.wording import Vocabulary
from unscathed_scoring.deck.model import Slide

WORDINGS = Wordings(Path(__file__).with_name("requests.toml"))


class Draw(NamedTuple):
    survey: Survey
    vocabulary: Vocabulary
    random: Random

    def key(self, slide: Slide) -> str:
        return self.survey.names[slide].key

    def name(self, slide: Slide) -> str:
        return self.random.choice(self.survey.names[slide].wordings)

    def lines(self, suits: Callable[[Line], bool]) -> list[Line]:
        return shuffled(filter(suits, self.survey.lines), self.random)[:MOST_TRIES]

    def slides(self, first: Callable[[Slide], object] = bool) -> list[Slide]:
        """In any order, but with those of most interest in front."""
        return sorted(shuffled(self.survey.slides, self.random), key=lambda each: not first(each))

    def new_texts(self, kind: str, slide: Slide, count: int) -> list[str]:
        """Up to so many lines that the deck lacks, in the slide's language."""
        stock = shuffled(stock_phrases(kind, self.survey.language(slide)), self.random)
        found = dict.fromkeys(filter(self.survey.is_absent, stock or self._reworded(kind, slide)))
        return list(found)[:count]

    def _reworded(self, kind: str, slide: Slide) -> Iterable[str]:
        script = language.main_script(" ".join(each.text for each in slide.own_paragraphs))
        for line in self.lines(lambda each: each.is_title == (kind == "slide_title")):
            text = line.text.strip()
            is_fit = language.is_quotable(text) and language.has_one_direction(text)
            is_whole = text[0].isalpha() and not text[0].islower() and text[-1] not in ":;,"
            if (
                is_fit
                and is_whole
                and 15 < language.width(text) < 70
                and language.main_script(text) == script
            ):
                yield from filter(None, [self.vocabulary.reworded(text, self.random)])


def listed(texts: Iterable[str]) -> str:
    return "\n".join(f"“{text}”" for text in texts)
