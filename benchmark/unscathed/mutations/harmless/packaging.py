"""How parts are named, listed and packed, and the caches among them."""

import posixpath
from urllib.parse import quote
from zipfile import ZIP_STORED

from unscathed.mutations.draft import STORIES, Draft
from unscathed.mutations.markup import NAMESPACES, find, local_name, remove
from unscathed.mutations.mutation import noise
from unscathed.mutations.package import CONTENT_TYPES, rels_name

# One transparent pixel.
_GIF = bytes.fromhex(
    "47494638396101000100800000000000ffffff21f90401000000002c00000000010001000002024401003b"
)
_STATISTICS = {"TotalTime", "Pages", "Words", "Characters", "CharactersWithSpaces", "Lines"}
_LAST_SAVE = {"modified": "2031-05-06T07:08:00Z", "lastModifiedBy": "Editor", "revision": "99"}


def _rename(draft: Draft, parts: list[str]) -> None:
    """Put a 2 before each part's extension."""
    new = {part: "2".join(posixpath.splitext(part)) for part in parts}
    new = {old: name for old, name in new.items() if name not in draft.entries}
    for owner in draft.reachable():
        for relationship in draft.relationships(owner):
            if draft.target(owner, relationship) in new:
                target = relationship.get("Target", "")
                relationship.set("Target", "2".join(posixpath.splitext(target)))
    for old, name in new.items():
        _move(draft, old, name)
        if rels_name(old) in draft.entries:
            draft.set_bytes(rels_name(old), draft.text(rels_name(old)))
            _move(draft, rels_name(old), rels_name(name))


def _move(draft: Draft, old: str, new: str) -> None:
    for override in draft.overrides(old):
        override.set("PartName", f"/{new}")
    draft.set_bytes(new, draft.entries[old])
    draft.drop(old)


@noise("The main part is renamed, as Word Online does.")
def main_part_renamed(draft: Draft) -> None:
    _rename(draft, [draft.main])


@noise("Every other part is renamed.")
def parts_renamed(draft: Draft) -> None:
    _rename(draft, [part for part in draft.reachable()[1:] if part != draft.main])


@noise("Relationships name their targets from the package's root.")
def targets_made_absolute(draft: Draft) -> None:
    for owner in draft.reachable():
        for relationship in draft.relationships(owner):
            if target := draft.target(owner, relationship):
                relationship.set("Target", quote(f"/{target}"))


@noise("Relationships and content types are listed in another order.")
def listings_shuffled(draft: Draft) -> None:
    for listing in [CONTENT_TYPES, *map(rels_name, draft.reachable())]:
        if listing in draft.entries:
            root = draft.xml(listing)
            root[:] = draft.random.sample(list(root), len(root))


@noise("Every part's content type is stated by name.")
def content_types_overridden(draft: Draft) -> None:
    defaults = find(draft.xml(CONTENT_TYPES), "ct:Default")
    types = {node.get("Extension", "").lower(): node.get("ContentType") for node in defaults}
    for part in draft.reachable()[1:]:
        if not draft.overrides(part) and (found := types.get(part.rpartition(".")[2].lower())):
            draft.declare(part, found)


@noise("The archive holds a [trash] entry.")
def trash_entry_added(draft: Draft) -> None:
    draft.set_bytes("[trash]/0000.dat", b"\xff" * 4 + bytes(300))


@noise("The archive lists its folders.")
def folder_entries_added(draft: Draft) -> None:
    for folder in sorted({posixpath.dirname(name) for name in draft.entries} - {""}):
        draft.set_bytes(f"{folder}/", b"")


@noise("The archive's entries come in reverse, with the content types last.")
def entries_reversed(draft: Draft) -> None:
    draft.entries = dict(reversed(draft.entries.items()))


@noise("The archive is not compressed, and has new timestamps.")
def archive_repacked(draft: Draft) -> None:
    draft.packing = draft.packing._replace(compression=ZIP_STORED, date=(2031, 5, 6, 7, 8, 0))


@noise("A picture that nothing shows is added.")
def unused_media_added(draft: Draft) -> None:
    # A deck's main part may not have pictures.
    owner = next(iter(draft.related(draft.main, "slide")), draft.main)
    draft.add_part(owner, "image", "media/unused.gif", "image/gif", _GIF)


@noise("A link's relationship that nothing uses is added.")
def unused_relationship_added(draft: Draft) -> None:
    owner = draft.pick(draft.parts(*STORIES))
    draft.relate(owner, "hyperlink", "https://example.org/unused", TargetMode="External")


@noise("The thumbnail is replaced, or one is added.")
def thumbnail_replaced(draft: Draft) -> None:
    for old in draft.relationships("", "thumbnail"):
        draft.remove_part("", old)
    kind = f"{NAMESPACES['rel']}/metadata/thumbnail"
    draft.add_part("", kind, "docProps/thumbnail.gif", "image/gif", _GIF)


@noise("Statistics and the record of the last save are updated.")
def statistics_updated(draft: Draft) -> None:
    for part in draft.related("", "extended-properties") + draft.related("", "core-properties"):
        for node in draft.xml(part):
            if local_name(node) in _STATISTICS:
                node.text = str(draft.random.randrange(1000))
            node.text = _LAST_SAVE.get(local_name(node), node.text)


@noise("The font table forgets the fonts that it does not embed.")
def font_table_pruned(draft: Draft) -> None:
    remove(*find(draft.root("fontTable"), "w:font[not(*/@r:id)]"))
