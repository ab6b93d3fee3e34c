"""Finds the text that a target was meant for, where Office sets it otherwise than it is typed."""

import re
from itertools import groupby

from unscathed.user_files.folders import spellings
from unscathed_scoring.checker import open_source
from unscathed_scoring.deck.model import Deck
from unscathed_scoring.findings import quote
from unscathed_scoring.grading.edits import Edit
from unscathed_scoring.word.text import Paragraphs

_SIGNS = ("'‘’‚", '"“”„«»', "-‐‑–—−", " \t\xa0\u2009\u202f\u3000")
_ALIKE = {sign: f"[{signs}]++" for signs in _SIGNS for sign in signs}


def retyping_hint(edit: Edit, cause: str, source: bytes) -> str:
    """About a text that `cause` quotes, if only its case, accents, signs or spaces are off."""
    text = _text_of(source)
    quoted = (each for _, each in edit if isinstance(each, str) and quote(each) in cause)
    for typed in (each for each in quoted if each not in text):
        pattern = "|".join(map(_loosely, spellings(typed)))
        if found := re.search(pattern, text, re.IGNORECASE):
            return f'; did you mean "{"".join(_escaped(each, typed) for each in found[0])}"?'
    return ""


def _text_of(source: bytes) -> str:
    model = open_source(source)
    if isinstance(model, Deck):
        return "\n".join(each.text for slide in model.slides for each in slide.paragraphs)
    return "\n".join(each.text for each in Paragraphs(model).all)


def _loosely(typed: str) -> str:
    runs = groupby(typed, _ALIKE.get)
    return "".join(signs or re.escape("".join(run)) for signs, run in runs)


def _escaped(character: str, typed: str) -> str:
    """As YAML reads it in double quotes, so that a difference that cannot be seen is shown."""
    is_plain = character in typed or " " <= character <= "~"
    if is_plain and character not in '"\\':
        return character
    return f"\\u{ord(character):04X}" if character <= "\uffff" else character
