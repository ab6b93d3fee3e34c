"""What PowerPoint, another editor or a library may change in a deck without changing its look."""

from copy import deepcopy
from itertools import pairwise

from lxml import etree

from unscathed.mutations.decks.draft import HAS_TEXT, DeckDraft, first_child, noise
from unscathed.mutations.markup import Element, below, find, holds, make, remove, value

_SWITCHES = "b i dirty err rtl rtlCol anchorCtr txBox firstRow bandRow flipH flipV noGrp hMerge"
_SHAPE_IDS = "//p:cNvPr | //a:stCxn | //a:endCxn"


def _properties(run: Element) -> list[bytes]:
    return [etree.tostring(each, method="c14n") for each in find(run, "a:rPr")]


@noise("Slides get new ids, and the sections follow.")
def slide_ids_renumbered(draft: DeckDraft) -> None:
    rows = list(draft.listed.values())
    fresh = draft.random.sample(range(5000, 5000 + 2 * len(rows)), len(rows))
    new = {row.get("id"): str(id) for row, id in zip(rows, fresh, strict=True)}
    # Modern comments name their slide by its id too.
    comments = (n for p in draft.parts("comments") for n in find(draft.xml(p), "//*[@sldId]"))
    slots = [(each, "id") for each in (*rows, *below(draft.presentation, "p14:sldId"))]
    for node, name in (*slots, *((each, "sldId") for each in comments)):
        node.set(name, new.get(node.get(name), node.get(name, "")))


@noise("Shapes get new ids, and animations and connectors follow.")
def shape_ids_renumbered(draft: DeckDraft) -> None:
    for slide in draft.slides:
        root = draft.xml(slide)
        # Comments, ink and legacy drawings name shapes in markup of their own.
        if draft.related(slide, "comments") or holds(root, "//p:contentPart | //p:oleObj"):
            continue
        slots = [(node, "id") for node in find(root, _SHAPE_IDS)]
        for node, name in slots + [(node, "spid") for node in find(root, "//*[@spid]")]:
            if (old := node.get(name, "")).isdecimal():
                node.set(name, str(int(old) + 7000))


@noise("Slides and shapes get new creation ids, or lose them.")
def creation_ids_changed(draft: DeckDraft) -> None:
    for slide in draft.slides:
        if not draft.related(slide, "comments"):
            root = draft.xml(slide)
            for each in below(root, "p14:creationId"):
                each.set("val", str(draft.random.randrange(2**32)))
            remove(*find(root, "//p:cNvPr/a:extLst[count(*)=1][*/*[local-name()='creationId']]"))


@noise("Runs are split in two.")
def runs_split(draft: DeckDraft) -> None:
    for run in draft.on_slides("a:r"):
        if len(text := value(run, "a:t")) > 1 and draft.random.random() < 0.5:
            cut = draft.random.randrange(1, len(text))
            run.addnext(twin := deepcopy(run))
            find(run, "a:t")[0].text, find(twin, "a:t")[0].text = text[:cut], text[cut:]


@noise("Neighbouring runs that look alike are joined.")
def runs_joined(draft: DeckDraft) -> None:
    for run, after in reversed(list(pairwise(draft.on_slides("a:r")))):
        if run.getnext() is after and _properties(run) == _properties(after):
            find(run, "a:t")[0].text = value(run, "a:t") + value(after, "a:t")
            remove(after)


@noise("An empty run is left behind.")
def empty_run_added(draft: DeckDraft) -> None:
    draft.on_slide("a:r", HAS_TEXT).addnext(make("a:r", make("a:t")))


@noise("The spelling checker marks runs, or clears its marks.")
def proofing_marks_changed(draft: DeckDraft) -> None:
    for run in draft.on_slides("a:r"):
        properties = first_child(run, "a:rPr")
        for name in ("dirty", "err"):
            if properties.attrib.pop(name, "") == "":
                properties.set(name, "1")


@noise("Switches are spelled as true and false.")
def booleans_respelled(draft: DeckDraft) -> None:
    for node in draft.on_slides("a:rPr a:pPr a:bodyPr p:cNvSpPr a:tblPr a:xfrm a:spLocks a:tc"):
        for name in set(_SWITCHES.split()) & set(node.attrib):
            node.set(name, "true" if node.get(name) in ("1", "true") else "false")


@noise("Colours are spelled in lower case.")
def colours_in_lower_case(draft: DeckDraft) -> None:
    for colour in draft.on_slides("a:srgbClr"):
        colour.set("val", colour.get("val", "").lower())


@noise("Empty lists of styles and empty properties are left out.")
def empty_properties_dropped(draft: DeckDraft) -> None:
    remove(*(n for n in draft.on_slides("a:lstStyle a:pPr a:rPr") if not holds(n, "* | @*")))


@noise("Paragraphs at the top level say so.")
def top_level_stated(draft: DeckDraft) -> None:
    for paragraph in draft.on_slides("a:p"):
        if not holds(paragraph, "a:pPr/@lvl"):
            first_child(paragraph, "a:pPr").set("lvl", "0")


@noise("A title states the position that it would inherit.")
def inherited_position_stated(draft: DeckDraft) -> None:
    title = "p:sp[*/p:nvPr/p:ph/@type='title']"
    shape = draft.on_slide("p:sp", f"self::{title} and p:spPr[not(a:xfrm)]")
    layouts = draft.related(draft.part_of(shape), "slideLayout")
    position = draft.among(layouts, "a:xfrm", f"../parent::{title} and count(//{title}) = 1")
    find(shape, "p:spPr")[0].insert(0, deepcopy(position))


@noise("Slide numbers are worked out again.")
def slide_numbers_refreshed(draft: DeckDraft) -> None:
    for number, slide in enumerate(draft.slides, 1):
        for text in find(draft.xml(slide), "//a:fld[@type='slidenum']/a:t"):
            text.text = "‹#›" if text.text == str(number) else str(number)


@noise("The deck is left in another view.")
def view_changed(draft: DeckDraft) -> None:
    draft.root("viewProps").set("lastView", "sldSorterView")
