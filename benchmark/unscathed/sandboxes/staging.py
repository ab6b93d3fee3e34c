"""Copies what a sandbox may see of a harness, so that its folder is never mounted."""

import os
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from unscathed.cache import cached_folder, key_of
from unscathed.harnesses import node
from unscathed.harnesses.environments import build_environment
from unscathed.harnesses.files import KIT, folder_digest, harness_files, inner_link
from unscathed.harnesses.interpreters import Interpreter
from unscathed.harnesses.manifest import Harness
from unscathed.limits import Limits
from unscathed.sandboxes.config import SandboxConfig

_SUPERVISOR = Path(__file__).resolve().parent / "supervisor"


def stage(
    harness: Harness | None, python: Interpreter, limits: Limits, hidden: Sequence[Path]
) -> SandboxConfig:
    folders = {"supervisor": _SUPERVISOR}
    if harness:
        folders |= {"kit": KIT, "harness": harness.folder}
        folders |= {folder.name: folder for folder in harness.uses}
    built = dict(_built(harness)) if harness else {}
    return SandboxConfig(
        python=python,
        limits=limits,
        environment=build_environment(harness, python),
        files=_copy(folders, built, python, {path.resolve() for path in hidden}),
    )


def _built(harness: Harness) -> Iterator[tuple[str, Path]]:
    """Folders of the cache, whose paths stand for their content."""
    if node.has_modules(harness):
        yield node.MODULES, node.build_modules(harness)  # Node looks above the harness's folder.
    if harness.prepared:
        yield "prepared", harness.prepared


def _copy(
    folders: dict[str, Path], built: dict[str, Path], python: Interpreter, hidden: set[Path]
) -> Path:
    files = [
        (Path(name, relative), path, inner_link(path, folder))
        for name, folder in folders.items()
        for relative, path in _visible(folder, hidden)
    ]

    def build(copy: Path) -> None:
        for relative, path, link in files:
            (copy / relative).parent.mkdir(parents=True, exist_ok=True)
            if link:
                (copy / relative).symlink_to(link)
            else:
                shutil.copy(path, copy / relative)
        python.precompile(copy)
        for name, folder in built.items():
            shutil.copytree(folder, copy / name, symlinks=True)

    listing = [(str(relative), os.access(path, os.X_OK)) for relative, path, _ in files]
    digests = [folder_digest(folder) for folder in folders.values()]
    return cached_folder("files", key_of(listing, digests, built, python), build)


def _visible(folder: Path, hidden: set[Path]) -> Iterator[tuple[str, Path]]:
    # A hidden folder may hold the harness itself. Tasks and runs in it are left out all the same.
    around = hidden & {folder, *folder.parents}
    for relative, path in harness_files(folder).items():
        real = Path(os.path.realpath(path))
        hiding = hidden & {real, *real.parents}
        if not (hiding - around if real.is_relative_to(folder) else hiding):
            yield relative, path
