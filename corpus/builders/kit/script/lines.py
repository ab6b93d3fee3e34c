"""Reads a script: a document's prose, one block to a line, as `kind#label+reviewer text`.

The label names a block for references. The sign says that the reviewer inserted it (+), deleted
it (-), moved it away (<) or here (>), changed its layout (~), or is speaking in a comment (@).

The lines `say#label@reviewer` are the thread on `{on label|text}`, and `resolved#label` closes it.
`section` starts a section, and `contents` gives the page of each heading in turn.
"""

import re
from pathlib import Path
from typing import NamedTuple

_LINE = re.compile(r"(\w+)(?:#(\w+))?(?:([-+<>~@])(\w))?(?: (.*))?")


class Line(NamedTuple):
    kind: str
    label: str
    sign: str
    reviewer: str
    text: str


def read_script(folder: Path, *names: str) -> str:
    return "\n".join((folder / f"{name}.txt").read_text(encoding="utf-8") for name in names)


def parse(script: str) -> list[Line]:
    return [_line(text) for text in script.splitlines() if text]


def _line(text: str) -> Line:
    found = _LINE.fullmatch(text)
    if not found:
        raise ValueError(f"not a line of a script: {text}")
    return Line(*found.groups(""))
