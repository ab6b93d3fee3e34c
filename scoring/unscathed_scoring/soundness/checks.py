"""The checks of one kind of file, and those that every kind shares."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.opc.package import Package
from unscathed_scoring.opc.xml import local_name, tag_of
from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.novelty import Place
from unscathed_scoring.soundness.package import compatibility, content_types, relationships
from unscathed_scoring.soundness.scope import Scope

Check = Callable[[Any], Iterable[Fault]]
"""It takes its suite's kind of scope."""

PACKAGE_CHECKS = (
    content_types.entries,
    content_types.content_types,
    relationships.listings,
    relationships.references,
    compatibility.prefixes,
)


class Places(Protocol):
    def describe(self, fault: Fault, role: str) -> str: ...

    def locate(self, fault: Fault, role: str) -> Place: ...


class Suite(NamedTuple):
    scope: type[Scope]
    places: Callable[[Any], Places]
    checks: Sequence[Check]
    alone: Sequence[Check] = ()
    """Only for a file by itself. Their faults name their own places."""


def is_deck(package: Package) -> bool:
    """By its main part, whatever the file is called."""
    try:
        return local_name(tag_of(package.main.root)) == "presentation"
    except UnreadableFile:
        return package.part("ppt/presentation.xml") is not None
