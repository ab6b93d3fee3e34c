"""`unscathed tasks`."""

import json
import shlex
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import click

from unscathed.cli._columns import echo_columns
from unscathed.cli._text import echo_plain, plain
from unscathed_scoring.errors import UnscathedError


@click.group("tasks")
def command() -> None:
    """List, verify and export suites, and make tasks for your own documents."""


@command.command()
@click.argument("documents", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--seed", type=int, default=0, show_default=True, help="A new seed gives new tasks.")
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the tasks and for copies of the documents.",
)
@click.option(
    "--family",
    "families",
    metavar="NAME",
    multiple=True,
    help="Make only this kind of task. May be given several times.",
)
def generate(documents: tuple[Path, ...], seed: int, out: Path, families: tuple[str, ...]) -> None:
    """Make tasks for each Word file and deck in DOCUMENTS (files or folders).

    Nothing leaves the machine.
    """
    from unscathed.parallel import cores
    from unscathed.tasks.generate import generate_tasks
    from unscathed.tasks.suites import suite_names

    written, skipped = generate_tasks(documents, seed, out, families, cores())
    for path, reason in skipped.items():
        click.echo(plain(f"Skipped {path}: {reason}"), err=True)
    if not written:
        raise UnscathedError("no usable Word document or deck was found, so no task was made")
    suite = shlex.quote(f"./{out}" if str(out) in suite_names() else str(out))
    advice = f"Run them with: unscathed run --suite {suite} --out DIR"
    click.echo(f"Wrote {len(written)} tasks. {advice}")


@command.command()
@click.argument("name", metavar="SUITE|DIR|FILE")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def verify(name: str, as_json: bool) -> None:
    """Prove that each task can be passed, and that plausible wrong answers fail it.

    Exits 1 if any task is not proved.
    """
    from unscathed.runs.measurements import record
    from unscathed.tasks.suites import load_suite
    from unscathed.tasks.verify.suite import prove_all, report

    suite = load_suite(name)
    with click.progressbar(
        prove_all(suite), len(suite.tasks), file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as progress:
        found = report(suite, list(progress))
    if suite.is_shipped:
        record("suites", suite.name, {key: found[key] for key in ("tasks", "verified")})
    if as_json:
        click.echo(json.dumps(found, indent=2))
    else:
        _print_verification(found)
    sys.exit(0 if found["verified"] == found["tasks"] else 1)


def _print_verification(found: dict[str, Any]) -> None:
    for problem in found["problems"]:
        echo_plain("{file}: {task} {status} ({proof}): {reason}".format_map(problem))
    proofs = found["proofs"]
    heading = [key.replace("_", " ").upper() for key in ("proof", *proofs["targets"])]
    echo_columns([heading, *([proof, *counts.values()] for proof, counts in proofs.items())])
    click.echo("{verified:,} of {tasks:,} tasks are verified.".format_map(found))


@command.command("list")
@click.argument("name", metavar="[SUITE]", required=False)
def list_command(name: str | None) -> None:
    """List the suites, or count one suite's tasks by family and by document."""
    from unscathed.tasks.suites import load_suite, suite_names

    if name is None:
        echo_columns([("SUITE", "TASKS", "DIGEST"), *map(_summary, suite_names())])
        return
    suite = load_suite(name)
    click.echo(f"{suite.name}: {len(suite.tasks):,} tasks, digest {suite.digest}")
    for key in ("family", "document"):
        counts = Counter(getattr(task.spec, key) or "(none)" for task in suite.tasks)
        click.echo()
        echo_columns([(key.upper(), "TASKS"), *sorted(counts.items())])


def _summary(name: str) -> tuple[str, object, str]:
    from unscathed.tasks.suites import load_suite

    try:
        suite = load_suite(name)
    except UnscathedError as error:
        return name, "-", str(error).partition("\n")[0]
    return name, len(suite.tasks), suite.digest


@command.command()
@click.argument("name", metavar="SUITE")
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="A new or empty folder.",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["files", "dataset"]),
    default="files",
    show_default=True,
    help="A folder for each task, without its answer; or a Hugging Face data set, with them.",
)
def export(name: str, out: Path, form: str) -> None:
    """Write a suite and its documents to a folder. Nothing is uploaded."""
    from unscathed.tasks.export.writing import export_suite
    from unscathed.tasks.suites import load_suite

    suite = load_suite(name)
    credits = export_suite(suite, form, out)
    click.echo(f"Wrote {len(suite.tasks):,} tasks to {out}. Its README.md gives the licences.")
    if own := sum(each.licence is None for each in credits):
        warning = f"{out} holds {own:,} of your own documents, and is as confidential as they are."
        click.echo(warning, err=True)
