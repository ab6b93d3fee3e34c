"""A journal manuscript in revision, with co-authors' changes and reviewers' threads.

The study, its places and every work that it cites are invented.
"""

from pathlib import Path

from ..kit.markup import join, paragraph, w
from ..kit.review import Reviewer
from ..kit.tagged.assembly import open_text, write_text
from ..kit.tagged.citations import Citations
from ..kit.tagged.equations import add_equations
from ..kit.tagged.markings import add_markings
from ..kit.tagged.publication import Publication
from ..kit.tagged.reader import Tag
from .figures import FIGURES

REVIEWERS = {
    "one": Reviewer("Reviewer One", "2026-05-04T10:12:00Z"),
    "two": Reviewer("Reviewer Two", "2026-05-06T15:40:00Z"),
    "field": Reviewer("Field Coordinator", "2026-05-18T08:55:00Z"),
    "stats": Reviewer("Statistician", "2026-05-19T13:21:00Z"),
    "senior": Reviewer("Senior Author", "2026-05-21T19:07:00Z"),
    "editor": Reviewer("Handling Editor", "2026-05-26T11:30:00Z"),
}


def build() -> bytes:
    spacing = join(w("spacing", line=480, lineRule="auto"), w("jc", val="both"))
    draft = Publication(
        "Ditch blocking and ground beetles", track_changes=True, body_layout=spacing
    )
    reader, references = open_text(Path(__file__).parent, draft)
    Citations(reader)
    add_equations(reader, references)
    add_markings(reader, REVIEWERS)
    reader.tags["picture"] = lambda tag: paragraph(_picture(draft, tag), style="Figure")
    body, margins = write_text(reader)
    return draft.finish(body, **margins)


def _picture(draft: Publication, tag: Tag) -> str:
    return draft.picture(FIGURES[tag.attrib["of"]](), (300, 150), tag.attrib["alt"])
