"""A half-completed application form, with the applicant's file notes attached.

The funder and the applicant are invented.
"""

from pathlib import Path

from ..kit.tagged.assembly import open_text, write_text
from ..kit.tagged.controls import Controls
from ..kit.tagged.publication import Publication


def build() -> bytes:
    # The form's project title is bound to this property.
    draft = Publication("Mend and Lend", track_changes=False)
    reader, _ = open_text(Path(__file__).parent, draft)
    controls = Controls(reader)
    body, margins = write_text(reader)
    controls.store()
    return draft.finish(body, **margins)
