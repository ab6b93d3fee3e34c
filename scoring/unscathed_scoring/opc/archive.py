"""Unzips a document within stated limits, and names the cause when it cannot."""

import io
import re
import struct
import zipfile
from typing import cast

from isal import igzip_lib, isal_zlib

from unscathed_scoring.errors import BadArchive, LimitExceeded

MAX_UNPACKED_BYTES = 512 * 2**20
MAX_PART_BYTES = 256 * 2**20
MAX_XML_BYTES = 128 * 2**20
MAX_PARTS = 10_000

_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_DIRECTORY_RECORD = b"PK\x01\x02"
# Signature, flags, and the lengths of the name and of the extra field.
_LOCAL_HEADER = struct.Struct("<4s2xH18xHH")
_UTF8_NAME = 1 << 11
_PIECE = re.compile(r"(.+)/(\[\d+\](?:\.last)?\.piece)", re.IGNORECASE)
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    cast(type[Exception], isal_zlib.error),  # Its stub has the wrong type.
    struct.error,
    EOFError,
    NotImplementedError,
    OverflowError,
    ValueError,
)


def unzip(data: bytes, limit: int = MAX_UNPACKED_BYTES) -> list[tuple[str, bytes]]:
    """Every file entry in order, repeated names included."""
    # An old .doc can hold a zip of its theme, which would otherwise be taken for the document.
    if data.startswith(_COMPOUND_FILE):
        raise BadArchive(_why_not_a_zip(data))
    # Counted on the bytes, because listing a million entries would itself take seconds.
    if data.count(_DIRECTORY_RECORD, _directory_start(data)) > MAX_PARTS:
        raise LimitExceeded(f"the file is past the limit of {MAX_PARTS:,} parts")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _ZIP_FAULTS as error:
        raise BadArchive(_why_not_a_zip(data)) from error
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))]
    _check_sizes(entries, limit)
    # Entries that overlap would have the same bytes unpacked thousands of times.
    if sum(entry.compress_size for entry in entries) > len(data):
        raise BadArchive("the zip archive is corrupt: its entries take more room than it has")
    return _joined([(entry.filename, _inflate(entry, memoryview(data))) for entry in entries])


def _joined(entries: list[tuple[str, bytes]]) -> list[tuple[str, bytes]]:
    """A part may be interleaved with others, as `name/[0].piece` up to `name/[n].last.piece`."""
    whole: list[tuple[str, bytes]] = []
    pieces: dict[str, list[tuple[str, bytes]]] = {}
    for name, content in entries:
        if piece := _PIECE.fullmatch(name):
            pieces.setdefault(piece[1], []).append((piece[2].lower(), content))
        else:
            whole.append((name, content))
    for name, found in pieces.items():
        last, by_label = len(found) - 1, dict(found)
        labels = [*(f"[{number}].piece" for number in range(last)), f"[{last}].last.piece"]
        if by_label.keys() != set(labels):
            raise BadArchive(f"the zip archive is corrupt: a piece of {name} is missing", name)
        whole.append((name, b"".join(by_label[label] for label in labels)))
        check_size(len(whole[-1][1]), MAX_PART_BYTES, "unpacked size for one part")
    return whole


def _check_sizes(entries: list[zipfile.ZipInfo], limit: int) -> None:
    sizes = [entry.file_size for entry in entries]
    check_size(sum(sizes), limit, "unpacked size")
    check_size(max(sizes, default=0), MAX_PART_BYTES, "unpacked size for one part")
    xml = (entry for entry in entries if entry.filename.lower().endswith((".xml", ".rels")))
    check_size(sum(entry.file_size for entry in xml), MAX_XML_BYTES, "XML")


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise LimitExceeded(f"the file is past the limit of {limit / 2**20:.3g} MiB of {what}")


def _directory_start(data: bytes) -> int:
    """Where the central directory starts at the earliest, so that media need not be searched."""
    end = data.rfind(b"PK\x05\x06", -(2**16 + 22))
    if end < 0:
        return len(data)
    is_zip64 = data[end - 20 : end - 16] == b"PK\x06\x07"
    return 0 if is_zip64 else max(0, end - int.from_bytes(data[end + 12 : end + 16], "little"))


def _inflate(entry: zipfile.ZipInfo, data: memoryview) -> bytes:
    name = entry.filename
    if entry.flag_bits & 1:
        raise BadArchive("the zip archive is encrypted; save it without a password", name)
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadArchive(f"{name} uses a compression method that Office cannot read", name)
    try:
        return _content(entry, data)
    except _ZIP_FAULTS as error:
        problem = f"{name} does not unpack to the size and checksum that it declares"
        raise BadArchive(f"the zip archive is corrupt: {problem} ({error})", name) from error


def _content(entry: zipfile.ZipInfo, data: memoryview) -> bytes:
    """ISA-L takes half the time of zipfile's own reader, which was a fifth of a comparison."""
    packed = _packed(entry, data)
    if entry.compress_type == zipfile.ZIP_STORED:
        content = bytes(packed[: entry.file_size + 1])
    else:
        # Bounded, so that an entry that lies about its size cannot fill memory.
        content = igzip_lib.IgzipDecompressor().decompress(packed, entry.file_size + 1)
    if len(content) > entry.file_size or isal_zlib.crc32(content) != entry.CRC:
        raise zipfile.BadZipFile("bad size or CRC-32")
    return content


def _packed(entry: zipfile.ZipInfo, data: memoryview) -> memoryview:
    signature, flags, name_size, extra_size = _LOCAL_HEADER.unpack_from(data, entry.header_offset)
    rest = data[entry.header_offset + _LOCAL_HEADER.size :]
    name = str(rest[:name_size], "utf-8" if flags & _UTF8_NAME else "cp437")
    if entry.header_offset < 0 or signature != b"PK\x03\x04" or name != entry.orig_filename:
        raise zipfile.BadZipFile("its own header is not the one in the directory")
    return rest[name_size + extra_size :][: entry.compress_size]


def _why_not_a_zip(data: bytes) -> str:
    if not data:
        return "the file is empty"
    if data.startswith(_COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            return "the file is encrypted; save it without a password or rights protection"
        if "PowerPoint Document".encode("utf-16-le") in data:
            return "the file is in the old binary Office format (.ppt); save it as .pptx"
        return "the file is in the old binary Office format (.doc); save it as .docx"
    if data.startswith(b"PK"):
        return "the zip archive is truncated or corrupt: its directory cannot be read"
    if data.startswith(b"{\\rtf"):
        return "the file is RTF under another name; save it as .docx"
    return "the file is not a zip archive, so it is not an Office document"
