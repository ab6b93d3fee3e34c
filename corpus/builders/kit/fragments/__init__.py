"""Markup that reads better in a file than in code."""

from pathlib import Path
from string import Template

from ..markup import Xml


def read_markup(path: Path) -> Xml:
    return Xml("".join(line.strip() for line in path.read_text(encoding="utf-8").splitlines()))


def fragment(name: str, **values: str | int) -> Xml:
    """A file of this folder, with each `$value` put in as it stands."""
    return Xml(Template(read_markup(Path(__file__).parent / f"{name}.xml")).substitute(values))
