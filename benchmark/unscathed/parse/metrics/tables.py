"""Pairs the tables of a source and an output by the text that they share, and judges each pair."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from unscathed.parse.alignment.align import Alignment
from unscathed.parse.alignment.passages import Passage
from unscathed.parse.metrics import grids
from unscathed.parse.metrics.tally import Tally, quoted
from unscathed.parse.metrics.teds import Similarity, structure, teds
from unscathed.parse.record import Block, Cell, Construct, shown
from unscathed.parse.results import written


class TablePair:
    def __init__(self, number: int, source: Block, is_nested: bool) -> None:
        self.number, self.source, self.is_nested = number, source, is_nested
        self.output: Block | None = None
        self.merges = Counter[tuple[int, int]]()
        self.gold: grids.Grid = []
        self.pred: grids.Grid = []
        """The two, as they are compared."""

    @property
    def name(self) -> str:
        size = f"{len(self.source.rows)}×{grids.width(self.gold)}"
        return f"table {self.number} ({size}), {quoted(shown(self.source), 60)}"

    @cached_property
    def teds(self) -> Similarity:
        return teds(grids.tree(self.gold), grids.tree(self.pred))

    @cached_property
    def teds_struct(self) -> Similarity:
        if self.teds.score == 1:
            return self.teds
        return teds(structure(grids.tree(self.gold)), structure(grids.tree(self.pred)))


class Tables(NamedTuple):
    alignment: Alignment
    pairs: list[TablePair]
    """The source's tables that have text."""
    invented: list[Block]


def pair_tables(found: Alignment) -> Tables:
    pairs: dict[int, TablePair] = {}
    outputs = {id(each.table): each.table for passage in found.pred for each in passage.within}
    votes, loose = Counter[tuple[int, int]](), Counter[int]()
    for passage in (each for each in found.flow if each.key):
        for depth, (table, _) in enumerate(passage.within):
            if id(table) not in pairs:
                pairs[id(table)] = TablePair(len(pairs) + 1, table, depth > 0)
        if (other := passage.counterpart()) is not None and other.within:
            for level in _levels(passage, other):
                votes[level] += len(passage.key)
            if not passage.within:
                loose[id(other.within[-1].table)] += 1
    shallow_first = sorted(votes, key=lambda each: (pairs[each[0]].is_nested, -votes[each]))
    for ours, theirs in shallow_first:
        if pairs[ours].output is None and theirs in outputs:
            pairs[ours].output = outputs.pop(theirs)
    _lay_out(list(pairs.values()), found)
    return Tables(found, list(pairs.values()), [outputs[each] for each in loose if each in outputs])


def _levels(passage: Passage, other: Passage) -> list[tuple[int, int]]:
    """If nesting was lost, the inner table was either flattened or taken out of its wrapper."""
    ours, theirs = list(passage.within), list(other.within)
    while len(ours) > len(theirs) and _is_one_cell(ours[0].table) > _is_one_cell(theirs[0].table):
        del ours[0]
    return [(id(a.table), id(b.table)) for a, b in zip(ours, theirs, strict=False)]


def _is_one_cell(table: Block) -> bool:
    return len(table.rows) == 1 and len(table.rows[0].cells) == 1


def _lay_out(pairs: list[TablePair], found: Alignment) -> None:
    source_text = _cell_texts(found.flow, _key)
    as_written, as_matched = _cell_texts(found.pred, _key), _cell_texts(found.pred, _own_text)
    for pair in pairs:
        pair.gold = grids.lay_out(pair.source, source_text)
        if pair.output is not None:
            pair.merges = _shapes(grids.without_idle_columns(pair.gold))
            # A merged cell's text may be given more than once, and only one copy has a match.
            known = {p.text for row in pair.gold for p in row if grids.is_merged(p)} - {""}

            def text_of(cell: Cell, known: set[str] = known) -> str:
                return text if (text := as_written(cell)) in known else as_matched(cell)

            pred = grids.lay_out(pair.output, text_of)
            pair.gold, pair.pred = grids.comparable(pair.gold, pred, found.output.cannot_express)


def _cell_texts(among: list[Passage], text_of: Callable[[Passage], str]) -> Callable[[Cell], str]:
    held = defaultdict(list)
    for passage in among:
        for enclosure in passage.within:
            held[id(enclosure.cell)].append(passage)
    return lambda cell: "".join(map(text_of, held[id(cell)]))


def _key(passage: Passage) -> str:
    return passage.compared_text


def _own_text(passage: Passage) -> str:
    """An output's text without the labels, marks and text boxes that it rightly holds."""
    if passage.twin is not None:
        return "" if passage.twin.aside else passage.twin.compared_text
    parts = []
    for token in passage.tokens:
        if token.is_free and token.is_required and token.text.isalnum():
            parts.append(token.text)
        for other in token.partners:
            is_leak = other.role == "deleted" and token.is_required
            if other.passage.aside is None and (other.is_required or is_leak):
                parts.append(min(token.text, other.text, key=len))
    return "".join(parts)


def tables(found: Tables, tally: Tally) -> None:
    for pair in found.pairs:
        if not pair.is_nested:
            tally.total += 1
            if pair.output is None:
                tally.fault(f"no longer a table: {pair.name}", "tables")
    for table in found.invented:
        tally.total += 1
        tally.fault(f"made a table: {quoted(shown(table))}")


def nested_tables(found: Tables, tally: Tally) -> None:
    needs: list[Construct] = ["tables", "nested_tables"]
    for pair in found.pairs:
        if pair.is_nested:
            tally.total += 1
            if pair.output is None:
                tally.fault(f"no longer a table: {pair.name}", *needs)


def merged_cells(found: Tables, tally: Tally) -> None:
    for pair in found.pairs:
        tally.total += (count := pair.merges.total())
        if count and (lost := (pair.merges - _shapes(pair.pred)).total()):
            words = f"{lost} of {count} merged cells split or resized in {pair.name}"
            tally.fault(words, "merged_cells", weight=lost)


def _shapes(grid: grids.Grid) -> Counter[tuple[int, int]]:
    return Counter((p.columns, p.rows) for row in grid for p in row if grids.is_merged(p))


def similarity(measure: Callable[[TablePair], Similarity], found: Tables, tally: Tally) -> None:
    """The mean over the tables that the output has. The others count under `tables`."""
    scored = [(measure(pair), pair) for pair in found.pairs if pair.output is not None]
    if not scored:
        return
    tally.total = len(scored)
    tally.score = sum(each.score for each, _ in scored) / len(scored)
    tally.approximate = any(each.approximate for each, _ in scored)
    for (score, approximate), pair in sorted(scored, key=lambda each: each[0]):
        if score < 1:
            tally.fault(f"{written(score, approximate)} for {pair.name}")
