"""Edits that apply to any Word document, for measuring what a detector sees and what it invents.

`DAMAGING` edits must be flagged. `NOISE` (what a save may change) and `REVIEW` (correct tracked
changes and comments) must not. They share no code with the grader, and so no blind spots.
Those for decks are in `unscathed.mutations.decks`.
"""

from importlib import import_module
from pkgutil import iter_modules

from unscathed.mutations import damage, harmless
from unscathed.mutations.mutation import WORD, Kind, Mutation

__all__ = ["DAMAGING", "HARMLESS", "NOISE", "REVIEW", "Kind", "Mutation"]

for _folder in (damage, harmless):
    for _module in iter_modules(_folder.__path__, f"{_folder.__name__}."):
        import_module(_module.name)

DAMAGING = WORD.of_kind(Kind.DAMAGING)
NOISE = WORD.of_kind(Kind.NOISE)
REVIEW = WORD.of_kind(Kind.REVIEW)
HARMLESS = NOISE + REVIEW
