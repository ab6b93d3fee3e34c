"""A suite is a definition that ships with Unscathed, a folder of task files, or a data set."""

import hashlib
import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import ValidationError

from unscathed.paths import DATA
from unscathed.tasks.loading import Task, load_tasks
from unscathed.tasks.sampling import balanced_sample
from unscathed.user_files.faults import InvalidFile, suggestion
from unscathed.user_files.folders import files_below
from unscathed.user_files.yaml_text import read_yaml
from unscathed_scoring.errors import UnscathedError, first_fault
from unscathed_scoring.grading.edits import Model

TASKS = DATA / "tasks"
DATASET_TASKS = "data/tasks.parquet"
_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Suite:
    name: str
    tasks: tuple[Task, ...]
    """In the order of their ids."""
    digest: str
    is_shipped: bool = False
    packed_in: tuple[Path, ...] = ()
    """Where else its answers lie: the table of the data set that it came from."""


class _Sample(Model):
    size: int
    seed: int


class _Definition(Model):
    include: tuple[str, ...] = ()
    """Task files or folders of them, from the tasks folder."""
    real_seed: int | None = None
    """Adds the tasks that this seed generates on the manifest's Word documents."""
    real_deck_seed: int | None = None
    """The same, on its decks."""
    sample: _Sample | None = None
    """Keeps only a balanced sample of the tasks."""


def load_suite(name_or_dir: str | Path) -> Suite:
    """A name means the shipped suite; write `./quick` for a folder of that name."""
    if name_or_dir in suite_names():
        return _shipped(str(name_or_dir))
    if isinstance(name_or_dir, str) and name_or_dir.startswith("hf://"):
        from unscathed.tasks.export.hub import download

        return _dataset(name_or_dir, download(name_or_dir))
    path = Path(name_or_dir)
    if not name_or_dir or not path.exists():
        hint = suggestion(str(name_or_dir), suite_names())
        raise UnscathedError(f"`{name_or_dir}` is neither a folder nor a suite; {hint}")
    # Results record the name, and cannot hold bytes that are no text.
    name = os.fsencode(path.resolve().name).decode(errors="replace")
    is_dataset = (path / DATASET_TASKS).exists()
    suite = _dataset(name, path) if is_dataset else _suite(name, _task_files(path))
    return replace(suite, name=f"./{name}") if _passes_for_shipped(suite) else suite


def suite_names() -> list[str]:
    return sorted(path.stem for path in (TASKS / "suites").glob("*.yaml"))


def suite_digest(tasks: Iterable[Task]) -> str:
    return hashlib.sha256("".join(task.digest for task in _in_order(tasks)).encode()).hexdigest()


def _passes_for_shipped(suite: Suite) -> bool:
    """Whoever reads its results would take the user's folder `decks` for our suite."""
    if suite.name not in suite_names():
        return False
    # Imported here because it loads the generator's families.
    from unscathed.tasks.public import is_public

    return not all(map(is_public, suite.tasks))


def _in_order(tasks: Iterable[Task]) -> tuple[Task, ...]:
    return tuple(sorted(tasks, key=lambda task: task.spec.id))


def _suite(name: str, files: list[Path]) -> Suite:
    tasks = _in_order(load_tasks(files))
    return Suite(name, tasks, suite_digest(tasks))


def _dataset(name: str, folder: Path) -> Suite:
    # Imported here because only a data set needs DuckDB.
    from unscathed.tasks.export.reading import unpacked_tasks

    table = (folder / DATASET_TASKS).resolve()
    return replace(_suite(name, unpacked_tasks(folder)), packed_in=(table,))


def _shipped(name: str) -> Suite:
    definition = _read_definition(TASKS / "suites" / f"{name}.yaml")
    tasks = load_tasks(_defined_files(definition))
    if sample := definition.sample:
        tasks = balanced_sample(tasks, sample.size, sample.seed)
    return Suite(name, _in_order(tasks), suite_digest(tasks), is_shipped=True)


def _read_definition(path: Path) -> _Definition:
    if (file := read_yaml(path)).faults:
        raise InvalidFile(file.faults)
    try:
        return _Definition.model_validate(file.data)
    except ValidationError as error:
        raise InvalidFile([file.fault(error.errors()[0]["loc"], first_fault(error))]) from error


def _defined_files(definition: _Definition) -> list[Path]:
    places = [TASKS / entry for entry in definition.include]
    for kind, seed in (("docx", definition.real_seed), ("pptx", definition.real_deck_seed)):
        if seed is not None:
            # Imported here because only these suites need the generator and the grader's models.
            from unscathed.tasks.real_suite import real_tasks_folder

            places.append(real_tasks_folder(kind, seed))
    return [file for place in places for file in _task_files(place)]


def _task_files(place: Path) -> list[Path]:
    if not place.is_dir():
        return [place]
    if not (files := files_below(place, _SUFFIXES)):
        raise UnscathedError(f"{place} holds no task files (.yaml or .yml)")
    return files
