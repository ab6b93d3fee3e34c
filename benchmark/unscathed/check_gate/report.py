"""What a run of the gate found, and whether that fails it."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from unscathed.check_gate.examine import is_examined
from unscathed_scoring.findings import Finding, Severity


class Suppressed(NamedTuple):
    finding: Finding
    reason: str


class FileReport(NamedTuple):
    path: Path
    findings: list[Finding]
    """Those that count, with the severity that the config gives them."""
    suppressed: list[Suppressed]

    @property
    def examined(self) -> bool:
        return is_examined(self.findings)


class Report(NamedTuple):
    files: list[FileReport]
    fail_on: Severity
    against: Path | None

    def fails(self, finding: Finding) -> bool:
        return finding.severity.reaches(self.fail_on)

    @property
    def passed(self) -> bool:
        return not any(self.fails(finding) for file in self.files for finding in file.findings)


def count(*files: FileReport) -> dict[str, int]:
    """The findings of each severity, and those suppressed."""
    found = Counter(finding.severity for file in files for finding in file.findings)
    counts = {severity.value: found[severity] for severity in Severity}
    return counts | {"suppressed": sum(len(file.suppressed) for file in files)}
