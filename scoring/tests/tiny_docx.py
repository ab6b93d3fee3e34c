"""Builds small documents from a shorthand, for tests that are about a few elements."""

import io
import itertools
import re
import zipfile

from unscathed_scoring.opc.names import NAMESPACES

DECLARATIONS = " ".join(f'xmlns:{p}="{uri}"' for p, uri in NAMESPACES.items() if p != "xml")
RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"
WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml."
ROOTS = {"header": "hdr", "footer": "ftr", "commentsExtended": "w15:commentsEx"}
THEM, US = "Counsel", "Editor"
BOLD, ITALIC = "<b/>", "<i/>"
CENTRED = '<jc val="center"/>'
STYLES = (
    '<style type="paragraph" default="1" styleId="Normal"><name val="Normal"/></style>'
    '<style type="paragraph" styleId="Heading1"><name val="heading 1"/><basedOn val="Normal"/>'
    '<pPr><outlineLvl val="0"/></pPr><rPr><b/></rPr></style>'
)
_ids = itertools.count(1000)


def qualified(shorthand):
    """Puts `w:` before each element and attribute name that has no prefix."""

    def tag(match):
        attributes = re.sub(r' (\w+)="', r' w:\1="', match[3])
        return f"<{match[1]}{'' if ':' in match[2] else 'w:'}{match[2]}{attributes}>"

    return re.sub(r"<(/?)([\w:]+)([^<>]*)>", tag, shorthand)


def docx(*blocks, section="", links=None, **parts):
    """Each keyword is a part that the main one leads to; its relationship id is its name."""
    parts = {"styles": STYLES, **parts}
    files = {
        "word/document.xml": _xml(
            "document", f"<body>{''.join(blocks)}<sectPr>{section}</sectPr></body>"
        )
    }
    types = [("document", "document.main")]
    rows = [
        f'<Relationship Id="{name}" Type="{RELATIONSHIP}hyperlink" Target="{address}" TargetMode="External"/>'
        for name, address in (links or {}).items()
    ]
    for name, content in parts.items():
        kind = name.rstrip("0123456789")
        files[f"word/{name}.xml"] = _xml(ROOTS.get(kind, kind), content)
        types.append((name, kind))
        base = (
            "http://schemas.microsoft.com/office/2011/relationships/"
            if kind == "commentsExtended"
            else RELATIONSHIP
        )
        rows.append(f'<Relationship Id="{name}" Type="{base}{kind}" Target="{name}.xml"/>')
    files["word/_rels/document.xml.rels"] = _relationships(rows)
    files["_rels/.rels"] = _relationships(
        [
            f'<Relationship Id="main" Type="{RELATIONSHIP}officeDocument" Target="word/document.xml"/>'
        ]
    )
    overrides = "".join(
        f'<Override PartName="/word/{n}.xml" ContentType="{WORD_TYPE}{k}+xml"/>' for n, k in types
    )
    files["[Content_Types].xml"] = (
        '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{overrides}</Types>'
    )
    return zipped(files)


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _xml(root, content):
    root = root if ":" in root else f"w:{root}"
    return f"<{root} {DECLARATIONS}>{qualified(content)}</{root}>"


def _relationships(rows):
    namespace = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{namespace}">{"".join(rows)}</Relationships>'


def r(text, format=""):
    return f'<r><rPr>{format}</rPr><t xml:space="preserve">{text}</t></r>'


def _runs(content):
    return "".join(each if each.startswith("<") else r(each) for each in content)


def p(*content, format="", mark="", after=""):
    return f"<p><pPr>{format}<rPr>{mark}</rPr>{after}</pPr>{_runs(content)}</p>"


def signed(author):
    return f'id="{next(_ids)}" author="{author}" date="2026-03-01T10:00:00Z"'


def marker(tag, author=THEM, attributes=""):
    return f"<{tag} {signed(author)}{attributes}/>"


def change(tag, before="", author=THEM):
    return f"<{tag}Change {signed(author)}><{tag}>{before}</{tag}></{tag}Change>"


def wrapped(tag, content, author):
    return f"<{tag} {signed(author)}>{_runs(content)}</{tag}>"


def ins(*content, by=US):
    return wrapped("ins", content, by)


def dele(*content, by=US):
    struck = re.sub(r"(</?)t([ >])", r"\1delText\2", _runs(content))
    return wrapped("del", [struck.replace("instrText", "delInstrText")], by)


def cell(*blocks, format=""):
    return f"<tc><tcPr>{format}</tcPr>{''.join(b if b.startswith('<') else p(b) for b in blocks) or p()}</tc>"


def row(*cells, format=""):
    return f"<tr><trPr>{format}</trPr>{''.join(c if c.startswith('<tc') else cell(c) for c in cells)}</tr>"


def table(*rows, format="", columns=2):
    grid = '<gridCol w="2000"/>' * columns
    return f"<tbl><tblPr>{format}</tblPr><tblGrid>{grid}</tblGrid>{''.join(rows)}</tbl>"


def field(code, *result):
    def part(kind):
        return f'<r><fldChar fldCharType="{kind}"/></r>'

    instruction = f'<r><instrText xml:space="preserve">{code}</instrText></r>'
    return part("begin") + instruction + part("separate") + _runs(result) + part("end")


def bookmark(*content, name="mark", id=1):
    return f'<bookmarkStart id="{id}" name="{name}"/>{_runs(content)}<bookmarkEnd id="{id}"/>'


def commented(*content, id=1):
    reference = f'<r><commentReference id="{id}"/></r>'
    return f'<commentRangeStart id="{id}"/>{_runs(content)}<commentRangeEnd id="{id}"/>{reference}'


def comment(text, id=1, by=THEM):
    body = p(text).replace("<p>", f'<p w14:paraId="{id:08X}">')
    return f'<comment id="{id}" author="{by}" date="2026-03-01T10:00:00Z">{body}</comment>'


def thread_row(id, parent=None, done=0):
    link = f' w15:paraIdParent="{parent:08X}"' if parent else ""
    return f'<w15:commentEx w15:paraId="{id:08X}"{link} w15:done="{done}"/>'


def cited(id=1):
    return f'<r><footnoteReference id="{id}"/></r>'


def footnote(*content, id=1):
    return f'<footnote id="{id}">{p(*content)}</footnote>'


def control(*content, tag="fee"):
    return f'<sdt><sdtPr><tag val="{tag}"/><id val="7"/></sdtPr><sdtContent>{_runs(content)}</sdtContent></sdt>'
