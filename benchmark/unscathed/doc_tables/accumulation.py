"""What was left at the end of the published accumulation study."""

from pathlib import Path

from unscathed.doc_tables._markdown import grid, text
from unscathed_leaderboard.studies.accumulation import Result, Trial


def table(runs: Path) -> str:
    return "\n".join(map(_trial, Result.read(runs / "experiments" / "accumulation").trials))


def _trial(trial: Trial) -> str:
    head = ("Edits held", "Still tracked", "Steps", "First loss", "Kept at the end")
    rows = [
        (
            text(each.name),
            each.last.edits,
            each.last.redlines if each.is_tracked else "–",
            trial.outcomes(each),
            each.first_loss or "–",
            trial.ending(each, most=len(trial.totals)),
        )
        for each in trial.shown
    ]
    return grid((text(trial.document), *head), rows, "lrrlll")
