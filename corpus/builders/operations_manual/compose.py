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

from ..kit.script_lines import read_script
from ..kit.stamps import hashed

_HERE = Path(__file__).parent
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


def compose() -> str:
    tables = count(1)
    pieces = [read_script(_HERE, "cover"), _opening("General rules"), read_script(_HERE, "general")]
    for heading, text in _blocks("plant").items():
        title, boards = heading.split(" | ")
        introduction, *plant = text.splitlines()
        pieces += [_opening(title), f"h1 {title}", introduction]
        for twins in (Twins(*line.split(" | ")) for line in plant):
            pieces += [_unit(twins, letter, boards.split(), tables) for letter in twins.letters]
    return "\n".join([*pieces, read_script(_HERE, "comments")])


def _opening(title: str) -> str:
    return f"section\nheader Harrowmere operations manual{{tab}}{title}"


def _unit(twins: Twins, letter: str, boards: Sequence[str], tables: Iterator[int]) -> str:
    tag = twins.number + letter
    slots = {slot: _KINDS[f"{twins.kind} {slot}"] for slot in _SLOTS}
    text = Template(Template(_TEMPLATE).safe_substitute(slots)).substitute(
        twins._asdict(),
        tag=tag,
        id=_label(tag),
        board=_pick(f"board {tag}", boards),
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
