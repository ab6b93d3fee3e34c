"""The parts that hold comments and their threads, which are created when they are first needed."""

from itertools import count

from lxml import etree
from lxml.etree import _Element
from markup import attribute, create, descendants, parent_of, qualified
from revisions import Editor

W14 = "http://schemas.microsoft.com/office/word/2010/wordml"
W15 = "http://schemas.microsoft.com/office/word/2012/wordml"
COMPATIBILITY = "http://schemas.openxmlformats.org/markup-compatibility/2006"
PARAGRAPH_ID = f"{{{W14}}}paraId"
CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"
RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
STRICT_RELATIONSHIPS = "http://purl.oclc.org/ooxml/officeDocument/relationships"
EXTENDED = "http://schemas.microsoft.com/office/2011/relationships/commentsExtended"


def comments_part(editor: Editor) -> _Element:
    namespace = str(etree.QName(editor.targets.body).namespace)
    base = STRICT_RELATIONSHIPS if "purl.oclc.org" in namespace else RELATIONSHIPS
    return _part(editor, f"{base}/comments", "w", namespace, "comments")


def thread_entry(editor: Editor, comment: _Element) -> _Element:
    """What says whether a comment is a reply, and whether it is resolved."""
    entries, key = _part(editor, EXTENDED, "w15", W15, "commentsEx"), _identify(editor, comment)
    for entry in entries.iterchildren(qualified(entries, "commentEx")):
        if attribute(entry, "paraId").upper() == key.upper():
            return entry
    entries.append(create(entries, "commentEx", paraId=key, done="0"))
    return entries[-1]


def thread_of(editor: Editor, comment: _Element) -> list[_Element]:
    """The entries of the comment's whole thread, from its first comment on."""
    entry = thread_entry(editor, comment)
    entries = {
        attribute(each, "paraId").upper(): each
        for each in parent_of(entry).iterchildren("{*}commentEx")
    }

    def first(each: _Element) -> _Element:
        for _ in entries:
            each = entries.get(attribute(each, "paraIdParent").upper(), each)
        return each

    head = first(entry)
    return [head, *(each for each in entries.values() if each is not head and first(each) is head)]


def comments_of(editor: Editor, entries: list[_Element]) -> list[_Element]:
    keys = {attribute(each, "paraId").upper() for each in entries}
    return [
        comment
        for comment in descendants(comments_part(editor), "comment")
        if any(each.get(PARAGRAPH_ID, "").upper() in keys for each in descendants(comment, "p"))
    ]


def _part(editor: Editor, relationship: str, prefix: str, namespace: str, tag: str) -> _Element:
    kind = relationship.split("/")[-1]
    if (root := editor.targets.part(kind)) is None:
        root = etree.Element(f"{{{namespace}}}{tag}", nsmap={prefix: namespace})
        editor.package.add(editor.targets.main, relationship, CONTENT_TYPE.format(kind), root)
    return editor.package.touch(root)


def _identify(editor: Editor, comment: _Element) -> str:
    """A thread names a comment by the id of its last paragraph."""
    if not descendants(comment, "p"):
        comment.append(create(comment, "p"))
    last = descendants(comment, "p")[-1]
    if PARAGRAPH_ID not in last.attrib:
        roots = (root for _, root in editor.targets.stories())
        holders = (each for root in roots for each in descendants(root, "p", "tr"))
        used = {each.get(PARAGRAPH_ID, "").upper() for each in holders}
        last.set(PARAGRAPH_ID, next(key for n in count(1) if (key := f"{n:08X}") not in used))
        _declare_ignorable(comments_part(editor))
    return str(last.get(PARAGRAPH_ID))


def _declare_ignorable(root: _Element) -> None:
    """Readers from before paragraph ids have to be told that they may pass over them."""
    kept = [prefix for prefix in root.nsmap if prefix]
    wanted = {"w14": W14, "mc": COMPATIBILITY}
    missing = {prefix: uri for prefix, uri in wanted.items() if uri not in root.nsmap.values()}
    etree.cleanup_namespaces(root, top_nsmap=missing, keep_ns_prefixes=[*kept, *missing])
    prefix = next(prefix for prefix, uri in root.nsmap.items() if prefix and uri == W14)
    ignorable = root.get(f"{{{COMPATIBILITY}}}Ignorable", "").split()
    root.set(f"{{{COMPATIBILITY}}}Ignorable", " ".join(dict.fromkeys([*ignorable, prefix])))
