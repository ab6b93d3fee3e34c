"""Changes in the parts that no page shows."""

from unscathed.mutations.draft import Draft
from unscathed.mutations.markup import Element, below, find, make, q, remove
from unscathed.mutations.mutation import damaging
from unscathed.mutations.runs import misspell, reword
from unscathed_scoring.findings import DefectClass

LOST_OBJECT = DefectClass.LOST_OBJECT


def _properties(draft: Draft, kind: str) -> Element:
    return draft.xml(draft.pick(draft.related("", kind)))


def _change_a_value(draft: Draft, roots: list[Element]) -> None:
    leaves = [leaf for root in roots for leaf in find(root, ".//*[not(*)][normalize-space()]")]
    misspell(draft.pick(leaves))


@damaging(LOST_OBJECT, "The document's title property is overwritten.")
def title_property_changed(draft: Draft) -> None:
    core = _properties(draft, "core-properties")
    remove(*below(core, "dc:title"))
    core.append(title := make("dc:title"))
    title.text = "Word Document"


@damaging(LOST_OBJECT, "The document's author property is overwritten.")
def author_property_changed(draft: Draft) -> None:
    authors = find(_properties(draft, "core-properties"), "dc:creator[normalize-space()]")
    draft.pick(authors).text = "Document Generator"


@damaging(LOST_OBJECT, "A custom document property changes.")
def custom_property_changed(draft: Draft) -> None:
    texts = find(_properties(draft, "custom-properties"), "*[*[local-name()='lpwstr']]")
    _change_a_value(draft, texts)


@damaging(LOST_OBJECT, "The custom document properties go.")
def custom_properties_dropped(draft: Draft) -> None:
    draft.pick(_properties(draft, "custom-properties"))
    draft.remove_part("", draft.pick(draft.relationships("", "custom-properties")))


@damaging(LOST_OBJECT, "A value in a custom XML part changes.")
def custom_xml_changed(draft: Draft) -> None:
    _change_a_value(draft, draft.roots("customXml"))


@damaging(LOST_OBJECT, "The sensitivity label goes.")
def sensitivity_label_dropped(draft: Draft) -> None:
    draft.remove_part("", draft.pick(draft.relationships("", "classificationlabels")))


@damaging(LOST_OBJECT, "A building block, such as a control's prompt, goes.")
def building_block_dropped(draft: Draft) -> None:
    remove(draft.pick(find(draft.root("glossaryDocument"), "w:docParts/w:docPart")))


@damaging(LOST_OBJECT, "Under review, the text of a building block changes.")
def building_block_reworded(draft: Draft) -> None:
    draft.require_review()
    reword(draft, draft.root("glossaryDocument"))


@damaging(LOST_OBJECT, "The document is attached to another template.")
def template_retargeted(draft: Draft) -> None:
    attached = draft.relationships(draft.pick(draft.parts("settings")), "attachedTemplate")
    draft.pick(attached).set("Target", "https://example.org/other.dotm")


@damaging(DefectClass.FORMATTING, "The document is laid out as by an older Word.")
def compatibility_mode_lowered(draft: Draft) -> None:
    path = "w:compat/w:compatSetting[@w:name='compatibilityMode'][@w:val=15]"
    draft.pick(find(draft.root("settings"), path)).set(q("w:val"), "11")


@damaging(DefectClass.FORMATTING, "The default distance between tab stops changes.")
def default_tab_stop_changed(draft: Draft) -> None:
    draft.one("w:tab", "parent::w:r and not(ancestor::w:p/w:pPr/w:tabs)")
    draft.pick(find(draft.root("settings"), "w:defaultTabStop")).set(q("w:val"), "1234")
