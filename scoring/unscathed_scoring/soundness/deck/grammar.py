"""Reads the tables of models and values into the form that checks use."""

from typing import NamedTuple

from unscathed_scoring.opc.names import A, P
from unscathed_scoring.soundness.deck import models
from unscathed_scoring.soundness.deck.attributes import ATTRIBUTES


class Slot(NamedTuple):
    tags: list[str]
    repeats: bool
    is_required: bool


def _tag(name: str) -> str:
    return P.braced + name[2:] if name.startswith("p:") else A.braced + name


def _slots(model: str) -> list[Slot]:
    return [
        Slot([*map(_tag, each.rstrip("*!+").split("|"))], each[-1] in "*+", each[-1] in "!+")
        for each in model.split()
    ]


MODELS = {_tag(name): _slots(each) for name, each in (models.STRUCTURE | models.PROPERTIES).items()}
PROPERTIES = frozenset(map(_tag, models.PROPERTIES))
_ATTRIBUTES = {_tag(name): each for names, each in ATTRIBUTES.items() for name in names.split()}
VALUES = {tag: {k.rstrip("!"): v for k, v in each.items()} for tag, each in _ATTRIBUTES.items()}
REQUIRED = {tag: [k[:-1] for k in each if k.endswith("!")] for tag, each in _ATTRIBUTES.items()}
UNREAD = frozenset(map(_tag, models.UNREAD))
