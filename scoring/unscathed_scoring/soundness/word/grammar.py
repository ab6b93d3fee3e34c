"""Reads the tables of models and attributes into the form that checks use."""

from functools import cache
from typing import NamedTuple

from unscathed_scoring.opc.names import W
from unscathed_scoring.soundness.word.attributes import ATTRIBUTES
from unscathed_scoring.soundness.word.models import MODELS
from unscathed_scoring.soundness.word.values import ANY

UNCHECKED = "unchecked"
TEXT = "text"


class Slot(NamedTuple):
    position: int
    kinds: dict[str, str]
    """The kind of each element that may fill the slot, by tag."""
    repeats: bool
    required: bool


class Attribute(NamedTuple):
    value: str
    required: bool


class Model(NamedTuple):
    slots: list[Slot]
    slots_for: dict[str, list[Slot]]
    attributes: dict[str, Attribute]


@cache
def model(kind: str) -> Model:
    slots = [_slot(*each) for each in enumerate(MODELS.get(kind, "").split())]
    slots_for: dict[str, list[Slot]] = {}
    for slot in slots:
        for tag in slot.kinds:
            slots_for.setdefault(tag, []).append(slot)
    return Model(slots, slots_for, dict(map(_attribute, ATTRIBUTES.get(kind, "").split())))


def _slot(position: int, text: str) -> Slot:
    names = (each.partition(":") for each in text.rstrip("*!").split("|"))
    kinds = {W.braced + name: kind or name for name, _, kind in names}
    return Slot(position, kinds, text.endswith("*"), text.endswith("!"))


def _attribute(text: str) -> tuple[str, Attribute]:
    name, _, value = text.rstrip("!").partition(":")
    return W.braced + name, Attribute(value or ANY, text.endswith("!"))
