"""A study as tables, each with its title."""

from collections.abc import Callable, Iterator, Sequence

from unscathed.experiments.careful_vs_fast.comparison import RATES, Comparison, Difference, Study
from unscathed_leaderboard import formats

Table = list[Sequence[object]]

_AMOUNTS: dict[str, Callable[[float], str]] = {
    "tokens": formats.number,
    "tool_calls": formats.number,
    "cost_usd": formats.dollars,
    "seconds": formats.duration,
}


def tables(study: Study) -> Iterator[tuple[str, Table]]:
    yield "Attempts", _attempts(study)
    choices = [(c.harness, c.tooling or formats.UNKNOWN, c.attempts, c.safe) for c in study.tooling]
    yield "Tooling", [("harness", "wrote with", "attempts", "safe"), *choices]
    for comparison in study.comparisons:
        yield f"{comparison.harness} against {comparison.baseline}", _differences(comparison)


def _attempts(study: Study) -> Table:
    names = list(dict.fromkeys(each.harness for each in study.attempts))
    cells = {
        (each.task, each.epoch, each.harness): f"{each.outcome.value} ({each.tooling})"
        for each in study.attempts
    }
    keys = sorted({(task, epoch) for task, epoch, _ in cells})
    rows = [(*key, *(cells.get((*key, name), "missing") for name in names)) for key in keys]
    return [("task", "epoch", *names), *rows]


def _differences(comparison: Comparison) -> Table:
    head = ("", comparison.baseline, comparison.harness, "difference", "95% interval", "tasks")
    return [head, *((name, *_cells(name, each)) for name, each in comparison.measures.items())]


def _cells(name: str, found: Difference | None) -> Sequence[object]:
    if found is None:
        return *[formats.UNKNOWN] * 3, "", 0
    write = formats.percent if name in RATES else _AMOUNTS[name]

    def signed(amount: float) -> str:
        return ("-" if amount < 0 else "+" if amount else "") + write(abs(amount))

    bounds = " to ".join(signed(end) for end in (found.low, found.high) if end is not None)
    difference = signed(found.difference)
    return write(found.baseline), write(found.value), difference, bounds or "none", found.tasks
