"""The manifest that pins each real document. The documents themselves are never shipped."""

from functools import cache
from typing import Literal
from urllib.parse import quote

from pydantic import BaseModel, ConfigDict

from unscathed.paths import DATA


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
    lines = (DATA / "corpus" / "real.jsonl").read_bytes().splitlines()
    return tuple(RealDocument.model_validate_json(line) for line in lines)
