"""Things on a slide that are lost, or are no longer what they were."""

from unscathed.mutations.decks.draft import HAS_TEXT, LOOSE, UNNAMED, DeckDraft, damaging
from unscathed.mutations.markup import find, increase, remove, replace, value
from unscathed_scoring.findings import DefectClass

LOST, FORMATTING = DefectClass.LOST_OBJECT, DefectClass.FORMATTING
_INCH = 914400


@damaging(LOST, "A picture is removed, and its part stays.")
def picture_removed(draft: DeckDraft) -> None:
    remove(draft.on_slide("p:pic", UNNAMED))


@damaging(LOST, "A picture's part is overwritten with another's.")
def picture_replaced(draft: DeckDraft) -> None:
    part = draft.followed(draft.on_slide("a:blip", "@r:embed != ''"), "r:embed")
    others = (draft.entries[each] for each in draft.parts("image") if each[-4:] == part[-4:])
    draft.set_bytes(part, draft.pick(others, lambda other: other != draft.entries[part]))


@damaging(LOST, "A shape is removed with its text.")
def text_shape_removed(draft: DeckDraft) -> None:
    remove(draft.on_slide("p:sp", f"{HAS_TEXT} and {UNNAMED}"))


@damaging(LOST, "A table, chart or diagram is removed.")
def frame_removed(draft: DeckDraft) -> None:
    remove(draft.on_slide("p:graphicFrame", UNNAMED))


@damaging(LOST, "A table loses a column.")
def column_removed(draft: DeckDraft) -> None:
    table = draft.on_slide("a:tbl", "a:tblGrid/a:gridCol[2] and not(.//@gridSpan)")
    remove(*find(table, "a:tblGrid/a:gridCol[last()] | a:tr/a:tc[last()]"))


@damaging(LOST, "A picture's alternative text is dropped.")
def alternative_text_dropped(draft: DeckDraft) -> None:
    del draft.on_slide("p:cNvPr", "normalize-space(@descr)").attrib["descr"]


@damaging(LOST, "A link becomes plain text.")
def link_dropped(draft: DeckDraft) -> None:
    remove(draft.on_slide("a:hlinkClick", f"@r:id != '' and ../parent::a:r[{HAS_TEXT}]"))


@damaging(LOST, "A link leads to another address.")
def link_retargeted(draft: DeckDraft) -> None:
    link = draft.on_slide(
        "a:hlinkClick", f"@r:id != '' and not(@action) and ../parent::a:r[{HAS_TEXT}]"
    )
    draft.relationship(link, "r:id").set("Target", "https://example.org/elsewhere")


@damaging(LOST, "A slide number becomes plain text.")
def field_flattened(draft: DeckDraft) -> None:
    field = draft.on_slide("a:fld", "@type='slidenum'")
    remove(*find(field, "a:pPr"))
    field.attrib.clear()
    field.tag = str(field.tag).removesuffix("fld") + "r"


@damaging(LOST, "A slide's animations are dropped.")
def animations_dropped(draft: DeckDraft) -> None:
    remove(draft.on_slide("p:timing", ".//p:spTgt"))


@damaging(LOST, "A slide's transition is dropped.")
def transition_dropped(draft: DeckDraft) -> None:
    slide = draft.on_slide("p:sld", ".//p:transition/*")
    remove(*find(slide, "*[descendant-or-self::p:transition]"))


@damaging(LOST, "A connector comes loose from its shape.")
def connector_detached(draft: DeckDraft) -> None:
    remove(draft.on_slide("a:stCxn a:endCxn", "@id = //p:cNvPr/@id"))


@damaging(LOST, "A group is dissolved.")
def group_dissolved(draft: DeckDraft) -> None:
    group = draft.on_slide("p:grpSp", f"{UNNAMED} and p:sp")
    replace(group, find(group, "*[not(self::p:nvGrpSpPr or self::p:grpSpPr or self::p:extLst)]"))


@damaging(LOST, "A picture is removed from a layout or master that a slide uses.")
def logo_removed(draft: DeckDraft) -> None:
    layouts = draft.related(draft.pick(draft.slides), "slideLayout")
    masters = [each for layout in layouts for each in draft.related(layout, "slideMaster")]
    remove(draft.among([*layouts, *masters], "p:pic"))


@damaging(FORMATTING, "Text is put in a placeholder that the layout does not have.")
def placeholder_index_assumed(draft: DeckDraft) -> None:
    body = f"@idx and not(@type) and ancestor::p:sp[{HAS_TEXT} and not(p:spPr/a:xfrm)]"
    draft.on_slide("p:ph", body).set("idx", "97")


@damaging(FORMATTING, "A title stops being a placeholder.")
def title_unbound(draft: DeckDraft) -> None:
    remove(draft.on_slide("p:ph", f"@type='title' and ancestor::p:sp[{HAS_TEXT}]"))


@damaging(FORMATTING, "A shape is moved by an inch.")
def shape_moved(draft: DeckDraft) -> None:
    increase(draft.on_slide("a:off", f"../../parent::*[{LOOSE}]"), "y", _INCH)


@damaging(FORMATTING, "A picture is stretched.")
def picture_stretched(draft: DeckDraft) -> None:
    size = draft.on_slide("a:ext", "parent::a:xfrm/../parent::p:pic and @cx > 0")
    increase(size, "cx", int(value(size, "@cx")) // 2)


@damaging(FORMATTING, "The shape at the back is brought to the front.")
def stacking_changed(draft: DeckDraft) -> None:
    shapes = "*[self::p:sp or self::p:pic or self::p:graphicFrame]"
    differs = f"string({shapes}[1]) != string({shapes}[last()])"
    back, *_, front = find(draft.on_slide("p:spTree", differs), shapes)
    front.addnext(back)
