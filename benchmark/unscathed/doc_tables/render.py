"""What the render lane saw, beside the grader's outcomes."""

from pathlib import Path

from unscathed.doc_tables._markdown import grid, text
from unscathed_leaderboard.studies.render import Result, State


def table(runs: Path) -> str:
    result = Result.read(runs / "experiments" / "render")
    rows = ((name, *(own[each] for each in State)) for name, own in result.by_outcome().items())
    sample = result.sample
    caption = (
        f"{len(result.outputs)} outputs of {len(result.by_pipeline())} pipelines, controls "
        f"included, on {sample.tasks} of the {sample.of_tasks} tasks in {sample.documents} "
        f"built-in documents (seed {sample.seed}), drawn by {text(result.renderer)}.\n"
    )
    return f"{grid(('Outcome', *map(str.capitalize, State)), rows)}\n{caption}"
