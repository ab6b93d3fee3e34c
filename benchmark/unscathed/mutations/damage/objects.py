"""Links, fields, notes and controls that are lost or altered."""

import re

from unscathed.mutations.draft import Draft
from unscathed.mutations.fields import shown_field
from unscathed.mutations.markup import (
    Element,
    find,
    parent,
    q,
    remove,
    replace,
    swap_attribute,
    swap_children,
    text_of,
    unwrap,
    value,
)
from unscathed.mutations.mutation import damaging
from unscathed.mutations.runs import TEXT_ONLY, cut, new_run
from unscathed_scoring.findings import DefectClass

LOST_OBJECT = DefectClass.LOST_OBJECT
_LINK = "normalize-space(.//w:t) and (@r:id or @w:anchor)"
_CONTROL = "w:sdtPr and w:sdtContent//w:t and not(starts-with(w:sdtPr/w:tag/@w:val, 'goog_rdk'))"


@damaging(LOST_OBJECT, "A paragraph with an anchor in it is rebuilt from its text.")
def paragraph_rebuilt_from_text(draft: Draft) -> None:
    anchors = ".//w:commentReference or .//w:footnoteReference or w:hyperlink[@r:id]//w:t"
    paragraph = draft.one("w:p", anchors)
    paragraph[:] = [*find(paragraph, "w:pPr"), new_run(text_of(paragraph))]


@damaging(LOST_OBJECT, "A link becomes plain text.")
def link_unwrapped(draft: Draft) -> None:
    unwrap(draft.one("w:hyperlink", _LINK))


@damaging(LOST_OBJECT, "A link keeps its text and leads to another address.")
def link_retargeted(draft: Draft) -> None:
    link = draft.one("w:hyperlink", f"@r:id and {_LINK}")
    draft.relationship(link, "r:id").set("Target", "https://example.org/elsewhere")


@damaging(LOST_OBJECT, "Two links within the document swap their destinations.")
def link_anchors_swapped(draft: Draft) -> None:
    inner = f"@w:anchor and not(@r:id) and {_LINK}"
    first = draft.one("w:hyperlink", inner)
    anchor = value(first, "@w:anchor")
    second = draft.one("w:hyperlink", inner, lambda link: value(link, "@w:anchor") != anchor)
    swap_attribute(first, second, "w:anchor")


@damaging(LOST_OBJECT, "A link stops short of its last letters.")
def link_shrunk(draft: Draft) -> None:
    last = f"parent::w:hyperlink[{_LINK}] and not(following-sibling::*) and {TEXT_ONLY}"
    run = draft.one("w:r", last, lambda r: len(text_of(r).strip()) > 3 and r not in draft.in_fields)
    link, text = parent(run), text_of(run)
    link.addnext(cut(run, len(text.rstrip()) - 2, len(text)))


@damaging(LOST_OBJECT, "A field becomes the text that it last showed.")
def field_flattened(draft: Draft) -> None:
    remove(*shown_field(draft).machinery)


@damaging(LOST_OBJECT, "A field keeps its result and gets another instruction.")
def field_code_changed(draft: Draft) -> None:
    code = draft.one("w:instrText", test=lambda node: re.search(r"[A-Z]{3}", node.text or ""))
    code.text = re.sub(r"[A-Z]{3,}", "SECTIONPAGES", code.text or "", count=1)


@damaging(LOST_OBJECT, "A cross-reference names another bookmark.")
def cross_reference_retargeted(draft: Draft) -> None:
    target = re.compile(r"(?<=REF )\s*\w+")
    code = draft.one("w:instrText", test=lambda node: target.search(node.text or ""))
    old = code.text or ""
    other = draft.one("w:bookmarkStart", test=lambda node: value(node, "@w:name") not in old)
    code.text = target.sub(lambda _: value(other, "@w:name"), old)


def _two_notes(draft: Draft, tag: str) -> tuple[Element, Element]:
    cited = {node.get(q("w:id")) for node in draft.every(f"{tag}Reference")}
    notes = [node for node in draft.every(tag) if node.get(q("w:id")) in cited]
    first = draft.pick(notes)
    return first, draft.pick(notes, lambda note: text_of(note) != text_of(first))


@damaging(LOST_OBJECT, "Two footnotes swap their texts.")
def footnote_texts_swapped(draft: Draft) -> None:
    draft.require_review()
    swap_children(*_two_notes(draft, "w:footnote"))


@damaging(LOST_OBJECT, "Two endnotes swap their texts.")
def endnote_texts_swapped(draft: Draft) -> None:
    draft.require_review()
    swap_children(*_two_notes(draft, "w:endnote"))


@damaging(LOST_OBJECT, "Two footnote references lead to each other's notes.")
def footnote_references_swapped(draft: Draft) -> None:
    keys = [note.get(q("w:id")) for note in _two_notes(draft, "w:footnote")]
    references = {node.get(q("w:id")): node for node in draft.every("w:footnoteReference")}
    swap_attribute(references[keys[0]], references[keys[1]], "w:id")


@damaging(LOST_OBJECT, "A footnote goes, with its reference.")
def footnote_dropped(draft: Draft) -> None:
    reference = draft.one("w:footnoteReference")
    key = value(reference, "@w:id")
    remove(reference, *find(draft.root("footnotes"), "*[@w:id=$id]", id=key))


@damaging(DefectClass.INCOMPLETE, "A footnote's reference goes and its text still ships.")
def footnote_left_behind(draft: Draft) -> None:
    remove(draft.one("w:footnoteReference"))


@damaging(LOST_OBJECT, "A content control is replaced by its content.")
def control_unwrapped(draft: Draft) -> None:
    control = draft.one("w:sdt", _CONTROL)
    replace(control, find(control, "w:sdtContent/*"))


@damaging(LOST_OBJECT, "A content control's tag or title changes.")
def control_renamed(draft: Draft) -> None:
    draft.one("w:tag w:alias", f"../parent::w:sdt[{_CONTROL}]").set(q("w:val"), "Renamed")


@damaging(LOST_OBJECT, "A drop-down list loses a choice.")
def control_choice_dropped(draft: Draft) -> None:
    remove(draft.one("w:listItem"))


@damaging(LOST_OBJECT, "A content control is cut off from its data.")
def control_unbound(draft: Draft) -> None:
    remove(draft.one("w:dataBinding"))
