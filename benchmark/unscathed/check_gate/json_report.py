"""The report for programs."""

import json

from unscathed.check_gate.report import FileReport, Report, count

FORMAT = 1


def as_json(report: Report) -> str:
    return dump(
        {
            "format": FORMAT,
            "passed": report.passed,
            "fail_on": report.fail_on,
            "against": report.against and str(report.against),
            "counts": count(*report.files),
            "files": [_file(file) for file in report.files],
        }
    )


def dump(value: object) -> str:
    """ASCII only, and with no `##[`, which a CI runner would obey wherever it is in a line."""
    return json.dumps(value, indent=2).replace("##", "\\u0023\\u0023")


def _file(file: FileReport) -> dict[str, object]:
    return {
        "path": str(file.path),
        "examined": file.examined,
        "findings": [finding._asdict() for finding in file.findings],
        "suppressed": [each._asdict() | {"reason": reason} for each, reason in file.suppressed],
    }
