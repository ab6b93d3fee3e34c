"""Writes rows as CSV or JSON."""

import csv
import json
from collections.abc import Iterable, Sequence
from typing import TextIO

Rows = Iterable[Sequence[object]]

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def write_csv(columns: Sequence[str], rows: Rows, out: TextIO) -> None:
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_cell, columns))
    writer.writerows(map(_cell, row) for row in rows)


def write_json(columns: Sequence[str], rows: Rows, out: TextIO) -> None:
    records = (json.dumps(dict(zip(columns, row, strict=True)), default=str) for row in rows)
    out.write("[\n" + ",\n".join(records) + "\n]\n")


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    if isinstance(value, list):
        value = "; ".join(map(str, value))
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value
