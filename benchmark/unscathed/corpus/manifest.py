"""The manifest that pins each real document. The documents themselves are never shipped."""

from functools import cache
from typing import Literal
from urllib.parse import quote

from pydantic import BaseModel, ConfigDict, ValidationError

from unscathed.paths import DATA
from unscathed.user_files.text import read_text
from unscathed_scoring.errors import UnscathedError, first_fault


class RealDocument(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    kind: Literal["docx", "pptx"]
    repository: str
    commit: str
    path: str
    sha256: str
    size: int
    licence: str
    credit: str
    genre: str
    language: str
    features: dict[str, int]

    @property
    def address(self) -> str:
        """The file's place below the host that serves GitHub's files."""
        return quote(f"{self.repository}/{self.commit}/{self.path}")


@cache
def real_documents() -> tuple[RealDocument, ...]:
    path = DATA / "corpus" / "real.jsonl"
    lines = enumerate(read_text(path).split("\n"), 1)
    return tuple(_document(line, f"{path}:{number}") for number, line in lines if line.strip())


def _document(line: str, place: str) -> RealDocument:
    try:
        return RealDocument.model_validate_json(line)
    except ValidationError as error:
        raise UnscathedError(f"{place}: {first_fault(error)}") from error
