"""Documents as they are handed to a renderer."""

import re
from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.opc.archive import unzip

_CHANGING_FIELD = re.compile(
    rb"""(?:instrText[^<>]*>|:instr=["'])\s*(?=(?:DATE|TIME|FILENAME)\b)"""
    rb"""|:fld\b[^<>]*\btype=["'](?=datetime)""",
    re.IGNORECASE,
)


class File(NamedTuple):
    suffix: str
    data: bytes


def packed(entries: Iterable[tuple[str, bytes]]) -> bytes:
    """The same entries give the same bytes, so what is made of them can be kept."""
    with ZipFile(written := BytesIO(), "w") as archive:
        for name, content in entries:
            archive.writestr(ZipInfo(name), content)
    return written.getvalue()


def steadied(file: File) -> File:
    """Fields for the date, time and file name get an unknown type, and so show their last text."""
    with suppress(UnreadableFile):
        entries = unzip(file.data)
        steady = [(name, _steadied(name, content)) for name, content in entries]
        if steady != entries:
            return file._replace(data=packed(dict(steady).items()))
    return file


def _steadied(name: str, content: bytes) -> bytes:
    return _CHANGING_FIELD.sub(rb"\g<0>kept", content) if name.endswith(".xml") else content
