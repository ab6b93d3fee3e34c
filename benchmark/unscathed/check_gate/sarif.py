"""The report as SARIF 2.1.0, with everything that GitHub code scanning requires."""

import hashlib
import importlib.metadata
import os
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from unscathed.all_rules import RULES
from unscathed.check_gate.baseline import Fingerprint, fingerprint
from unscathed.check_gate.files import folders_upward
from unscathed.check_gate.json_report import dump
from unscathed.check_gate.report import FileReport, Report
from unscathed.check_gate.text import inert
from unscathed_scoring.findings import Finding, Rule, Severity

Json = dict[str, object]

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.INFO: "note"}
_CODES = {code: index for index, code in enumerate(sorted(RULES))}
# A document has no lines, but code scanning shows no result that lacks them.
_REGION = {"startLine": 1, "startColumn": 1, "endLine": 1, "endColumn": 1}


def as_sarif(report: Report) -> str:
    root = _repository()
    driver = {
        "name": "Unscathed",
        "version": importlib.metadata.version("unscathed"),
        "rules": [_rule(RULES[code]) for code in _CODES],
    }
    results = [result for file in report.files for result in _results(file, _uri(file.path, root))]
    run = {"tool": {"driver": driver}, "results": results}
    return dump({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]})


def _repository() -> Path:
    """Code scanning reads a relative URI from the top of the repository."""
    return next((folder for folder in folders_upward() if (folder / ".git").exists()), Path.cwd())


def _uri(file: Path, root: Path) -> str:
    real = Path(os.path.realpath(file))
    if real.is_relative_to(root):
        return quote(os.fsencode(real.relative_to(root).as_posix()))
    return real.as_uri()


def _rule(rule: Rule) -> Json:
    text = {"text": _literal(rule.reason)}
    return {
        "id": rule.code,
        "shortDescription": text,
        "fullDescription": text,
        "help": text,
        "defaultConfiguration": {"level": _LEVELS[rule.severity]},
        "properties": {"tags": [rule.defect_class]},
    }


def _results(file: FileReport, uri: str) -> Iterator[Json]:
    seen: Counter[Fingerprint] = Counter()
    # The suppressed come first, so that they keep their numbers when a new one joins them.
    for finding, reason in (*file.suppressed, *((finding, None) for finding in file.findings)):
        key = fingerprint(finding)
        seen[key] += 1
        digest = hashlib.sha256(ascii(tuple(key)).encode()).hexdigest()[:16]
        yield {
            "ruleId": finding.code,
            "ruleIndex": _CODES[finding.code],
            "level": _LEVELS[finding.severity],
            "message": {"text": _literal(finding.message)},
            "locations": [_location(finding, uri)],
            "partialFingerprints": {"primaryLocationLineHash": f"{digest}:{seen[key]}"},
            "suppressions": [_suppression(reason)] if reason else [],
        }


def _location(finding: Finding, uri: str) -> Json:
    location: Json = {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": _REGION}}
    if finding.part:
        location["logicalLocations"] = [{"fullyQualifiedName": finding.part + finding.where}]
    return location


def _suppression(reason: str) -> Json:
    return {"kind": "external", "status": "accepted", "justification": reason}


def _literal(text: str) -> str:
    """In a SARIF message, brackets make a link and braces a placeholder."""
    return re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"[\\\[\]]", r"\\\g<0>", inert(text)))
