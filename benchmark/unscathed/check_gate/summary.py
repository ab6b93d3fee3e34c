"""The report for a GitHub job's summary page.

It is one block of HTML with no blank line, because Markdown is not read inside such a block.
"""

from importlib.resources import files

import jinja2

from unscathed.check_gate.report import Report
from unscathed.check_gate.text import inert, tally
from unscathed_scoring.findings import Severity

# GitHub drops a summary of more than 1 MiB. With each cell cut short, these stay below that.
MOST_ROWS = 100
_LONGEST_CELL = 500


def as_summary(report: Report) -> str:
    counted = [(file.path, each, "") for file in report.files for each in file.findings]
    counted.sort(key=lambda row: list(Severity).index(row[1].severity))
    hidden = [(file.path, *each) for file in report.files for each in file.suppressed]
    rows = counted + hidden
    return _render(
        report=report,
        tally=tally(*report.files),
        rows=rows[:MOST_ROWS],
        more=len(rows[MOST_ROWS:]),
    )


def refusal_summary(cause: str) -> str:
    return _render(report=None, cause=cause)


def _render(**values: object) -> str:
    environment = jinja2.Environment(
        autoescape=True, trim_blocks=True, finalize=_cell, undefined=jinja2.StrictUndefined
    )
    template = files(__package__).joinpath("summary.html").read_text(encoding="utf-8")
    return environment.from_string(template).render(values) + "\n"


def _cell(value: object) -> str:
    text = inert(str(value))
    return text if len(text) <= _LONGEST_CELL else text[:_LONGEST_CELL] + "…"
