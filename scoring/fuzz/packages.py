"""Mutations of a package: of a part's markup, of its bytes, and of the parts themselves."""

import io
import re
import zipfile
from collections.abc import Sequence

from lxml import etree

from fuzz import markup
from fuzz.choices import ABSURD, Dice, Donors, Files, tree

_TOKENS = (
    *(b"<!-- <w:p> -->", b"<?pi <w:p>?>", b"<![CDATA[<w:p>]]>", b"&#0;", b"&#x20;", b"&nbsp;"),
    *(b"\n  ", b"\0", b"\xff", b"<", b"<a/>", b'<w:p xmlns:w="other"/>', b"<!DOCTYPE a>"),
)
_ENCODINGS = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-8-sig", "cp1252", "shift_jis")
_DECLARATION = re.compile(rb"\A<\?xml[^>]*>")
_RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships"
_KINDS = (
    *("officeDocument", "styles", "numbering", "settings", "header", "footnotes", "comments"),
    *("glossaryDocument", "customXml", "image", "chart", "package", "theme", "slide"),
    *("slideLayout", "slideMaster", "notesSlide", "notesMaster", "unknown"),
)


def zipped(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, compression)
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def with_other_prefixes(data: bytes) -> bytes:
    """The same markup in other bytes, which no shortcut for unchanged parts passes over."""
    if b"<![CDATA[" in data or tree(data) is None:
        return data
    declared = re.sub(rb""" xmlns:([wap])=("[^"<>]*"|'[^'<>]*')""", rb"\g<0> xmlns:\1_=\2", data)
    renamed = re.sub(rb"(</?[wap]):", rb"\1_:", declared)
    return data if tree(renamed) is None else renamed


def mutated(files: Files, dice: Dice, donors: Donors, favourites: Sequence[str] = ()) -> Files:
    is_favourite = dice.random() < 0.55
    name = dice.pick((is_favourite and files.keys() & favourites) or files)
    data, chance = files.get(name, b""), dice.random()
    if data.startswith(b"PK") and zipfile.is_zipfile(io.BytesIO(data)) and chance < 0.9:
        return files | {name: _inside(data, dice, donors)}
    if chance < 0.88 and (root := tree(data)) is not None:
        dice.choice(markup.MUTATIONS)(markup.Site(root, dice, donors))
        return files | {name: etree.tostring(root, encoding="utf-8")}
    if chance < 0.93:
        return files | {name: dice.choice((_spliced, _recoded, _reprefixed))(data, dice)}
    return dice.choice((_dropped, _replaced, _renamed, _linked, _linked))(files, name, dice)


def _inside(data: bytes, dice: Dice, donors: Donors) -> bytes:
    try:
        return zipped(mutated(unzipped(data), dice, donors))
    except (zipfile.BadZipFile, ValueError):
        return data


def _spliced(data: bytes, dice: Dice) -> bytes:
    at = dice.randint(0, len(data))
    edge = data.find(b">", at) + 1
    inserted = data[:edge] + dice.choice(_TOKENS) + data[edge:]
    return dice.choice((inserted, inserted, data[:at], data[:at] + data[at + 1 :], b""))


def _recoded(data: bytes, dice: Dice) -> bytes:
    actual = dice.choice(_ENCODINGS)
    declared = dice.choice((actual.replace("-le", "le").replace("-be", "be"), "utf-8", "none"))
    text = _DECLARATION.sub(b"", data).decode(errors="replace")
    return f'<?xml version="1.0" encoding="{declared}"?>{text}'.encode(actual, "xmlcharrefreplace")


def _reprefixed(data: bytes, dice: Dice) -> bytes:
    strict = re.sub(
        rb"schemas.openxmlformats.org/(?!package|markup)(\w+)/2006",
        rb"purl.oclc.org/ooxml/\1",
        data,
    )
    default = re.sub(rb' xmlns:[wp](="[^"]*")', rb"\g<0> xmlns\1", data)
    return dice.choice((strict, with_other_prefixes(data), re.sub(rb"(</?)[wp]:", rb"\1", default)))


def _dropped(files: Files, name: str, dice: Dice) -> Files:
    return {other: data for other, data in files.items() if other != name}


def _replaced(files: Files, name: str, dice: Dice) -> Files:
    return files | {name: files.get(dice.pick(files), b"")}


def _renamed(files: Files, name: str, dice: Dice) -> Files:
    """In the archive, and perhaps wherever it is named."""
    old = name.rpartition("/")[2]
    new = dice.choice((old.upper(), f"é {old}", f"%C3%A9{old}", old[:-4], dice.choice(ABSURD)[:50]))
    if old and dice.random() < 0.6:
        files = {each: data.replace(old.encode(), new.encode()) for each, data in files.items()}
    return {each.replace(old, new): data for each, data in files.items()}


def _linked(files: Files, name: str, dice: Dice) -> Files:
    """Leads a relationship to any part, its own included, or down a long chain of new ones."""
    kind, target = dice.choice(_KINDS), dice.choice((name, dice.pick(files)))
    for number in range(dice.choice((0,) * 12 + (2, 400))):
        files = _related(
            files | {f"chain/{number}.xml": b"<a/>"}, f"chain/{number}.xml", kind, target
        )
        target = f"chain/{number}.xml"
    return _related(files, name, kind, target)


def _related(files: Files, owner: str, kind: str, target: str) -> Files:
    folder, slash, base = owner.rpartition("/")
    listing = f"{folder}{slash}_rels/{base}.rels"
    root = tree(files.get(listing, b""))
    if root is None:
        root = etree.Element(f"{{{_RELATIONSHIPS}}}Relationships")
    uri = f"http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}"
    row = {"Id": f"link{len(root)}", "Type": uri, "Target": f"/{target}"}
    root.insert(0, etree.Element(f"{{{_RELATIONSHIPS}}}Relationship", row))
    return files | {listing: etree.tostring(root)}
