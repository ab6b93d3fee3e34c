"""A small document with one of everything, and right readings of it."""

from tiny_docx import (
    STYLES,
    cell,
    cited,
    comment,
    commented,
    dele,
    docx,
    footnote,
    ins,
    p,
    row,
    table,
)

from unscathed import parse

ALL_STYLES = STYLES + "".join(
    f'<style type="paragraph" styleId="{name.title().replace(" ", "")}"><name val="{name}"/></style>'
    for name in ("heading 2", "heading 7", "caption", "title")
)
NUMBERING = (
    '<abstractNum abstractNumId="1">'
    '<lvl ilvl="0"><start val="1"/><numFmt val="decimal"/><lvlText val="%1."/></lvl>'
    '<lvl ilvl="1"><start val="1"/><numFmt val="lowerLetter"/><lvlText val="(%2)"/></lvl>'
    '</abstractNum><num numId="1"><abstractNumId val="1"/></num>'
)
PICTURE = "<r><drawing><wp:inline><wp:docPr descr='A heron'/><pic:pic/></wp:inline></drawing></r>"
WIDE, TALL, COVERED = '<gridSpan val="2"/>', '<vMerge val="restart"/>', "<vMerge/>"


def styled(style, *content):
    return p(*content, format=f'<pStyle val="{style}"/>')


def item(*content, level=0, style=""):
    named = f'<pStyle val="{style}"/>' if style else ""
    return p(*content, format=f'{named}<numPr><ilvl val="{level}"/><numId val="1"/></numPr>')


def equation(text):
    return f"<m:oMath><m:r><m:t>{text}</m:t></m:r></m:oMath>"


def text_box(*blocks):
    """As Word writes one: twice, the second time for older readers."""
    box = f"<txbxContent>{''.join(blocks)}</txbxContent>"
    return (
        f"<r><mc:AlternateContent><mc:Choice><drawing>{box}</drawing></mc:Choice>"
        f"<mc:Fallback><pict>{box}</pict></mc:Fallback></mc:AlternateContent></r>"
    )


def document(*blocks, **parts):
    return docx(*blocks, **{"styles": ALL_STYLES, "numbering": NUMBERING, **parts})


SURVEY = document(
    styled("Heading1", "Marsh survey"),
    p("The count took three days.", cited()),
    styled("Heading2", "Method"),
    p("We walked ", dele("nine"), ins("twelve"), " transects ", commented("at dawn"), "."),
    item("Set the nets"),
    item("Check each hour", level=1),
    styled("Heading2", "Results"),
    styled("Caption", "Table 1 Birds by site"),
    table(
        row(cell("Both banks", format=WIDE)),
        row("Heron", "14"),
        row("Snipe", cell(table(row("adult", "young")), p())),
    ),
    p("Density is ", equation("n/4"), " per hectare.", text_box(p("Keep dogs on a lead"))),
    p(PICTURE),
    styled("Caption", "Figure 1 The east pool"),
    p("See the ", '<hyperlink r:id="site"><r><t>full list</t></r></hyperlink>', " online."),
    section='<headerReference type="default" r:id="header1"/>',
    links={"site": "https://example.org/birds"},
    header1=p("Wetland Trust"),
    footnotes=footnote("Rain stopped work on the second."),
    comments=comment("Was it light enough?"),
)
SURVEY_HTML = """<header><p>Wetland Trust</p></header>
<h1>Marsh survey</h1>
<p>The count took three days.<a href="#fn1"><sup>1</sup></a></p>
<h2>Method</h2>
<p>We walked twelve transects at dawn.</p>
<ol><li>Set the nets<ol><li>Check each hour</li></ol></li></ol>
<h2>Results</h2>
<table><caption>Table 1 Birds by site</caption>
<tr><td colspan="2">Both banks</td></tr>
<tr><td>Heron</td><td>14</td></tr>
<tr><td>Snipe</td><td><table><tr><td>adult</td><td>young</td></tr></table></td></tr></table>
<p>Density is <span class="math">\\frac{n}{4}</span> per hectare.</p>
<p>Keep dogs on a lead</p>
<figure><img alt="A heron"><figcaption>Figure 1 The east pool</figcaption></figure>
<p>See the <a href="https://example.org/birds">full list</a> online.</p>
<ol><li id="fn1">Rain stopped work on the second.</li></ol>
<aside role="comment">Was it light enough?</aside>
"""
SURVEY_MARKDOWN = """# Marsh survey

The count took three days.[^1]

## Method

We walked twelve transects at dawn.

1. Set the nets
   1. Check each hour

## Results

Table 1 Birds by site

| Both banks | |
|---|---|
| Heron | 14 |
| Snipe | adult young |

Density is $\\frac{n}{4}$ per hectare.

Keep dogs on a lead

![A heron](heron.png)

Figure 1 The east pool

See the [full list](https://example.org/birds) online.

[^1]: Rain stopped work on the second.
"""


def records(folder, source, output, suffix):
    (folder / "doc.docx").write_bytes(source)
    (path := folder / f"doc{suffix}").write_text(output, encoding="utf-8")
    return parse.bootstrap(folder / "doc.docx"), parse.predict(path, source=folder / "doc.docx")


def judge(folder, source, output, suffix=".html"):
    return parse.compare(*records(folder, source, output, suffix))


def flagged(comparison):
    return {each.metric for each in comparison.flags}
