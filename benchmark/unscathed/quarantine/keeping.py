"""Admits tasks to a quarantine, audits it and drains it. Only fresh runs decide."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from unscathed.harnesses.manifest import MANIFEST, Harness, builtin_harnesses, load_harness
from unscathed.quarantine.listing import CAP, Flaky, Quarantine, read_quarantine, write_quarantine
from unscathed.quarantine.watching import Window, watch
from unscathed.tasks.loading import Task
from unscathed.tasks.suites import Suite, load_suite, suite_names
from unscathed_scoring.errors import UnscathedError

_PATH_FROM_HERE = "./"


def faults(path: Path, sandbox: str = "auto") -> list[str]:
    """One for each entry that has no place on the list."""
    reasons = {each: _why_not(each, path, sandbox) for each in read_quarantine(path).tasks}
    remedy = "`unscathed quarantine` takes it out"
    return [f"{path}: {_name(each)}: {why}; {remedy}" for each, why in reasons.items() if why]


class Keeper:
    """Its methods change the list, and say what they did."""

    def __init__(self, path: Path, sandbox: str) -> None:
        self._path, self._sandbox = path, sandbox
        self.entries = list(read_quarantine(path).tasks if path.exists() else ())
        self.refusals = 0

    def drain(self) -> Iterator[str]:
        for entry in list(self.entries):
            if why := _why_not(entry, self._path, self._sandbox):
                self._store([each for each in self.entries if each != entry])
                yield f"Released {_name(entry)}: {why}."

    def admit(
        self, harness: Harness, suite: Suite, source: str, ids: Sequence[str]
    ) -> Iterator[str]:
        """`source` is the name or the path from which the suite was loaded."""
        for window in watch(harness, suite, _tasks_called(ids, suite), self._sandbox):
            name = f"{window.task.spec.id} with {harness.name}"
            key = window.task.digest, harness.digest
            others = [
                each for each in self.entries if (each.task_digest, each.harness_digest) != key
            ]
            if window.is_flaky and len(others) < CAP:
                self._store([*others, self._entry(window, harness, suite, source)])
                yield f"Quarantined {name}: {window.words}."
            else:
                self.refusals += 1
                why = f"the list is full, at {CAP}" if window.is_flaky else "it is not flaky"
                yield f"Refused {name}: {why} ({window.words})."

    def _entry(self, window: Window, harness: Harness, suite: Suite, source: str) -> Flaky:
        is_built_in = harness.folder in {each.folder for each in builtin_harnesses()}
        is_named = suite.is_shipped or not Path(source).exists()
        return Flaky(
            task=window.task.spec.id,
            task_digest=window.task.digest,
            suite=source if is_named else self._relative(Path(source)),
            harness=harness.name if is_built_in else self._relative(harness.folder),
            harness_digest=harness.digest,
            seen=window.seen,
        )

    def _relative(self, path: Path) -> str:
        return _PATH_FROM_HERE + os.path.relpath(path.resolve(), self._path.resolve().parent)

    def _store(self, entries: list[Flaky]) -> None:
        self.entries = entries
        write_quarantine(self._path, Quarantine(tasks=tuple(entries)))


def _tasks_called(ids: Sequence[str], suite: Suite) -> list[Task]:
    tasks = {task.spec.id: task for task in suite.tasks}
    for id in (each for each in ids if each not in tasks):
        raise UnscathedError(f"{suite.name} has no task whose `id` is `{id}`")
    return [tasks[id] for id in dict.fromkeys(ids)]


def _why_not(entry: Flaky, path: Path, sandbox: str) -> str | None:
    places = [_place(each, path) for each in (entry.harness, entry.suite)]
    if not (_has_harness(places[0]) and _has_suite(places[1])):
        return "its harness or its suite is gone"
    harness, suite = load_harness(places[0]), load_suite(places[1])
    tasks = [each for each in suite.tasks if each.digest == entry.task_digest]
    if not tasks or harness.digest != entry.harness_digest:
        return f"the {'harness' if tasks else 'task'} has changed since"
    [window] = watch(harness, suite, tasks, sandbox)
    return None if window.is_flaky else f"it is not flaky ({window.words})"


def _has_harness(place: str | Path) -> bool:
    if isinstance(place, Path):
        return (place / MANIFEST).is_file()
    return place in {each.name for each in builtin_harnesses()}


def _has_suite(place: str | Path) -> bool:
    """One on a hub may only be out of reach, which is no reason to release its tasks."""
    if isinstance(place, Path):
        return place.is_file() or any(each.is_file() for each in place.rglob("*"))
    return place in suite_names() or place.startswith("hf://")


def _place(name: str, path: Path) -> str | Path:
    return path.resolve().parent / name if name.startswith(_PATH_FROM_HERE) else name


def _name(entry: Flaky) -> str:
    return f"{entry.task} with {Path(entry.harness).name}"
