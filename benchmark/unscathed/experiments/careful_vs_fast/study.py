"""Gathers the stored attempts of the three agents."""

from pathlib import Path

from unscathed.experiments.careful_vs_fast.comparison import Study, study
from unscathed.harnesses.manifest import load_harness
from unscathed.runner.earlier_results import current_results
from unscathed.runner.models import is_scripted
from unscathed.runner.settings import Settings
from unscathed.runs.records import Attempt
from unscathed.tasks.suites import Suite

HARNESSES = ("agent-careful", "agent-fast", "agent-dont-disturb")
"""The first is the baseline."""


def careful_vs_fast(suite: Suite, model: str, settings: Settings, out: Path) -> Study:
    """Of the attempts that `settings` asks for, whatever else the folder holds."""
    asked = {task.spec.id for task in settings.chosen(suite.tasks)}

    def attempts_of(name: str) -> list[Attempt]:
        results = current_results(suite, load_harness(name), model, settings, out).values()
        graded = (each for each in results if isinstance(each, Attempt))
        return [each for each in graded if each.task in asked and each.epoch <= settings.epochs]

    return study(model, is_scripted(model), {name: attempts_of(name) for name in HARNESSES})
