"""Markdown for the tables."""

import re
from collections.abc import Iterable, Sequence


def grid(head: Sequence[str], rows: Iterable[Sequence[object]], align: str = "l") -> str:
    """`align` has an l or an r for each column. Columns past its end are aligned right."""
    rules = [{"l": "---", "r": "--:"}[side] for side in align.ljust(len(head), "r")]
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in (head, rules, *rows))


def text(name: str) -> str:
    """A name from a result is never Markdown."""
    return re.sub(r"[^A-Za-z0-9 .,/()-]", lambda match: f"&#{ord(match[0])};", name)
