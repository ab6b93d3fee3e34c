"""One harness's part of a run folder.

A result is written to `ungraded.jsonl` as soon as the harness ends, and to `attempts.jsonl` once it
has a verdict. So neither a kill nor a fault in the grader makes anyone pay for it twice.
"""

import threading
from collections.abc import Iterable, Mapping
from pathlib import Path

from unscathed.runs.durable import Journal, remove_drafts
from unscathed.runs.folder import ATTEMPTS, OUTPUTS, SUPERSEDED, UNGRADED, read_info, write_info
from unscathed.runs.outputs import Outputs
from unscathed.runs.records import Attempt, Key, Result, RunInfo, Superseded


class RunStore:
    def __init__(self, folder: Path, wanted: RunInfo, digests: Mapping[str, str]) -> None:
        """Open `folder` for the run `wanted`. `digests` covers every task of its suite."""
        self.folder = folder
        self.outputs = Outputs(folder / OUTPUTS)
        self.graded: set[Key] = set()
        self.ungraded: dict[Key, Result] = {}
        self.set_aside = 0
        """How many results this opening moved to `superseded.jsonl`."""
        self._digests = digests
        self._attempts = Journal(folder / ATTEMPTS, Attempt)
        self._results = Journal(folder / UNGRADED, Result)
        self._superseded = Journal(folder / SUPERSEDED, Superseded)
        self._writing = threading.Lock()
        earlier = read_info(folder)
        remove_drafts(folder)
        if earlier is None:  # First of all files, since it marks the folder as ours.
            self._write_info(wanted, wanted)
        self._open(earlier or wanted, wanted)

    def has_result(self, key: Key) -> bool:
        return key in self.ungraded or key in self.graded

    def add_result(self, result: Result) -> None:
        with self._writing:
            self._results.append(result)
            self.ungraded[result.key] = result

    def add_attempt(self, attempt: Attempt) -> None:
        with self._writing:
            self._attempts.append(attempt)
            self.graded.add(attempt.key)
            del self.ungraded[attempt.key]

    def close(self) -> None:
        if self.ungraded:
            self._results.replace(self.ungraded.values())
        else:
            self._results.path.unlink(missing_ok=True)

    def _open(self, earlier: RunInfo, wanted: RunInfo) -> None:
        """A result is written to its new place before it leaves its old one.

        `run.json` changes only once all that disagrees with it is gone, and before anything that
        needs it comes in. So a kill between any two steps loses and mislabels nothing.
        """
        attempts = {attempt.key: attempt for attempt in self._attempts.read()}
        results = {result.key: result for result in (*self._results.read(), *attempts.values())}
        aside = self._superseded.read()
        if earlier.conditions == wanted.conditions:
            self._keep(results.values(), earlier.scorer_digest == wanted.scorer_digest)
        stale = [result for key, result in results.items() if not self.has_result(key)]
        self._set_aside(stale, earlier, aside)
        self._results.replace(self.ungraded.values())
        self._attempts.replace(row for key, row in attempts.items() if key in self.graded)
        self._keep(row.result for row in aside if row.conditions.hold_in(wanted.conditions))
        self._write_info(earlier, wanted)
        self._results.replace(self.ungraded.values())

    def _keep(self, results: Iterable[Result], verdicts_hold: bool = False) -> None:
        for result in results:
            if self._digests.get(result.task) != result.task_digest or self.has_result(result.key):
                continue
            if verdicts_hold and isinstance(result, Attempt):
                self.graded.add(result.key)
            elif self.outputs.can_grade(result):
                self.ungraded[result.key] = result.ungraded()

    def _set_aside(self, stale: list[Result], earlier: RunInfo, aside: list[Superseded]) -> None:
        self.set_aside = len(stale)
        if stale:
            conditions = earlier.conditions
            new = [Superseded(conditions=conditions, result=each.ungraded()) for each in stale]
            self._superseded.replace({row.model_dump_json(): row for row in aside + new}.values())

    def _write_info(self, earlier: RunInfo, wanted: RunInfo) -> None:
        """A narrower call than the last does not narrow the folder."""
        keys = [*self.graded, *self.ungraded]
        asked = {*earlier.tasks, *wanted.tasks, *(key.task for key in keys)}
        widened = {
            "tasks": {task: digest for task, digest in self._digests.items() if task in asked},
            "epochs": max([wanted.epochs, *(key.epoch for key in keys)]),
            "started": earlier.started if keys else wanted.started,
        }
        write_info(self.folder, wanted.model_copy(update=widened))
