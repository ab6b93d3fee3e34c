"""The GitHub Action's last step. Its inputs arrive as INPUT_* variables."""

import os
from pathlib import Path

import click

from unscathed.check_gate.report import count
from unscathed.check_gate.run import Request, run_gate
from unscathed.check_gate.summary import as_summary, refusal_summary
from unscathed.check_gate.text import as_text, inert
from unscathed.user_files.faults import suggestion
from unscathed.user_files.system_errors import cause_of
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.findings import Severity


def main() -> int:
    try:
        report = run_gate(_request())
    except (UnscathedError, OSError) as error:
        _log(f"::error title=Unscathed::{inert(cause_of(error)).replace('%', '%25')}")
        return _finish(2, refusal_summary(cause_of(error)))
    _log(as_text(report, show_suppressed=True))
    counts = count(*report.files)
    outputs = {"errors": counts["error"], "warnings": counts["warning"], "sarif": _input("SARIF")}
    return _finish(0 if report.passed else 1, as_summary(report), **outputs)


def _log(text: str) -> None:
    """A runner reads its log as UTF-8, whatever the locale."""
    click.echo(text.encode())


def _request() -> Request:
    fail_on, choices = _input("FAIL_ON").lower(), [severity.value for severity in Severity]
    if fail_on and fail_on not in choices:
        raise UnscathedError(f"`fail-on` cannot be `{fail_on}`; {suggestion(fail_on, choices)}")
    lines = (line.strip() for line in os.environ.get("INPUT_FILES", "").splitlines())
    return Request(
        files=list(filter(None, lines)),
        against=_path("AGAINST"),
        fail_on=fail_on,
        config=_path("CONFIG"),
        baseline=_path("BASELINE"),
        sarif=_path("SARIF"),
        json_report=_path("JSON_REPORT"),
    )


def _input(name: str) -> str:
    value = os.environ.get(f"INPUT_{name}", "").strip()
    if len(value.splitlines()) > 1:
        raise UnscathedError(f"`{name.lower().replace('_', '-')}` takes one line")
    return value


def _path(name: str) -> Path | None:
    return Path(value) if (value := _input(name)) else None


def _finish(exit_code: int, summary: str, **outputs: object) -> int:
    lines = (f"{name}={value}\n" for name, value in {"exit-code": exit_code, **outputs}.items())
    for variable, text in (("GITHUB_OUTPUT", "".join(lines)), ("GITHUB_STEP_SUMMARY", summary)):
        with Path(os.environ[variable]).open("a", encoding="utf-8") as file:
            file.write(text)
    return exit_code


if __name__ == "__main__":
    raise SystemExit(main())
