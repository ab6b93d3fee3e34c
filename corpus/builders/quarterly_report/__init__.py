"""An invented ferry company's report to its board, with charts, call-outs and a contents page."""

from pathlib import Path

from ..kit.draft import Draft
from ..kit.review import Reviewer
from ..kit.tagged.document import open_text, tagged_house, write_section
from ..kit.tagged.drawings import add_charts, add_text_boxes
from ..kit.tagged.review import add_review

_REVIEWERS = {
    "finance": Reviewer("Financial Controller", "2026-10-12T09:20:00Z"),
    "marine": Reviewer("Marine Superintendent", "2026-10-13T07:45:00Z"),
    "secretary": Reviewer("Company Secretary", "2026-10-14T16:10:00Z"),
}


def build() -> bytes:
    draft = Draft("Quarterly report to the Board", tagged_house())
    reader, _ = open_text(Path(__file__).parent, draft)
    add_charts(reader)
    add_text_boxes(reader)
    add_review(reader, _REVIEWERS)
    section = write_section(reader)
    section.first_page_differs = True
    return draft.finish_sections(section)
