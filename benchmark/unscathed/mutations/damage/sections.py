"""Page setup, section breaks, headers and footers."""

from copy import deepcopy

from unscathed.mutations.draft import Draft
from unscathed.mutations.markup import (
    ON,
    Element,
    find,
    increase,
    make,
    q,
    remove,
    swap_attribute,
    text_of,
)
from unscathed.mutations.mutation import damaging
from unscathed.mutations.properties import child, properties, put
from unscathed.mutations.runs import LETTERS, plain_paragraph
from unscathed_scoring.findings import DefectClass

SECTIONS = DefectClass.SECTIONS_AND_LISTS
_REFERENCES = "w:headerReference w:footerReference"


def _words(draft: Draft, reference: Element) -> list[str]:
    """Without digits, which may only be the page number that a field last showed."""
    return LETTERS.findall(text_of(draft.xml(draft.followed(reference, "r:id"))))


@damaging(SECTIONS, "A section's left margin gets wider.")
def margin_changed(draft: Draft) -> None:
    increase(draft.one("w:pgMar", "@w:left >= 0"), "w:left", 283)


@damaging(SECTIONS, "A section's pages are turned on their side.")
def page_turned(draft: Draft) -> None:
    size = draft.one("w:pgSz", "@w:w != @w:h")
    size.attrib.update({q("w:w"): size.attrib[q("w:h")], q("w:h"): size.attrib[q("w:w")]})
    size.set(q("w:orient"), "portrait" if size.get(q("w:orient")) == "landscape" else "landscape")


@damaging(SECTIONS, "A section is set in three columns.")
def columns_changed(draft: Draft) -> None:
    put(draft.one("w:sectPr", "not(w:cols/@w:num=3)"), make("w:cols", num=3, space=720))


@damaging(SECTIONS, "A section's page numbers start afresh.")
def page_numbers_restarted(draft: Draft) -> None:
    child(draft.one("w:sectPr"), "w:pgNumType").set(q("w:start"), "137")


@damaging(SECTIONS, "A section break goes.")
def section_break_dropped(draft: Draft) -> None:
    remove(draft.one("w:sectPr", "parent::w:pPr"))


@damaging(SECTIONS, "A paragraph gets a copy of a section break.")
def section_break_copied(draft: Draft) -> None:
    section = draft.one("w:sectPr", "not(w:sectPrChange)")
    put(properties(plain_paragraph(draft)), deepcopy(section))


@damaging(SECTIONS, "Two headers or footers with different words change places.")
def headers_swapped(draft: Draft) -> None:
    def unlike(first: Element) -> list[Element]:
        others = [node for node in draft.every(_REFERENCES, ["body"]) if node.tag == first.tag]
        return [node for node in others if _words(draft, node) != _words(draft, first)]

    first = draft.one(_REFERENCES, "@w:type='default'", unlike)
    swap_attribute(first, draft.pick(unlike(first)), "r:id")


@damaging(SECTIONS, "The first section loses its header or footer.")
def header_dropped(draft: Draft) -> None:
    references = find(draft.pick(draft.every("w:sectPr", ["body"])[:1]), "*[@w:type='default']")
    remove(draft.pick(references, lambda reference: _words(draft, reference)))


@damaging(SECTIONS, "A section no longer has a first page of its own.")
def title_page_lost(draft: Draft) -> None:
    remove(draft.one("w:titlePg", f"{ON} and ../*[@r:id]"))
