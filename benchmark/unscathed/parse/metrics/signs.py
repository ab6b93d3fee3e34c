"""The punctuation that is part of a number, and so changes what it says."""

import re
import unicodedata

from unscathed.parse.alignment.passages import Token

_BEFORE, _BETWEEN, _AFTER = "-+±<>≤≥", ".,", "%‰"
_SYMBOL_FONT = re.compile("[\ue000-\uf8ff]")


def numbers_of(sign: Token) -> list[Token]:
    """The digits that it is a sign of, if any."""
    is_currency = unicodedata.category(sign.text[0]) == "Sc"
    if not (is_currency or sign.text in _BEFORE + _BETWEEN + _AFTER):
        return []
    before, after = sign.neighbours
    left = [before] if before and before.text.isdecimal() and not sign.spaced else []
    right = [after] if after and after.text.isdecimal() and not after.spaced else []
    if is_currency:
        return left + right
    if sign.text in _BETWEEN:
        return left + right if left and right else []
    return right if sign.text in _BEFORE else left


def is_added_sign(token: Token) -> bool:
    """For a token of an output that has no match."""
    numbers = numbers_of(token)
    if not (numbers and all(each.partners for each in numbers)):
        return False
    return not any(_may_have_sign(other) for each in numbers for other in each.partners)


def _may_have_sign(number: Token) -> bool:
    """The source may have it in deleted or hidden text, a picture font or an equation."""
    block = number.passage.block
    if not number.is_required or any(t and t.role == "optional" for t in number.neighbours):
        return True
    texts = (each if isinstance(each, str) else each.text for each in block.pieces)
    has_symbol = any(not each.text.isdecimal() for each in block.spans("mark"))
    return has_symbol or not number.passage.is_plain or any(map(_SYMBOL_FONT.search, texts))
