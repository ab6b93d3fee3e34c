"""Reads CommonMark with GitHub's tables, footnotes and mathematics, by way of HTML."""

import re
from collections.abc import Iterator
from html import escape
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from unscathed.parse.adapters import html, markup
from unscathed.parse.record import Construct, Record
from unscathed.user_files.text import read_text

CANNOT_EXPRESS: list[Construct] = [
    *html.CANNOT_EXPRESS,
    "captions",
    "lists_in_cells",
    "merged_cells",
    "nested_tables",
    "tables_without_header",
]
_RAW = re.compile(r"<!--.*?-->|<[?!][^<>]*>|</?([A-Za-z][^\s<>/]*)[^<>]*>", re.DOTALL)
# What converters write. Any other tag may be the document's own text, such as <Company name>.
_TAGS = (markup.BLOCKS - {"address", "body", "summary"}) | {
    *("a", "b", "br", "caption", "code", "col", "colgroup", "del", "em", "embed", "i", "img"),
    *("input", "ins", "mark", "math", "s", "span", "strong", "sub", "sup", "tbody", "tfoot"),
    *("thead", "u", "ruby", "rt", "rp"),
}
_DOCLING_PICTURE = "<!-- image -->"
_DEEPEST = 100


def extract(path: Path) -> Record:
    text, parser, notes = read_text(path), _Parser(), dict[str, object]()
    tokens = list(_with_extra_cells(parser.parse(text, notes), parser, text))
    for token in tokens:
        # A number that the author typed becomes a list's marker in Markdown, and is not lost.
        if token.type == "list_item_open":
            token.attrSet("data-label", token.info + token.markup)
    return html.read_html(parser.renderer.render(tokens, parser.options, notes), CANNOT_EXPRESS)


class _Parser(MarkdownIt):
    def __init__(self) -> None:
        super().__init__("commonmark", {"maxNesting": _DEEPEST})
        self.enable(["table", "strikethrough"]).use(deflist_plugin)
        # Notes stay where they are written, so that one which nothing cites is still read.
        self.use(footnote_plugin, inline=False, move_to_end=False)
        self.use(dollarmath_plugin, allow_digits=False, allow_labels=False, double_inline=True)
        for name, write in {
            "footnote_reference_open": lambda _: '<aside role="doc-footnote">',
            "footnote_reference_close": lambda _: "</aside>",
            "footnote_ref": lambda _: '<a role="doc-noteref"></a>',
            **dict.fromkeys(("math_inline", "math_inline_double", "math_block"), _math),
            "fence": lambda token: _math(token) if token.info == "math" else _code(token),
            "html_inline": lambda token: _RAW.sub(_tag_or_text, token.content),
            "link_open": lambda token: _bracket(token, "&lt;") + _link(token),
            "link_close": lambda token: "</a>" + _bracket(token, "&gt;"),
            "html_block": self._html_block,
        }.items():
            self.add_render_rule(name, lambda _, tokens, n, *__, write=write: write(tokens[n]))

    def _html_block(self, token: Token) -> str:
        first = _RAW.search(token.content)
        if first is not None and first[1] in _TAGS:
            return _RAW.sub(_tag_or_text, token.content)
        return f"<p>{self.renderInline(token.content)}</p>"

    def validateLink(self, url: str) -> bool:
        """No browser sees the page, so no address is unsafe."""
        return True

    def normalizeLinkText(self, link: str) -> str:
        return link


def _math(token: Token) -> str:
    """The signs stay, since two prices in one line look just like an equation."""
    equation = f'<span class="math">${escape(token.content)}$</span>'
    return f"<p>{equation}</p>" if token.block else equation


def _link(token: Token) -> str:
    return f'<a href="{escape(str(token.attrGet("href")))}">'


def _bracket(token: Token, sign: str) -> str:
    """A tag in the text, such as <xs:element>, looks just like a bare link."""
    return f"<s>{sign}</s>" if token.markup == "autolink" else ""


def _code(token: Token) -> str:
    return f"<pre>{escape(token.content)}</pre>"


def _tag_or_text(raw: re.Match[str]) -> str:
    if raw[0] == _DOCLING_PICTURE:
        return "<img>"
    return raw[0] if raw[1] in _TAGS else f"<s>{escape(raw[0], quote=False)}</s>"


def _with_extra_cells(tokens: list[Token], parser: MarkdownIt, text: str) -> Iterator[Token]:
    """GitHub hides the cells that a row has beyond its header's. Their text is still there."""
    lines, cells = text.split("\n"), list[str]()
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
