"""A journal manuscript in revision, with co-authors' changes and reviewers' threads.

The study, its places and every work that it cites are invented.
"""

from pathlib import Path

from ..kit.draft import Draft
from ..kit.markup import paragraph, w
from ..kit.review import Reviewer
from ..kit.tagged.citations import add_citations
from ..kit.tagged.document import open_text, tagged_house, write_section
from ..kit.tagged.equations import add_equations
from ..kit.tagged.reader import Tag
from ..kit.tagged.review import add_review
from .figures import FIGURES

_REVIEWERS = {
    "one": Reviewer("Reviewer One", "2026-05-04T10:12:00Z"),
    "two": Reviewer("Reviewer Two", "2026-05-06T15:40:00Z"),
    "field": Reviewer("Field Coordinator", "2026-05-18T08:55:00Z"),
    "stats": Reviewer("Statistician", "2026-05-19T13:21:00Z"),
    "senior": Reviewer("Senior Author", "2026-05-21T19:07:00Z"),
    "editor": Reviewer("Handling Editor", "2026-05-26T11:30:00Z"),
}


def build() -> bytes:
    house = tagged_house(w("spacing", line=480, lineRule="auto"), w("jc", val="both"))
    draft = Draft("Ditch blocking and ground beetles", house, track_changes=True)
    reader, references = open_text(Path(__file__).parent, draft)
    add_citations(reader)
    add_equations(reader, references)
    add_review(reader, _REVIEWERS)
    reader.tags["picture"] = lambda tag: paragraph(_picture(draft, tag), style="Figure")
    return draft.finish_sections(write_section(reader))


def _picture(draft: Draft, tag: Tag) -> str:
    return draft.picture(FIGURES[tag.attrib["of"]](), (300, 150), tag.attrib["alt"])
