"""Edits that apply to any Word document, for measuring what a detector sees and what it invents.

`DAMAGING` edits must be flagged. `NOISE` (what a save may change) and `REVIEW` (correct tracked
changes and comments) must not. They share no code with the grader, and so no blind spots.
"""

from importlib import import_module
from pkgutil import walk_packages

from unscathed.mutations.mutation import DEFINED, Kind, Mutation

__all__ = ["DAMAGING", "HARMLESS", "NOISE", "REVIEW", "Kind", "Mutation"]

for _module in walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)


def _of_kind(kind: Kind) -> tuple[Mutation, ...]:
    return tuple(edit for _, edit in sorted(DEFINED.items()) if edit.kind is kind)


DAMAGING = _of_kind(Kind.DAMAGING)
NOISE = _of_kind(Kind.NOISE)
REVIEW = _of_kind(Kind.REVIEW)
HARMLESS = NOISE + REVIEW
