"""Text that is rebuilt, restyled, or no longer fits."""

import re
from copy import deepcopy

from unscathed.mutations.decks.draft import (
    HAS_TEXT,
    LOOSE,
    DeckDraft,
    damaging,
    first_child,
    words_of,
)
from unscathed.mutations.markup import Element, below, find, increase, make, remove
from unscathed_scoring.findings import DefectClass

FORMATTING = DefectClass.FORMATTING

# Runs of one paragraph that differ in size, or in emphasis where none is likely to be inherited.
_RUN = f"a:r[{HAS_TEXT}]"
_MIXED = f"""{_RUN}/a:rPr/@sz != {_RUN}/a:rPr/@sz or {_RUN}/a:rPr/@b != {_RUN}/a:rPr/@b
    or {_RUN}/a:rPr/@b = '1' and {_RUN}[not(a:rPr/@b)] and parent::p:txBody
    and not(../../*/p:nvPr/p:ph/@type or ../a:lstStyle/*)"""
_FILLER = "The figures for every region are to be reviewed again before the next meeting. "
# A wrapping box of a set size, whose text is upright, set in one column and of a usual size.
_FIXED = f"""{LOOSE} and {HAS_TEXT} and not(*/p:nvPr/p:ph) and p:spPr/a:xfrm and p:txBody/a:bodyPr[
    not(@wrap='none' or @vert!='horz' or @numCol>1 or a:spAutoFit or a:prstTxWarp)]"""


def _new_run(text: str) -> Element:
    (holder := make("a:t")).text = text
    return make("a:r", holder)


def _lengthen(draft: DeckDraft, shape: Element, times: int) -> None:
    last = [text for text in find(shape, ".//a:r/a:t") if (text.text or "").strip()][-1:]
    text = draft.pick(last)
    text.text = f"{text.text} {_FILLER * times}".strip()


@damaging(FORMATTING, "A shape's text is set anew, in runs with no formatting.")
def text_rebuilt(draft: DeckDraft) -> None:
    for paragraph in below(draft.on_slide("p:txBody", f"a:p[{_MIXED}]"), "a:p"):
        paragraph[:] = [_new_run(words_of(paragraph))]


@damaging(FORMATTING, "A paragraph's runs are merged into its first.")
def runs_merged_into_first(draft: DeckDraft) -> None:
    paragraph = draft.on_slide("a:p", f"({_MIXED}) and not(a:br or a:fld)")
    first, *rest = find(paragraph, "a:r")
    find(first, "a:t")[0].text = words_of(paragraph)
    remove(*rest)


@damaging(FORMATTING, "A run loses its bold.")
def bold_lost(draft: DeckDraft) -> None:
    draft.on_slide("a:rPr", f"@b='1' and parent::a:r[{HAS_TEXT}]").set("b", "0")


@damaging(FORMATTING, "A run is set four points larger.")
def size_changed(draft: DeckDraft) -> None:
    increase(draft.on_slide("a:rPr", f"@sz and parent::a:r[{HAS_TEXT}]"), "sz", 400)


@damaging(FORMATTING, "A run gets another typeface.")
def typeface_changed(draft: DeckDraft) -> None:
    run = draft.on_slide("a:r", "not(a:rPr/*)", lambda each: re.search("[a-z]", words_of(each)))
    first_child(run, "a:rPr").append(make("a:latin", typeface="Papyrus"))


@damaging(FORMATTING, "A run gets another colour.")
def colour_changed(draft: DeckDraft) -> None:
    fill = draft.on_slide("a:solidFill", f"parent::a:rPr/parent::a:r[{HAS_TEXT}]")
    fill[:] = [make("a:srgbClr", val="E1197D")]


@damaging(FORMATTING, "A bullet drops to the top level.")
def level_lost(draft: DeckDraft) -> None:
    del draft.on_slide("a:pPr", f"@lvl > 0 and parent::a:p[{HAS_TEXT}]").attrib["lvl"]


@damaging(FORMATTING, "A paragraph loses its bullet.")
def bullet_lost(draft: DeckDraft) -> None:
    bullet = draft.on_slide("a:buChar a:buAutoNum", f"parent::a:pPr/parent::a:p[{HAS_TEXT}]")
    bullet.addnext(make("a:buNone"))
    remove(bullet)


@damaging(FORMATTING, "Merged cells come apart.")
def cells_unmerged(draft: DeckDraft) -> None:
    for cell in below(draft.on_slide("a:tbl", "a:tr/a:tc[@gridSpan > 1 or @rowSpan > 1]"), "a:tc"):
        cell.attrib.clear()


@damaging(FORMATTING, "The theme's first accent colour changes.")
def theme_colour_changed(draft: DeckDraft) -> None:
    themes = draft.related(draft.pick(draft.parts("slideMaster")), "theme")
    draft.among(themes, "a:accent1")[:] = [make("a:srgbClr", val="E1197D")]


@damaging(FORMATTING, "The master's titles are set larger.")
def master_style_changed(draft: DeckDraft) -> None:
    titles = "@sz and parent::a:lvl1pPr/parent::p:titleStyle"
    increase(draft.among(draft.parts("slideMaster"), "a:defRPr", titles), "sz", 600)


@damaging(FORMATTING, "A box gets far more text than it can hold.")
def text_overflows(draft: DeckDraft) -> None:
    _lengthen(draft, draft.on_slide("p:sp", _FIXED), 300)


@damaging(FORMATTING, "A list gets more bullets than its slide can hold.")
def bullets_overflow(draft: DeckDraft) -> None:
    body = "ancestor::p:sp/*/p:nvPr/p:ph[not(@type) or @type='body']"
    bullet = draft.on_slide("a:p", f"{body} and a:r[{HAS_TEXT}] and not(//p:pRg)")
    for _ in range(150):
        bullet.addnext(deepcopy(bullet))


@damaging(FORMATTING, "A label that does not wrap runs off the slide.")
def line_runs_out(draft: DeckDraft) -> None:
    flat = "not(p:spPr/a:xfrm/@rot) and p:txBody/a:bodyPr[@wrap='none' and not(@vert!='horz')]"
    _lengthen(draft, draft.on_slide("p:sp", f"{LOOSE} and {HAS_TEXT} and {flat}"), 20)


@damaging(FORMATTING, "A cell gets so much text that its table runs off the slide.")
def table_grows_off_slide(draft: DeckDraft) -> None:
    shown = "not(@hMerge or @vMerge or a:tcPr/@vert!='horz')"
    _lengthen(draft, draft.on_slide("a:tc", f"{HAS_TEXT} and {shown}"), 300)
