"""Writes a run's result rows alone, with nothing in them of any document that is not built in."""

from collections.abc import Iterable
from pathlib import Path

from unscathed.claims.ledgers import carry_ledger, check_ledger_in, check_ledger_to_replace
from unscathed.corpus.documents import builtin_documents
from unscathed.harnesses.files import CLAIMS
from unscathed.runs.durable import write_whole
from unscathed.runs.folder import ATTEMPTS, read_info, write_info
from unscathed.runs.records import RunInfo
from unscathed.runs.rows import Row, rows_of
from unscathed.runs.stored import stored_runs
from unscathed.tasks.public import real_document, shipped_families, shipped_task_files
from unscathed.tasks.suites import suite_names
from unscathed_scoring.errors import UnscathedError

_ALIAS_LENGTH = 8


def publish(run_dir: Path, out: Path) -> int:
    """The number of rows. Only what was published before is ever replaced."""
    runs = {run: rows for run in stored_runs(run_dir) if (rows := rows_of(run))}
    for run in runs:
        check_ledger_in(run.folder)
        check_ledger_to_replace(out / run.name)
        if (there := read_info(out / run.name)) and not there.rows_only:
            raise UnscathedError(f"{out / run.name} is a whole run; choose another --out")
    names = _PublicNames([row for rows in runs.values() for row in rows])
    for run, rows in runs.items():
        public = (names.applied_to(run.info.suite, row) for row in rows)
        _write(out / run.name, _public_info(run.info), public)
        carry_ledger(run.folder, out / run.name)
    return sum(map(len, runs.values()))


class _PublicNames:
    """A name stays if Unscathed ships it. Any other may quote a document, or name a person."""

    def __init__(self, rows: list[Row]) -> None:
        # A hash of a file's name could be undone by guessing, so it goes by one of its tasks.
        self._documents = {
            row.document: f"document-{row.task_digest[:_ALIAS_LENGTH]}"
            for row in sorted(rows, key=lambda row: row.task_digest, reverse=True)
        } | {name: name for name in builtin_documents()}

    def applied_to(self, suite: str, row: Row) -> Row:
        real = real_document(suite, row.document)
        names = {
            "task": row.task if row.task in shipped_task_files() else row.task_digest,
            "family": row.family if row.family in shipped_families() else None,
            "document": f"real/{real.name}" if real else self._documents[row.document],
        }
        return row.model_copy(update=names)


def _public_info(info: RunInfo) -> RunInfo:
    is_shipped = info.suite in suite_names()
    suite = info.suite if is_shipped else f"private-{info.suite_digest[:_ALIAS_LENGTH]}"
    return info.model_copy(update={"suite": suite, "tasks": {}, "rows_only": True})


def _write(folder: Path, info: RunInfo, rows: Iterable[Row]) -> None:
    """Old rows go first, so that a kill never leaves them under the new heading."""
    ordered = sorted(rows, key=lambda row: (row.task, row.epoch))
    for name in (ATTEMPTS, CLAIMS):
        (folder / name).unlink(missing_ok=True)
    write_info(folder, info)
    lines = (f"{row.model_dump_json(exclude_defaults=True)}\n" for row in ordered)
    write_whole(folder / ATTEMPTS, "".join(lines).encode())
