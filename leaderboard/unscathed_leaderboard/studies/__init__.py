"""Results that are not runs. Each study is the `Result` of the module with its name."""

import importlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pydantic import BaseModel

from unscathed_leaderboard.stored import find, read_fields, validated
from unscathed_scoring.errors import UnscathedError

if TYPE_CHECKING:
    from unscathed_leaderboard.catalogue import Catalogue

STUDY_FILE = "study.json"
_STUDIES = ("accumulation", "detectors", "reading", "render")

Page = tuple[str, str, dict[str, Any]]
"""Its path, its template, and what that shows."""


class StudyResult(BaseModel):
    """What a study.json holds. A subclass gives `study` and `format` their defaults."""

    title: ClassVar[str]
    """Its link in the site's navigation."""
    question: ClassVar[str]
    """What it answers, for the front page."""

    study: str
    format: int

    @classmethod
    def read(cls, folder: Path) -> Self:
        file = folder / STUDY_FILE
        fields = read_fields(file)
        if fields.get("study") != (name := cls.model_fields["study"].default):
            raise UnscathedError(f"{file} is from another study than `{name}`")
        return validated(file, fields, cls, cls.model_fields["format"].default)

    @classmethod
    def earlier(cls, folder: Path) -> Self | None:
        """What a new result would replace. Refuses another study's, or a newer version's."""
        return cls.read(folder) if (folder / STUDY_FILE).exists() else None

    def pages(self) -> Iterator[Page]:
        """With paths from the study's own folder on the site."""
        yield "index.html", f"studies/{self.study}.html", {}

    def downloads(self) -> dict[str, list[dict[str, object]]]:
        """Tables to put beside its pages. A page finds the files of each in `study.downloads`."""
        return {}

    def files(self, folder: Path, catalogue: "Catalogue") -> Iterator[tuple[str, bytes]]:
        """What its pages need from the study's folder, such as pictures, by path."""
        yield from ()


def load_studies(folders: Sequence[Path]) -> dict[Path, StudyResult]:
    """Each study's folder at or below the given ones, once."""
    found = dict.fromkeys(file.resolve() for each in folders for file in find(each, STUDY_FILE))
    return {file.parent: _result_type(file).read(file.parent) for file in found}


def _result_type(file: Path) -> type[StudyResult]:
    name = read_fields(file).get("study")
    if name not in _STUDIES:
        raise UnscathedError(
            f"{file} is from a study that this version of Unscathed does not know; upgrade it"
        )
    result_type: type[StudyResult] = importlib.import_module(f"{__name__}.{name}").Result
    return result_type
