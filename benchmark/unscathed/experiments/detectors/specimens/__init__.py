"""Copies of two built-in files with the rare features that some edits need."""

from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path
from random import Random

from lxml import etree

from unscathed.mutations.draft import Draft
from unscathed.mutations.markup import Element, find, make, q, remove
from unscathed.mutations.package import WORD_TYPE
from unscathed.rendering.files import File, packed

_AGREEMENT, _DECK = "services-agreement.docx", "store-opening-ja.pptx"
_OFFICE = "application/vnd.openxmlformats-officedocument."
_OUTSIDE = {"TargetMode": "External"}
_LABELS = "http://schemas.microsoft.com/office/2020/02/relationships/classificationlabels"


def specimens(builtin: Mapping[str, File]) -> dict[str, File]:
    document, deck = (Draft(builtin[name].data, Random(0)) for name in (_AGREEMENT, _DECK))
    _add_word_parts(document)
    _add_blocks(document, builtin[_DECK])
    _change_comments(document)
    remove(*document.every("w:headerReference", ["body"]))
    document.remove_part(document.main, document.relationships(document.main, "header")[0])
    _add_to_deck(deck)
    return {
        f"rare-features{suffix}": File(suffix, _saved(draft))
        for suffix, draft in ((".docx", document), (".pptx", deck))
    }


def _saved(draft: Draft) -> bytes:
    """Uncompressed like the built-in files, so that their sizes can be compared."""
    draft.save()
    return packed(draft.entries.items())


def _stored(name: str) -> bytes:
    return (Path(__file__).parent / f"{name}.xml").read_bytes()


def _elements(name: str, **ids: str) -> list[Element]:
    return list(etree.fromstring(_stored(name).decode().format(**ids)))


def _add_word_parts(draft: Draft) -> None:
    main, [settings] = draft.main, draft.parts("settings")
    for kind, content_type in (("fontTable",) * 2, ("glossaryDocument", "document.glossary")):
        draft.add_part(main, kind, f"{kind}.xml", WORD_TYPE.format(content_type), _stored(kind))
    labels = "application/vnd.ms-office.classificationlabels+xml"
    draft.add_part("", _LABELS, "docMetadata/LabelInfo.xml", labels, _stored("labels"))
    attached = make("w:attachedTemplate")
    attached.set(q("r:id"), draft.relate(settings, "attachedTemplate", "Legal.dotx", **_OUTSIDE))
    find(draft.xml(settings), "w:proofState")[0].addnext(attached)


def _add_blocks(draft: Draft, deck: File) -> None:
    workbook = Draft(deck.data, Random(0)).entries["ppt/embeddings/Worksheet1.xlsx"]
    sheet = f"{_OFFICE}spreadsheetml.sheet"
    embedded = draft.add_part(draft.main, "package", "embeddings/Fees.xlsx", sheet, workbook)
    preview = draft.relationships(draft.main, "image")[0].get("Id", "")
    end = find(draft.xml(draft.main), "w:body/w:sectPr")[0]
    for block in _elements("blocks", embedded=embedded, preview=preview):
        end.addprevious(block)
    [footer] = draft.parts("footer")
    link = draft.relate(footer, "hyperlink", "https://example.com/terms", **_OUTSIDE)
    draft.xml(footer).extend(_elements("footer", link=link))


def _change_comments(draft: Draft) -> None:
    """The last comment is on a point, and a reply has a reply."""
    start = draft.every("w:commentRangeStart", ["body"])[-1]
    find(start, "//w:commentRangeEnd[@w:id=$id]", id=start.get(q("w:id"), ""))[0].addprevious(start)
    _, reply, following, _ = draft.root("commentsExtended")
    following.set(q("w15:paraIdParent"), reply.get(q("w15:paraId"), ""))


def _add_to_deck(draft: Draft) -> None:
    view, statistics = "presentationml.viewProps", "extended-properties"
    draft.add_part(draft.main, "viewProps", "view.xml", f"{_OFFICE}{view}+xml", _stored("view"))
    draft.add_part("", statistics, "docProps/app.xml", f"{_OFFICE}{statistics}+xml", _stored("app"))
    [master] = draft.related(draft.main, "slideMaster")
    label, logo = _elements("shapes", image=draft.relate(master, "image", "../media/image3.png"))
    find(draft.xml(master), "p:cSld/p:spTree")[0].append(logo)
    find(draft.xml(draft.related(draft.main, "slide")[0]), "p:cSld/p:spTree")[0].append(label)
    for layout in draft.related(master, "slideLayout"):
        _place_title(draft.xml(layout), draft.xml(master))


def _place_title(layout: Element, master: Element) -> None:
    """The layout states the position that it had from the master."""
    title = ".//p:sp[*/p:nvPr/p:ph/@type='title']/p:spPr"
    for properties in find(layout, f"{title}[not(a:xfrm)]"):
        properties.insert(0, deepcopy(find(master, f"{title}/a:xfrm")[0]))
