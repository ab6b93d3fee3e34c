"""What the site hands over to have a pipeline's ledger checked, and what it gets back."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple


class Trial(NamedTuple):
    """An attempt, with no more than a published row says."""

    number: int
    task: str
    digest: str | None
    document: str
    outcome: str
    claim: str | None
    codes: Sequence[str]
    """Of the errors and warnings of an attempt that is not safe."""


class Standing(StrEnum):
    VERIFIED = "verified"
    REFUTED = "refuted"
    UNCLEAR = "unclear"
    UNPROVEN = "unproven"
    UNCLAIMED = "unclaimed"


class Feature(NamedTuple):
    """Attempts go by their number, and those that decide the standing come first."""

    id: str
    title: str
    citation: str
    status: str
    losses: Sequence[str]
    standing: Standing
    kept: Sequence[int]
    lost: Sequence[int]
    unclear: Sequence[int]
    declined: int


class Claims(NamedTuple):
    is_ours: bool
    """Unscathed wrote the ledger. Any other came with the run."""
    claimed: float
    verified: float
    """These two are shares of `features`, with a partial claim counted as half."""
    features: Sequence[Feature]
    """Those that the run's tasks put at risk."""
    untested: Sequence[str]
    """The titles of the other features that it claims."""
    tasks: int
    """How many of the run's tasks were at hand to be examined."""


class Flake(NamedTuple):
    """A task in quarantine, with one version of one harness."""

    safe: int
    runs: int
