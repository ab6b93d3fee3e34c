"""Reads CommonMark with GitHub's tables, footnotes and mathematics, by way of HTML."""

import re
from collections.abc import Iterator
from html import escape
from pathlib import Path

from lxml.html.defs import tags as html_tags
from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from unscathed.parse.adapters import html
from unscathed.parse.files import read_text
from unscathed.parse.record import Construct, Record

CANNOT_EXPRESS: list[Construct] = [
    *html.CANNOT_EXPRESS,
    "captions",
    "lists_in_cells",
    "merged_cells",
    "nested_tables",
    "tables_without_header",
]
_TAG = re.compile(r"</?([A-Za-z][A-Za-z0-9-]*)[^<>]*>")
# Without its end tag, one of these is a placeholder in the text, and would swallow the rest.
_RAW_TEXT = frozenset({"title", "script", "style", "textarea", "template", "head", "object"})
_PLAIN_TAGS = html_tags - _RAW_TEXT
_PAIRED_TAGS = _RAW_TEXT | {
    *("main", "svg", "math", "semantics", "annotation", "mi", "mn", "mo", "mrow", "mtext"),
    *("mfrac", "msqrt", "mroot", "msub", "msup", "msubsup", "munder", "mover", "munderover"),
    *("mtable", "mtr", "mtd", "mstyle"),
}
_DEEPEST = 100


def extract(path: Path) -> Record:
    text = read_text(path)
    parser, notes = _parser(), dict[str, object]()
    tokens = list(_with_extra_cells(parser.parse(text, notes), parser, text))
    for token in tokens:
        _keep_markers(token)
    closed = set(re.findall(r"</([a-z-]+)>", text))
    for token in _raw_html(tokens):
        token.content = _TAG.sub(lambda tag: _tag_or_text(tag, closed), token.content)
    rendered = parser.renderer.render(tokens, parser.options, notes)
    return html.read_html(rendered, CANNOT_EXPRESS)


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": _DEEPEST}).enable(["table", "strikethrough"])
    # Notes stay where they are written, so that one which nothing cites is still read.
    parser.use(footnote_plugin, inline=False, move_to_end=False)
    parser.use(dollarmath_plugin, allow_digits=False, allow_labels=False, double_inline=True)
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    for name, markup in {
        "footnote_reference_open": '<aside role="doc-footnote">',
        "footnote_reference_close": "</aside>",
        "footnote_ref": '<a role="doc-noteref"></a>',
    }.items():
        parser.add_render_rule(name, lambda *_, markup=markup: markup)
    for name in ("math_inline", "math_inline_double", "math_block"):
        parser.add_render_rule(name, _math)
    parser.add_render_rule("fence", _fence)
    return parser


def _math(_: object, tokens: list[Token], index: int, *__: object) -> str:
    """The signs stay, since two prices in one line look just like an equation."""
    tag = "div" if tokens[index].block else "span"
    return f'<{tag} class="math">${escape(tokens[index].content)}$</{tag}>'


def _fence(_: object, tokens: list[Token], index: int, *__: object) -> str:
    is_math = tokens[index].info.strip() == "math"
    text = escape(tokens[index].content)
    return f'<p><span class="math">{text}</span></p>' if is_math else f"<pre>{text}</pre>"


def _keep_markers(token: Token) -> None:
    """A number that the author typed becomes a list's marker in Markdown, and is not lost."""
    if token.type == "list_item_open":
        token.attrSet("data-label", token.info + token.markup)


def _with_extra_cells(tokens: list[Token], parser: MarkdownIt, text: str) -> Iterator[Token]:
    """GitHub hides the cells that a row has beyond its header's. Their text is still there."""
    lines, cells = re.split(r"\r\n?|\n", text), list[str]()
    for token in tokens:
        if token.type == "tr_open" and token.map:
            cells = escapedSplit(lines[token.map[0]].lstrip("> \t").removeprefix("|"))
        elif token.type in ("td_open", "th_open"):
            cells = cells[1:]
        elif token.type == "tr_close":
            while cells and not cells[-1].strip():
                cells.pop()
            for cell in cells:
                yield Token("td_open", "td", 1)
                yield from parser.parseInline(cell)
                yield Token("td_close", "td", -1)
        yield token


def _raw_html(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        if token.type in ("html_block", "html_inline"):
            yield token
        yield from _raw_html(token.children or [])


def _tag_or_text(tag: re.Match[str], closed: set[str]) -> str:
    """A placeholder such as <Company name> is text that a parser did not escape."""
    name = tag[1]
    is_element = name in _PLAIN_TAGS or (name in closed and name in _PAIRED_TAGS)
    return tag[0] if is_element else escape(tag[0], quote=False)
