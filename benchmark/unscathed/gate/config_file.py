"""Reads a config file. Whatever is not understood is an error, since it may be a slip."""

import tomllib
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from unscathed.gate.config import PYPROJECT, Config, Ignore
from unscathed.gate.examine import UNEXAMINED
from unscathed.gate.rules import RULES
from unscathed.tasks.faults import suggestion
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.findings import Severity

_SEVERITIES = {severity.value: severity for severity in Severity}
_OVERRIDES = _SEVERITIES | {"off": None}


def read_config(path: Path, required: bool) -> Config | None:
    """None for a pyproject.toml with no settings of ours, unless they are `required`."""
    try:
        settings = _our_table(path)
        if settings is None and required:
            raise UnscathedError("there is no [tool.unscathed] table")
        return None if settings is None else _config(path, settings)
    except UnicodeDecodeError as error:
        raise UnscathedError(f"{path}: this is not UTF-8 text; save it as UTF-8") from error
    except tomllib.TOMLDecodeError as error:
        raise UnscathedError(f"{path}: this is not valid TOML: {error}") from error
    except UnscathedError as error:
        raise UnscathedError(f"{path}: {error}") from error


def _our_table(path: Path) -> object:
    document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    if path.name != PYPROJECT and "tool" not in document:
        return document
    if path.name != PYPROJECT:
        _table(document, "the file", ["tool"])
        _table(document["tool"], "[tool]", ["unscathed"])
    return _table(document.get("tool", {}), "[tool]").get("unscathed")


def _config(path: Path, settings: object) -> Config:
    table = _table(settings, "the settings", ["fail-on", "severity", "ignore"])
    overrides = _table(table.get("severity", {}), "[severity]")
    ignores = table.get("ignore", [])
    if not isinstance(ignores, list):
        raise UnscathedError("each ignore starts with [[ignore]], in double brackets")
    return Config(
        path,
        _SEVERITIES[_choice(table.get("fail-on", "error"), "fail-on", _SEVERITIES)],
        dict(_override(code, value) for code, value in overrides.items()),
        [_ignore(each, f"[[ignore]] number {number}") for number, each in enumerate(ignores, 1)],
    )


def _override(typed: str, value: object) -> tuple[str, Severity | None]:
    if typed == "fail-on":
        raise UnscathedError("`fail-on` is inside [severity]; move it above that line")
    code = _code(typed, "[severity]")
    severity = _OVERRIDES[_choice(value, code, _OVERRIDES)]
    if severity is None or not severity.reaches(RULES[code].severity):
        _require_examined(code)
    return code, severity


def _ignore(entry: object, place: str) -> Ignore:
    table = {"path": "**"} | _table(entry, place, ["code", "path", "reason"])
    code, pattern, reason = (_text(table, key, place) for key in ("code", "path", "reason"))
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


def _code(typed: str, place: str) -> str:
    if (code := typed.upper()) in RULES:
        return code
    close = get_close_matches(code, RULES, n=1)
    hint = f"did you mean `{close[0]}`?" if close else "a code looks like `CMT005`"
    raise UnscathedError(f"unknown rule `{typed}` in {place}; {hint}")
