"""Narrows a replacement to the words that change."""

import re
from difflib import SequenceMatcher
from itertools import accumulate

# Spaces, punctuation, and scripts that are written without spaces, go one character at a time.
_ALONE = r"\s!-/:-@\[-`{-~\u2010-\u205e\u3000-\u9fff"
WORD = re.compile(rf"\d+(?:[.,]\d+)+|[^{_ALONE}]+|.", re.DOTALL)


def differences(old: str, new: str) -> list[tuple[int, int, str]]:
    """The start and end of each span of `old` that changes, and its new text; the last first."""
    old_words, new_words = WORD.findall(old), WORD.findall(new)
    offsets = list(accumulate(map(len, old_words), initial=0))
    matcher = SequenceMatcher(None, old_words, new_words, autojunk=False)
    return [
        (offsets[old_start], offsets[old_end], "".join(new_words[new_start:new_end]))
        for kind, old_start, old_end, new_start, new_end in reversed(matcher.get_opcodes())
        if kind != "equal"
    ]
