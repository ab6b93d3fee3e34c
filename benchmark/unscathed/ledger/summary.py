"""Words for what an audit found."""

from collections import defaultdict
from collections.abc import Iterator

from unscathed.ledger.model import Audit

HEAD = ("Ledger", "Features", "Claimed", "Verified", "In full", "In part", "Share")

_MOST_REPEATS = 5


def figures(audit: Audit) -> tuple[str, ...]:
    """The columns of HEAD after the first."""
    score = audit.verified
    counts = score.features, audit.claimed.count, score.count, score.supported, score.partial
    return *map(str, counts), f"{float(score.share):.1%}"


def faults(audit: Audit) -> Iterator[str]:
    """A cause that many claims share, such as a run that wrote no report, is said once."""
    path, by_cause = audit.ledger.path, defaultdict(list)
    if not audit.ledger.claims:
        yield f"{path}: it claims nothing that was tested, so nothing is verified"
    for feature, causes in audit.doubts.items():
        for cause in causes:
            by_cause[cause].append(audit.ledger.entries[feature])
    for cause, entries in by_cause.items():
        if len(entries) > _MOST_REPEATS:
            yield f"{path}: {entries[0].feature} and {len(entries) - 1} more: {cause}"
        else:
            yield from (f"{path}:{each.line}: {each.feature}: {cause}" for each in entries)
