"""What a kind of edit is, and how one is defined."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from random import Random
from typing import Any, Generic, TypeVar

from unscathed.mutations.draft import PLACES, Draft, NoTarget, Place
from unscathed_scoring.findings import DefectClass

D = TypeVar("D", bound=Draft)

Change = Callable[[Any], None]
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
    draft: type[Draft] = Draft

    def apply(self, document: bytes, random: Random) -> bytes | None:
        """The edited document, or None if it has nothing that this edit applies to."""
        draft = self.draft(document, random)
        try:
            self.change(draft)
        except NoTarget:
            return None
        return draft.save()


class Library(Generic[D]):
    """The edits for one format, each made of a function under the function's name."""

    def __init__(self, draft: type[D]) -> None:
        self._draft = draft
        self._defined: dict[str, Mutation] = {}

    def damaging(self, defect_class: DefectClass, description: str) -> "_Definition[D]":
        return _Definition(self, Kind.DAMAGING, defect_class, description)

    def noise(self, description: str) -> "_Definition[D]":
        return _Definition(self, Kind.NOISE, None, description)

    def review(self, description: str) -> "_Definition[D]":
        return _Definition(self, Kind.REVIEW, None, description)

    def add(self, edit: Mutation) -> None:
        """It may be one of another format's, if it works on this one's drafts."""
        if edit.name in self._defined:
            raise ValueError(f"edit {edit.name} is defined twice")
        self._defined[edit.name] = replace(edit, draft=self._draft)

    def __getitem__(self, name: str) -> Mutation:
        return self._defined[name]

    def of_kind(self, kind: Kind) -> tuple[Mutation, ...]:
        return tuple(edit for _, edit in sorted(self._defined.items()) if edit.kind is kind)


@dataclass(frozen=True)
class _Definition(Generic[D]):
    library: Library[D]
    kind: Kind
    defect_class: DefectClass | None
    description: str

    def __call__(self, change: Callable[[D], None]) -> Callable[[D], None]:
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
        self.library.add(Mutation(name, self.kind, self.defect_class, description, change))


def _at(place: Place, change: PlacedChange, draft: Draft) -> None:
    change(draft, place)


WORD = Library(Draft)
damaging, noise, review = WORD.damaging, WORD.noise, WORD.review
