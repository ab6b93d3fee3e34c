"""Writes the manual's script from the plant list and a template for each kind of equipment.

In a template, one of the choices in double guillemets is made for a whole set of twins, and one of
those in single guillemets for each unit. A hash chooses, so every Python writes the same text.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from string import Template
from typing import NamedTuple

from ..kit.script.lines import read_script
from ..kit.stamps import hashed

_HERE = Path(__file__).parent
_FIRST_UNIT_PAGE, _PAGES_FOR_A_UNIT = 9, 3
_SLOTS = ("about", "data", "alarms", "start", "warning", "stop", "release", "jobs", "faults")


class Twins(NamedTuple):
    number: str
    letters: str
    kind: str
    name: str
    medium: str
    place: str
    purpose: str
    rating: str = ""
    flow: str = ""
    head: str = ""


class Chapter(NamedTuple):
    title: str
    boards: list[str]
    introduction: str
    units: list[tuple[Twins, str]]
    """Each as its set of twins and its own letter."""


def compose() -> str:
    chapters = [_chapter(heading, text) for heading, text in _blocks("plant").items()]
    cover = Template(read_script(_HERE, "cover")).substitute(plant_pages=" ".join(_pages(chapters)))
    pieces, tables = [cover, _opening("General rules"), read_script(_HERE, "general")], count(1)
    for chapter in chapters:
        pieces += [_opening(chapter.title), f"h1 {chapter.title}", chapter.introduction]
        pieces += [_unit(twins, letter, chapter, tables) for twins, letter in chapter.units]
    return "\n".join([*pieces, read_script(_HERE, "comments")])


def _chapter(heading: str, text: str) -> Chapter:
    title, boards = heading.split(" | ")
    introduction, *plant = text.splitlines()
    sets = (Twins(*line.split(" | ")) for line in plant)
    units = [(twins, letter) for twins in sets for letter in twins.letters]
    return Chapter(title, boards.split(), introduction, units)


def _pages(chapters: Sequence[Chapter]) -> Iterator[str]:
    """The page of each heading. A chapter's first unit starts on the page of its title."""
    starts = count(_FIRST_UNIT_PAGE, _PAGES_FOR_A_UNIT)
    for chapter in chapters:
        pages = [str(next(starts)) for _ in chapter.units]
        yield from (pages[0], *pages)


def _opening(title: str) -> str:
    return f"section\nheader Harrowmere operations manual{{tab}}{title}"


def _unit(twins: Twins, letter: str, chapter: Chapter, tables: Iterator[int]) -> str:
    tag = twins.number + letter
    slots = {slot: _KINDS[f"{twins.kind} {slot}"] for slot in _SLOTS}
    text = Template(Template(_TEMPLATE).safe_substitute(slots)).substitute(
        twins._asdict(),
        heading="h2" if (twins, letter) == chapter.units[0] else "h2page",
        tag=tag,
        id=_label(tag),
        board=_pick(f"board {tag}", chapter.boards),
        partner=_partner(twins, letter),
        story=f"p {_STORIES[tag]}" if tag in _STORIES else "",
        **{name: next(tables) for name in ("first", "second", "third")},
    )
    text = _choose(_choose(text, "«(.*?)»", twins.number), "‹(.*?)›", tag)
    for _, old, new in (change for change in _CHANGES if change[0] == tag):
        if text.count(old) != 1:
            raise ValueError(f"{tag} does not say {old!r} exactly once")
        text = text.replace(old, new)
    return text


def _partner(twins: Twins, letter: str) -> str:
    if len(twins.letters) == 1:
        return "It has no standby, so any outage must be planned."
    other = twins.number + twins.letters[(twins.letters.index(letter) + 1) % len(twins.letters)]
    return f"When it is out of service, rely on {other} (section {{ref {_label(other)}}})."


def _label(tag: str) -> str:
    return tag.replace("-", "")


def _choose(text: str, pattern: str, seed: str) -> str:
    turns = count()
    return re.sub(pattern, lambda found: _pick(f"{seed} {next(turns)}", found[1].split(";")), text)


def _pick(seed: str, options: Sequence[str]) -> str:
    return options[hashed(seed) % len(options)]


def _blocks(name: str) -> dict[str, str]:
    """The text under each [heading] of a file."""
    _, *pieces = re.split(r"^\[(.*)\]\n", read_script(_HERE, name), flags=re.MULTILINE)
    return {key: text.strip() for key, text in zip(pieces[::2], pieces[1::2], strict=True)}


def _records(name: str) -> list[list[str]]:
    return [line.split(" | ") for line in read_script(_HERE, name).splitlines()]


_TEMPLATE = read_script(_HERE, "asset")
_KINDS = _blocks("kinds")
_STORIES = dict(_records("stories"))
_CHANGES = _records("changes")
