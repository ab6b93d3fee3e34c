"""The results tables of README.md and docs/, which `make docs` writes from runs/.

A page marks the place of `module.function`, or of `module` for its function `table`. The function
is in this package, takes the runs/ folder and returns Markdown.
"""

import importlib
import re
from pathlib import Path

from unscathed_scoring.errors import UnscathedError

_NOTE = ": `make docs` writes this from runs/ -->"
_PLACE = re.compile(
    rf"^(?P<start><!-- (?P<name>[\w.]+){_NOTE}\n)"
    r"(?:(?!^<!-- ).)*"
    r"(?P<end>^<!-- end of (?P=name) -->)",
    re.MULTILINE | re.DOTALL,
)


def pages(root: Path) -> list[Path]:
    return [root / "README.md", *sorted(root.glob("docs/*.md"))]


def with_tables(page: str, runs: Path) -> str:
    filled, count = _PLACE.subn(lambda at: at["start"] + _table(at["name"], runs) + at["end"], page)
    if count != page.count(_NOTE):
        raise UnscathedError("a table's marker is not followed by its own `<!-- end of NAME -->`")
    return filled


def _table(name: str, runs: Path) -> str:
    module, _, function = name.partition(".")
    text: str = getattr(importlib.import_module(f"{__name__}.{module}"), function or "table")(runs)
    return text
