"""Small decks and edits for the tests of what may come along with a request."""

import re

from tiny_pptx import (
    BOLD,
    body,
    box,
    paragraph,
    patched,
    pptx,
    run,
    slide,
)

UNDONE, WRONG, UNLIKE = (f"incomplete TSK00{n}" for n in (1, 2, 3))
RESHAPED = "damaged FID032"
LONG = "A point that is long enough to take up two lines"
FILL = '<a:solidFill><a:srgbClr val="FFFFFF"/></a:solidFill>'
WHITE, SMALL = f"<a:rPr>{FILL}</a:rPr>", '<a:rPr sz="1200"/>'
FADE = "<p:transition><p:fade/></p:transition>"
TEXT = body("Text")


def deck(*shapes, **rest):
    return pptx(slide("Plan", *shapes, **rest))


def replace(find, new, **rest):
    return {"replace": {"find": find, "with": new, **rest}}


def stressed(text):
    """Words between stars are bold."""
    return paragraph(*(run(each, BOLD * (n % 2)) for n, each in enumerate(text.split("*")) if each))


def embolden(find):
    return {"format": {"find": find, "bold": True}}


def footer(text, kind="ftr"):
    return box(text, name=kind, placeholder=f'<p:ph type="{kind}" idx="11"/>')


def with_shape(data, part, shape):
    shape = re.sub("#[^#]+#", "90", shape)
    return patched(data, f"ppt/{part}.xml", "</p:spTree>", f"{shape}</p:spTree>")


def with_background(data, *numbers):
    background = f"<p:bg><p:bgPr>{FILL}<a:effectLst/></p:bgPr></p:bg><p:spTree>"
    for number in numbers:
        data = patched(data, f"ppt/slide{number}.xml", "<p:spTree>", background)
    return data


RENAME = replace("Acme", "Nova", all=True)
