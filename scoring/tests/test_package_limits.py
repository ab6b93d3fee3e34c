import io
import struct
import zipfile

import pytest
from soundness_examples import MAIN, PLAIN
from soundness_fragments import zipped

from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.opc import archive, xml
from unscathed_scoring.opc.package import Package
from unscathed_scoring.soundness import faults, unreadable

COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(504)
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
ENTITY_BOMB = f'<?xml version="1.0"?><!-- x --><!DOCTYPE a [<!ENTITY e0 "ha">{LAUGHS}]><a>&e10;</a>'


def first_finding(data):
    try:
        return faults(Package(data))[0]
    except UnreadableFile as error:
        return unreadable(error)


def declaring(sizes, content=b"x"):
    """A zip whose directory declares these unpacked sizes, whatever the entries hold."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as writer:
        for name, size in sizes.items():
            writer.writestr(name, content)
            writer.getinfo(name).file_size = size
    return buffer.getvalue()


def with_directory_field(offset, value):
    data = bytearray(zipped(PLAIN))
    struct.pack_into("<H", data, data.index(b"PK\x01\x02") + offset, value)
    return bytes(data)


def with_main(content):
    return zipped(PLAIN | {MAIN: content})


CASES = {
    "empty": ("PKG002", "is empty", lambda: b""),
    "text": ("PKG002", "not a zip", lambda: b"Dear Sir"),
    "rtf": ("PKG002", "RTF", lambda: rb"{\rtf1 }"),
    "old format": ("PKG002", "old binary", lambda: COMPOUND_FILE),
    "old format with a theme inside": (
        "PKG002",
        "old binary",
        lambda: COMPOUND_FILE + zipped({"theme.xml": "<a/>"}),
    ),
    "encrypted": (
        "PKG002",
        "encrypted",
        lambda: COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"),
    ),
    "zip password": ("PKG002", "encrypted", lambda: with_directory_field(8, 1)),
    "bzip2": ("PKG002", "compression method", lambda: with_directory_field(10, zipfile.ZIP_BZIP2)),
    "truncated": ("PKG002", "truncated", lambda: zipped(PLAIN)[:-40]),
    "understated size": (
        "PKG002",
        "size and checksum",
        lambda: declaring({"a.xml": 10}, bytes(2**22)),
    ),
    "bomb": ("PKG007", "512 MiB", lambda: declaring({f"{n}.bin": 2**27 for n in range(5)})),
    "huge part": ("PKG007", "256 MiB", lambda: declaring({"a.bin": archive.MAX_PART_BYTES + 1})),
    "huge XML": ("PKG007", "128 MiB", lambda: declaring({"a.xml": archive.MAX_XML_BYTES + 1})),
    "many parts": (
        "PKG007",
        "10,000 parts",
        lambda: zipped({str(n): "" for n in range(archive.MAX_PARTS + 1)}),
    ),
    "many nodes under another name": (
        "PKG007",
        "XML nodes",
        lambda: zipped({"a.bin": b"<a/>x" * (xml.MAX_NODES // 2 + 1)}),
    ),
    "deep nesting": ("PKG007", "256 levels", lambda: with_main("<a>" * 10**5 + "</a>" * 10**5)),
    "huge text": ("PKG007", "10 MB", lambda: with_main(f"<a>{'x' * 11 * 10**6}</a>")),
    "entity bomb": ("XML001", "DOCTYPE", lambda: with_main(ENTITY_BOMB)),
    "entity bomb in UTF-16": ("XML001", "entit", lambda: with_main(ENTITY_BOMB.encode("utf-16"))),
    "empty main part": ("XML001", "is empty", lambda: with_main("")),
}


@pytest.mark.parametrize("case", CASES)
def test_a_file_that_cannot_be_examined_gets_a_message_that_names_the_cause(case):
    code, cause, build = CASES[case]
    finding = first_finding(build())
    assert finding.code == code
    assert cause in finding.message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_external_entity_is_refused_and_never_read(encoding, tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("<unbalanced")
    content = f'<!DOCTYPE a [<!ENTITY e SYSTEM "{secret.as_uri()}">]><a>&e;</a>'
    assert "has a DOCTYPE" in first_finding(with_main(content.encode(encoding))).message


def test_any_other_failure_to_read_has_a_code_too():
    assert unreadable(UnreadableFile("no reason given")).code == "PKG001"
