"""Makes one run folder of several, such as the shards of a run."""

import shutil
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from unscathed.claims.ledgers import carry_ledger
from unscathed.runner.purse import pool_spending
from unscathed.runs.durable import Journal, new_folder
from unscathed.runs.folder import ATTEMPTS, OUTPUTS, UNGRADED, write_info
from unscathed.runs.outputs import Outputs
from unscathed.runs.records import Attempt, Result, RunInfo
from unscathed.runs.stored import StoredRun, stored_runs
from unscathed_scoring.errors import UnscathedError

_MAY_DIFFER = {"tasks", "started", "sandbox", "versions", "suite", "description"}


def merge(run_dirs: Sequence[Path], out: Path) -> None:
    """As on the leaderboard, the later run counts where two hold the same attempt."""
    by_name: defaultdict[str, list[StoredRun]] = defaultdict(list)
    for run in (run for run_dir in run_dirs for run in stored_runs(run_dir)):
        run.require_outputs("merged")
        by_name[run.name].append(run)
    with new_folder(out) as draft:
        for name, parts in by_name.items():
            parts.sort(key=lambda part: part.info.started)
            write_info(draft / name, _merged_info(parts))
            _merge_results(parts, draft / name)
            for part in parts:
                carry_ledger(part.folder, draft / name)
        pool_spending({run_dir.resolve() for run_dir in run_dirs}, draft)


def _merged_info(parts: list[StoredRun]) -> RunInfo:
    last = parts[-1]
    for part in parts:
        if unlike := [key for key, value in _terms(part).items() if _terms(last)[key] != value]:
            remedy = "; rescore both" if unlike == ["scorer_digest"] else ""
            raise UnscathedError(
                f"{part.folder} and {last.folder} differ in {', '.join(unlike)}, "
                f"so they are not parts of one run{remedy}"
            )
    tasks = sorted(pair for part in parts for pair in part.info.tasks.items())
    sandboxes = sorted({part.info.sandbox for part in parts})
    return last.info.model_copy(update={"tasks": dict(tasks), "sandbox": "+".join(sandboxes)})


def _terms(run: StoredRun) -> dict[str, Any]:
    return run.info.model_dump(exclude=_MAY_DIFFER) | {"the tool's version": run.info.tools}


def _merge_results(parts: list[StoredRun], folder: Path) -> None:
    newest = {key: (part, result) for part in parts for key, result in part.results().items()}
    for part, result in newest.values():
        _copy_output(part, result, Outputs(folder / OUTPUTS))
    results = [newest[key][1] for key in sorted(newest)]
    Journal(folder / ATTEMPTS, Attempt).replace(row for row in results if isinstance(row, Attempt))
    if waiting := [row for row in results if not isinstance(row, Attempt)]:
        Journal(folder / UNGRADED, Result).replace(waiting)
    for log in (log for part in parts for log in part.folder.glob("logs/*.eval")):
        (folder / "logs").mkdir(exist_ok=True)
        shutil.copyfile(log, folder / "logs" / log.name, follow_symlinks=False)


def _copy_output(part: StoredRun, result: Result, outputs: Outputs) -> None:
    if not part.outputs.can_grade(result):
        raise UnscathedError(f"{part.folder}: the output of {result.task} is missing or altered")
    if file := part.outputs.of(result):
        outputs.add(file.read_bytes(), result.document)
