"""A ledger, and what it comes to once its evidence has been looked at."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from pathlib import Path


class Status(StrEnum):
    SUPPORTED = "supported"
    PARTIAL = "partial"
    UNSUPPORTED = "unsupported"


# If a partial earned nothing, it would pay to call it supported.
CREDIT = {Status.SUPPORTED: Fraction(1), Status.PARTIAL: Fraction(1, 2)}


@dataclass(frozen=True)
class Entry:
    feature: str
    status: Status
    line: int
    losses: tuple[str, ...] = ()
    tests: tuple[str, ...] = ()
    companions: tuple[str, ...] = ()
    """Tests in which a harmless change passes, where `tests` show that a loss is caught."""
    tasks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ledger:
    path: Path
    name: str
    features: tuple[str, ...]
    """All that it is scored on. One with no entry is unsupported."""
    entries: Mapping[str, Entry]

    @property
    def claims(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.status in CREDIT]


@dataclass(frozen=True)
class Score:
    supported: int
    partial: int
    features: int

    @property
    def count(self) -> int:
        return self.supported + self.partial

    @property
    def credit(self) -> Fraction:
        return self.supported * CREDIT[Status.SUPPORTED] + self.partial * CREDIT[Status.PARTIAL]

    @property
    def share(self) -> Fraction:
        return self.credit / self.features


@dataclass(frozen=True)
class Audit:
    ledger: Ledger
    doubts: Mapping[str, list[str]]
    """Why each claim that is not verified is not, by feature."""
    gaps: tuple[str, ...] = ()
    """What was not looked at, and so counts neither way."""

    @property
    def claimed(self) -> Score:
        return self._score(self.ledger.claims)

    @property
    def verified(self) -> Score:
        return self._score(each for each in self.ledger.claims if each.feature not in self.doubts)

    def _score(self, entries: Iterable[Entry]) -> Score:
        statuses = [entry.status for entry in entries]
        supported, partial = map(statuses.count, CREDIT)
        return Score(supported, partial, len(self.ledger.features))


def audit(ledger: Ledger, doubts_about: Callable[[Entry], Iterable[str]]) -> Audit:
    """A claim is verified when `doubts_about` has nothing to say against it."""
    doubts = {entry.feature: list(doubts_about(entry)) for entry in ledger.claims}
    return Audit(ledger, {feature: causes for feature, causes in doubts.items() if causes})
