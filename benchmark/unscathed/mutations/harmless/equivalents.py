"""Other markup for the same fields, formatting and pages."""

from copy import deepcopy

from unscathed.mutations.draft import Draft
from unscathed.mutations.fields import field_character, flat_fields
from unscathed.mutations.markup import (
    Element,
    add_before,
    below,
    find,
    holds,
    make,
    q,
    remove,
    replace,
    value,
    write,
)
from unscathed.mutations.mutation import noise
from unscathed.mutations.package import WORD_TYPE, serialise
from unscathed.mutations.properties import properties, put, set_property
from unscathed.mutations.runs import plain_paragraph, plain_run
from unscathed.mutations.styles import default_style, inherited

_ROUNDS = 10


def _run_of(content: Element, model: Element) -> Element:
    return make("w:r", *map(deepcopy, find(model, "w:rPr[not(w:rPrChange)]")), content)


def _add_empty_header(draft: Draft, section: Element, kind: str) -> None:
    header = serialise(make("w:hdr", make("w:p")))
    key = draft.add_part(draft.main, "header", "header.xml", WORD_TYPE.format("header"), header)
    section.insert(0, reference := make("w:headerReference", type=kind))
    reference.set(q("r:id"), key)
    # Parsed now, it is saved in the namespaces that the rest of the document uses.
    draft.xml(draft.followed(reference, "r:id"))


@noise("Simple fields are written as complex ones.")
def fields_made_complex(draft: Draft) -> None:
    for field in draft.every("w:fldSimple"):
        if holds(field, "w:r and count(@*) = 1"):
            model = find(field, "w:r")[0]
            code = write(make("w:instrText"), value(field, "@w:instr"))
            head = [field_character("begin"), code, field_character("separate")]
            end = _run_of(field_character("end"), model)
            replace(field, [*(_run_of(node, model) for node in head), *field, end])


@noise("Complex fields are written as simple ones.")
def fields_made_simple(draft: Draft) -> None:
    for field in list(flat_fields(draft)):
        if field.result and holds(field.begin, "count(w:fldChar/@*) = 1"):
            field.begin.addprevious(make("w:fldSimple", *field.result, instr=field.instruction))
            remove(*field.machinery)


@noise("Field instructions are split across runs.")
def field_codes_split(draft: Draft) -> None:
    alone = "count(*[not(self::w:rPr)]) = 1 and not(w:rPr/w:rPrChange)"
    for code in draft.every("w:instrText"):
        for run in find(code, f"self::*[string-length() > 4]/parent::w:r[{alone}]"):
            text = code.text or ""
            add_before(run, [_run_of(write(make("w:instrText"), text[:3]), run)])
            write(code, text[3:])


@noise("The page numbers that fields last showed are refreshed.")
def page_numbers_refreshed(draft: Draft) -> None:
    for field in flat_fields(draft):
        if field.keyword in {"PAGE", "NUMPAGES", "PAGEREF"}:
            for text in (text for run in field.result for text in below(run, "w:t")):
                if (text.text or "").isdecimal():
                    text.text = str(int(text.text or 0) + 1)


@noise("Paragraphs name the default style.")
def default_style_written_out(draft: Draft) -> None:
    name = value(draft.pick(default_style(draft, "paragraph")), "@w:styleId")
    for paragraph in draft.every("w:p"):
        if not holds(paragraph, "w:pPr/w:pStyle or w:pPr/w:pPrChange"):
            set_property(paragraph, "w:pStyle", val=name)


@noise("Runs state that they are not bold, italic, underlined or coloured.")
def run_defaults_written_out(draft: Draft) -> None:
    defaults = {"w:b": 0, "w:i": 0, "w:u": "none", "w:color": "auto", "w:vertAlign": "baseline"}
    for run in [plain_run(draft) for _ in range(_ROUNDS)]:
        for tag, setting in defaults.items():
            if not holds(run, f"w:rPr/{tag}") and not inherited(draft, run, f"w:rPr/{tag}"):
                set_property(run, tag, val=setting)


@noise("Paragraphs state that they are in no list and are not kept with the next.")
def paragraph_defaults_written_out(draft: Draft) -> None:
    for paragraph in [plain_paragraph(draft) for _ in range(_ROUNDS)]:
        unlisted = make("w:numPr", make("w:ilvl", val=0), make("w:numId", val=0))
        for tag, setting in {"w:numPr": unlisted, "w:keepNext": make("w:keepNext", val=0)}.items():
            path = f"w:pPr/{tag}"
            if not holds(paragraph, path) and not inherited(draft, paragraph, path):
                put(properties(paragraph), setting)


@noise("Runs repeat the font, size and colour that their styles give them.")
def inherited_values_written_out(draft: Draft) -> None:
    for run in [plain_run(draft, where="not(ancestor::w:tbl)") for _ in range(_ROUNDS)]:
        for path in ("w:rPr/w:rFonts", "w:rPr/w:sz", "w:rPr/w:color"):
            settings = [
                s for s in inherited(draft, run, path) if not holds(s, "../../@w:type='table'")
            ]
            if settings and not holds(run, path):
                put(properties(run), deepcopy(settings[0]))


@noise("A style that nothing uses is added, and the list of latent styles goes.")
def unused_styles_changed(draft: Draft) -> None:
    sheet, name = draft.root("styles"), f"Spare{draft.random.randrange(10**9)}"
    remove(*find(sheet, "w:latentStyles"))
    settings = make("w:name", val=name), make("w:rPr", make("w:b"))
    sheet.append(make("w:style", *settings, type="character", customStyle=1, styleId=name))


@noise("A first-page header is added with its option off.")
def dormant_header_added(draft: Draft) -> None:
    last = "parent::w:body and not(w:titlePg or w:headerReference/@w:type='first')"
    _add_empty_header(draft, draft.one("w:sectPr", last), "first")


@noise("A document with no header gets an empty one.")
def empty_header_added(draft: Draft) -> None:
    bare = "parent::w:body and not(..//w:headerReference[@w:type='default'])"
    _add_empty_header(draft, draft.one("w:sectPr", bare), "default")
