"""Puts a new site in the place of an old one, and touches nobody else's files."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel

from unscathed_leaderboard.stored import read_fields, validated
from unscathed_scoring.errors import UnscathedError

FRONT_PAGE, LISTING = "index.html", "unscathed-files.json"
FORMAT = 1
# Every page that we write says this, which is how one is told from a user's own index.html.
GENERATOR = '<meta name="generator" content="Unscathed">'


class _Listing(BaseModel):
    format: int = FORMAT
    files: list[str] = []


@contextmanager
def replacing_site(out: Path) -> Iterator[Path]:
    """Gives a draft to fill. No page of the old site stays, since it may have been private."""
    old = _own_files(out)
    _refuse_strangers(out, {FRONT_PAGE} - old)
    with TemporaryDirectory() as name:
        yield (draft := Path(name))
        new = {path.relative_to(draft).as_posix() for path in draft.rglob("*") if path.is_file()}
        _refuse_strangers(out, new - old)
        out.mkdir(parents=True, exist_ok=True)
        # If we are killed, the next build still knows every file that is ours.
        _list(out, old | new)
        _remove(out, old)
        for file in new:
            (out / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(draft / file, out / file)
        _list(out, new)


def _own_files(out: Path) -> set[str]:
    front = out / FRONT_PAGE
    is_ours = front.is_file() and GENERATOR.encode() in front.read_bytes()
    inside = out.resolve()
    listed = {
        file for file in _listed(out / LISTING) if (out / file).resolve().is_relative_to(inside)
    }
    return listed | {FRONT_PAGE} if is_ours else listed - {FRONT_PAGE}


def _listed(file: Path) -> list[str]:
    return validated(file, read_fields(file), _Listing, FORMAT).files if file.exists() else []


def _list(out: Path, files: Iterable[str]) -> None:
    (out / LISTING).write_text(_Listing(files=sorted(files)).model_dump_json(), encoding="utf-8")


def _refuse_strangers(out: Path, files: set[str]) -> None:
    in_the_way = [
        *(out / file for file in files if (out / file).exists()),
        *(out / folder for folder in _folders_of(files) if (out / folder).is_file()),
    ]
    if in_the_way:
        raise UnscathedError(
            f"{min(in_the_way)} is not part of a leaderboard, and would be lost; use another --out"
        )


def _folders_of(files: Iterable[str]) -> set[Path]:
    return {folder for file in files for folder in Path(file).parents[:-1]}


def _remove(out: Path, files: set[str]) -> None:
    for file in files:
        (out / file).unlink(missing_ok=True)
    for folder in sorted(_folders_of(files), reverse=True):
        with suppress(OSError):  # It holds something of the user's.
            (out / folder).rmdir()
