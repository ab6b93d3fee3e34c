"""A half-completed application form, with the applicant's file notes attached.

The funder and the applicant are invented.
"""

from pathlib import Path

from ..kit.draft import Draft
from ..kit.tagged.controls import Controls
from ..kit.tagged.document import open_text, tagged_house, write_section


def build() -> bytes:
    # The form's project title is bound to this property.
    draft = Draft("Mend and Lend", tagged_house())
    reader, _ = open_text(Path(__file__).parent, draft)
    controls = Controls(reader)
    section = write_section(reader)
    controls.store()
    return draft.finish_sections(section)
