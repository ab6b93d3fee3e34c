"""Changes to how text looks, made directly or through styles and the theme."""

import re
from copy import deepcopy

from unscathed.mutations.draft import Draft, Place
from unscathed.mutations.markup import ON, Element, find, holds, make, q, remove, text_of, value
from unscathed.mutations.mutation import damaging
from unscathed.mutations.properties import child, properties, put, set_property
from unscathed.mutations.runs import (
    TEXT_ONLY,
    plain_paragraph,
    plain_run,
    word_copies,
    word_of,
)
from unscathed.mutations.styles import inherited, style_chain
from unscathed_scoring.findings import DefectClass

FORMATTING = DefectClass.FORMATTING


def _latin(run: Element) -> bool:
    """Other scripts take their font, size and weight from other properties."""
    return text_of(run).isascii() and not holds(run, f"w:rPr/*[self::w:rtl or self::w:cs][{ON}]")


def _own(draft: Draft, tag: str, where: str = ON) -> Element:
    """A run that has a property which no style gives it."""
    path = f"w:rPr/{tag}"
    return plain_run(
        draft, where=f"{path}[{where}]", test=lambda r: _latin(r) and not inherited(draft, r, path)
    )


def _lose(draft: Draft, tag: str, where: str = ON) -> None:
    remove(*find(word_of(draft, _own(draft, tag, where)), f"w:rPr/{tag}"))


@damaging(FORMATTING, "One word is no longer bold.")
def bold_lost(draft: Draft) -> None:
    _lose(draft, "w:b")


@damaging(FORMATTING, "One word is no longer italic.")
def italic_lost(draft: Draft) -> None:
    _lose(draft, "w:i")


@damaging(FORMATTING, "One word is no longer highlighted.")
def highlight_lost(draft: Draft) -> None:
    _lose(draft, "w:highlight", "@w:val!='none'")


@damaging(FORMATTING, "A superscript or subscript drops to the line.")
def script_lost(draft: Draft) -> None:
    _lose(draft, "w:vertAlign", "@w:val!='baseline'")


@damaging(FORMATTING, "One word overrides the bold of its style.")
def style_bold_overridden(draft: Draft) -> None:
    def bold_by_style(run: Element) -> bool:
        found = inherited(draft, run, "w:rPr/w:b")
        return _latin(run) and len(found) == 1 and holds(found[0], ON)

    where = "../w:pPr/w:pStyle and not(w:rPr/w:b or ancestor::w:tbl)"
    set_property(word_of(draft, plain_run(draft, where=where, test=bold_by_style)), "w:b", val=0)


@damaging(FORMATTING, "Plain text takes on the underline of the run before it.")
def underline_spread(draft: Draft) -> None:
    plain = f"following-sibling::*[1][self::w:r][{TEXT_ONLY}][not(w:rPr/w:u or w:rPr/w:rStyle)]"
    run = _own(draft, "w:u", f"@w:val!='none' and ../../{plain}[normalize-space()]")
    put(find(run, plain)[0], deepcopy(properties(run)))


@damaging(FORMATTING, "One word gets another font.")
def font_changed(draft: Draft) -> None:
    word = word_of(draft, plain_run(draft, test=_latin))
    set_property(word, "w:rFonts", ascii="Papyrus", hAnsi="Papyrus")


@damaging(FORMATTING, "One word gets another size.")
def size_changed(draft: Draft) -> None:
    set_property(word_of(draft, plain_run(draft, test=_latin)), "w:sz", val=37)


@damaging(FORMATTING, "One word is struck through, to look like a deletion.")
def word_struck_through(draft: Draft) -> None:
    run = plain_run(draft, where=f"not(w:rPr/w:dstrike[{ON}])")
    set_property(word_of(draft, run), "w:dstrike")


@damaging(FORMATTING, "One word in {place} gets another colour.").in_every_place
def word_recoloured(draft: Draft, place: Place) -> None:
    for word in word_copies(draft, plain_run(draft, place)):
        set_property(word, "w:color", val="C0FFEE")


@damaging(FORMATTING, "One word loses a character style that shows.")
def character_style_lost(draft: Draft) -> None:
    def shows(run: Element) -> bool:
        settings = inherited(draft, run, f"w:rPr/*[self::w:b or self::w:i or self::w:u][{ON}]")
        own = style_chain(draft, run, "character")
        return bool(settings) and all(find(s, "ancestor::w:style")[0] in own for s in settings)

    where = "w:rPr[w:rStyle and not(w:b or w:i or w:u)]"
    remove(*find(word_of(draft, plain_run(draft, where=where, test=shows)), "w:rPr/w:rStyle"))


