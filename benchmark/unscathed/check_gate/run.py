"""One run of the gate, for the command and the action alike."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from unscathed.check_gate.config import Config, load_config
from unscathed.check_gate.examine import examine_all
from unscathed.check_gate.files import find_documents, folders_upward, suffixes_like
from unscathed.check_gate.report import FileReport, Report, Suppressed
from unscathed.user_files.folders import DOCUMENT_SUFFIXES
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.findings import Finding, Severity

if TYPE_CHECKING:
    from unscathed.check_gate.baseline import Baseline

DEFAULT_BASELINE = ".unscathed-baseline.json"


class Request(NamedTuple):
    files: Sequence[str]
    against: Path | None = None
    fail_on: str | None = None
    config: Path | None = None
    baseline: Path | None = None
    write_baseline: bool = False
    sarif: Path | None = None
    json_report: Path | None = None


def run_gate(request: Request) -> Report:
    """Whatever is wrong with the call is raised before a document is read or a file is written."""
    files = find_documents(request.files, suffixes_like(request.against))
    config = load_config(request.config)
    baseline = _open_baseline(request)
    inputs = [*files, request.against, config.path, baseline_path(request.baseline)]
    for target in filter(None, (request.sarif, request.json_report)):
        _refuse_overwriting(target, inputs)
    found = dict(zip(files, examine_all(files, request.against), strict=True))
    if baseline and request.write_baseline:
        for file, findings in found.items():
            baseline.record(file, findings)
        baseline.save()
    reports = [_judge(file, findings, config, baseline) for file, findings in found.items()]
    report = Report(reports, Severity(request.fail_on or config.fail_on), request.against)
    _write_reports(request, report)
    return report


def baseline_path(named: Path | None) -> Path:
    """The one that was named, or else the nearest, or else where a first one goes."""
    nearby = (folder / DEFAULT_BASELINE for folder in folders_upward())
    return named or next(filter(Path.exists, nearby), Path(DEFAULT_BASELINE))


def _refuse_overwriting(target: Path, inputs: Sequence[Path | None]) -> None:
    """`--sarif *.docx`, with the report's own name forgotten, must not cost a document."""
    is_input = target.exists() and any(
        each and each.exists() and target.samefile(each) for each in inputs
    )
    if is_input or target.resolve().suffix.lower() in DOCUMENT_SUFFIXES:
        raise UnscathedError(f"{target}: a report would overwrite this; give the report's own name")


def _write_reports(request: Request, report: Report) -> None:
    if request.sarif:
        from unscathed.check_gate.sarif import as_sarif

        _write(request.sarif, as_sarif(report))
    if request.json_report:
        from unscathed.check_gate.json_report import as_json

        _write(request.json_report, as_json(report))


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode() + b"\n")


def _open_baseline(request: Request) -> "Baseline | None":
    path = baseline_path(request.baseline)
    if request.write_baseline or path.exists():
        # Imported here so that a run with no baseline does not pay for it.
        from unscathed.check_gate.baseline import Baseline

        return Baseline(path)
    if request.baseline:
        raise UnscathedError(f"{path}: there is no such baseline; --write-baseline makes one")
    return None


def _judge(
    file: Path, findings: list[Finding], config: Config, baseline: "Baseline | None"
) -> FileReport:
    known = baseline.known(file, findings) if baseline else set()
    reasons = {code: config.reason_to_hide(file, code) for code in {each.code for each in findings}}
    report = FileReport(file, [], [])
    for index, finding in enumerate(map(config.regrade, findings)):
        if reason := reasons[finding.code]:
            report.suppressed.append(Suppressed(finding, reason))
        elif baseline and index in known:
            report.suppressed.append(Suppressed(finding, f"in the baseline {baseline.path.name}"))
        else:
            report.findings.append(finding)
    return report
