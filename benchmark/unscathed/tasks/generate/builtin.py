"""Writes the generated tasks that ship with the built-in documents: `make tasks`."""

import shutil
from pathlib import Path

from unscathed.corpus.documents import builtin_documents
from unscathed.paths import DATA
from unscathed.tasks.generate.document import tasks_for
from unscathed.tasks.loading import dump_task

FOLDER = DATA / "tasks" / "generated"
_SEED = 1


def task_files(reference: str, document: Path) -> dict[Path, bytes]:
    specs = tasks_for(document.read_bytes(), document.stem, reference, _SEED)
    return {FOLDER / document.stem / f"{spec.id}.yaml": dump_task(spec).encode() for spec in specs}


def main() -> None:
    files: dict[Path, bytes] = {}
    for reference, document in builtin_documents().items():
        if document.suffix == ".docx":
            files |= task_files(reference, document)
    shutil.rmtree(FOLDER, ignore_errors=True)
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    print(f"Wrote {len(files)} tasks to {FOLDER}")


if __name__ == "__main__":
    main()
