"""A value that is stored twice is changed in one place."""

import re

from lxml import etree

from unscathed.mutations.draft import TEXT_BOX, Draft
from unscathed.mutations.markup import Element, find, q, value
from unscathed.mutations.mutation import damaging
from unscathed.mutations.runs import copies, plain_run, reword
from unscathed_scoring.findings import DefectClass

COPIES = DefectClass.COPIES_DISAGREE


def _reword_copy(draft: Draft, index: int) -> None:
    run = plain_run(draft, TEXT_BOX, test=lambda found: len(copies(found)) == 2)
    reword(draft, copies(run)[index])


def _has_data(draft: Draft, content: Element) -> bool:
    """A binding that leads nowhere leaves the text as the only copy."""
    binding = find(content, "../w:sdtPr/w:dataBinding")[0]
    prefixes = dict(re.findall(r"xmlns:(\w+)=['\"](.+?)['\"]", value(binding, "@w:prefixMappings")))
    stores = draft.parts("customXml") + draft.related("", "core-properties")
    try:
        path = etree.XPath(value(binding, "@w:xpath"), namespaces=prefixes)
        return any(path(draft.xml(store)) for store in stores)
    except etree.XPathError:
        return False


@damaging(COPIES, "A text box is edited, and its fallback copy is not.")
def text_box_fallback_stale(draft: Draft) -> None:
    _reword_copy(draft, 0)


@damaging(COPIES, "Only the fallback copy of a text box is edited.")
def text_box_choice_stale(draft: Draft) -> None:
    _reword_copy(draft, 1)


@damaging(COPIES, "A bound control's text changes, and the data behind it does not.")
def bound_text_changed(draft: Draft) -> None:
    bound = "../w:sdtPr[w:dataBinding and w:text and not(w:showingPlcHdr)] and .//w:t"
    reword(draft, draft.one("w:sdtContent", bound, lambda content: _has_data(draft, content)))


@damaging(COPIES, "A check box changes its state and keeps its glyph.")
def check_box_state_flipped(draft: Draft) -> None:
    state = draft.one("w14:checked")
    state.set(q("w14:val"), "0" if value(state, "@w14:val") in {"1", "true"} else "1")


@damaging(COPIES, "A chart's cached value changes, and its workbook does not.")
def chart_cache_changed(draft: Draft) -> None:
    cached = ".//*[local-name()='numCache']//*[local-name()='v']"
    draft.pick(find(draft.root("chart"), cached)).text = "1234.5"
