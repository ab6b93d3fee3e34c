"""Compares the attempts of several harnesses with those of the first, task by task."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean

from unscathed.runs.records import Attempt, Record
from unscathed_leaderboard.intervals import clustered, difference_of_means, difference_of_rates
from unscathed_scoring.grading.verdict import Outcome

Measure = Callable[[Attempt], float | None]


def _is(outcome: Outcome) -> Measure:
    return lambda attempt: attempt.outcome is outcome


RATES: dict[str, Measure] = {
    **{outcome.value: _is(outcome) for outcome in sorted(Outcome, key=lambda o: o != "safe")},
    "silent": lambda attempt: attempt.silent,
}
AMOUNTS: dict[str, Measure] = {
    "tokens": lambda attempt: attempt.tokens,
    "tool_calls": lambda attempt: attempt.tool_calls,
    "cost_usd": lambda attempt: attempt.cost_usd,
    "seconds": lambda attempt: attempt.seconds,
}


class Difference(Record):
    """Over the `tasks` for which both harnesses' figures are known."""

    tasks: int
    baseline: float
    value: float
    difference: float
    low: float | None
    high: float | None


class Comparison(Record):
    harness: str
    baseline: str
    measures: dict[str, Difference | None]
    """None where no task has a known figure on both sides."""


class Choice(Record):
    harness: str
    tooling: str | None
    attempts: int
    safe: int


class Trial(Record):
    harness: str
    task: str
    epoch: int
    outcome: Outcome
    tooling: str | None


class Study(Record):
    format: int = 1
    model: str
    scripted: bool
    comparisons: list[Comparison]
    tooling: list[Choice]
    attempts: list[Trial]


def study(model: str, scripted: bool, attempts: Mapping[str, Sequence[Attempt]]) -> Study:
    baseline, *others = attempts
    everything = [
        attempt for rows in attempts.values() for attempt in sorted(rows, key=lambda a: a.key)
    ]
    return Study(
        model=model,
        scripted=scripted,
        comparisons=[_compare(name, baseline, attempts) for name in others],
        tooling=[choice for rows in attempts.values() for choice in _choices(rows)],
        attempts=[Trial.model_validate(each, from_attributes=True) for each in everything],
    )


def _compare(harness: str, baseline: str, attempts: Mapping[str, Sequence[Attempt]]) -> Comparison:
    theirs = {attempt.key: attempt for attempt in attempts[baseline]}
    twins = [(theirs[each.key], each) for each in attempts[harness] if each.key in theirs]
    measures = {name: _difference(name, twins) for name in (*RATES, *AMOUNTS)}
    return Comparison(harness=harness, baseline=baseline, measures=measures)


def _difference(name: str, twins: Iterable[tuple[Attempt, Attempt]]) -> Difference | None:
    if not (means := _means_by_task((RATES | AMOUNTS)[name], twins)):
        return None
    clusters = clustered((document, after - before) for document, before, after in means)
    bounds = difference_of_rates(clusters) if name in RATES else difference_of_means(clusters)
    return Difference(
        tasks=len(means),
        baseline=fmean(before for _, before, _ in means),
        value=fmean(after for _, _, after in means),
        difference=fmean(after - before for _, before, after in means),
        low=bounds.low if bounds else None,
        high=bounds.high if bounds else None,
    )


def _means_by_task(
    measure: Measure, twins: Iterable[tuple[Attempt, Attempt]]
) -> list[tuple[str, float, float]]:
    """Each task's document, and the two sides' means over the epochs that are known on both."""
    known = defaultdict(list)
    for first, second in twins:
        if (before := measure(first)) is not None and (after := measure(second)) is not None:
            known[first.task, first.document].append((before, after))
    return [
        (document, fmean(before for before, _ in epochs), fmean(after for _, after in epochs))
        for (_, document), epochs in known.items()
    ]


def _choices(attempts: Sequence[Attempt]) -> list[Choice]:
    made = Counter((each.harness, each.tooling) for each in attempts)
    safe = Counter(each.tooling for each in attempts if each.outcome is Outcome.SAFE)
    return [
        Choice(harness=harness, tooling=tooling, attempts=count, safe=safe[tooling])
        for (harness, tooling), count in made.most_common()
    ]
