"""Decks with one feature each. Where it can be, it is in the shape that the task edits."""

from tiny_pptx import CHART, body, box, frame, paragraph, pptx, run, slide

from specimens.files import OFFICE, Specimen, opened, related, swap, with_picture, xmlns

MAIN, FIRST = "ppt/presentation.xml", "ppt/slide1.xml"
EDIT = {"replace": {"find": "12,000", "with": "14,000"}}
DONE = swap("12,000", "14,000")
FEE = "Fee 12,000"


def deck(*shapes, text=None, sections=None, show=(), **rest):
    """The shapes are beside the body that the task edits. Theirs are the ids from 12 on."""
    first = slide("Fees", text or body(FEE, "Due"), *shapes, **rest)
    return opened(pptx(first, slide("Close"), sections=sections, show=show))


def worded(*runs, properties="", **rest):
    return deck(text=body(paragraph(FEE, *runs, properties=properties), **rest))


def formatted(properties):
    return worded(run(" net", properties))


def drawn(properties):
    return deck(box("Note", at=frame() + properties))


def fill(colour="<a:srgbClr val='1F4E79'/>"):
    return f"<a:solidFill>{colour}</a:solidFill>"


def framed(content):
    return CHART.replace('<c:chart r:id="chart"/>', content)


def picture(crop="", media=""):
    return (
        f'<p:pic><p:nvPicPr><p:cNvPr id="#Photo#" name="Photo"/><p:cNvPicPr/><p:nvPr>{media}</p:nvPr></p:nvPicPr>'
        f'<p:blipFill><a:blip r:embed="photo"/>{crop}<a:stretch/></p:blipFill><p:spPr>{frame()}</p:spPr></p:pic>'
    )


def playing(kind, name, type):
    files = with_picture(deck(picture(media=f'<a:{kind}File r:link="clip"/>')), FIRST)
    files = related(files, FIRST, "clip", kind, f"media/{name}", "recording", type)
    return Specimen(files, swap(name, f"other-{name}"), swap("recording", ""))


def with_part(files, owner, kind, root, content):
    xml = f"<{root} {xmlns('p', 'a')}>{content}</{root}>"
    return related(files, owner, kind, kind, f"ppt/{kind}1.xml", xml, f"{OFFICE}presentationml.{kind}+xml")  # fmt: skip
