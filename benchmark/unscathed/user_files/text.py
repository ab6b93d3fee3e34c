"""Reads the text files that users write, however their editor or shell saved them."""

import io
import json
import re
import tomllib
from collections import Counter
from pathlib import Path
from typing import Any

from unscathed_scoring.errors import UnscathedError

BACKSLASH_ADVICE = "a backslash is special in double quotes; use single quotes"

_TOML_ADVICE = {
    r"=\s*\[?\s*[“”‘’„]": 'curly quotes do not quote; replace them with "',
    "\N{NO-BREAK SPACE}": "a no-break space is not a space to TOML; retype the line's spaces",
    r'"[^"]*\\': BACKSLASH_ADVICE,
    r"^\s*[\w-]+\s*:": "write `key = value`",
    r"=\s*(?!true\b|false\b)[^\W\d]": "put text in quotes",
}


class NotText(UnscathedError):
    CAUSE = "this is not UTF-8 text; save it as UTF-8"

    def __init__(self, name: object, line: int) -> None:
        super().__init__(name, line)
        self.line = line

    def __str__(self) -> str:
        return f"{self.args[0]}:{self.line}: {self.CAUSE}"


def decode(data: bytes, name: object) -> str:
    """UTF-8, or the UTF-16 that PowerShell's `>` writes. Every line ends in `\\n`."""
    try:
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeDecodeError as error:
        raise NotText(name, error.object.count(b"\n", 0, error.start) + 1) from error


def read_text(path: Path) -> str:
    return decode(path.read_bytes(), path)


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1 if place else -1]
        advice = [advice for sign, advice in _TOML_ADVICE.items() if re.search(sign, line)]
        cause = "; ".join([str(error), *advice[:1]])
        raise UnscathedError(f"{path}: this is not valid TOML: {cause}") from error


def read_json(path: Path) -> Any:
    return parse_json(read_text(path), path)


def parse_json(text: str, name: object) -> Any:
    """A key that is given twice, as after a careless merge, is refused: either may be meant."""
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise UnscathedError(f"{name}: this is not valid JSON: {error}") from error


def has_escape(path: str) -> bool:
    """Whether a Windows path such as `"docs\\new"` was read as one with a line break in it."""
    return bool(re.search("[\x00-\x1f\x85\u2028\u2029]", path))


def too_new(found: object, newest: int) -> str:
    return f"format {found} is newer than this Unscathed reads ({newest}); upgrade it"


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(fields := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"`{key}` is given twice")
    return fields
