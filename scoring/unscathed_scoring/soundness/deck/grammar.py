"""Reads the tables of models and values into the form that checks use."""

from typing import NamedTuple

from unscathed_scoring.deck.names import A, P
from unscathed_scoring.soundness.deck import models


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
VALUES = {_tag(name): each for name, each in models.VALUES.items()}
REQUIRED = {_tag(name): each for name, each in models.REQUIRED.items()}
UNREAD = frozenset(map(_tag, models.UNREAD))
