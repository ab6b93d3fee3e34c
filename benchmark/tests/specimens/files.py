"""Small files that have one feature each, and ways to change it. A file here is {name: text}."""

from collections.abc import Callable
from typing import NamedTuple

from lxml import etree
from tiny_pptx import OPEN, RELATIONSHIP, unzipped, zipped

from unscathed.ledger.features import PREFIXES

OFFICE = "application/vnd.openxmlformats-officedocument."
MICROSOFT = "http://schemas.microsoft.com/office/"


class Specimen(NamedTuple):
    files: dict
    harmless: Callable
    """Writes the feature in another way that means the same."""
    loss: Callable | None = None
    """By default, the markup by which the list recognises the feature is taken out."""


class Case(NamedTuple):
    """A change, and the outcome that the grader gives it."""

    outcome: str
    change: Callable | None = None
    files: dict | None = None
    """By default, the specimen's."""
    edits: tuple = ()
    """Asked for beside the usual one."""


def opened(data):
    return {name: content.decode("latin-1") for name, content in unzipped(data).items()}


def packed(files):
    return zipped({name: text.encode("latin-1") for name, text in files.items()})


def xmlns(*prefixes):
    return " ".join(f"xmlns:{each}='{PREFIXES[each]}'" for each in prefixes)


def related(files, owner, id, kind, name, content=None, type="application/xml"):
    """With a part that `owner` leads to, or with an address if there is no content."""
    folder, slash, base = owner.rpartition("/")
    listing, end = f"{folder}{slash}_rels/{base}.rels", "</Relationships>"
    rows = files.get(listing, f'<Relationships xmlns="{OPEN}package/2006/relationships">{end}')
    target = f'"{name}" TargetMode="External"' if content is None else f'"/{name}"'
    uri = kind if "//" in kind else f"{RELATIONSHIP}/{kind}"
    files = files | {listing: rows.replace(end, f'<Relationship Id="{id}" Type="{uri}" Target={target}/>{end}')}  # fmt: skip
    if content is None:
        return files
    override = f'<Override PartName="/{name}" ContentType="{type}"/></Types>'
    types = files["[Content_Types].xml"].replace("</Types>", override)
    return files | {name: content, "[Content_Types].xml": types}


def swap(*pairs):
    """Old text, new text, and so on, in every part and in the parts' names."""

    def change(files):
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            before, files = files, {k.replace(old, new): v.replace(old, new) for k, v in files.items()}  # fmt: skip
            assert files != before, f"nothing has {old}"
        return files

    return change


def at(path, work):
    """Does `work` on each element that the XPath finds, in any part."""

    def change(files):
        changed = {}
        for name in (name for name in files if name.endswith((".xml", ".rels"))):
            root = etree.fromstring(files[name].encode("latin-1"))
            if found := root.xpath(f"//{path}", namespaces=PREFIXES):
                for element in found:
                    work(element)
                changed[name] = etree.tostring(root).decode()
        assert changed, f"nothing is at {path}"
        return files | changed

    return change


def drop(path):
    return at(path, lambda element: element.getparent().remove(element))


def unwrap(path, inner="*"):
    """Leaves what is at `inner` in the element's place."""

    def work(element):
        for child in element.xpath(inner, namespaces=PREFIXES):
            element.addprevious(child)
        element.getparent().remove(element)

    return at(path, work)


def first_last(element):
    element.append(element[0])


def both(*changes):
    def change(files):
        for each in changes:
            files = each(files)
        return files

    return change


def rezipped(name):
    """The embedded file, with its entries in the other order."""

    def change(files):
        entries = unzipped(files[name].encode("latin-1"))
        return files | {name: zipped(dict(reversed(entries.items()))).decode("latin-1")}

    return change


def with_properties(files):
    content = (
        f"<cp:coreProperties {xmlns('cp')} xmlns:dc='http://purl.org/dc/elements/1.1/'>"
        "<t:created xmlns:t='http://purl.org/dc/terms/'>2020-03-01T10:00:00Z</t:created>"
        "<dc:title>Terms</dc:title><cp:revision>3</cp:revision></cp:coreProperties>"
    )
    kind = f"{OPEN}package/2006/relationships/metadata/core-properties"
    type = "application/vnd.openxmlformats-package.core-properties+xml"
    return related(files, "", "core", kind, "docProps/core.xml", content, type)


def with_theme(files, owner):
    colours = "<a:dk1><a:sysClr val='windowText' lastClr='000000'/></a:dk1><a:accent1><a:srgbClr val='4472C4'/></a:accent1>"
    content = f"<a:theme {xmlns('a')} name='Office'><a:themeElements><a:clrScheme name='Office'>{colours}</a:clrScheme></a:themeElements></a:theme>"
    return related(
        files, owner, "theme", "theme", "theme/theme1.xml", content, f"{OFFICE}theme+xml"
    )


DIAGRAM = f"<dgm:relIds {xmlns('dgm')} r:dm='Data' r:lo='Layout' r:qs='QuickStyle' r:cs='Colors'/>"


def with_diagram(files, owner, words="Plan"):
    point = f"<dgm:pt modelId='1'><dgm:t><a:bodyPr/><a:p><a:r><a:t>{words}</a:t></a:r></a:p></dgm:t></dgm:pt>"
    roots = {"Data": "dataModel", "Layout": "layoutDef", "QuickStyle": "styleDef", "Colors": "colorsDef"}  # fmt: skip
    for kind, root in roots.items():
        inside = f"<dgm:ptLst>{point}</dgm:ptLst>" * (kind == "Data")
        content = f"<dgm:{root} {xmlns('dgm', 'a')}>{inside}</dgm:{root}>"
        type = f"{OFFICE}drawingml.diagram{kind.removeprefix('Quick')}+xml"
        files = related(
            files, owner, kind, f"diagram{kind}", f"diagrams/{kind}1.xml", content, type
        )
    return files


def with_picture(files, owner, id="photo"):
    return related(files, owner, id, "image", "media/image1.png", "\x89PNG pixels", "image/png")


RENAMED_PICTURE = swap("image1.png", "image9.png")
EQUATION = f"<m:oMath {xmlns('m')}><m:rad><m:radPr><m:degHide m:val='1'/></m:radPr><m:deg/><m:e><m:r><m:t>xy</m:t></m:r></m:e></m:rad></m:oMath>"
SPLIT_EQUATION = swap("<m:t>xy</m:t>", "<m:t>x</m:t></m:r><m:r><m:t>y</m:t>")
