"""What the render lane saw, beside the grader's outcomes."""

from pathlib import Path

from unscathed.doc_tables._markdown import grid, text
from unscathed_leaderboard.studies.render import Result, State


def table(runs: Path) -> str:
    result = Result.read(runs / "experiments" / "render")
    rows = ((name, *(own[each] for each in State)) for name, own in result.by_outcome().items())
    caption = f"{text(result.renderer)} drew {result.sample.words(result.outputs)}\n"
    return f"{grid(('Outcome', *map(str.capitalize, State)), rows)}\n{caption}"
