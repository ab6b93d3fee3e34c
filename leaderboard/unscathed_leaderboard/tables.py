"""Writes rows as CSV or JSON."""

import csv
from collections.abc import Iterable, Sequence
from itertools import count
from typing import TextIO

import msgspec

Rows = Iterable[Sequence[object]]

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def write_csv(columns: Sequence[str], rows: Rows, out: TextIO) -> None:
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_cell, columns))
    writer.writerows(map(_cell, row) for row in rows)


def write_json(columns: Sequence[str], rows: Rows, out: TextIO) -> None:
    """A decimal is a number, and NaN is null. Any other value that JSON lacks is text."""
    keys, encoder = _distinct(columns), msgspec.json.Encoder(enc_hook=str, decimal_format="number")
    records = (encoder.encode(dict(zip(keys, row, strict=True))).decode() for row in rows)
    out.write("[\n" + ",\n".join(records) + "\n]\n")


def _distinct(columns: Sequence[str]) -> list[str]:
    """A join can give two columns one name. The second is numbered, as DuckDB would."""
    keys: list[str] = []
    for name in columns:
        spare = (key for n in count(1) if (key := f"{name}_{n}") not in (*keys, *columns))
        keys.append(next(spare) if name in keys else name)
    return keys


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from taking text for a formula."""
    if isinstance(value, list):
        value = "; ".join(map(str, value))
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return f"'{value}"
    return value
