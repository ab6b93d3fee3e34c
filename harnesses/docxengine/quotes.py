"""Words changes for `replace`, which takes only text that is in the paragraph once."""

from harness_reading import with_a_word
from harness_search import Replacement


def quoted(changes: list[Replacement], text: str) -> list[Replacement]:
    """The last first. Context comes from the left, where nothing has been edited yet."""
    result: list[Replacement] = []
    for change in changes:
        if result and change.start + len(change.old) > result[-1].start:
            result[-1] = _merged(change, result[-1], text)
            continue
        while not change.old or text.find(change.old) != text.rfind(change.old):
            change = with_a_word(change, text)
        result.append(change)
    return result


def _merged(first: Replacement, second: Replacement, text: str) -> Replacement:
    """One change for both, where the context of the second reaches into the first."""
    start = min(first.start, second.start)
    lead, at = text[start : second.start], first.start - start
    new = lead + second.new
    return Replacement(start, lead + second.old, new[:at] + first.new + new[at + len(first.old) :])
