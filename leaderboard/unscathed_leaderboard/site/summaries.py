"""The groupings and choices that templates ask for."""

import shlex
from collections.abc import Sequence
from itertools import groupby

from unscathed_leaderboard.site.model import Pipeline, Site, Slice, Suite

_CAREFUL, _VARIANTS = "agent-careful", ("agent-fast", "agent-dont-disturb")


def tracks(pipelines: Sequence[Pipeline]) -> dict[str, list[Pipeline]]:
    return {track: list(each) for track, each in groupby(pipelines, lambda p: p.entry.run.track)}


def first_rows(suite: Suite, most: int) -> list[Pipeline]:
    """The top of each track, and the controls."""
    if len(suite.pipelines) <= most:
        return suite.pipelines
    groups = tracks(suite.pipelines).values()
    return [pipeline for group in groups for pipeline in group[: most // len(groups)]]


def most_dependable(pipelines: Sequence[Pipeline]) -> Pipeline | None:
    """By the lower bound, so that a few easy tasks do not earn it."""
    bounds = {p: e.low for p in pipelines if (e := p.entry.figures.safe_when_taken_on) and e.value}
    return max(bounds, key=bounds.__getitem__, default=None)


def spends(pipelines: Sequence[Pipeline]) -> bool:
    figures = [each.entry.figures for each in pipelines]
    return any(f.tokens.value or f.cost_usd.value or f.tool_calls.value for f in figures)


def careful_and_fast(suite: Suite) -> list[list[Pipeline]]:
    """For each model, the careful agent and then its variants."""
    groups = (
        [careful, *(each for each in suite.pipelines if _is_variant(each, careful))]
        for careful in suite.pipelines
        if careful.entry.run.harness == _CAREFUL
    )
    return [group for group in groups if len(group) > 1]


def _is_variant(pipeline: Pipeline, careful: Pipeline) -> bool:
    run = pipeline.entry.run
    is_alike = run.harness in _VARIANTS and run.model == careful.entry.run.model
    return is_alike and pipeline.against(careful) is not None


def history(site: Site, pipeline: Pipeline) -> list[Pipeline]:
    """Its results on every suite, each from the oldest."""
    found = [p for s in site.suites for p in s.pipelines if p.entry.name == pipeline.entry.name]
    return sorted(found, key=lambda each: (each.suite.name, each.entry.run.started))


def gaps(first: Pipeline, second: Pipeline) -> list[tuple[str, tuple[float, float]]]:
    """Their safe rates in each family in which they differ, from the first's greatest lead."""
    ours, theirs = (
        {family: each.safe / each.attempts for family, each in pipeline.slices["family"].items()}
        for pipeline in (first, second)
    )
    rows = [(f, (rate, theirs[f])) for f, rate in ours.items() if theirs.get(f, rate) != rate]
    return sorted(rows, key=lambda row: row[1][1] - row[1][0])


def offenders(suite: Suite, defect_class: str) -> list[tuple[Pipeline, Slice]]:
    rows = [(p, found) for p in suite.pipelines if (found := p.slices["class"].get(defect_class))]
    return sorted(rows, key=lambda row: -row[1].attempts / row[0].entry.figures.attempts)


def command(pipeline: Pipeline) -> str:
    run = pipeline.entry.run
    words = ["unscathed", "run", "--suite", pipeline.suite.name, "--harness", run.harness]
    words += ["--model", run.model] if run.model else []
    words += ["--epochs", str(run.epochs)] if run.epochs > 1 else []
    return shlex.join([*words, "--out", "out/again"])
