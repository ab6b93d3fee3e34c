"""What five detectors caught and missed."""

from pathlib import Path

from unscathed.doc_tables._markdown import grid, text
from unscathed_leaderboard.studies.detectors import NAMES, Result


def table(runs: Path) -> str:
    result = Result.read(runs / "experiments" / "detectors")
    tables = [
        f"{title}.\n\n{grid(list(map(str, head)), rows)}"
        for title, (head, *rows) in result.tables()
    ]
    versions = "; ".join(f"{NAMES[key]}: {text(str(v))}" for key, v in result.versions.items())
    sample = [f"{result.sample.words(result.outputs)}\n"] if result.sample else []
    return "\n".join([*tables, *sample, f"Seed {result.seed}. {versions}.\n"])
