"""Speaker notes, with a page and a master for them where the deck has none."""

from harness_kit import Change, Edit

from decks import placeholders
from decks.elements import add_to, one, sibling_of
from decks.presentation import Presentation


def plan_set(deck: Presentation, edit: Edit) -> Change:
    slide = deck.slide(edit["slide"])
    return lambda: write(deck, slide, edit["text"])


def write(deck: Presentation, slide: str, text: str) -> None:
    part, *_ = deck.parts.targets(slide, "notesSlide") or [_add_page(deck, slide)]
    page = deck.parts.touch(deck.parts.root(part))
    if (shape := placeholders.find(page, "body")) is None:
        shape = placeholders.add(deck, page, [("type", "body"), ("idx", "1")])
    placeholders.fill(deck, shape, text.split("\n"))


def _add_page(deck: Presentation, slide: str) -> str:
    master, *_ = deck.parts.targets(deck.part, "notesMaster") or [_add_master(deck)]
    page = deck.create("notesSlide")
    deck.link(page, "notesMaster", master)
    deck.link(page, "slide", slide)
    deck.link(slide, "notesSlide", page)
    return page


def _add_master(deck: Presentation) -> str:
    master, parts = deck.create("notesMaster"), deck.parts
    theme, *_ = parts.targets(parts.targets(deck.part, "slideMaster")[0], "theme")
    deck.link(master, "theme", parts.copy(theme))
    listing = sibling_of(deck.root, "notesMasterIdLst")
    link = deck.link(deck.part, "notesMaster", master)
    add_to(listing, "notesMasterId").set(deck.link_attribute, link)
    one(parts.touch(deck.root), "sldMasterIdLst").addnext(listing)
    return master
