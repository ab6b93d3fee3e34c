"""Reads a script: a document's prose, one block to a line, as `kind#label+reviewer text`.

The label names a block for references. The sign says that the reviewer inserted it (+), deleted
it (-), moved it away (<) or here (>), changed its layout (~), or is speaking in a comment (@).
"""

import re
from collections.abc import Sequence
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


def numbers(lines: Sequence[Line]) -> dict[str, str]:
    """What each labelled block is numbered, with pending changes accepted."""
    counts = dict.fromkeys(("h1", "clause", "sub", "step"), 0)
    found = {}
    for line in (each for each in lines if each.sign not in ("-", "<")):
        kind = "step" if line.kind == "step1" else line.kind
        if kind in counts:
            counts[kind] = 1 if line.kind == "step1" else counts[kind] + 1
            counts |= dict.fromkeys({"h1": ["clause", "sub"], "clause": ["sub"]}.get(kind, []), 0)
            found[line.label] = _number(kind, counts)
    return found


def _number(kind: str, counts: dict[str, int]) -> str:
    clause = f"{counts['h1']}.{counts['clause']}"
    nested = {"clause": clause, "sub": f"{clause}({chr(ord('a') + counts['sub'] - 1)})"}
    return nested.get(kind, str(counts[kind]))
