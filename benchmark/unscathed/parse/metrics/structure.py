"""Metrics of headings, lists, figures and captions."""

from collections import Counter
from collections.abc import Iterator

from unscathed.parse.alignment import words
from unscathed.parse.alignment.align import Alignment
from unscathed.parse.alignment.passages import Passage
from unscathed.parse.metrics.tally import Tally, quoted
from unscathed.parse.record import Block, Construct, Kind, shown

_DEEPEST_IN_HTML = 6


def _say(verb: str, passage: Passage) -> str:
    return f"{verb}: {quoted(shown(passage.block))}"


def _readings(found: Alignment, kind: Kind) -> Iterator[tuple[Passage, Block | None]]:
    """The source's passages of a kind, each with what the output made of it."""
    for passage in found.flow:
        if passage.block.kind == kind and any(map(str.isalnum, passage.key)):
            other = passage.counterpart()
            yield passage, None if other is None else other.block


def _invented(found: Alignment, kind: Kind) -> Iterator[Passage]:
    """Plain paragraphs that the output gives as this kind."""
    for other in found.pred:
        if other.block.kind == kind and (passage := other.counterpart()) is not None:
            is_plain = passage.block.kind == "paragraph" and passage.aside is None
            if is_plain and passage.counterpart() is other:
                yield passage


def _outline(found: Alignment) -> list[tuple[Passage, Block | None]]:
    """As in Word's own outline, headings in tables are left out."""
    return [each for each in _readings(found, "heading") if not each[0].within]


def headings(found: Alignment, tally: Tally) -> None:
    for passage, block in _outline(found):
        tally.total += 1
        if block is None:
            tally.fault(_say("lost", passage))
        elif block.kind not in ("heading", "title"):
            is_deep = passage.block.level > _DEEPEST_IN_HTML
            needs: list[Construct] = ["headings", "deep_headings"] if is_deep else ["headings"]
            tally.fault(_say("no longer a heading", passage), *needs)
    for passage in _invented(found, "heading"):
        tally.total += 1
        tally.fault(_say("made a heading", passage))


def heading_levels(found: Alignment, tally: Tally) -> None:
    """All may move by the same amount, as when a parser keeps level 1 for the title."""
    kept = [(p, block.level) for p, block in _outline(found) if block and block.kind == "heading"]
    tally.total = len(kept)
    shifts = Counter(level - passage.block.level for passage, level in kept)
    top = min((passage.block.level for passage, _ in kept), default=1)
    shift = max(
        (n for n in shifts if top + n > 0), key=lambda each: (shifts[each], -abs(each)), default=0
    )
    for passage, level in kept:
        expected = passage.block.level + shift
        if level != expected:
            needs: list[Construct] = ["deep_headings"] if expected > _DEEPEST_IN_HTML else []
            tally.fault(_say(f"level {level} for {expected}", passage), *needs)


def list_items(found: Alignment, tally: Tally) -> None:
    """An item is kept if it is marked as one, or if its number or bullet is spelt out."""
    for passage, block in _readings(found, "list_item"):
        if not passage.block.label:
            continue
        tally.total += 1
        if block is None:
            tally.fault(_say("lost", passage))
        elif block.kind != "list_item" and not passage.shows_label:
            needs: list[Construct] = ["lists", "lists_in_cells"] if passage.within else ["lists"]
            tally.fault(_say("no longer a list item", passage), *needs)
    for passage in _invented(found, "list_item"):
        if not words.is_numeral(passage.tokens[0].text):
            tally.total += 1
            tally.fault(_say("made a list item", passage))


def list_nesting(found: Alignment, tally: Tally) -> None:
    """An item must stay deeper than the one that it stands under."""
    parents: list[tuple[int, int]] = []
    last: Passage | None = None
    for passage, block in _readings(found, "list_item"):
        if block is None or block.kind != "list_item":
            continue
        follows = last is not None and last.number + 1 == passage.number
        is_same_list = follows and last is not None and _cell(last) is _cell(passage)
        parents = [each for each in parents if is_same_list and each[0] < passage.block.level]
        tally.total += bool(parents)
        if parents and block.level <= parents[-1][1]:
            tally.fault(_say("no longer nested", passage))
        parents.append((passage.block.level, block.level))
        last = passage


def _cell(passage: Passage) -> object:
    return passage.within[-1].cell if passage.within else None


def figures(found: Alignment, tally: Tally) -> None:
    """By count, since an output does not say which picture is which."""
    least, count = (
        sum(_is_on_page(each) for each in side for _ in each.block.spans("figure"))
        for side in (found.gold, found.pred)
    )
    most = sum(each.copies for each in found.gold for _ in each.block.spans("figure", "shape"))
    tally.total = max(least, count)
    if count < least:
        tally.fault(f"{count} of the source's {least} figures", "figures", weight=least - count)
    elif count > most:
        tally.fault(f"{count} figures for {most} in the source", weight=count - most)


def _is_on_page(passage: Passage) -> bool:
    return passage.aside is None or passage.aside.kind == "text_box"


def caption_readings(found: Alignment) -> list[tuple[Passage, Block | None]]:
    return list(_readings(found, "caption"))


def captions(found: Alignment, tally: Tally) -> None:
    for passage, block in caption_readings(found):
        tally.total += 1
        if block is None:
            tally.fault(_say("lost", passage))
        elif block.kind != "caption":
            tally.fault(_say("no longer a caption", passage), "captions")
    for passage in _invented(found, "caption"):
        tally.total += 1
        tally.fault(_say("made a caption", passage))
