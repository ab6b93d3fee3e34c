"""The report for a terminal or a CI log."""

import re
from collections.abc import Iterator

from unscathed.check_gate.examine import UNEXAMINED
from unscathed.check_gate.report import FileReport, Report, count
from unscathed_scoring.findings import Finding, Severity

# CI runners obey a line that starts with `::`, and `##[` or `##vso[` anywhere in one.
_COMMAND = r"^ *::|##(?=\w*\[)"


def inert(text: str) -> str:
    """One line that neither a terminal nor a CI runner takes for a command."""
    if not text.isprintable():
        text = "".join(map(_visible, text))
    if "::" in text or "##" in text:
        text = re.sub(_COMMAND, lambda found: f"{found[0][:-1]} {found[0][-1]}", text)
    return text


def _visible(character: str) -> str:
    if character.isprintable():
        return character
    is_typographic_space = character.isspace() and character >= "\N{NO-BREAK SPACE}"
    return " " if is_typographic_space else ascii(character)[1:-1]


def as_text(report: Report, quiet: bool = False, show_suppressed: bool = False) -> str:
    lines = [line for file in report.files for line in _file(report, file, quiet, show_suppressed)]
    if len(report.files) > 1 and not quiet:
        lines += ["", f"{len(report.files):,} files: {tally(*report.files)}"]
    return "\n".join(map(inert, lines))


def tally(*files: FileReport) -> str:
    """Such as `2 errors, 1 warning, 3 suppressed`."""
    counts = {name: number for name, number in count(*files).items() if number}
    words = [_counted(number, name) for name, number in counts.items()]
    if unexamined := sum(not file.examined for file in files):
        which = f"{_counted(unexamined, 'file')} " if len(files) > 1 else ""
        words.append(f"{which}not fully examined")
    return ", ".join(words) or "clean"


def by_severity(findings: list[Finding]) -> list[Finding]:
    return [each for severity in Severity for each in findings if each.severity is severity]


def _counted(number: int, noun: str) -> str:
    is_plural = number != 1 and noun not in ("info", "suppressed")
    return f"{number:,} {noun}{'s' * is_plural}"


def _file(report: Report, file: FileReport, quiet: bool, show_suppressed: bool) -> Iterator[str]:
    shown = [
        finding
        for finding in by_severity(file.findings)
        if not quiet or report.fails(finding) or finding.code in UNEXAMINED
    ]
    hidden = file.suppressed if show_suppressed else []
    if shown or hidden or not quiet:
        yield f"{file.path}: {tally(file)}"
    for finding in shown:
        yield from _finding(finding, finding.severity)
    for finding, reason in hidden:
        yield from _finding(finding, "hidden", reason)


def _finding(finding: Finding, label: str, *notes: str) -> Iterator[str]:
    head = f"  {label:7} {finding.code}  "
    yield head + finding.message
    for line in filter(None, (f"{finding.part} {finding.where}".strip(), *notes)):
        yield " " * len(head) + line
