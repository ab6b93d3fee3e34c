"""Writes the generated tasks that ship with the built-in documents: `make tasks`."""

import shutil
from pathlib import Path

from unscathed.corpus.documents import unplanted_documents
from unscathed.paths import DATA
from unscathed.tasks.dumping import dump_task
from unscathed.tasks.generate.kinds import DECK, WORD, kind_of

FOLDERS = {WORD: DATA / "tasks" / "generated", DECK: DATA / "tasks" / "decks" / "generated"}
_SEED = 1


def task_files(reference: str, document: Path) -> dict[Path, bytes]:
    kind = kind_of(data := document.read_bytes())
    specs = kind.tasks_for(data, document.stem, reference, _SEED, ())
    folder = FOLDERS[kind] / document.stem
    return {folder / f"{spec.id}.yaml": dump_task(spec).encode() for spec in specs}


def main() -> None:
    files: dict[Path, bytes] = {}
    for reference, document in unplanted_documents().items():
        files |= task_files(reference, document)
    for folder in FOLDERS.values():
        shutil.rmtree(folder, ignore_errors=True)
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    print(f"Wrote {len(files)} tasks below {DATA / 'tasks'}")


if __name__ == "__main__":
    main()
