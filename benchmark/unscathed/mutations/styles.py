"""What styles give to a run or paragraph, so that an edit can tell whether it has any effect."""

from unscathed.mutations.draft import Draft
from unscathed.mutations.markup import Element, find, value

_DEFAULT = "w:style[@w:type=$kind][@w:default='1' or @w:default='true' or @w:default='on']"
_REFERENCES = {
    "character": "self::w:r/w:rPr/w:rStyle",
    "paragraph": "ancestor-or-self::w:p[1]/w:pPr/w:pStyle",
    "table": "ancestor::w:tbl[1]/w:tblPr/w:tblStyle",
}


def default_style(draft: Draft, kind: str) -> list[Element]:
    return find(draft.root("styles"), _DEFAULT, kind=kind)[-1:]


def style_chain(draft: Draft, node: Element, kind: str) -> list[Element]:
    """The node's style of one kind, then its bases. Of two under one id, Word keeps the last."""
    sheet = draft.root("styles")
    name = value(node, f"{_REFERENCES[kind]}/@w:val")
    chain = find(sheet, "w:style[@w:styleId=$name]", name=name)[-1:] or default_style(draft, kind)
    for style in chain:
        bases = find(sheet, "w:style[@w:styleId=$name]", name=value(style, "w:basedOn/@w:val"))
        chain.extend(base for base in bases[-1:] if base not in chain)
    return chain


def inherited(draft: Draft, node: Element, path: str) -> list[Element]:
    """Each setting such as w:rPr/w:b that may reach the node, nearest first."""
    styles = [style for kind in _REFERENCES for style in style_chain(draft, node, kind)]
    holders = styles + find(draft.root("styles"), "w:docDefaults")
    return [setting for holder in holders for setting in find(holder, f".//{path}")]
