"""Builds the smallest documents that show one thing, from fragments of XML."""

import io
import warnings
import zipfile

RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    f'xmlns:r="{RELATIONSHIP}" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" '
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" '
    'xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape" '
    'xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml" '
    'xmlns:w15="http://schemas.microsoft.com/office/word/2012/wordml" '
    'xmlns:w16cid="http://schemas.microsoft.com/office/word/2016/wordml/cid" '
    'mc:Ignorable="w14 w15 w16cid"'
)
ROOTS = {
    "header": "w:hdr",
    "footer": "w:ftr",
    "commentsExtended": "w15:commentsEx",
    "commentsIds": "w16cid:commentsIds",
}
RELATIONSHIP_BASES = {
    "commentsExtended": "http://schemas.microsoft.com/office/2011/relationships",
    "commentsIds": "http://schemas.microsoft.com/office/2016/09/relationships",
    "commentsExtensible": "http://schemas.microsoft.com/office/2018/08/relationships",
}
BY = 'w:author="Counsel" w:date="2024-01-01T00:00:00Z"'


def run(text, properties=""):
    properties = properties and f"<w:rPr>{properties}</w:rPr>"
    return f'<w:r>{properties}<w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(content="", properties=""):
    """Content that is not markup becomes one run."""
    if content and not content.startswith("<"):
        content = run(content)
    return f"<w:p>{properties and f'<w:pPr>{properties}</w:pPr>'}{content}</w:p>"


def table(*rows, columns=1):
    grid = '<w:gridCol w:w="100"/>' * columns
    body = "".join(f"<w:tr>{row}</w:tr>" for row in rows)
    return f"<w:tbl><w:tblPr/><w:tblGrid>{grid}</w:tblGrid>{body}</w:tbl>"


def cell(text):
    return f"<w:tc>{paragraph(text)}</w:tc>"


def relationships(*rows):
    namespace = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{namespace}">{"".join(rows)}</Relationships>'


def relationship(id, kind, target, mode=""):
    kind = f"{RELATIONSHIP_BASES.get(kind, RELATIONSHIP)}/{kind}"
    mode = mode and f' TargetMode="{mode}"'
    return f'<Relationship Id="{id}" Type="{kind}" Target="{target}"{mode}/>'


def entries(body, related="", **parts):
    """A document's zip entries. Each keyword is a kind of part, with its root's content."""
    overrides = {"document": "document.main"} | {kind: kind for kind in parts}
    types = "".join(
        f'<Override PartName="/word/{name}.xml" ContentType="{WORD_TYPE}.{kind}+xml"/>'
        for name, kind in overrides.items()
    )
    if "header" in parts:
        body += '<w:sectPr><w:headerReference w:type="default" r:id="header"/></w:sectPr>'
    found = {
        "[Content_Types].xml": (
            '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
            '<Default Extension="rels" '
            'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            '<Default Extension="xml" ContentType="application/xml"/>'
            f'<Default Extension="png" ContentType="image/png"/>{types}</Types>'
        ),
        "_rels/.rels": relationships(relationship("main", "officeDocument", "word/document.xml")),
        "word/document.xml": f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>",
        "word/_rels/document.xml.rels": relationships(
            related, *(relationship(kind, kind, f"{kind}.xml") for kind in parts)
        ),
    }
    for kind, content in parts.items():
        root = ROOTS.get(kind, f"w:{kind}")
        found[f"word/{kind}.xml"] = f"<{root} {NAMESPACES}>{content}</{root}>"
    return found


def zipped(content):
    """A zip of a dict of entries, or of a list of pairs, which may repeat a name."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Duplicate name")
        for name, data in content.items() if isinstance(content, dict) else content:
            archive.writestr(name, data)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def docx(body, related="", **parts):
    return zipped(entries(body, related, **parts))


def without(content, name):
    return {key: value for key, value in content.items() if key != name}


def replaced(content, name, old, new):
    assert old in content[name]
    return content | {name: content[name].replace(old, new)}
