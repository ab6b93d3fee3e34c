"""The kinds of file that tasks are made for."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from unscathed.tasks.generate import document, families
from unscathed.tasks.generate.decks import deck
from unscathed.tasks.generate.decks import families as deck_families
from unscathed.tasks.spec import TaskSpec
from unscathed.user_files.folders import DECK_SUFFIXES, WORD_SUFFIXES
from unscathed_scoring.opc.package import Package
from unscathed_scoring.soundness.checks import is_deck


class Kind(NamedTuple):
    suffixes: tuple[str, ...]
    """The usual one first."""
    tasks_for: Callable[[bytes, str, str, int, Collection[str]], list[TaskSpec]]


WORD = Kind(WORD_SUFFIXES, document.tasks_for)
DECK = Kind(DECK_SUFFIXES, deck.tasks_for)

FAMILY_NAMES = [*(families.FAMILIES | deck_families.FAMILIES)]


def kind_of(data: bytes) -> Kind:
    """By what the file holds, whatever it is called."""
    return DECK if is_deck(Package(data)) else WORD
