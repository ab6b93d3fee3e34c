"""Writes every copy to corpus/builtin/planted."""

from pathlib import Path

from . import build
from .copies import copies

_FOLDER = Path(__file__).parents[2] / "builtin" / "planted"

if __name__ == "__main__":
    for copy in copies():
        (_FOLDER / f"{copy.name}.docx").write_bytes(build(copy, copy.script()))
