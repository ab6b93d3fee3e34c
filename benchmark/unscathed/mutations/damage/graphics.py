"""Pictures, shapes, equations and embedded objects that are lost or altered."""

from unscathed.mutations.draft import Draft
from unscathed.mutations.markup import below, find, increase, make, q, remove, replace, value
from unscathed.mutations.mutation import damaging
from unscathed.mutations.runs import misspell, new_run
from unscathed_scoring.findings import DefectClass

LOST_OBJECT = DefectClass.LOST_OBJECT
FORMATTING = DefectClass.FORMATTING
_EMU_PER_CM = 360_000


def _corrupt(draft: Draft, part: str) -> None:
    content = bytearray(draft.pick([draft.entries[part]], len))
    content[len(content) // 2] ^= 0xFF
    draft.set_bytes(part, bytes(content))


@damaging(LOST_OBJECT, "A picture goes and its part stays.")
def picture_dropped(draft: Draft) -> None:
    remove(draft.one("w:drawing", ".//a:blip and parent::w:r"))


@damaging(LOST_OBJECT, "One byte of a picture changes.")
def picture_bytes_changed(draft: Draft) -> None:
    _corrupt(draft, draft.followed(draft.one("a:blip", "@r:embed"), "r:embed"))


@damaging(LOST_OBJECT, "Two pictures change places.")
def pictures_swapped(draft: Draft) -> None:
    first = draft.followed(draft.one("a:blip", "@r:embed"), "r:embed")
    shown = draft.entries[first]
    other = draft.one(
        "a:blip", "@r:embed", lambda blip: draft.entries[draft.followed(blip, "r:embed")] != shown
    )
    second = draft.followed(other, "r:embed")
    draft.set_bytes(first, draft.entries[second])
    draft.set_bytes(second, shown)


@damaging(FORMATTING, "A picture is stretched by a centimetre.")
def picture_resized(draft: Draft) -> None:
    extent = draft.one("wp:extent", "../a:graphic/*/pic:pic")
    for size in [extent, *find(extent, "..//pic:spPr/a:xfrm/a:ext")]:
        increase(size, "cx", _EMU_PER_CM)


@damaging(FORMATTING, "A picture is cropped.")
def picture_cropped(draft: Draft) -> None:
    picture = draft.one("a:blip", "parent::pic:blipFill")
    remove(*find(picture, "../a:srcRect"))
    picture.addnext(make("a:srcRect", b="41%" if draft.strict else 41_000))


@damaging(LOST_OBJECT, "A drawing loses its alternative text.")
def alternative_text_dropped(draft: Draft) -> None:
    del draft.one("wp:docPr", "normalize-space(@descr)").attrib["descr"]


@damaging(FORMATTING, "A floating drawing moves by a centimetre.")
def drawing_moved(draft: Draft) -> None:
    offset = draft.one("wp:posOffset")
    offset.text = str(int(offset.text or 0) + _EMU_PER_CM)


@damaging(LOST_OBJECT, "A text box goes.")
def text_box_dropped(draft: Draft) -> None:
    remove(draft.one("mc:AlternateContent w:drawing w:pict", "parent::w:r and .//w:t"))


@damaging(LOST_OBJECT, "One byte of an embedded object changes.")
def embedded_object_changed(draft: Draft) -> None:
    _corrupt(draft, draft.followed(draft.one("o:OLEObject", "@r:id"), "r:id"))


@damaging(LOST_OBJECT, "An embedded object is reduced to its preview picture.")
def embedded_object_dropped(draft: Draft) -> None:
    remove(draft.one("o:OLEObject"))


@damaging(LOST_OBJECT, "One symbol of an equation changes.")
def equation_symbol_changed(draft: Draft) -> None:
    misspell(draft.one("m:t", test=lambda text: (text.text or "").isalnum()))


@damaging(LOST_OBJECT, "A subscript in an equation becomes a superscript.")
def equation_script_raised(draft: Draft) -> None:
    script = draft.one("m:sSub")
    for node in [script, *find(script, "m:sSubPr | m:sub")]:
        node.tag = str(node.tag).replace("Sub", "Sup").replace("}sub", "}sup")


@damaging(LOST_OBJECT, "An equation becomes plain text.")
def equation_flattened(draft: Draft) -> None:
    equation = draft.one("m:oMath m:oMathPara", "parent::w:p and .//m:t")
    replace(equation, [new_run("".join(value(text, ".") for text in below(equation, "m:t")))])


@damaging(LOST_OBJECT, "A character from a symbol font becomes another.")
def symbol_changed(draft: Draft) -> None:
    draft.require_review()
    draft.one("w:sym", "@w:char!='F04C'").set(q("w:char"), "F04C")
