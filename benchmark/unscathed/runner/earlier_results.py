"""What a run folder already holds of the run that is asked for, read without changing it."""

from pathlib import Path

from unscathed.harnesses.manifest import Harness
from unscathed.runner.contestants import recorded_limits
from unscathed.runner.grading import scorer_digest
from unscathed.runner.settings import Settings
from unscathed.runs.folder import harness_folder, read_info
from unscathed.runs.records import Key, Result
from unscathed.runs.stored import StoredRun
from unscathed.tasks.suites import Suite


def graded_digests(folder: Path) -> set[str]:
    """Of the tasks on which this grader has given a verdict there."""
    info = read_info(folder)
    if not info or info.scorer_digest != scorer_digest():
        return set()
    return {attempt.task_digest for attempt in StoredRun(folder, info).attempts()}


def current_results(
    suite: Suite, agent: Harness, model: str, settings: Settings, out: Path
) -> dict[Key, Result]:
    info = read_info(folder := harness_folder(out, agent.name, model))
    wanted = agent.digest, recorded_limits(agent, settings)
    if not info or (info.harness_digest, info.limits) != wanted:
        return {}
    if settings.sandbox not in ("auto", info.sandbox):
        return {}
    digests = {task.digest for task in suite.tasks}
    results = StoredRun(folder, info).results()
    return {key: result for key, result in results.items() if result.task_digest in digests}
