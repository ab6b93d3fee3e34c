"""Starts a new harness from one that works."""

import shutil
from pathlib import Path

from unscathed.harnesses.files import KIT, harness_files
from unscathed.runs.durable import new_folder


def scaffold(folder: Path, language: str) -> list[str]:
    """The names of the files written."""
    files = harness_files(KIT.parent / "_templates" / language)
    with new_folder(folder) as draft:
        for name, template in files.items():
            shutil.copyfile(template, draft / name)
    return list(files)
