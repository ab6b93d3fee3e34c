"""docx2python's nested lists as HTML, with its placeholders turned into the tags they stand for."""

import re
import sys
from collections.abc import Iterator
from html import escape
from pathlib import Path

from docx2python import docx2python
from docx2python.depth_collector import Par
from docx2python.docx_output import DocxContent
from docx2python.iterators import is_tbl, iter_paragraphs

Tables = list[list[list[list[Par]]]]

# As they stand once the text is escaped.
PLACEHOLDERS = {
    r"----Image alt text----&gt;.*?&lt;(?=\s*----|&lt;/a|\s*$)": "",
    r"----(?:foot|end)note-?\d+----": '<sup role="doc-noteref"></sup>',
    r"----[^\s<>-][^\s<>]*?\.\w+----": "<img>",
    r"&lt;latex&gt;(.*?)&lt;/latex&gt;": r"<math>\1</math>",
    r'&lt;a href="([^"]*)"&gt;(.*?)&lt;/a&gt;': r'<a href="\1">\2</a>',
    r"&lt;span style=font-family:.*?&gt;&amp;(#x\w+;)&lt;/span&gt;": r"&\1",
    r"\n": "<br>",
}
LIST_LABEL = re.compile(r"(\t*)(--|[^\t]*\))\t")
NOTE_LABEL = re.compile(r"(?:foot|end)note-?\d+\)\t")


def page(content: DocxContent) -> Iterator[str]:
    yield f"<header>{blocks(content.header_pars)}</header>"
    yield blocks(content.body_pars)
    yield f"<footer>{blocks(content.footer_pars)}</footer>"
    for kind, tables in (("footnote", content.footnotes_pars), ("endnote", content.endnotes_pars)):
        yield from (f'<aside role="doc-{kind}">{note}</aside>' for note in notes(tables))
    for _, _, _, text in content.comments:
        yield f'<aside role="comment"><p>{with_tags(text)}</p></aside>'


def notes(tables: Tables) -> list[str]:
    """A label starts each."""
    found: list[str] = []
    for each in iter_paragraphs(tables):
        if any(map(NOTE_LABEL.fullmatch, each.run_strings)):
            found.append("")
        if found:
            found[-1] += paragraph(each)
    return found


def blocks(tables: Tables) -> str:
    """Text outside tables comes as tables too."""
    return "".join(
        table(each) if is_tbl(each) else paragraphs(list(iter_paragraphs([each])))
        for each in tables
    )


def table(rows: list[list[list[Par]]]) -> str:
    cells = ("".join(f"<td>{paragraphs(cell)}</td>" for cell in row) for row in rows)
    return f"<table>{''.join(f'<tr>{row}</tr>' for row in cells)}</table>"


def paragraphs(found: list[Par]) -> str:
    html, joins = "".join(map(paragraph, found)), 1
    while joins:  # Neighbouring items are one list.
        html, joins = re.subn(r"</(ul|ol)><\1>", "", html)
    return html


def paragraph(par: Par) -> str:
    runs = [text for run in par.runs if (text := str(run)) and not NOTE_LABEL.fullmatch(text)]
    label = LIST_LABEL.fullmatch(runs[0]) if par.list_position[1] and runs else None
    content = "".join(map(with_tags, runs[bool(label) :]))
    if heading := re.fullmatch(r"Heading(\d)|Title", par.style):
        return f'<p role="heading" aria-level="{heading[1] or 1}">{content}</p>'
    if par.style == "Caption":
        return f"<figcaption>{content}</figcaption>"
    if label:
        return item(content, len(label[1]) + 1, is_numbered=label[2] != "--")
    if style := re.fullmatch(r"List(Bullet|Number)(\d?)", par.style):  # It reads no styles' lists.
        return item(content, int(style[2] or 1), is_numbered=style[1] == "Number")
    return f"<p>{content}</p>"


def item(content: str, depth: int, is_numbered: bool) -> str:
    tag = "ol" if is_numbered else "ul"
    return f"{f'<{tag}>' * depth}<li>{content}</li>{f'</{tag}>' * depth}"


def with_tags(text: str) -> str:
    text = escape(text, quote=False)
    for placeholder, tag in PLACEHOLDERS.items():
        text = re.sub(placeholder, tag, text, flags=re.DOTALL)
    return text


source, output = sys.argv[1:]
# Its `html` option strikes out text whose striking is switched off, so that stays unused.
# By default, a merged cell's text is repeated in every place that it covers.
with docx2python(source, duplicate_merged_cells=False) as content:
    Path(output).write_text("\n".join(page(content)), encoding="utf-8")
