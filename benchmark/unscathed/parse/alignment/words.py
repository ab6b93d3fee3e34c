"""Gives one spelling to text that a reader would take for the same."""

import re
import unicodedata

# These scripts put no spaces between words, so each character stands alone.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u30ff\u3400-\u9fff\U00020000-\U0003ffff"
TOKEN = re.compile(rf"(\s*)([^\W\d{_UNSPACED}]+|\d+|\S)")
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]")
# Soft hyphens, direction marks, variation selectors, tatweel, and glyphs of symbol fonts.
_UNSEEN = re.compile(
    "[\u00ad\u034f\u061c\u0640\u200b-\u200f\u202a-\u202e\u2060-\u206f\ue000-\uf8ff"
    "\ufe00-\ufe0f\ufeff\ufffc]"
)
_PLAIN = {
    **dict.fromkeys("“”„‟«»", '"'),
    **dict.fromkeys("‘’‚‛‹›ʼ", "'"),
    **dict.fromkeys("‐‒–—―−", "-"),
    **dict.fromkeys("☑☒", "[x]"),
    "☐": "[ ]",
    "⁄": "/",
}
_TYPOGRAPHIC = re.compile(f"[{''.join(_PLAIN)}]")
_DASHES = re.compile("--+")
_NUMERAL = re.compile(r"\d+|m*(?:c[md]|d?c*)(?:x[cl]|l?x*)(?:i[xv]|v?i*)|(.)\1?")


def fold(text: str) -> str:
    """Underscores draw the blanks of a form, so they count as space."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _UNSEEN.sub("", text))
        text = _TYPOGRAPHIC.sub(lambda found: _PLAIN[found[0]], text)
    text = text.casefold().replace("_", " ")
    return _DASHES.sub("-", text) if "--" in text else text


def key(text: str) -> str:
    return " ".join(fold(text).split())


def words(text: str) -> list[str]:
    return [token for _, token in TOKEN.findall(fold(text)) if token.isalnum()]


def needs_space(word: str) -> bool:
    return word.isalnum() and not _IS_UNSPACED.match(word)


def could_be_one(first: str, second: str) -> bool:
    return len(TOKEN.findall(first + second)) == 1


def is_numeral(token: str) -> bool:
    """Whether it could number a list item or a note, in some style."""
    return _NUMERAL.fullmatch(token) is not None
