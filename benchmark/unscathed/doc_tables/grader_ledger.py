"""The grader's ledger: its verified figures, and what it admits."""

from pathlib import Path

from unscathed.doc_tables._markdown import grid
from unscathed.ledger.features import features
from unscathed.ledger.project import BASELINE, GRADER
from unscathed.ledger.ratchet import read_baseline
from unscathed.ledger.reading import read_ledger


def figures(runs: Path) -> str:
    """From the baseline, which only a run that verified every claim can write."""
    score = read_baseline(BASELINE)[read_ledger(GRADER).name]
    rest = score.features - score.count
    row = score.features, score.supported, score.partial, rest, f"{float(score.share):.1%}"
    return grid(("Features", "Supported", "Partial", "Unsupported", "Share"), [row], align="r")


def limits(runs: Path) -> str:
    rows = (
        (f"`{id}`", features()[id].citation, entry.status, " ".join(entry.losses))
        for id, entry in read_ledger(GRADER).entries.items()
        if entry.losses
    )
    return grid(("Feature", "ECMA-376", "Status", "What goes wrong"), rows, align="llll")
