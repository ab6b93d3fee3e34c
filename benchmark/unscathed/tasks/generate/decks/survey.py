"""Which parts of a deck can be asked about without doubt over what is meant."""

from collections import Counter
from functools import cache, cached_property
from typing import NamedTuple

from unscathed.tasks.generate import language
from unscathed.tasks.generate.decks.lines import Line
from unscathed.tasks.generate.language import folded, is_quotable
from unscathed_scoring.deck.model import Deck, Slide

_LONGEST_QUOTE = 70


class SlideName(NamedTuple):
    key: str
    """As an edit names it."""
    wordings: list[str]
    """As a request might."""


class Survey:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.every_line = [Line(each, slide) for slide in deck.slides for each in slide.paragraphs]
        self._texts = {
            slide: "\n".join(folded(each.text) for each in slide.paragraphs)
            for slide in deck.slides
        }
        self.everything = "\n".join(self._texts.values())
        self._titles = Counter(language.gist(slide.title) for slide in deck.slides)
        self.names = {slide: name for slide in deck.slides if (name := self._name(slide))}
        self.slides = [slide for slide in self.names if not is_hidden(slide)]
        """Those that a request may be about."""
        shown = set(self.slides)
        self.lines = [each for each in self.every_line if each.slide in shown and each.is_plain]
        self.language = cache(self._language)

    def is_absent(self, text: str) -> bool:
        return folded(text) not in self.everything

    def count(self, text: str, slide: Slide | None = None) -> int:
        """On a slide and in its notes, or everywhere; whatever the case or the word endings."""
        among = self.everything if slide is None else self._texts[slide]
        return len(language.look_alikes(text).findall(among))

    def is_said_once(self, text: str, slide: Slide) -> bool:
        return self.count(text, slide) == 1 and not self.deck.says_elsewhere(text)

    def opening(self, line: Line) -> str | None:
        """All of it, or enough of its first words, if nothing else on its slide has them."""
        ends = [
            word.end
            for word in line.words
            if language.width(line.text[: word.end]) < _LONGEST_QUOTE
        ]
        quote = line.text[: max(ends, default=0)].strip()
        is_fit = language.width(quote) >= 8 and is_quotable(quote) and language.is_balanced(quote)
        return quote if is_fit and self.is_said_once(quote, line.slide) else None

    @cached_property
    def linked_to(self) -> set[Slide]:
        pages = self.deck.slides
        parts = {
            part for page in pages for part in page.part.related("slide") if part is not page.part
        }
        return {slide for slide in pages if slide.part in parts}

    def _language(self, slide: Slide) -> str:
        """A slide may have too few words to show that they are English."""
        own = language.language_of(self._texts[slide])
        return "english" if own == "other" and self._is_english else own

    @cached_property
    def _is_english(self) -> bool:
        return language.language_of(self.everything[:60_000]) == "english"

    def _name(self, slide: Slide) -> SlideName | None:
        """Its number is given only where it is the one that PowerPoint shows."""
        title, number = slide.title, str(slide.index + 1)
        is_numbered = self.deck.main.root.get("firstSlideNum", "1") == "1"
        is_titled = is_quotable(title) and 3 < language.width(title) <= _LONGEST_QUOTE
        both = [f"slide {number} (“{title}”)"] * (is_numbered and is_titled)
        if is_titled and self._titles[language.gist(title)] == 1:
            return SlideName(title, [f"the slide titled “{title}”", *both, *both])
        if is_numbered and all(each.title != number for each in self.deck.slides):
            return SlideName(number, both or [f"slide {number}{self._counting(slide)}"])
        return None

    def _counting(self, slide: Slide) -> str:
        follows_hidden = any(map(is_hidden, self.deck.slides[: slide.index]))
        return " (counting hidden slides)" if follows_hidden else ""


def is_hidden(slide: Slide) -> bool:
    return slide.part.root.get("show") in ("0", "false")
