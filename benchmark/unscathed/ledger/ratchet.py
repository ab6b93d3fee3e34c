"""The dual ratchet: neither a ledger's verified count nor its share may fall unnoticed."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import msgspec

from unscathed.ledger.model import Score
from unscathed.runs.durable import write_whole
from unscathed.user_files.versioned import Versioned, read_versioned
from unscathed_scoring.errors import UnscathedError

FORMAT = 1

Scores = Mapping[str, Score]
_Count = Annotated[int, msgspec.Meta(ge=0)]


class _Row(msgspec.Struct):
    supported: _Count
    partial: _Count
    features: _Count

    def __post_init__(self) -> None:
        if self.features < max(self.supported + self.partial, 1):
            raise ValueError("a ledger has too few features for its counts")


class _Stored(Versioned):
    ledgers: dict[str, _Row]


def falls(before: Scores, now: Scores) -> Iterator[str]:
    """A ledger on one side only is a fault too, or a new name would escape the ratchet."""
    for name in {**before, **now}:
        if name not in before:
            yield f"{name}: the baseline has no ledger of this name"
        elif name not in now:
            yield f"{name}: the baseline has this ledger, and it is gone"
        else:
            yield from (f"{name}: {fall}" for fall in _falls(before[name], now[name]))


def _falls(old: Score, new: Score) -> Iterator[str]:
    if new.count < old.count:
        yield f"the verified count fell from {old.count} to {new.count}"
    if new.share < old.share:
        yield f"the verified share fell from {_share(old)} to {_share(new)}"
    elif new.count >= old.count and new.credit < old.credit:
        yield f"a claim is weaker, which a shorter list hides: {_share(old)} is now {_share(new)}"


def _share(score: Score) -> str:
    """The percentage alone can round a fall away."""
    return f"{float(score.share):.1%} ({float(score.credit):g} of {score.features})"


def read_baseline(path: Path) -> Scores:
    if not path.exists():
        raise UnscathedError(f"{path}: there is no such baseline; --update-baseline writes one")
    rows = read_versioned(path, _Stored, FORMAT, "a baseline of ledgers").ledgers
    return {name: Score(row.supported, row.partial, row.features) for name, row in rows.items()}


def write_baseline(path: Path, scores: Scores) -> None:
    ledgers = {name: asdict(scores[name]) for name in sorted(scores)}
    text = json.dumps({"format": FORMAT, "ledgers": ledgers}, indent=2) + "\n"
    write_whole(path.resolve(), text.encode())
