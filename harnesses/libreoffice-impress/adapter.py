"""LibreOffice Impress through UNO."""

from functools import partial
from pathlib import Path

from harness_kit import Change, Edit, Job, Report, make_edits, stacking
from harness_libreoffice import Office, run_in_office, save
from shapes import Shapes
from slides import Slides


def edit_deck(office: Office, job: Job) -> Report:
    # Not hidden, since slides can be moved only in a window.
    deck = office.desktop.loadComponentFromURL(Path(job.input).resolve().as_uri(), "_blank", 0, ())
    if not deck:
        raise RuntimeError("LibreOffice could not open the file")
    pages = list(deck.DrawPages)
    shapes, slides = Shapes(pages), Slides(deck, pages, partial(office.dispatch, deck))

    def plan(edit: Edit) -> Change:
        planner = slides if edit["op"].endswith(("_slide", "_notes")) else shapes
        change: Change = getattr(planner, edit["op"])(edit)
        return change

    def store(output: str) -> None:
        slides.arrange()
        save(deck, "Impress MS PowerPoint 2007 XML", output)

    return make_edits(stacking(job), plan, store)


if __name__ == "__main__":
    run_in_office(edit_deck)
