"""An invented ferry company's report to its board, with charts, call-outs and a contents page."""

from pathlib import Path

from ..kit.review import Reviewer
from ..kit.tagged.assembly import open_text, write_text
from ..kit.tagged.charts import add_charts
from ..kit.tagged.markings import add_markings
from ..kit.tagged.publication import Publication
from ..kit.tagged.text_boxes import add_text_boxes

REVIEWERS = {
    "finance": Reviewer("Financial Controller", "2026-10-12T09:20:00Z"),
    "marine": Reviewer("Marine Superintendent", "2026-10-13T07:45:00Z"),
    "secretary": Reviewer("Company Secretary", "2026-10-14T16:10:00Z"),
}


def build() -> bytes:
    draft = Publication("Quarterly report to the Board", track_changes=False)
    draft.leave_first_page_bare()
    reader, _ = open_text(Path(__file__).parent, draft)
    add_charts(reader)
    add_text_boxes(reader)
    add_markings(reader, REVIEWERS)
    body, margins = write_text(reader)
    return draft.finish(body, **margins)
