"""A project's own severities and ignores."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from unscathed.check_gate.files import folders_upward, is_covered, path_from
from unscathed_scoring.findings import Finding, Severity

OWN_FILE = ".unscathed.toml"
PYPROJECT = "pyproject.toml"

_MENTION = re.compile(rb"unscathed|\[tool\.unsc", re.IGNORECASE)


class Ignore(NamedTuple):
    code: str
    pattern: str
    reason: str


class Config(NamedTuple):
    path: Path = Path()
    fail_on: Severity = Severity.ERROR
    severities: Mapping[str, Severity | None] = {}
    """None turns a rule off."""
    ignores: Sequence[Ignore] = ()

    def regrade(self, finding: Finding) -> Finding:
        return finding._replace(severity=self.severities.get(finding.code) or finding.severity)

    def reason_to_hide(self, file: Path, code: str) -> str | None:
        for ignore in self.ignores:
            if ignore.code == code and self._applies(ignore, file):
                return f"ignored in {self.path.name}: {ignore.reason}"
        is_off = code in self.severities and self.severities[code] is None
        return f"turned off in {self.path.name}" if is_off else None

    def _applies(self, ignore: Ignore, file: Path) -> bool:
        root = self.path.parent.resolve()
        return is_covered(path_from(root, file), path_from(root, root / ignore.pattern))


def load_config(named: Path | None) -> Config:
    """The file that was named, or else the nearest that has settings."""
    nearby = (folder / name for folder in folders_upward() for name in (OWN_FILE, PYPROJECT))
    for path in [named] if named else filter(_may_have_settings, nearby):
        # Imported here so that a run with no config does not pay for it.
        from unscathed.check_gate.config_file import read_config

        if config := read_config(path, required=named is not None):
            return config
    return Config()


def _may_have_settings(path: Path) -> bool:
    """Someone else's pyproject.toml is not ours to parse, or to find fault with."""
    return path.is_file() and (path.name == OWN_FILE or bool(_MENTION.search(path.read_bytes())))
