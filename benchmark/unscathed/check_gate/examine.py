"""Runs the checker over many files, so that no file can stop the others."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from unscathed_scoring import checker
from unscathed_scoring.errors import UnreadableFile, UnscathedError
from unscathed_scoring.findings import Finding
from unscathed_scoring.soundness.package import opening

# These say that a file, or some of it, was not examined. Nothing may hide or soften them.
UNEXAMINED = frozenset(
    rule.code
    for rule in (
        opening.NOT_READABLE,
        opening.BAD_ARCHIVE,
        opening.NO_MAIN_PART,
        opening.PAST_LIMIT,
        opening.MALFORMED,
        opening.NOT_CHECKED,
    )
)

# Starting the workers costs as much as a dozen small files, so less than this does not pay.
_MANY_FILES = 32
_MANY_BYTES = 2**20
# A document at the size limits takes up to 1 GB.
_MOST_WORKERS = 8


def examine_all(files: Sequence[Path], against: Path | None) -> list[list[Finding]]:
    source = None if against is None else against.read_bytes()
    work = partial(_examine, source)
    try:
        if (workers := _workers(files)) > 1:
            from unscathed.parallel import in_parallel

            return list(in_parallel(work, files, workers=workers))
        return list(map(work, files))
    except UnreadableFile as error:
        cause = str(error).removeprefix("the source: ")
        raise UnscathedError(f"the source {against} cannot be used: {cause}") from error


def is_examined(findings: Sequence[Finding]) -> bool:
    return not any(finding.code in UNEXAMINED for finding in findings)


def _examine(source: bytes | None, file: Path) -> list[Finding]:
    try:
        data = file.read_bytes()
        return checker.check(data) if source is None else checker.compare(source, data)
    except UnreadableFile:
        raise  # Only ever for the source.
    except OSError as error:
        return [opening.NOT_READABLE.finding(f"the file cannot be read: {error.strerror}")]
    except Exception as error:
        cause = f"Unscathed itself failed on this file, which is a bug to report: {error!r}"
        return [opening.NOT_READABLE.finding(cause)]


def _workers(files: Sequence[Path]) -> int:
    sizes = (file.stat().st_size for file in files if file.is_file())
    if len(files) < _MANY_FILES and sum(sizes) < _MANY_BYTES:
        return 1
    from unscathed.parallel import cores

    return min(cores(), len(files), _MOST_WORKERS)
