"""Reads the harness folders of a run that has been made."""

from dataclasses import dataclass
from pathlib import Path

from unscathed.runs.durable import Journal
from unscathed.runs.folder import ATTEMPTS, INFO, OUTPUTS, UNGRADED, read_info
from unscathed.runs.outputs import Outputs
from unscathed.runs.records import Attempt, Key, Result, RunInfo
from unscathed_scoring.errors import UnscathedError


@dataclass(frozen=True, eq=False)
class StoredRun:
    folder: Path
    info: RunInfo

    @property
    def name(self) -> str:
        return self.folder.resolve().name

    @property
    def outputs(self) -> Outputs:
        return Outputs(self.folder / OUTPUTS)

    def attempts(self) -> list[Attempt]:
        return Journal(self.folder / ATTEMPTS, Attempt).read()

    def results(self) -> dict[Key, Result]:
        """Graded or not. Those that are graded are `Attempt`s."""
        waiting = Journal(self.folder / UNGRADED, Result).read()
        return {result.key: result for result in (*waiting, *self.attempts())}

    def require_outputs(self, work: str) -> None:
        if self.info.rows_only:
            raise UnscathedError(
                f"{self.folder} holds published rows only. Without the output files nothing can "
                f"be graded again, so it cannot be {work}; use the run that it was published from"
            )


def stored_runs(path: Path) -> list[StoredRun]:
    """Of a folder that `run` wrote, or of one harness's folder in it."""
    if not path.is_dir():
        raise UnscathedError(f"{path} is not a folder")
    found = [*path.glob(INFO)] or sorted(path.glob(f"*/{INFO}"))
    runs = [StoredRun(file.parent, info) for file in found if (info := read_info(file.parent))]
    if not runs:
        raise UnscathedError(
            f"{path} holds no {INFO}; give a folder written by `unscathed run --out`"
        )
    return runs
