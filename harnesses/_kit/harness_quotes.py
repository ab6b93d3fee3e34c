"""Quotes a target for a tool that searches the whole document and takes no address."""

from collections.abc import Iterator

from harness_search import Replacement
from harness_words import differences


def narrowed(change: Replacement) -> Replacement:
    """From the first word that changes to the last."""
    spans = differences(change.old, change.new) or [(0, len(change.old), "")]
    start, kept = spans[-1][0], len(change.old) - spans[0][1]
    old, new = (text[start : len(text) - kept] for text in (change.old, change.new))
    return Replacement(change.start + start, old, new)


def unique_quotes(paragraph: str, change: Replacement, searched: str) -> Iterator[tuple[str, str]]:
    """Pairs of old and new text, with the least context that occurs once in `searched`.

    Many tools match only within a run, so context on either side is offered before both.
    """
    start, end = change.start, change.start + len(change.old)
    offered = set()
    for left, right in ((0, 1), (1, 0), (1, 1)):
        for reach in range(len(paragraph)):
            before = paragraph[max(start - left * reach, 0) : start]
            after = paragraph[end : end + right * reach]
            if searched.count(old := before + change.old + after) == 1:
                if old not in offered:
                    offered.add(old)
                    yield old, before + change.new + after
                break
