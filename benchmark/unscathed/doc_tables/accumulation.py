"""What was left at the end of the published accumulation study."""

from pathlib import Path

from unscathed.doc_tables._markdown import grid, text
from unscathed_leaderboard.studies.accumulation import Result, Trial


def table(runs: Path) -> str:
    return "\n".join(map(_trial, Result.read(runs / "experiments" / "accumulation").trials))


def _trial(trial: Trial) -> str:
    head = (text(trial.document), "Edits held", "Still tracked", "First loss", "Kept at the end")
    rows = [
        (
            text(each.name),
            each.last.edits,
            each.last.redlines if each.is_tracked else "–",
            each.first_loss or "–",
            trial.ending(each, most=len(trial.totals)),
        )
        for each in trial.shown
    ]
    return grid(head, rows, "lrrll")
