"""`make mutants`."""

import gc
import importlib
from pathlib import Path
from typing import Any

import click
from filelock import FileLock

from mutants.campaign import Campaign
from mutants.population import Mutant, describe, population, sample
from mutants.trial import Trial
from mutants.workspace import Workspace

LEAST_KILLED = 0.9

# Loaded once, for every fork.
_LIBRARIES = (
    *("docx", "pptx", "hypothesis.strategies", "pydantic.main", "pydantic.types", "yaml"),
    *("fontTools.ttLib", "rapidfuzz", "uharfbuzz"),
)


@click.command()
@click.option("--seed", default=1, show_default=True)
@click.option(
    "--size", default=300, show_default=True, type=click.IntRange(1), help="Mutants to try."
)
@click.option("--effort", default=10.0, show_default=True, help="CPU seconds of tests for each.")
@click.option(
    "--work",
    default="out/mutants",
    show_default=True,
    type=Path,
    help="For the copy and the store.",
)
@click.option("--record", metavar="LABEL", help="Keep the result in runs/ under this label.")
def main(seed: int, size: int, effort: float, work: Path, record: str | None) -> None:
    """Break a copy of the grader in small ways, and see whether the tests notice."""
    for library in _LIBRARIES:
        importlib.import_module(library)
    gc.freeze()
    with FileLock(work / "lock"):
        found = _measure(Workspace(Path(), work), seed, size, effort)
    if record:
        _record(record, found)
    killed, rules = found["mutants"] - len(found["survivors"]), found["surviving_rules"]
    click.echo(
        f"Killed {killed} of {found['mutants']} mutants, a sample of {found['population']:,}."
    )
    click.echo(f"Rules that can be switched off unnoticed: {', '.join(rules) or 'none'}.")
    raise SystemExit(killed < LEAST_KILLED * found["mutants"] or bool(rules))


def _measure(space: Workspace, seed: int, size: int, effort: float) -> dict[str, Any]:
    campaign, everyone = Campaign(space, effort), population(space.package)
    mutants = sample(everyone, seed, size)
    trials: list[Trial] = []
    survivors = []
    for mutant, trial in zip(mutants, campaign.try_mutants(mutants), strict=True):
        trials.append(trial)
        if not trial.killer:
            survivors.append(_name(space, mutant))
            click.echo(f"Survived ({len(trials)} of {len(mutants)}): {survivors[-1]}")
    rules = dict(zip(space.codes, campaign.try_rules(), strict=True))
    if (control := campaign.control([*trials, *rules.values()])).killer:
        raise click.ClickException(f"{control.killer} fails with no mutant: {control.failure}")
    return {
        "grader": space.digest,
        "seed": seed,
        "effort": effort,
        "tests": len(campaign.judges),
        "population": len(everyone),
        "mutants": len(mutants),
        "survivors": sorted(survivors),
        "rules": len(rules),
        "surviving_rules": [code for code, trial in rules.items() if not trial.killer],
    }


def _name(space: Workspace, mutant: Mutant) -> str:
    source = (space.package / mutant.path).read_text(encoding="utf-8")
    return f"{mutant.path}:{mutant.line}: {describe(source, mutant.position)}"


def _record(label: str, found: dict[str, Any]) -> None:
    # Imported last, because a fork must not find the grader loaded.
    from unscathed.doc_tables.mutants import RESULT, Measurement, Result
    from unscathed.runs.durable import write_whole

    file = "runs" / RESULT
    result = Result.read(file) if file.exists() else Result()
    result.measurements[label] = Measurement(**found)
    write_whole(file, result.model_dump_json(indent=1).encode() + b"\n")


if __name__ == "__main__":
    main()
