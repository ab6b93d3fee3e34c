"""Reads a config file. Whatever is not understood is an error, since it may be a slip."""

from collections import Counter
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from unscathed.check_gate.config import PYPROJECT, Config, Ignore
from unscathed.check_gate.examine import UNEXAMINED
from unscathed.user_files.faults import suggestion
from unscathed.user_files.text import BACKSLASH_ADVICE, has_escape, read_toml, too_new
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.findings import Rule, Severity

FORMAT = 1

_SEVERITIES = {severity.value: severity for severity in Severity}
_OVERRIDES = _SEVERITIES | {"off": None}


def read_config(path: Path, required: bool) -> Config | None:
    """None for a pyproject.toml with no settings of ours, unless they are `required`."""
    document = read_toml(path)
    try:
        settings = _in_pyproject(document) if path.name == PYPROJECT else _in_own_file(document)
        if settings is None and required:
            raise UnscathedError("there is no [tool.unscathed] table")
        return None if settings is None else _config(path, settings)
    except UnscathedError as error:
        raise UnscathedError(f"{path}: {error}") from error


def _in_pyproject(document: dict[str, Any]) -> object:
    tools = _table(document.get("tool", {}), "[tool]")
    for table in (*document, *(f"tool.{name}" for name in tools if name != "unscathed")):
        if get_close_matches(table.removeprefix("tool.").lower(), ["unscathed"], cutoff=0.85):
            raise UnscathedError(f"unknown table [{table}]; did you mean [tool.unscathed]?")
    return tools.get("unscathed")


def _in_own_file(document: dict[str, Any]) -> object:
    """It may be headed as in a pyproject.toml."""
    if "tool" not in document:
        return document
    tools = _table(document, "the file", ["tool"])["tool"]
    return _table(tools, "[tool]", ["unscathed"]).get("unscathed")


def _config(path: Path, settings: object) -> Config:
    _require_format(_table(settings, "the settings").get("format", FORMAT))
    table = _table(settings, "the settings", ["format", "fail-on", "severity", "ignore"])
    overrides = _table(table.get("severity", {}), "[severity]")
    for code, times in Counter(map(str.upper, overrides)).items():
        if times > 1:
            raise UnscathedError(f"`{code}` is given twice in [severity]")
    ignores = table.get("ignore", [])
    if not isinstance(ignores, list):
        raise UnscathedError("each ignore starts with [[ignore]], in double brackets")
    return Config(
        path,
        _SEVERITIES[_choice(table.get("fail-on", "error"), "fail-on", _SEVERITIES)],
        dict(_override(code, value) for code, value in overrides.items()),
        [_ignore(each, f"[[ignore]] number {number}") for number, each in enumerate(ignores, 1)],
    )


def _require_format(version: object) -> None:
    if version != FORMAT:
        is_newer = isinstance(version, int) and version > FORMAT
        raise UnscathedError(too_new(version, FORMAT) if is_newer else f"write `format = {FORMAT}`")


def _override(typed: str, value: object) -> tuple[str, Severity | None]:
    if typed == "fail-on":
        raise UnscathedError("`fail-on` is inside [severity]; move it above that line")
    code = _code(typed, "[severity]")
    severity = _OVERRIDES[_choice(value, code, _OVERRIDES)]
    if severity is None or not severity.reaches(_rules()[code].severity):
        _require_examined(code)
    return code, severity


def _ignore(entry: object, place: str) -> Ignore:
    table = {"path": "**"} | _table(entry, place, ["code", "path", "reason"])
    code, pattern, reason = (_text(table, key, place) for key in ("code", "path", "reason"))
    if has_escape(pattern):
        raise UnscathedError(f"`path` in {place}: {BACKSLASH_ADVICE}")
    ignore = Ignore(_code(code, place), pattern.replace("\\", "/"), reason)
    _require_examined(ignore.code)
    return ignore


def _require_examined(code: str) -> None:
    if code in UNEXAMINED:
        raise UnscathedError(
            f"{code} says that a file was not examined, so it cannot be lowered or ignored; "
            "fix the file or leave it out"
        )


def _table(value: object, place: str, keys: Collection[str] | None = None) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise UnscathedError(f"{place} must be a table of `key = value` lines")
    for key in value:
        if keys is not None and key not in keys:
            raise UnscathedError(f"unknown key `{key}` in {place}; {suggestion(key, keys)}")
    return value


def _text(table: dict[str, Any], key: str, place: str) -> str:
    value = table.get(key, "")
    if not isinstance(value, str):
        raise UnscathedError(f"`{key}` in {place} must be one piece of text, in quotes")
    if not value.strip():
        raise UnscathedError(f"{place} needs a `{key}`")
    return value.strip()


def _choice(value: object, key: str, choices: Collection[str]) -> str:
    if (typed := str(value).strip().lower()) not in choices:
        raise UnscathedError(f"`{key}` cannot be `{value}`; {suggestion(typed, choices)}")
    return typed


def _rules() -> Mapping[str, Rule]:
    # Imported here so that a file that names no rule does not pay for them all.
    from unscathed.all_rules import RULES

    return RULES


def _code(typed: str, place: str) -> str:
    if (code := typed.upper()) in _rules():
        return code
    close = get_close_matches(code, _rules(), n=1)
    hint = f"did you mean `{close[0]}`?" if close else "a code looks like `CMT005`"
    raise UnscathedError(f"unknown rule `{typed}` in {place}; {hint}")
