"""Whether captions stay with what they describe."""

from unscathed.parse.metrics.structure import caption_readings
from unscathed.parse.metrics.tables import Tables
from unscathed.parse.metrics.tally import Tally, quoted
from unscathed.parse.record import captions, shown


def caption_pairs(found: Tables, tally: Tally) -> None:
    """A figure's caption that is tied to another figure shows in the reading order."""
    alignment = found.alignment
    if not (readings := caption_readings(alignment)):
        return
    bodies = [*alignment.source.body, *alignment.output.body]
    near = {id(caption): set(map(id, blocks)) for caption, blocks in captions(bodies)}
    for passage, block in readings:
        if not (own := passage.block).of or block is None or block.kind != "caption":
            continue
        tables = {id(p.output) for p in found.pairs if p.output and id(p.source) in near[id(own)]}
        tally.total += 1
        if block.of != own.of or (tables and tables.isdisjoint(near.get(id(block), ()))):
            tally.fault(f"not tied to its {own.of}: {quoted(shown(own))}")
