"""Edits that apply to any deck. `compare` must flag each of `DAMAGING` and none of `HARMLESS`."""

from importlib import import_module
from pkgutil import iter_modules

from unscathed.mutations.decks.draft import DECKS
from unscathed.mutations.mutation import Kind

__all__ = ["DAMAGING", "HARMLESS"]

for _module in iter_modules(__path__, f"{__name__}."):
    import_module(_module.name)

DAMAGING = DECKS.of_kind(Kind.DAMAGING)
HARMLESS = DECKS.of_kind(Kind.NOISE)
