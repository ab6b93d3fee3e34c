"""The metrics. None has a threshold: each ignores what does not matter, and any fault flags it."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from unscathed.parse.alignment.align import Alignment, align
from unscathed.parse.metrics import captions, structure, tables, text
from unscathed.parse.metrics.tally import Tally
from unscathed.parse.record import Record
from unscathed.parse.results import Measure


class Examination(NamedTuple):
    alignment: Alignment
    tables: tables.Tables

    def measures(self) -> tuple[Measure, ...]:
        return tuple(map(self._measure, METRICS))

    def _measure(self, name: str) -> Measure:
        tally = Tally(self.alignment.output)
        METRICS[name].judge(self, tally)
        return tally.measure(name)


def examine(source: Record, output: Record) -> Examination:
    alignment = align(source, output)
    return Examination(alignment, tables.pair_tables(alignment))


class Metric(NamedTuple):
    meaning: str
    judge: Callable[[Examination, Tally], None]


def _of_text(count: Callable[[Alignment, Tally], None], meaning: str) -> Metric:
    return Metric(meaning, lambda found, tally: count(found.alignment, tally))


def _of_tables(count: Callable[[tables.Tables, Tally], None], meaning: str) -> Metric:
    return Metric(meaning, lambda found, tally: count(found.tables, tally))


METRICS: dict[str, Metric] = {
    "text_kept": _of_text(text.text_kept, "Characters of the body and its tables that are there"),
    "text_added": _of_text(text.text_added, "Characters of the output that the source explains"),
    "word_breaks": _of_text(text.word_breaks, "Words that do not run into the next"),
    "reading_order": _of_text(text.reading_order, "Paragraphs that are in the source's order"),
    "headings": _of_text(structure.headings, "Headings that are kept, with none made up"),
    "heading_levels": _of_text(structure.heading_levels, "Kept headings at the right depth"),
    "list_items": _of_text(structure.list_items, "List items that are kept, with none made up"),
    "list_nesting": _of_text(structure.list_nesting, "Nested items that stay under their parent"),
    "tables": _of_tables(tables.tables, "Tables that are kept, with none made up"),
    "nested_tables": _of_tables(tables.nested_tables, "Tables within tables that are kept"),
    "merged_cells": _of_tables(tables.merged_cells, "Merged cells that keep their spans"),
    "teds": _of_tables(
        partial(tables.similarity, attrgetter("teds")), "Mean TEDS of the kept tables"
    ),
    "teds_struct": _of_tables(
        partial(tables.similarity, attrgetter("teds_struct")), "The same, without the cells' text"
    ),
    "figures": _of_text(structure.figures, "Pictures, charts and diagrams, by count"),
    "captions": _of_text(structure.captions, "Captions that are kept, with none made up"),
    "caption_pairs": _of_tables(captions.caption_pairs, "Kept captions tied to a figure or table"),
    "links": _of_text(text.links, "Addresses of the body's hyperlinks that are kept"),
    "notes": _of_text(
        partial(text.asides, "notes", ("notes",)), "Footnotes and endnotes with all their text"
    ),
    "comments": _of_text(
        partial(text.asides, "comments", ("comments",)), "Comments with all their text"
    ),
    "headers": _of_text(
        partial(text.asides, "headers", ("headers",)), "Headers and footers with all their text"
    ),
    "text_boxes": _of_text(
        partial(text.asides, "text_boxes", ()), "Text boxes with all their text"
    ),
    "equations": _of_text(text.equations, "Equations with all their letters and digits"),
    "deleted_text": _of_text(text.deleted_text, "Characters of pending deletions that stay out"),
    "inserted_text": _of_text(text.inserted_text, "Characters of pending insertions that are in"),
}
