"""Parts, their relationships, and the zip archive around them."""

import io
import posixpath
import zipfile
from collections import defaultdict

from .markup import Xml, element

OPENXML = "http://schemas.openxmlformats.org"
DRAWING = f"{OPENXML}/drawingml/2006"
MICROSOFT = "http://schemas.microsoft.com/office"
RELATIONSHIPS = f"{OPENXML}/officeDocument/2006/relationships"
OFFICE_TYPE = "application/vnd.openxmlformats-officedocument"
PACKAGE_TYPE = "application/vnd.openxmlformats-package"
MAIN_PART = "word/document.xml"

_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n'
_TYPES_BY_EXTENSION = {
    "png": "image/png",
    "rels": f"{PACKAGE_TYPE}.relationships+xml",
    "xml": "application/xml",
}


class Package:
    def __init__(self) -> None:
        self._parts: dict[str, bytes] = {}
        self._overrides: list[Xml] = []
        self._relationships: dict[str, list[Xml]] = defaultdict(list)

    def add(
        self, name: str, content: str | bytes, content_type: str = "", *, source: str, kind: str
    ) -> str:
        """Adds a part and relates `source` to it. With no content type, its extension gives one."""
        self._parts[name] = _encode(content) if isinstance(content, str) else content
        if content_type:
            override = element("Override", PartName=f"/{name}", ContentType=content_type)
            self._overrides.append(override)
        target = posixpath.relpath(f"/{name}", posixpath.dirname(f"/{source}"))
        return self.relate(source, kind, target)

    def add_theme(self, name: str, theme: str, source: str) -> None:
        kind = f"{RELATIONSHIPS}/theme"
        self.add(name, theme, f"{OFFICE_TYPE}.theme+xml", source=source, kind=kind)

    def relate(self, source: str, kind: str, target: str) -> str:
        """Returns the new relationship's id. The package itself is the source ""."""
        known = self._relationships[source]
        new_id = f"rId{len(known) + 1}"
        mode = {"TargetMode": "External"} if ":" in target else {}
        known.append(element("Relationship", Id=new_id, Type=kind, Target=target, **mode))
        return new_id

    def to_bytes(self) -> bytes:
        """Nothing is compressed, because deflated bytes differ from one zlib to the next."""
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, data in (self._bookkeeping() | self._parts).items():
                entry = zipfile.ZipInfo(name)
                entry.create_system = 0
                archive.writestr(entry, data)
        return buffer.getvalue()

    def _bookkeeping(self) -> dict[str, bytes]:
        defaults = [
            element("Default", Extension=extension, ContentType=content_type)
            for extension, content_type in _TYPES_BY_EXTENSION.items()
        ]
        home = f"{OPENXML}/package/2006"
        types = element("Types", *defaults, *self._overrides, xmlns=f"{home}/content-types")
        parts = {"[Content_Types].xml": _encode(types)}
        for source, entries in sorted(self._relationships.items()):
            folder, name = posixpath.split(source)
            xml = element("Relationships", *entries, xmlns=f"{home}/relationships")
            parts[posixpath.join(folder, "_rels", f"{name}.rels")] = _encode(xml)
        return parts


def _encode(xml: str) -> bytes:
    return (_DECLARATION + xml).encode()
