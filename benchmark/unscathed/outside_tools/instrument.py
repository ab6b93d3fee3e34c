"""Gives jobs to an instrument in a sandbox, many at a time, and keeps its answers by hash.

A job is a folder of files. The instrument's command gets the folders' names, and leaves in each a
file `answer`, or a file `fault` that says why there is none. Faults are not kept.
"""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, cast

from unscathed.cache import cache_path, key_of
from unscathed.harnesses.manifest import Harness, load_harness
from unscathed.limits import MIB, Limits
from unscathed.runs.durable import write_whole
from unscathed.sandboxes.config import SandboxConfig
from unscathed.sandboxes.errands import Errands
from unscathed.sandboxes.providers import SANDBOXES
from unscathed.sandboxes.selection import prepare

_MOST_JOBS, _MOST_BYTES = 100, 100 * MIB
_LIMITS = Limits(memory_mb=4096, disk_mb=1024)
# Each instrument gives up on a job sooner than this.
_SECONDS_PER_JOB = 900

Job = Mapping[str, bytes]


class Fault(NamedTuple):
    """The instrument gave no answer, which says nothing of the file."""

    reason: str


class Instrument:
    def __init__(self, harness: Harness, sandbox: str) -> None:
        """Installs its pinned packages the first time, and raises if it cannot run."""
        prepared = prepare(harness, sandbox, _LIMITS, ())
        self.versions = prepared.versions
        self._command = prepared.command
        self._errands = Errands(SANDBOXES[sandbox], cast(SandboxConfig, prepared.spec.config))
        # An answer from before a font was installed cannot be compared with one from after.
        fonts = self._errands.output_of(["sh", "-c", "fc-list -f '%{file}\\n' | sort"])
        self._key = key_of(harness.digest, harness.command, prepared.versions, fonts)

    def answers(self, jobs: Sequence[Job]) -> list[Path | Fault]:
        paths = [self._path(job) for job in jobs]
        waiting = {path: job for path, job in zip(paths, jobs, strict=True) if not path.exists()}
        faults: dict[Path, Fault] = {}
        for batch in _batches(waiting):
            faults |= self._work(batch)
        return [faults.get(path, path) for path in paths]

    def _path(self, job: Job) -> Path:
        digests = sorted((name, hashlib.sha256(data).hexdigest()) for name, data in job.items())
        return cache_path("answers", key_of(self._key, digests))

    def _work(self, batch: Mapping[Path, Job]) -> dict[Path, Fault]:
        folders = [path.name for path in batch]
        given = {f"{p.name}/{name}": data for p, job in batch.items() for name, data in job.items()}
        wanted = [f"{folder}/{name}" for folder in folders for name in ("answer", "fault")]
        seconds = _SECONDS_PER_JOB * len(batch)
        left, said = self._errands.exchange([*self._command, *folders], given, wanted, seconds)
        faults = {}
        for path in batch:
            if (answer := left.get(f"{path.name}/answer")) is not None:
                write_whole(path, answer)
            else:
                reason = left.get(f"{path.name}/fault", b"").decode(errors="replace") or said
                faults[path] = Fault(reason.strip() or "it left no answer")
        return faults


def instrument(name: str, sandbox: str) -> Instrument:
    return Instrument(load_harness(Path(__file__).parent / name), sandbox)


def _batches(jobs: Mapping[Path, Job]) -> Iterator[dict[Path, Job]]:
    batch: dict[Path, Job] = {}
    size = 0
    for path, job in jobs.items():
        batch[path] = job
        size += sum(map(len, job.values()))
        if len(batch) == _MOST_JOBS or size >= _MOST_BYTES:
            yield batch
            batch, size = {}, 0
    if batch:
        yield batch
