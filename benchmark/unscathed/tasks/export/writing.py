"""Writes a suite as plain files, or as a data set."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path, PurePath

from unscathed.tasks.canary import CANARY
from unscathed.tasks.export.card import card
from unscathed.tasks.export.credits import Credit, CreditedFile, credited_files
from unscathed.tasks.export.tables import NamedFile, TaskRow, write_tables
from unscathed.tasks.loading import Task
from unscathed.tasks.spec import base_name
from unscathed.tasks.suites import Suite
from unscathed_scoring.errors import UnscathedError


def export_suite(suite: Suite, form: str, out: Path) -> list[Credit]:
    """Says whose files the folder now holds."""
    if out.exists() and any(out.iterdir()):
        raise UnscathedError(f"{out} is not empty; choose another --out")
    files = credited_files(suite)
    distinct = {file.sha256: file for file in files.values()}.values()
    out.mkdir(parents=True, exist_ok=True)
    if form == "dataset":
        rows = (_row(task, suite, files) for task in suite.tasks)
        stored = (
            {"sha256": sha256, **about._asdict(), "content": path.read_bytes()}
            for sha256, path, about in distinct
        )
        write_tables(out, rows, stored)
    else:
        for task in suite.tasks:
            _write_folder(task, out / task.spec.id)
    credits = sorted((file.about for file in distinct), key=lambda each: each.name)
    (out / "README.md").write_bytes(card(form, suite, credits).encode())
    return credits


def _write_folder(task: Task, folder: Path) -> None:
    """What an agent would find in its sandbox."""
    folder.mkdir()
    document = "input" + PurePath(task.spec.document).suffix.lower()
    for name, path in ((document, task.document_path), *task.attachments):
        shutil.copyfile(path, folder / name)
    (folder / "request.txt").write_bytes(f"{task.spec.request}\n".encode())


def _row(task: Task, suite: Suite, files: Mapping[Path, CreditedFile]) -> TaskRow:
    spec = task.spec
    written = spec.model_dump(mode="json", exclude_defaults=True)
    return TaskRow(
        **spec.model_dump(mode="json", include={"id", "family", "request", "tracking"}),
        document=base_name(spec.document),
        document_sha256=files[task.document_path].sha256,
        attachments=[NamedFile(name=n, sha256=files[path].sha256) for n, path in task.attachments],
        edits=json.dumps(written.get("edits", []), ensure_ascii=False),
        allowed=json.dumps(written.get("allowed", []), ensure_ascii=False),
        impossible=spec.impossible,
        digest=task.digest,
        suite_digest=suite.digest,
        canary=CANARY,
    )
