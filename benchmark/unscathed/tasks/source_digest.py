"""A digest of a package and of just those parts of Unscathed that it can call."""

import ast
import hashlib
from collections.abc import Iterator, Mapping
from pathlib import Path

import unscathed
import unscathed_scoring

_ROOTS = {
    each.__name__: Path(each.__file__ or "").parent for each in (unscathed, unscathed_scoring)
}


def source_digest(package: Path, roots: Mapping[str, Path] = _ROOTS) -> str:
    """Follows every absolute import, those inside functions too, and counts data beside them."""
    reached: set[Path] = set()
    waiting = set(package.rglob("*.py"))
    while waiting:
        reached |= waiting
        names = {name for module in waiting for name in _imported(module)}
        waiting = {file for name in names for file in _files_of(name, roots)} - reached
    beside = (path for folder in {each.parent for each in reached} for path in folder.iterdir())
    data = {path for path in (*beside, *package.rglob("*")) if _is_data(path)}
    hashes = sorted(
        hashlib.sha256(f.name.encode() + f.read_bytes()).digest() for f in reached | data
    )
    return hashlib.sha256(b"".join(hashes)).hexdigest()


def _imported(module: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(module.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _files_of(name: str, roots: Mapping[str, Path]) -> list[Path]:
    top, *below = name.split(".")
    if top not in roots:
        return []
    place = roots[top].joinpath(*below)
    return [file for file in (place.with_suffix(".py"), place / "__init__.py") if file.is_file()]


def _is_data(path: Path) -> bool:
    return path.is_file() and path.suffix not in (".py", ".pyc") and not path.name.startswith(".")
