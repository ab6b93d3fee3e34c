"""Judges what a .docx parser read against the source.

Wherever a function takes a record, a `Record` or the path of one will do. Each loads only what it
needs, since a command may be called once for each of thousands of documents.
"""

from unscathed.parse.comparing import compare, report, run
from unscathed.parse.keeping import Difference, Drift, bless, reconcile, snapshot
from unscathed.parse.projecting import bootstrap, predict
from unscathed.parse.record import Aside, Block, Cell, Record, Row, Span
from unscathed.parse.results import Comparison, Measure

__all__ = [
    "Aside",
    "Block",
    "Cell",
    "Comparison",
    "Difference",
    "Drift",
    "Measure",
    "Record",
    "Row",
    "Span",
    "bless",
    "bootstrap",
    "compare",
    "predict",
    "reconcile",
    "report",
    "run",
    "snapshot",
]