@damaging(FORMATTING, "A heading becomes an ordinary paragraph.")
def heading_style_lost(draft: Draft) -> None:
    def heading(paragraph: Element) -> object:
        names = [value(s, "w:name/@w:val") for s in style_chain(draft, paragraph, "paragraph")]
        return names and re.fullmatch(r"heading \d", names[0].lower())

    remove(*find(draft.one("w:p", "w:pPr/w:pStyle and w:r/w:t", heading), "w:pPr/w:pStyle"))


@damaging(FORMATTING, "A paragraph names a style that does not exist.")
def style_dangling(draft: Draft) -> None:
    set_property(plain_paragraph(draft), "w:pStyle", val="NoSuchStyle")


@damaging(FORMATTING, "A paragraph is aligned differently.")
def alignment_changed(draft: Draft) -> None:
    set_property(plain_paragraph(draft), "w:jc", val="distribute")


@damaging(FORMATTING, "A paragraph gets a first-line indent.")
def indent_changed(draft: Draft) -> None:
    set_property(plain_paragraph(draft), "w:ind", firstLine=1234)


@damaging(FORMATTING, "The lines of a paragraph are spaced differently.")
def line_spacing_changed(draft: Draft) -> None:
    child(properties(plain_paragraph(draft)), "w:spacing").set(q("w:line"), "617")


@damaging(FORMATTING, "A tab stop moves.")
def tab_stop_moved(draft: Draft) -> None:
    draft.one("w:tab", "@w:val!='clear' and ../../../w:r/w:tab").set(q("w:pos"), "4321")


@damaging(FORMATTING, "A right-to-left paragraph runs left to right.")
def direction_reversed(draft: Draft) -> None:
    draft.one("w:bidi", f"{ON} and parent::w:pPr/../w:r/w:t").set(q("w:val"), "0")


@damaging(FORMATTING, "A page break becomes a line break.")
def page_break_weakened(draft: Draft) -> None:
    del draft.one("w:br", "@w:type='page' and not(ancestor::w:tbl)").attrib[q("w:type")]


@damaging(FORMATTING, "A style that is in use gets another colour.")
def style_recoloured(draft: Draft) -> None:
    run = plain_run(draft, where="not(w:rPr/w:color or w:rPr/w:rStyle)")
    style = draft.pick(style_chain(draft, run, "paragraph")[:1])
    if not find(style, "w:rPr"):
        style.append(make("w:rPr"))
    put(find(style, "w:rPr")[0], make("w:color", val="C0FFEE"))


@damaging(FORMATTING, "The document's default letter spacing changes.")
def defaults_changed(draft: Draft) -> None:
    path = "w:rPr/w:spacing"
    plain_run(draft, where=f"not({path})", test=lambda run: not inherited(draft, run, path))
    defaults = draft.pick(find(draft.root("styles"), "w:docDefaults/w:rPrDefault/w:rPr"))
    put(defaults, make("w:spacing", val=37))


def _nearest(draft: Draft, run: Element, tag: str, attribute: str) -> str:
    """An attribute of the property that decides how a run looks."""
    settings = find(run, f"w:rPr/{tag}") or inherited(draft, run, f"w:rPr/{tag}")
    return value(settings[0], attribute) if settings else ""


@damaging(FORMATTING, "A theme font that is in use changes.")
def theme_font_changed(draft: Draft) -> None:
    def slot(run: Element) -> str:
        name = _nearest(draft, run, "w:rFonts", "@w:asciiTheme")
        return name[:5] if name.endswith(("HAnsi", "Ascii")) and _latin(run) else ""

    theme = draft.root("theme")
    run = plain_run(draft, where="not(ancestor::w:tbl)", test=slot)
    draft.pick(find(theme, f".//a:{slot(run)}Font/a:latin")).set("typeface", "Papyrus")


@damaging(FORMATTING, "A theme colour that is in use changes.")
def theme_colour_changed(draft: Draft) -> None:
    def slot(run: Element) -> str:
        name = _nearest(draft, run, "w:color", "@w:themeColor")
        return name if re.fullmatch(r"accent\d", name) else ""

    theme = draft.root("theme")
    run = plain_run(draft, where="not(ancestor::w:tbl)", test=slot)
    draft.pick(find(theme, f".//a:clrScheme/a:{slot(run)}"))[:] = [make("a:srgbClr", val="C0FFEE")]
