"""Word shows a bound control's stored value, so that value has to follow an edit of its text."""

import re
from collections.abc import Iterator

from lxml import etree
from lxml.etree import _Element
from markup import attribute, nearest
from properties import ensure
from revisions import Editor
from text import text_of
from values import stored_value

PROPERTY_STORES = {
    "{6C3C8BC8-F283-45AE-878A-BAB7291924A1}": ("core-properties",),
    "{6668398D-A668-4E3E-A5EB-62B293D839F1}": ("extended-properties", "extendedProperties"),
}
PREFIX = re.compile(r"""xmlns:([\w.-]+)=['"]([^'"]+)""")


def store_values(editor: Editor) -> None:
    for control in editor.bound_controls:
        properties, content = ensure(control, "sdtPr"), ensure(control, "sdtContent")
        lines = [text_of(each) for each in list(nearest(content, "p")) or [content]]
        # A control that is struck out or left behind by a move says nothing about the value.
        if text := "\n".join(filter(None, lines)):
            for binding in properties.iterfind("{*}dataBinding"):
                _store(editor, binding, stored_value(properties, text))


def _store(editor: Editor, binding: _Element, value: str) -> None:
    # Word 2013's binding has its own namespace, but not for its attributes.
    fields = {etree.QName(key).localname: value for key, value in binding.items()}
    prefixes = dict(PREFIX.findall(fields.get("prefixMappings", "")))
    for store in _stores(editor, fields.get("storeItemID", "").upper()):
        for node in store.getroottree().xpath(fields["xpath"], namespaces=prefixes)[:1]:
            editor.package.touch(store)
            if isinstance(node, _Element):
                node.text = value
            elif node.is_attribute:
                node.getparent().set(node.attrname, value)
            else:
                node.getparent().text = value


def _stores(editor: Editor, key: str) -> Iterator[_Element]:
    package = editor.package
    for each in package.relationships():
        if each.kind in PROPERTY_STORES.get(key, ()):
            yield package.root(each.part)
    for each in package.relationships(editor.targets.main):
        if each.kind == "customXml":
            item = attribute(package.related(each.part, "customXmlProps"), "itemID")
            if key in ("", item.upper()):
                yield package.root(each.part)
