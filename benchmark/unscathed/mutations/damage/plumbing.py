"""Faults in XML, namespaces, relationships and the archive."""

from unscathed.mutations.draft import STORIES, Draft
from unscathed.mutations.markup import find, q, remove, value
from unscathed.mutations.mutation import damaging
from unscathed.mutations.package import CONTENT_TYPES
from unscathed_scoring.findings import DefectClass

PACKAGE = DefectClass.PACKAGE


def _splice(draft: Draft, raw: bytes) -> None:
    text = draft.one("w:t", stories=[draft.pick(STORIES, lambda kind: draft.every("w:t", [kind]))])
    draft.splice(text, raw)


@damaging(PACKAGE, "An ampersand is spliced into a story unescaped.")
def bare_ampersand(draft: Draft) -> None:
    _splice(draft, b" & Sons")


@damaging(PACKAGE, "A control character that XML forbids is spliced into a story.")
def control_character(draft: Draft) -> None:
    _splice(draft, b"\x0b")


@damaging(PACKAGE, "An attribute uses a prefix that nothing declares.")
def prefix_undeclared(draft: Draft) -> None:
    paragraph = draft.one("w:p")
    paragraph.set("UNBOUND", "1")
    part = draft.part_of(paragraph)
    draft.set_bytes(part, draft.text(part).replace(b' UNBOUND="', b' w99:paraId="'))


@damaging(PACKAGE, "mc:Ignorable names a prefix that is not declared.")
def ignorable_prefix_undeclared(draft: Draft) -> None:
    root = draft.xml(draft.pick(draft.parts(*STORIES, "styles")))
    root.set(q("mc:Ignorable"), f"{value(root, '@mc:Ignorable')} w99".strip())


@damaging(PACKAGE, "The main part stops half way.")
def main_part_truncated(draft: Draft) -> None:
    content = draft.entries[draft.main]
    draft.set_bytes(draft.main, content[: len(content) // 2])


@damaging(PACKAGE, "A part is written into the archive twice.")
def entry_repeated(draft: Draft) -> None:
    draft.packing = draft.packing._replace(repeated=(draft.pick(draft.related("")),))


@damaging(PACKAGE, "A link outside the body has its relationship on the main part.")
def link_registered_on_main_part(draft: Draft) -> None:
    link = draft.one("w:hyperlink", "@r:id", stories=STORIES[1:])
    relationship = draft.relationship(link, "r:id")
    draft.relate(draft.main, "hyperlink", relationship.get("Target", ""), TargetMode="External")
    remove(relationship)


@damaging(PACKAGE, "A picture's relationship is dropped.")
def picture_relationship_dropped(draft: Draft) -> None:
    remove(draft.relationship(draft.one("a:blip", "@r:embed"), "r:embed"))


@damaging(PACKAGE, "A picture's part is left out of the archive.")
def picture_part_dropped(draft: Draft) -> None:
    draft.drop(draft.followed(draft.one("a:blip", "@r:embed"), "r:embed"))


@damaging(PACKAGE, "A story or the style sheet loses its content type.")
def content_type_dropped(draft: Draft) -> None:
    remove(*draft.overrides(draft.pick(draft.parts(*STORIES, "styles"), draft.overrides)))


@damaging(PACKAGE, "The default content type of relationship parts is dropped.")
def relationships_content_type_dropped(draft: Draft) -> None:
    remove(*find(draft.xml(CONTENT_TYPES), "ct:Default[@Extension='rels']"))
