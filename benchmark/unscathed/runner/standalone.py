"""The task that `inspect eval` runs, where there is no run folder."""

from dataclasses import replace

import inspect_ai

from unscathed.harnesses.manifest import load_harness
from unscathed.paths import cache_dir
from unscathed.runner.contestants import Contestant, answers_in
from unscathed.runner.evaluation import Books, evaluation
from unscathed.runner.grading import Grader
from unscathed.runner.settings import Settings
from unscathed.runs.outputs import Outputs
from unscathed.sandboxes.selection import choose_sandbox
from unscathed.tasks.suites import load_suite


def standalone_task(suite_name: str, harness: str, settings: Settings) -> inspect_ai.Task:
    suite, grader = load_suite(suite_name), Grader(in_this_process=True)
    outputs = Outputs(cache_dir() / "outputs")
    settings = replace(settings, sandbox=choose_sandbox(settings.sandbox))
    hidden = [*answers_in(suite), outputs.folder]
    contestant = Contestant(load_harness(harness), settings, hidden, grader)
    return evaluation(contestant, suite.tasks, Books(suite.tasks, outputs, grader))
