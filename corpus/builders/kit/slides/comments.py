"""Comments: threaded ones in a deck marked `modern`, and otherwise those of older PowerPoint."""

from ..markup import Xml, element
from ..package import MICROSOFT
from ..review import initials
from ..stamps import hashed
from .markup import NAMESPACES, PRESENTATION, Tag, a, add_part, extension, guid, p
from .page import Deck, Page

_HOME = f"{MICROSOFT}/powerpoint/2018/8/main"
_THREADS = "{6950BFC3-D8DA-4A85-94F7-54DA5524770B}"
_PARENT = "{C676402C-5697-4E1C-873F-D02D1690AC5C}"


def creation_id(page: Page) -> int:
    return hashed(page.deck.text.attrib["title"] + page.part)


def add_authors(deck: Deck) -> None:
    names = _authors(deck)
    if "modern" in deck.text.attrib:
        listing = _new("authorLst", *map(_modern_author, names), xmlns_p188=_HOME)
        _add_modern(deck, "ppt/authors.xml", "authors", listing, PRESENTATION)
    else:
        people = (_legacy_author(deck, *each) for each in enumerate(names))
        listing = p("cmAuthorLst", *people, **NAMESPACES)
        add_part(deck.package, "ppt/commentAuthors.xml", "commentAuthors", listing, PRESENTATION)


def add_comments(page: Page, slide: Tag) -> Xml:
    """Returns what the slide itself has to say of them."""
    deck, threads = page.deck, slide.findall("comment")
    if not threads:
        return Xml()
    if "modern" not in deck.text.attrib:
        entries = (_legacy(deck, each, thread) for thread in threads for each in thread.iter())
        part = f"ppt/comments/comment{page.number}.xml"
        add_part(deck.package, part, "comments", p("cmLst", *entries, **NAMESPACES), page.part)
        return Xml()
    part = f"ppt/comments/modernComment_{deck.slide_id(slide):X}_{creation_id(page):X}.xml"
    listing = _new(
        "cmLst", *(_thread(page, slide, each) for each in threads), **NAMESPACES, xmlns_p188=_HOME
    )
    link = _add_modern(deck, part, "comments", listing, page.part)
    return extension(_THREADS, _new("commentRel", xmlns_p188=_HOME, r_id=link))


def _new(tag: str, /, *children: str, **attributes: str | int) -> Xml:
    return element(f"p188:{tag}", *children, **attributes)


def _add_modern(deck: Deck, part: str, kind: str, content: Xml, source: str) -> str:
    content_type = f"application/vnd.ms-powerpoint.{kind}+xml"
    relationship = f"{MICROSOFT}/2018/10/relationships/{kind}"
    return deck.package.add(part, content, content_type, source=source, kind=relationship)


def _modern_author(name: str) -> Xml:
    names = {"name": name, "initials": initials(name), "userId": name}
    return _new("author", id=guid(name), **names, providerId="None")


def _legacy_author(deck: Deck, number: int, name: str) -> Xml:
    said = len(_by(deck, name))
    return p("cmAuthor", id=number, name=name, initials=initials(name), lastIdx=said, clrIdx=number)


def _thread(page: Page, slide: Tag, tag: Tag) -> Xml:
    mark = element("pc:sldMk", cId=creation_id(page), sldId=page.deck.slide_id(slide))
    home = f"{MICROSOFT}/powerpoint/2013/main/command"
    anchor = element("pc:sldMkLst", element("pc:docMk"), mark, xmlns_pc=home)
    replies = _new("replyLst", *(_message("reply", each) for each in tag)) if len(tag) else ""
    return _message("cm", tag, anchor, replies)


def _message(name: str, tag: Tag, *before: str) -> Xml:
    text = a("p", a("r", a("rPr", lang="en-GB"), a("t", _words(tag))))
    return _new(
        name,
        *before,
        _new("txBody", a("bodyPr"), a("lstStyle"), text),
        id=guid(_words(tag)),
        authorId=guid(tag.attrib["by"]),
        **({"status": "resolved"} if "resolved" in tag.attrib else {}),
        created=tag.attrib["on"] + ":00.000",
    )


def _legacy(deck: Deck, tag: Tag, thread: Tag) -> Xml:
    parent = "" if tag is thread else element("p15:parentCm", **_key(deck, thread))
    home = f"{MICROSOFT}/powerpoint/2012/main"
    threading = element("p15:threadingInfo", parent, xmlns_p15=home, timeZoneBias=0)
    content = p("pos", x=10, y=10), p("text", _words(tag)), extension(_PARENT, threading)
    return p("cm", *content, **_key(deck, tag), dt=tag.attrib["on"] + ":00.000")


def _key(deck: Deck, tag: Tag) -> dict[str, int]:
    name = tag.attrib["by"]
    return {"authorId": _authors(deck).index(name), "idx": _by(deck, name).index(tag) + 1}


def _authors(deck: Deck) -> list[str]:
    return list(dict.fromkeys(tag.attrib["by"] for tag in deck.text.findall(".//*[@by]")))


def _by(deck: Deck, name: str) -> list[Tag]:
    return [tag for tag in deck.text.iter() if tag.get("by") == name]


def _words(tag: Tag) -> str:
    return (tag.text or "").strip()
