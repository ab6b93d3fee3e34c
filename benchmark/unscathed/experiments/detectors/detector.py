"""What a detector is, and the rule by which all are read: only a new finding counts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from unscathed.outside_tools.instrument import Fault
from unscathed.rendering.lane import Case
from unscathed_leaderboard.studies.detectors import Level, Reading


class Sign(Enum):
    """What it takes to see some damage."""

    SYNTAX = auto()
    MARKUP = auto()
    LAYOUT = auto()
    INNER_LAYOUT = auto()
    """That of a table or a group."""
    SOURCE = auto()


class Alarm(NamedTuple):
    level: Level
    code: str
    detail: str = ""
    """What tells it from others with its code. It may quote the document, and is not stored."""


class Detector(Protocol):
    @property
    def key(self) -> str: ...

    def version(self) -> str:
        """Raises UnscathedError if it cannot run here."""

    def sees(self, suffix: str) -> set[Sign]: ...

    def read(self, cases: Sequence[Case]) -> Sequence[Reading | Fault]: ...


def reading(found: Iterable[Alarm], *excused: Iterable[Alarm]) -> Reading:
    """Alarms are counted, so one more of a kind that the source has is new."""
    known: Counter[Alarm] = Counter()
    for alarms in excused:
        known |= Counter(alarms)
    new = Counter(found) - known
    levels = {each.level for each in new}
    level = next((each for each in (Level.ERROR, Level.WARNING) if each in levels), Level.CLEAN)
    return Reading(level=level, codes=sorted({each.code for each in new}))
