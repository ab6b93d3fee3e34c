"""A note or comment goes with its last reference. One that never had any is left alone."""

from lxml.etree import _Element
from markup import attribute, descendants, name, qualified, remove
from revisions import Editor

Reference = tuple[str, str]
KINDS = ("footnote", "endnote", "comment")


def references(editor: Editor) -> set[Reference]:
    return {
        (name(each).removesuffix("Reference"), attribute(each, "id"))
        for _, root in editor.targets.stories()
        for each in descendants(root, *(f"{kind}Reference" for kind in KINDS))
    }


def remove_orphans(editor: Editor, before: set[Reference]) -> None:
    """A note can hold the reference to a comment, which is then an orphan in its turn."""
    while gone := before - (now := references(editor)):
        for _, root in editor.targets.stories():
            for each in descendants(root, *KINDS, "commentRangeStart", "commentRangeEnd"):
                if (name(each).partition("Range")[0], attribute(each, "id")) in gone:
                    if name(each) == "comment":
                        _forget(editor, each)
                    remove(editor.package.touch(each))
        before = now


def _forget(editor: Editor, comment: _Element) -> None:
    """Three more parts can have an entry for it. Its replies are left to stand alone."""
    keys = {_field(each, "paraId") for each in descendants(comment, "p")} - {""}
    durable = {
        _field(each, "durableId") for each in _entries(editor, "commentsIds", "paraId", keys)
    }
    for entry in _entries(editor, "commentsExtended", "paraIdParent", keys):
        del entry.attrib[qualified(entry, "paraIdParent")]
    for entry in (
        *_entries(editor, "commentsExtended", "paraId", keys),
        *_entries(editor, "commentsIds", "paraId", keys),
        *_entries(editor, "commentsExtensible", "durableId", durable),
    ):
        remove(entry)


def _entries(editor: Editor, kind: str, field: str, keys: set[str]) -> list[_Element]:
    part = editor.targets.part(kind)
    entries = () if part is None else part
    return [editor.package.touch(each) for each in entries if _field(each, field) in keys]


def _field(element: _Element, local: str) -> str:
    return next((value.upper() for key, value in element.items() if key.endswith(f"}}{local}")), "")
