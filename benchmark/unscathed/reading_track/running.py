"""Runs parsers, each document in a fresh sandbox."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import anyio
import anyio.to_thread
import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.log import EvalLog, read_eval_log_sample_summaries
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import sandbox

from unscathed.harnesses.manifest import INPUT, OUTPUT, Harness
from unscathed.parallel import cores
from unscathed.reading_track.documents import Document
from unscathed.reading_track.store import ParserInfo, ParserStore
from unscathed.runner.commands import execute
from unscathed.runner.contestants import limits_for
from unscathed.runner.progress import Reporter
from unscathed.runner.run import quiet_inspect, until_interrupted
from unscathed.runner.settings import Settings
from unscathed.runner.workspace import HarnessFault, fetch
from unscathed.runs.records import Key
from unscathed.sandboxes.selection import choose_sandbox, prepare
from unscathed_scoring.errors import UnscathedError

_ROUNDS = 3
_FAILURES_IN_A_ROUND = 5
# Through a file, so that the limit on a file applies, and not the lower one on what is printed.
_REDIRECT = ("sh", "-c", 'exec "$@" > "$0"')


def run_parsers(
    harnesses: Sequence[Harness], documents: Sequence[Document], settings: Settings, out: Path
) -> bool:
    """Whether each has now read every document, or failed on it by its own fault."""
    chosen, is_complete = choose_sandbox(settings.sandbox), True
    hidden = [out, *(document.path for document in documents)]
    with quiet_inspect(), Reporter() as reporter:
        for harness in harnesses:
            try:
                with reporter.doing(f"Preparing {harness.name}"):
                    parser = _Parser(harness, chosen, settings, hidden, out / harness.name)
            except UnscathedError as error:
                reporter.not_run(harness.name, str(error))
                is_complete = False
            else:
                is_complete &= until_interrupted(parser.complete(documents, reporter))
    return is_complete


class _Parser:
    def __init__(
        self, harness: Harness, chosen: str, settings: Settings, hidden: list[Path], folder: Path
    ) -> None:
        self._limits = limits_for(harness, settings)
        self._prepared = prepare(harness, chosen, self._limits, hidden)
        self._parallel = settings.parallel or cores()
        info = ParserInfo(
            name=harness.name,
            description=harness.description,
            writes=str(harness.writes),
            expresses=harness.expresses,
            harness_digest=harness.digest,
            versions=self._prepared.versions,
            sandbox=chosen,
            isolated=self._prepared.isolated,
            limits=self._limits.model_dump(),
        )
        self._store = ParserStore(folder, info)

    async def complete(self, documents: Sequence[Document], reporter: Reporter) -> bool:
        """Later rounds find only what a failure of our own has left undone."""
        name, total = self._store.info.name, len(documents)
        advance = reporter.counter(name, total, total - len(self._unread(documents)))
        faults: dict[str, str] = {}
        for _ in range(_ROUNDS):
            # Those that have failed go last, so that they cannot keep the others from starting.
            if unread := sorted(self._unread(documents), key=lambda each: each.sha256 in faults):
                faults |= await self._evaluate(unread, advance)
        missing = {
            Key(str(each.path), 1): faults.get(each.sha256, "not started, after too many failures")
            for each in self._unread(documents)
        }
        reporter.missing(name, missing)
        return not missing

    def _unread(self, documents: Sequence[Document]) -> list[Document]:
        return [each for each in documents if each.sha256 not in self._store.readings]

    async def _evaluate(
        self, documents: list[Document], advance: Callable[[], None]
    ) -> dict[str, str]:
        """Our own failures, by the document's hash."""
        task = inspect_ai.Task(
            dataset=[Sample("Read the document.", id=each.sha256) for each in documents],
            solver=_reading(self, {each.sha256: each for each in documents}, advance),
            sandbox=self._prepared.spec,
            model="none",
            max_samples=self._parallel,
        )
        with TemporaryDirectory() as folder:
            logs = await inspect_ai.eval_async(
                task,
                fail_on_error=self._parallel + _FAILURES_IN_A_ROUND,
                log_dir=folder,
                log_format="eval",
                log_level="error",
                log_buffer=len(documents),
                log_realtime=False,
                log_header_only=True,
                score=False,
                ctl_server=False,
            )
            return await anyio.to_thread.run_sync(_faults, logs)

    async def read(self, document: Document) -> None:
        source = f"input{document.path.suffix.lower()}"
        await sandbox().write_file(source, await anyio.Path(document.path).read_bytes())
        started = time.perf_counter()
        fault = await execute(self._command(source), self._prepared.env, self._limits.seconds)
        seconds = time.perf_counter() - started
        result = fault or await self._collect()
        with anyio.CancelScope(shield=True):  # Even Ctrl-C waits for it to be stored.
            await anyio.to_thread.run_sync(self._store.add, document, seconds, result)

    def _command(self, source: str) -> list[str]:
        words, output = self._prepared.command, self._store.info.output_name
        command = [word.replace(INPUT, source).replace(OUTPUT, output) for word in words]
        return command if any(OUTPUT in word for word in words) else [*_REDIRECT, output, *command]

    async def _collect(self) -> bytes | HarnessFault:
        try:
            [output] = await fetch(name := self._store.info.output_name)
        except HarnessFault as fault:
            return fault
        return HarnessFault(f"left no {name}") if output is None else output


@solver
def _reading(
    parser: _Parser, documents: dict[str, Document], advance: Callable[[], None]
) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        await parser.read(documents[str(state.sample_id)])
        advance()
        return state

    return solve


def _faults(logs: list[EvalLog]) -> dict[str, str]:
    samples = (each for log in logs for each in read_eval_log_sample_summaries(log.location))
    return {str(sample.id): sample.error for sample in samples if sample.error}
