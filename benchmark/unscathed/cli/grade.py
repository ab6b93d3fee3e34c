"""`unscathed grade`."""

import json
from pathlib import Path

import click

from unscathed.cli._text import plain
from unscathed_scoring.grading.verdict import Claim, Outcome, Verdict

FORMAT = 1

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_CLAIMS = [claim.value for claim in Claim if claim is not Claim.FAILED]


@click.command("grade")
@click.argument("task", type=_FILE)
@click.argument("output", type=_FILE)
@click.option(
    "--claim",
    type=click.Choice(_CLAIMS, case_sensitive=False),
    default=Claim.DONE.value,
    show_default=True,
    help="What the pipeline said of its own work.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the verdict as JSON.")
def command(task: Path, output: Path, claim: str, as_json: bool) -> None:
    """Grade OUTPUT against the task file TASK. Exits 1 unless the outcome is safe."""
    from unscathed import grade

    verdict = grade(task, output, claim)
    fields = {"format": FORMAT, **verdict.as_json()}
    click.echo(json.dumps(fields, indent=2) if as_json else _as_text(output, verdict))
    raise SystemExit(0 if verdict.outcome is Outcome.SAFE else 1)


def _as_text(output: Path, verdict: Verdict) -> str:
    answers = {name: getattr(verdict, name) for name in ("done", "tracked", "preserved", "sound")}
    shown = [
        f"{name}: {'yes' if yes else 'no'}" for name, yes in answers.items() if yes is not None
    ]
    lines = [f"{output}: {verdict.outcome}{', silently' if verdict.silent else ''}"]
    lines.append("  " + "   ".join(shown))
    lines += [f"  {each.severity:7} {each.code}  {each.message}" for each in verdict.findings]
    return "\n".join(map(plain, lines))
