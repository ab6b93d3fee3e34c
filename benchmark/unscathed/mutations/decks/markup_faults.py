"""Markup that PowerPoint repairs, refuses or does not show."""

from copy import deepcopy

from unscathed.mutations.decks.draft import HAS_TEXT, LOOSE, DeckDraft, damaging, first_child
from unscathed.mutations.markup import find, make, parent, remove, value
from unscathed_scoring.findings import DefectClass

MODEL, PACKAGE = DefectClass.CONTENT_MODEL, DefectClass.PACKAGE


@damaging(PACKAGE, "An ampersand is spliced into a slide unescaped.")
def bare_ampersand(draft: DeckDraft) -> None:
    draft.splice(draft.on_slide("a:t"), b" & Sons")


@damaging(MODEL, "A table cell's text body is left with no paragraph.")
def cell_without_paragraph(draft: DeckDraft) -> None:
    remove(*find(draft.on_slide("a:tc", "a:txBody/a:p"), "a:txBody/a:p"))


@damaging(MODEL, "A run is put after the end of its paragraph, where it is not shown.")
def run_after_paragraph_end(draft: DeckDraft) -> None:
    run = draft.on_slide(
        "a:r", f"{HAS_TEXT} and not(following-sibling::a:*[not(self::a:endParaRPr)])"
    )
    run.addprevious([*find(run, "../a:endParaRPr"), make("a:endParaRPr")][0])


@damaging(MODEL, "A text body's properties come after its paragraphs.")
def body_properties_last(draft: DeckDraft) -> None:
    properties = draft.on_slide("a:bodyPr", "../a:p")
    parent(properties).append(properties)


@damaging(MODEL, "A paragraph gets a second set of properties.")
def paragraph_properties_repeated(draft: DeckDraft) -> None:
    run = draft.on_slide("a:r", "../a:pPr")
    run.addnext(deepcopy(find(run, "../a:pPr")[0]))


@damaging(MODEL, "A font size is written in points, not in hundredths of one.")
def size_in_points(draft: DeckDraft) -> None:
    first_child(draft.on_slide("a:r", HAS_TEXT), "a:rPr").set("sz", "18")


@damaging(MODEL, "A colour is written with a hash sign.")
def colour_with_hash(draft: DeckDraft) -> None:
    colour = draft.on_slide("a:srgbClr")
    colour.set("val", f"#{colour.get('val')}")


@damaging(MODEL, "A row loses a cell.")
def cell_removed(draft: DeckDraft) -> None:
    remove(draft.on_slide("a:tc", "preceding-sibling::a:tc"))


@damaging(DefectClass.ID_COLLISION, "A shape takes the id of one that is animated.")
def animated_id_reused(draft: DeckDraft) -> None:
    animated = "//p:spTree/*/*/p:cNvPr[@id = //p:spTgt/@spid]/@id"
    other = draft.on_slide("p:cNvPr", f"../../{LOOSE} and {animated} and not(@id = //@spid)")
    other.set("id", value(other, animated))


@damaging(DefectClass.LOST_OBJECT, "An animated shape is removed, and its animation is not.")
def animated_shape_removed(draft: DeckDraft) -> None:
    remove(draft.on_slide("p:sp p:pic p:graphicFrame", "*/p:cNvPr/@id = //p:spTgt/@spid"))


@damaging(PACKAGE, "A picture's relationship is dropped.")
def picture_relationship_dropped(draft: DeckDraft) -> None:
    remove(draft.relationship(draft.on_slide("a:blip", "@r:embed != ''"), "r:embed"))


@damaging(PACKAGE, "A picture's part is left out of the archive.")
def picture_part_dropped(draft: DeckDraft) -> None:
    draft.drop(draft.followed(draft.on_slide("a:blip", "@r:embed != ''"), "r:embed"))
