"""Slides that are added, removed or moved by halves."""

from unscathed.mutations.decks.draft import HAS_TEXT, DeckDraft, damaging, first_child, words_of
from unscathed.mutations.markup import find, holds, make, parent, q, remove, swap_attribute, value
from unscathed_scoring.findings import DefectClass

PACKAGE, LOST = DefectClass.PACKAGE, DefectClass.LOST_OBJECT
ORDER = DefectClass.SECTIONS_AND_LISTS


def _one_of_several(draft: DeckDraft) -> str:
    return draft.pick(draft.slides, lambda _: len(draft.slides) > 1)


@damaging(DefectClass.ID_COLLISION, "An added slide takes the id of another.")
def slide_id_reused(draft: DeckDraft) -> None:
    slide = draft.pick(draft.slides)
    copy = draft.duplicate(slide)
    draft.listed[copy].set("id", value(draft.listed[slide], "@id"))


@damaging(LOST, "A slide is deleted, cleanly.")
def slide_deleted(draft: DeckDraft) -> None:
    draft.delete(_one_of_several(draft))


@damaging(PACKAGE, "A slide leaves the list, and its part stays related to the deck.")
def slide_only_unlisted(draft: DeckDraft) -> None:
    draft.unlist(_one_of_several(draft))


@damaging(PACKAGE, "A slide's part is removed, and the list still names it.")
def slide_part_dropped(draft: DeckDraft) -> None:
    draft.drop(draft.pick(draft.slides))


@damaging(PACKAGE, "A deleted slide is still in a custom show, which strands its part.")
def custom_show_keeps_deleted_slide(draft: DeckDraft) -> None:
    member = make("p:sld")
    member.set(q("r:id"), draft.unlist(_one_of_several(draft)).get("Id", ""))
    if not holds(draft.presentation, "p:custShowLst/p:custShow/p:sldLst"):
        show = make("p:custShow", make("p:sldLst"), name="Short", id=0)
        before = find(draft.presentation, "p:notesSz | p:smartTags | p:embeddedFontLst")
        draft.pick(before[-1:]).addnext(make("p:custShowLst", show))
    find(draft.presentation, "//p:custShow/p:sldLst")[0].append(member)


@damaging(PACKAGE, "A link still jumps to a slide that was deleted.")
def link_to_deleted_slide(draft: DeckDraft) -> None:
    run = draft.on_slide("a:r", f"{HAS_TEXT} and not(a:rPr/*)")
    slide = draft.part_of(run)
    gone = draft.pick(draft.slides, lambda other: other != slide)
    link = make("a:hlinkClick", action="ppaction://hlinksldjump")
    link.set(q("r:id"), draft.link(slide, "slide", gone))
    first_child(run, "a:rPr").append(link)
    draft.delete(gone)


@damaging(ORDER, "A section still lists a slide that was deleted.")
def section_keeps_deleted_slide(draft: DeckDraft) -> None:
    member = draft.pick(find(draft.presentation, "//p14:sldId[count(//p:sldId) > 1]"))
    section, id = parent(member), member.get("id")
    draft.delete(draft.pick(draft.slides, lambda slide: draft.listed[slide].get("id") == id))
    section.append(make("p14:sldId", id=id))


@damaging(ORDER, "The sections are dropped.")
def sections_dropped(draft: DeckDraft) -> None:
    remove(draft.pick(find(draft.presentation, "//p:ext[p14:sectionLst/*]")))


@damaging(ORDER, "Two slides change places.")
def slides_swapped(draft: DeckDraft) -> None:
    rows, first = draft.listed, draft.pick(draft.slides)
    said = words_of(draft.xml(first))
    second = draft.pick(rows, lambda slide: words_of(draft.xml(slide)) != said)
    swap_attribute(rows[first], rows[second], "r:id")


@damaging(LOST, "A slide is hidden.")
def slide_hidden(draft: DeckDraft) -> None:
    draft.on_slide("p:sld", "not(@show='0' or @show='false')").set("show", "0")


def _duplicate_sharing(draft: DeckDraft, kind: str) -> None:
    draft.duplicate(draft.pick(draft.slides, lambda slide: draft.related(slide, kind)), (kind,))


@damaging(PACKAGE, "A duplicated slide shares its chart with the original.")
def duplicate_shares_chart(draft: DeckDraft) -> None:
    _duplicate_sharing(draft, "chart")


@damaging(PACKAGE, "A duplicated slide shares its notes with the original.")
def duplicate_shares_notes(draft: DeckDraft) -> None:
    _duplicate_sharing(draft, "notesSlide")


@damaging(PACKAGE, "A slide loses the relationship to its layout.")
def layout_relationship_dropped(draft: DeckDraft) -> None:
    remove(draft.pick(draft.relationships(draft.pick(draft.slides), "slideLayout")))


@damaging(DefectClass.FORMATTING, "A slide is put on another layout.")
def layout_changed(draft: DeckDraft) -> None:
    slide = draft.pick(draft.slides)
    link = draft.pick(draft.relationships(slide, "slideLayout"))
    name = value(draft.xml(draft.target(slide, link)), "p:cSld/@name")
    layouts = draft.parts("slideLayout")
    other = draft.pick(layouts, lambda each: value(draft.xml(each), "p:cSld/@name") != name)
    link.set("Target", f"/{other}")


@damaging(LOST, "A layout that no slide uses is removed from the template.")
def unused_layout_removed(draft: DeckDraft) -> None:
    used = {layout for slide in draft.slides for layout in draft.related(slide, "slideLayout")}
    row = draft.among(
        draft.parts("slideMaster"),
        "p:sldLayoutId",
        test=lambda each: draft.followed(each, "r:id") not in used,
    )
    draft.remove_part(draft.part_of(row), draft.relationship(row, "r:id"))
    remove(row)


@damaging(DefectClass.FORMATTING, "The slides change size, and their shapes do not.")
def slide_size_changed(draft: DeckDraft) -> None:
    size = draft.pick(find(draft.presentation, "p:sldSz"))
    size.set("cx", str(int(size.get("cx", "0")) * 4 // 3))


@damaging(LOST, "A slide's notes are dropped.")
def notes_dropped(draft: DeckDraft) -> None:
    written = f"*/p:nvPr/p:ph/@type='body' and {HAS_TEXT}"
    notes = draft.part_of(draft.among(draft.parts("notesSlide"), "p:sp", written))
    slide = draft.pick(draft.slides, lambda each: notes in draft.related(each, "notesSlide"))
    draft.remove_part(slide, draft.relationships(slide, "notesSlide")[0])


@damaging(DefectClass.COMMENT_THREAD, "A comment is dropped.")
def comment_dropped(draft: DeckDraft) -> None:
    remove(draft.pick(each for part in draft.parts("comments") for each in draft.xml(part)))
