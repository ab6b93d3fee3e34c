"""The few words that cannot be had from a document. They are in stock.toml."""

import tomllib
from pathlib import Path
from random import Random

_STOCK = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_ALTERNATIVES: dict[str, list[str]] = {
    word: [other for other in line.split() if other != word]
    for line in _STOCK["alternatives"]
    for word in line.split()
}


def stock_phrase(kind: str, language: str, random: Random) -> str:
    return random.choice(stock_phrases(kind, language))


def stock_phrases(kind: str, language: str) -> list[str]:
    return list(_STOCK[kind].get(language, ()))


def alternatives(word: str) -> list[str]:
    """Other words that an editor might put in its place, in the same case."""
    if word in _ALTERNATIVES or not word.istitle():
        return _ALTERNATIVES.get(word, [])
    return [each.title() for each in _ALTERNATIVES.get(word.lower(), [])]
