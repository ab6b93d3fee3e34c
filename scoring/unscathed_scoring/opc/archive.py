"""Unzips a document within stated limits, and names the cause when it cannot."""

import io
import zipfile
import zlib

from unscathed_scoring.errors import BadArchive, LimitExceeded

MAX_UNPACKED_BYTES = 512 * 2**20
MAX_PARTS = 10_000

_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_DIRECTORY_RECORD = b"PK\x01\x02"
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


def unzip(data: bytes) -> list[tuple[str, bytes]]:
    """Every file entry in order, repeated names included."""
    # Counted on the bytes, because listing a million entries would itself take seconds.
    if data.count(_DIRECTORY_RECORD, _directory_start(data)) > MAX_PARTS:
        raise LimitExceeded(f"the file is past the limit of {MAX_PARTS:,} parts")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _ZIP_FAULTS as error:
        raise BadArchive(_why_not_a_zip(data)) from error
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        raise LimitExceeded(
            f"the file is past the limit of {MAX_UNPACKED_BYTES // 2**20} MiB of unpacked size"
        )
    return [(entry.filename, _inflate(archive, entry)) for entry in entries]


def _directory_start(data: bytes) -> int:
    """Where the central directory starts at the earliest, so that media need not be searched."""
    end = data.rfind(b"PK\x05\x06", -(2**16 + 22))
    if end < 0:
        return len(data)
    is_zip64 = data[end - 20 : end - 16] == b"PK\x06\x07"
    return 0 if is_zip64 else max(0, end - int.from_bytes(data[end + 12 : end + 16], "little"))


def _inflate(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    name = entry.filename
    if entry.flag_bits & 1:
        raise BadArchive("the zip archive is encrypted; save it without a password", name)
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadArchive(f"{name} uses a compression method that Office cannot read", name)
    try:
        with archive.open(entry) as stream:
            # A bounded read, so that an entry that lies about its size cannot fill memory.
            return stream.read(entry.file_size + 1)
    except (*_ZIP_FAULTS, OverflowError) as error:
        raise BadArchive(f"the zip archive is corrupt at {name}: {error}", name) from error


def _why_not_a_zip(data: bytes) -> str:
    if not data:
        return "the file is empty"
    if data.startswith(_COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            return "the file is encrypted; save it without a password or rights protection"
        return "the file is in the old binary Office format (.doc); save it as .docx"
    if data.startswith(b"PK"):
        return "the zip archive is truncated or corrupt: its directory cannot be read"
    if data.startswith(b"{\\rtf"):
        return "the file is RTF under another name; save it as .docx"
    return "the file is not a zip archive, so it is not an Office document"
