"""Text that states what it inherits is unchanged, wherever it inherits it from."""

import pytest
from deck_verdicts import cases
from tiny_pptx import (
    DECLARATIONS,
    body,
    box,
    cell,
    paragraph,
    patched,
    pptx,
    related,
    run,
    slide,
    table,
)

from unscathed_scoring.checker import compare

FACES = '<a:latin typeface="{0} L"/><a:ea typeface="{0} E"/><a:cs typeface="{0} C"/>'
FONTS = "".join(f"<a:{w}Font>{FACES.format(w)}</a:{w}Font>" for w in ("major", "minor"))
THEME = f"<a:theme {DECLARATIONS}><a:themeElements><a:fontScheme>{FONTS}</a:fontScheme></a:themeElements></a:theme>"
RED = '<a:srgbClr val="FF0000"/>'


def sized(tag, size, level=1):
    return f'<{tag}><a:lvl{level}pPr><a:defRPr sz="{size}"/></a:lvl{level}pPr></{tag}>'


def region(name, attributes, content=""):
    return f"<a:{name}><a:tcTxStyle {attributes}>{content}</a:tcTxStyle></a:{name}>"


TABLE_STYLE = (
    region("wholeTbl", 'b="def" i="on"', '<a:fontRef idx="major"/>')
    + region("firstRow", 'b="on" i="def"')
    + region("lastRow", 'i="off"')
    + region("firstCol", "", '<a:font><a:latin typeface="Cambria"/></a:font>')
    + region("lastCol", 'b="on"', '<a:schemeClr val="lt1"/>')
    + region("band1H", 'b="on"')
    + region("band2V", 'i="off"')
    + region("swCell", 'b="on"', RED)
)


def deck(shape):
    styles = sized("p:titleStyle", 4400) + "<p:bodyStyle>" + sized("x", 1500, level=2)[3:-4]
    data = patched(pptx(slide("", shape)), "ppt/master.xml", "<p:bodyStyle>", styles)
    data = patched(
        data, "ppt/master.xml", "</p:txStyles>", sized("p:otherStyle", 900) + "</p:txStyles>"
    )
    data = patched(
        data,
        "ppt/presentation.xml",
        "</p:presentation>",
        sized("p:defaultTextStyle", 1100) + "</p:presentation>",
    )
    tables = f'<a:tblStyleLst {DECLARATIONS}><a:tblStyle styleId="S">{TABLE_STYLE}</a:tblStyle></a:tblStyleLst>'
    return related(related(data, "master", "theme", THEME), "presentation", "tableStyles", tables)


TEXT = paragraph(run("Words", "<a:rPr@</a:rPr>"))


def placeholder(attributes):
    return box(TEXT, placeholder=f"<p:ph {attributes}/>")


def styled(font):
    return box(TEXT).replace("<p:txBody>", f"<p:style>{font}</p:style><p:txBody>")


def in_cell(row, column, switches='firstRow="1" lastRow="true" firstCol="1" lastCol="1"'):
    rows = [[cell(TEXT if (r, c) == (row, column) else "") for c in range(3)] for r in range(3)]
    return table(*rows).replace(
        'firstRow="1"/>', f"{switches}><a:tableStyleId>S</a:tableStyleId></a:tblPr>"
    )


def font(slot, name):
    return f'><a:{slot} typeface="{name}"/>'


INHERITED = {
    "a box, from the deck": (box(TEXT), ' sz="1100">'),
    "a title, from the master": (placeholder('type="title"'), ' sz="4400">'),
    "a centred title": (placeholder('type="ctrTitle" idx="9"'), ' sz="4400">'),
    "a subtitle, as a body": (placeholder('type="subTitle" idx="9"'), ' sz="2000">'),
    **{f"a {kind}": (placeholder(f'type="{kind}" idx="9"'), ' sz="900">') for kind in ("dt", "ftr", "sldNum")},
    "a second level": (body(TEXT.replace("<a:p>", '<a:p><a:pPr lvl="1"/>')), ' sz="1500">'),
    "its own list style": (box(TEXT).replace("</a:bodyPr>", "</a:bodyPr>" + sized("a:lstStyle", 700)), ' sz="700">'),
    "the language for every level": (box(TEXT).replace("</a:bodyPr>", '</a:bodyPr><a:lstStyle><a:defPPr><a:defRPr lang="fr-FR"/></a:defPPr></a:lstStyle>'), ' lang="fr-FR">'),
    **{f"the theme's {weight} {slot} font": (styled(f'<a:fontRef idx="{weight}"/>'), font(slot, f"{weight} {slot[0].upper()}")) for weight in ("major", "minor") for slot in ("latin", "ea", "cs")},
    "a style's colour": (styled(f'<a:fontRef idx="none">{RED}</a:fontRef>'), f"><a:solidFill>{RED}</a:solidFill>"),
    "a whole table": (in_cell(1, 1), ' b="0" i="1"' + font("latin", "major L")),
    "its first row": (in_cell(0, 1), ' b="1" i="1">'),
    "its last row": (in_cell(2, 1), ' i="0">'),
    "its first column": (in_cell(1, 0), font("latin", "Cambria")),
    "its last column": (in_cell(1, 2), ' b="1">'),
    "a column's colour": (in_cell(1, 2), '><a:solidFill><a:schemeClr val="bg1"/></a:solidFill>'),
    "its first band": (in_cell(0, 1, 'bandRow="1"'), ' b="1">'),
    "its first band, below a heading": (in_cell(1, 1, 'bandRow="1" firstRow="1"'), ' b="1">'),
    "its second band": (in_cell(1, 1, 'bandRow="1"'), ' b="0">'),
    "its second band of columns": (in_cell(1, 1, 'bandCol="1"'), ' i="0">'),
    "its corner": (in_cell(2, 0), f' b="1"><a:solidFill>{RED}</a:solidFill>'),
    "a style that the table holds itself": (in_cell(1, 1).replace("<a:tableStyleId>S</a:tableStyleId>", f"<a:tableStyle>{TABLE_STYLE}</a:tableStyle>"), ' i="1">'),
    "a first row that is not marked": (in_cell(0, 1, switches=""), ' b="0">'),
}  # fmt: skip


@pytest.mark.parametrize(("shape", "stated"), **cases(INHERITED))
def test_stating_what_is_inherited_is_no_change(shape, stated):
    silent = deck(shape.replace("@", ">"))
    restated = deck(shape.replace("@", stated))
    assert compare(silent, restated) == compare(restated, silent) == []
    assert compare(silent, deck(shape.replace("@", ' sz="1234">')))


def test_text_that_loses_the_bold_of_its_band_has_changed():
    shape = in_cell(0, 1, 'bandRow="1"')
    assert compare(deck(shape.replace("@", ">")), deck(shape.replace("@", ' b="0">')))
