"""Reads a ledger file. Whatever is not understood is an error, since it may be a slip."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from unscathed.ledger.features import Kind, features
from unscathed.ledger.model import Entry, Ledger, Status
from unscathed.user_files.faults import InvalidFile, suggestion
from unscathed.user_files.text import too_new
from unscathed.user_files.yaml_text import Location, YamlFile, read_yaml

FORMAT = 1

_KEYS = ("format", "name", "covers", "features")
_LISTS = ("losses", "tests", "companions", "tasks")

Groups = Mapping[str, Sequence[str]]
"""Names that each stand for several features."""


class _NewerLedger(InvalidFile):
    """It is neither read nor replaced."""


def read_ledger(path: Path, groups: Groups | None = None) -> Ledger:
    """Reports all the file's faults at once, each with its line."""
    file = read_yaml(path)
    _require_format(file)
    ledger = _Reader(file, groups or {}).ledger()
    if file.faults:
        raise InvalidFile(file.faults)
    return ledger


def refuse_newer_ledger(path: Path) -> None:
    """Before it is replaced. Any other fault goes with the file."""
    try:
        _require_format(read_yaml(path))
    except _NewerLedger:
        raise
    except (InvalidFile, FileNotFoundError, NotADirectoryError):
        return


def _require_format(file: YamlFile) -> None:
    if not isinstance(file.data, dict):
        problem = "the file is empty" if file.data is None else "this is not a ledger"
        cause = f"{problem}; a ledger has the keys `format`, `name` and `features`"
    elif (version := str(file.data.get("format")).strip()) == str(FORMAT):
        return
    elif version.isdecimal() and version.strip("0"):
        raise _NewerLedger([file.fault(("format",), too_new(version, FORMAT))])
    else:
        cause = f"a ledger needs the line `format: {FORMAT}`"
    raise InvalidFile([file.fault(("format",), cause)])


class _Reader:
    def __init__(self, file: YamlFile, groups: Groups) -> None:
        self._file, self._groups = file, groups

    def ledger(self) -> Ledger:
        top = self._table(self._file.data, (), _KEYS)
        kinds = self._kinds(top)
        listed = [each.id for each in features().values() if each.kind in kinds]
        rows = self._table(top.get("features"), ("features",))
        entries = self._entries(rows, listed)
        scored = tuple(dict.fromkeys([*listed, *entries]))
        if not scored:
            self._note(("covers",), "the ledger covers no feature")
        return Ledger(self._file.path, self._name(top), scored, entries)

    def _entries(self, rows: dict[str, Any], listed: list[str]) -> dict[str, Entry]:
        """Of the lines that speak of a feature, the narrowest counts."""
        known = [*listed, *(name for name, ids in self._groups.items() if ids[0] in listed)]
        read = [self._entry(id, row, known) for id, row in rows.items()]
        widest_first = sorted(read, key=lambda each: -len(self._groups.get(each.feature, ())))
        return {
            id: replace(entry, feature=id)
            for entry in widest_first
            for id in self._groups.get(entry.feature, [entry.feature])
        }

    def _name(self, top: dict[str, Any]) -> str:
        if not isinstance(name := top.get("name"), str) or not name.strip():
            self._note(("name",), "a ledger needs a `name`, by which a baseline knows it")
        return str(name).strip()

    def _kinds(self, top: dict[str, Any]) -> list[str]:
        if top.get("covers") is None:
            return list(Kind)
        typed = self._texts(top["covers"], ("covers",))
        return [self._choice(each, ("covers",), list(Kind)) for each in typed]

    def _entry(self, id: str, row: object, listed: list[str]) -> Entry:
        at = ("features", id)
        row = {"status": row} if isinstance(row, str) else row
        fields = self._table(row, at, ("status", "title", *_LISTS))
        if id not in listed and (id in features() or not fields.get("title")):
            self._note(at, _unlisted(id, listed))
        status = Status(self._choice(fields.get("status"), (*at, "status"), list(Status)))
        lists = {key: self._texts(fields.get(key), (*at, key)) for key in _LISTS}
        entry = Entry(id, status, self._file.lines[at], **lists)
        if status is Status.PARTIAL and not entry.losses:
            self._note(at, f"`{id}` is partial, so it must name its `losses`")
        if status is Status.SUPPORTED and entry.losses:
            self._note(at, f"`{id}` has `losses`, so its status is `partial`")
        if set(entry.tests) & set(entry.companions):
            self._note(at, f"`{id}` has a test that is its own companion")
        return entry

    def _table(self, value: object, at: Location, keys: Collection[str] = ()) -> dict[str, Any]:
        if not isinstance(value, dict):
            self._note(at, f"`{at[-1]}` needs `key: value` lines, indented below it")
            return {}
        for key in value:
            if keys and key not in keys:
                self._note((*at, key), f"unknown key `{key}`; {suggestion(key, keys)}")
        return value

    def _texts(self, value: object, at: Location) -> tuple[str, ...]:
        items = [] if value is None else value if isinstance(value, list) else [value]
        if not all(isinstance(each, str) and each.strip() for each in items):
            cause = f"`{at[-1]}` takes text or a list of texts; quote text that contains `: `"
            self._note(at, cause)
        return tuple(str(each).strip() for each in items)

    def _choice(self, value: object, at: Location, choices: list[str]) -> str:
        """After a fault, the last choice, so that the rest of the file is still read."""
        if (typed := str(value or "").strip().lower()) in choices:
            return typed
        problem = f"cannot be `{value}`" if typed else "is missing"
        self._note(at, f"`{at[-1]}` {problem}; {suggestion(typed, choices)}")
        return choices[-1]

    def _note(self, at: Location, cause: str) -> None:
        self._file.faults.append(self._file.fault(at, cause))


def _unlisted(id: str, listed: list[str]) -> str:
    if id in features():
        return f"`{id}` is a {features()[id].kind} feature, which `covers` leaves out"
    close = get_close_matches(id.strip().lower(), [*features(), *listed], n=1)
    hint = f"did you mean `{close[0]}`?" if close else "`unscathed ledger --features` lists them."
    return f"unknown feature `{id}`; {hint} One of your own needs a `title`"
