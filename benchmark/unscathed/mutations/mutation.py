"""What a kind of edit is, and how one is defined."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from random import Random

from unscathed.mutations.draft import PLACES, Draft, NoTarget, Place
from unscathed_scoring.findings import DefectClass

Change = Callable[[Draft], None]
PlacedChange = Callable[[Draft, Place], None]


class Kind(StrEnum):
    DAMAGING = "damaging"
    NOISE = "noise"
    REVIEW = "review"


@dataclass(frozen=True)
class Mutation:
    name: str
    kind: Kind
    defect_class: DefectClass | None
    description: str
    change: Change

    def apply(self, document: bytes, random: Random) -> bytes | None:
        """The edited document, or None if it has nothing that this edit applies to."""
        draft = Draft(document, random)
        try:
            self.change(draft)
        except NoTarget:
            return None
        return draft.save()


DEFINED: dict[str, Mutation] = {}


@dataclass(frozen=True)
class _Definition:
    """A decorator that makes an edit of a function, under the function's name."""

    kind: Kind
    defect_class: DefectClass | None
    description: str

    def __call__(self, change: Change) -> Change:
        self._define(change.__name__, self.description, change)
        return change

    def in_every_place(self, change: PlacedChange) -> PlacedChange:
        for place in PLACES:
            description = self.description.format(place=place.phrase)
            self._define(
                f"{change.__name__}_in_{place.name}", description, partial(_at, place, change)
            )
        return change

    def _define(self, name: str, description: str, change: Change) -> None:
        name = name.replace("_", "-")
        if name in DEFINED:
            raise ValueError(f"edit {name} is defined twice")
        DEFINED[name] = Mutation(name, self.kind, self.defect_class, description, change)


def _at(place: Place, change: PlacedChange, draft: Draft) -> None:
    change(draft, place)


def damaging(defect_class: DefectClass, description: str) -> _Definition:
    return _Definition(Kind.DAMAGING, defect_class, description)


def noise(description: str) -> _Definition:
    return _Definition(Kind.NOISE, None, description)


def review(description: str) -> _Definition:
    return _Definition(Kind.REVIEW, None, description)
