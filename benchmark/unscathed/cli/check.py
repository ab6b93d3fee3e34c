"""`unscathed check`: a gate for a pipeline's own documents."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from unscathed.user_files.system_errors import cause_of
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.findings import Severity

_EXISTING = click.Path(exists=True, dir_okay=False, path_type=Path)
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("check")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--against", type=_EXISTING, help="Report what is new or lost since this source.")
@click.option(
    "--fail-on",
    type=click.Choice([severity.value for severity in Severity], case_sensitive=False),
    help="The least severity that fails.  [default: the config's, else error]",
)
@click.option("--json", "as_json", is_flag=True, help="Print the whole report as JSON.")
@click.option("--quiet", "-q", is_flag=True, help="Print only what fails.")
@click.option("--sarif", type=_FILE, help="Also write the report here, as SARIF 2.1.0.")
@click.option(
    "--config",
    type=_EXISTING,
    help="[default: the nearest .unscathed.toml, or pyproject.toml with [tool.unscathed]]",
)
@click.option("--baseline", type=_FILE, help="[default: the nearest .unscathed-baseline.json]")
@click.option("--write-baseline", is_flag=True, help="Accept these files' present findings.")
@click.option("--show-suppressed", is_flag=True, help="Also print what was hidden, and why.")
def command(as_json: bool, quiet: bool, show_suppressed: bool, **options: Any) -> None:
    """Check Word documents and decks for faults. Each FILE is a file, a folder or a glob.

    Exits 0 when nothing fails, 1 when a finding does, and 2 for a wrong call.
    """
    with _lasting():
        from unscathed.check_gate import text
        from unscathed.check_gate.run import Request, baseline_path, run_gate

    request = Request(**options)
    try:
        report = run_gate(request)
    except (UnscathedError, OSError) as error:
        raise UnscathedError(text.inert(cause_of(error))) from error
    if as_json:
        from unscathed.check_gate import json_report

        click.echo(json_report.as_json(report))
    elif shown := text.as_text(report, quiet, show_suppressed):
        click.echo(shown)
    if request.write_baseline and not quiet:
        click.echo(text.inert(f"Wrote {baseline_path(request.baseline)}"), err=True)
    raise SystemExit(0 if report.passed else 1)


@contextmanager
def _lasting() -> Iterator[None]:
    """Modules are never garbage, and searching them for some takes a sixth of a small check."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
