"""Accounts for a paragraph's new text by the changes that were asked of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from unscathed_scoring.deck.shapes import OBJECT, Paragraph
from unscathed_scoring.fidelity import diff
from unscathed_scoring.fidelity.deck.plan import Rewording
from unscathed_scoring.fidelity.diff import Hunk
from unscathed_scoring.fidelity.windows import TYPOGRAPHY
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.names import A

# How many ways of reading the text so far are kept, and how many ends a wrong attempt may have.
_MOST_READINGS = 8
_MOST_TOLD = 3


class Reading(NamedTuple):
    wrongs: int
    holes: tuple[Hunk, ...]


def is_same_wording(a: str, b: str) -> bool:
    return a.translate(TYPOGRAPHY) == b.translate(TYPOGRAPHY)


def spans(paragraph: Paragraph, sites: Sequence[Rewording]) -> list[range]:
    """Where the sites are once each field counts as one character."""
    fields = [run for run in paragraph.runs if run.element.tag == A.fld]
    shifts = (
        sum(1 - len(f.text) for f in fields if f.start + len(f.text) <= s.start) for s in sites
    )
    return [range(s.start + shift, s.end + shift) for s, shift in zip(sites, shifts, strict=True)]


def explain(
    old: str, new: str, sites: Sequence[Rewording], at: list[range]
) -> Sequence[Hunk] | None:
    """Where each site is in the new text. None if anything else has changed."""
    starts = [*(span.start for span in at), len(old)]
    if not new.startswith(old[: starts[0]]):
        return None
    readings = {starts[0]: Reading(0, ())}
    for site, span, following in zip(sites, at, starts[1:], strict=True):
        between, is_last = old[span.stop : following], site is sites[-1]
        found = [
            (
                end + len(between),
                Reading(wrongs + is_wrong, (*holes, Hunk(span.start, span.stop, start, end))),
            )
            for start, (wrongs, holes) in readings.items()
            for end, is_wrong in _ends(site, new, start, between, is_last)
        ]
        readings = dict(sorted(found, key=lambda each: each[1].wrongs)[:_MOST_READINGS][::-1])
    return readings[len(new)].holes if len(new) in readings else None


def _ends(
    site: Rewording, new: str, start: int, between: str, is_last: bool
) -> Iterator[tuple[int, bool]]:
    known = {start + len(each) for each in (*site.wordings, site.old)}
    others = [len(new) - len(between)] if is_last else _occurrences(new, between, start)
    for end in sorted(known.union(others)):
        if end >= start and new.startswith(between, end):
            text = new[start:end]
            if text == site.old or is_done(site, text):
                yield end, False
            elif _is_an_attempt(site, text):
                yield end, True


def _occurrences(text: str, find: str, start: int) -> list[int]:
    found: list[int] = []
    while len(found) < _MOST_READINGS and (start := text.find(find, start)) >= 0:
        found.append(start)
        start += 1
    return found


def is_done(site: Rewording, text: str) -> bool:
    """Where only typography was to change, leaving it does not count."""
    if site.switches:
        return text == site.old
    is_left = text == site.old and text not in site.wordings
    return not is_left and any(is_same_wording(text, each) for each in site.wordings)


def _is_an_attempt(site: Rewording, text: str) -> bool:
    """A wrong attempt may spoil the site's own words, but not add to them."""
    plain = text.translate(TYPOGRAPHY)
    states = [each.translate(TYPOGRAPHY) for each in (site.wordings[0], site.old) if each.strip()]
    extra = plain
    for state in states:
        extra = extra.replace(state, "", 1)
    return not (site.switches or OBJECT in text or (extra.strip(" ") and extra != plain))


def describe_change(old: str, new: str) -> str:
    """Changes that have no more than a space between them are one."""
    found: list[Hunk] = []
    for hunk in diff.text_hunks(diff.words(old), diff.words(new)):
        is_joined = found and not old[found[-1].a1 : hunk.a0].strip()
        first = found.pop() if is_joined else hunk
        found.append(Hunk(first.a0, hunk.a1, first.b0, hunk.b1))
    told = [_describe(old, new, each) for each in found[:_MOST_TOLD]]
    return ", ".join(told) + f", and {len(found) - len(told)} more" * (len(found) > len(told))


def _describe(old: str, new: str, hunk: Hunk) -> str:
    was, now = old[hunk.a0 : hunk.a1], new[hunk.b0 : hunk.b1]
    quoted = [quote(each.replace(OBJECT, "[object]")) for each in (was, now)]
    if was and now:
        return f"{quoted[0]} became {quoted[1]}"
    context = f" {'from' if was else 'to'} {quote(old, 50)}" if old and was != old else ""
    return f"{quoted[0]} was removed{context}" if was else f"{quoted[1]} was added{context}"
