"""Three harmless ways of handing a document back, from the gentlest to the roughest."""

import copy
import io
import re
import zipfile
from html import escape

import docx
from lxml import etree

from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.package import Package
from unscathed_scoring.opc.xml import Element

_WORD = re.compile(r"\w{2,12}")
_OPEN = frozenset(W.all("p tc tr tbl body document"))
_SIGNED = 'w:author="Speed Editor" w:date="2026-01-01T00:00:00Z"'


def repack(data: bytes, replaced: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, replaced.get(name) or old.read(name))
    return packed.getvalue()


def track_one_word(data: bytes) -> bytes:
    """Replaces a word in the middle of the body, and leaves every other byte of XML alone."""
    main = Package(data).main
    runs = enumerate(main.root.iter(W.r))
    plain = [(index, run) for index, run in runs if _is_plain(run) and _is_in_the_open(run)]
    index, run = plain[len(plain) // 2]
    xml = main.data.decode()
    start = list(re.finditer(r"<w:r[\s/>]", xml))[index].start()
    end = xml.index("</w:r>", start) + len("</w:r>")
    opening = re.split(r"<w:t[\s>]", xml[start:end])[0]
    word = max(_WORD.findall(text := run.findtext(W.t, "")), key=len)
    edited = xml[:start] + redline(opening, text, word, "revised", 9_000_001) + xml[end:]
    return repack(data, {main.name: edited.encode()})


def resave(data: bytes) -> bytes:
    """The tracked word, and then python-docx opens and saves the file."""
    saved = io.BytesIO()
    docx.Document(io.BytesIO(track_one_word(data))).save(saved)
    return saved.getvalue()


def rewrite(data: bytes) -> bytes:
    return rewrite_all(track_one_word(data))


def rewrite_all(edited: bytes) -> bytes:
    """A new rsid and a split run in each paragraph, and each part written anew."""
    parts = [part for part in Package(edited).parts.values() if part.is_xml]
    for part in parts:
        for paragraph in list(part.root.iter(W.p)):
            paragraph.set(W.rsidR, "00C0FFEE")
            _split_a_run(paragraph)
    return repack(edited, {part.name: _serialised(part.root) for part in parts})


def _serialised(root: Element) -> bytes:
    return etree.tostring(root, xml_declaration=True, encoding="utf-8") + b"\n"


def _is_plain(run: Element) -> bool:
    content = [child.tag for child in run if child.tag != W.rPr]
    has_word = content == [W.t] and _WORD.search(run.findtext(W.t, "")) is not None
    return has_word and next(run.iter(W.rPrChange), None) is None


def _is_in_the_open(run: Element) -> bool:
    return all(each.tag in _OPEN for each in run.iterancestors())


def redline(opening: str, text: str, old: str, new: str, id: int) -> str:
    """In place of the run that has that opening and text."""

    def run(content: str, tag: str = "w:t") -> str:
        element = f'<{tag} xml:space="preserve">{escape(content, quote=False)}</{tag}>'
        return f"{opening}{element}</w:r>" if content else ""

    before, _, after = text.partition(old)
    deleted = f'<w:del w:id="{id}" {_SIGNED}>{run(old, "w:delText")}</w:del>'
    inserted = f'<w:ins w:id="{id + 1}" {_SIGNED}>{run(new)}</w:ins>'
    return run(before) + deleted + inserted + run(after)


def _split_a_run(paragraph: Element) -> None:
    for run in filter(_is_plain, paragraph.iterchildren(W.r)):
        text = run.findtext(W.t, "")
        run.addnext(twin := copy.deepcopy(run))
        middle = _WORD.search(text).start() + 1  # type: ignore[union-attr]
        for half, content in ((run, text[:middle]), (twin, text[middle:])):
            half[-1].text = content
        return
