"""Small pictures, and the markup that puts one in a line of text."""

import struct
import zlib
from collections.abc import Sequence

from .markup import NO_PROOFING, Xml, element, w
from .package import DRAWING

EMU_PER_POINT = 12_700


def png(rows: Sequence[bytes], palette: Sequence[str]) -> bytes:
    """Each byte of a row is an index into the palette of hex colours. At most 64 KiB."""
    pixels = b"".join(b"\0" + row for row in rows)
    # One stored block, written by hand, because deflated bytes differ from one zlib to the next.
    block = b"\x01" + struct.pack("<HH", len(pixels), len(pixels) ^ 0xFFFF) + pixels
    return (
        b"\x89PNG\r\n\x1a\n"
        + _chunk(b"IHDR", struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 3, 0, 0, 0))
        + _chunk(b"PLTE", bytes.fromhex("".join(palette)))
        + _chunk(b"IDAT", b"\x78\x01" + block + struct.pack(">I", zlib.adler32(pixels)))
        + _chunk(b"IEND", b"")
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def drawing_run(drawing: Xml) -> Xml:
    return w("r", w("rPr", NO_PROOFING), drawing)


def inline_picture(number: int, image_id: str, points: tuple[int, int], description: str) -> Xml:
    size = {"cx": points[0] * EMU_PER_POINT, "cy": points[1] * EMU_PER_POINT}
    name = f"Picture {number}"
    graphic = element("a:graphicData", _picture(name, image_id, size), uri=f"{DRAWING}/picture")
    inline = element(
        "wp:inline",
        element("wp:extent", **size),
        element("wp:effectExtent", l=0, t=0, r=0, b=0),
        element("wp:docPr", id=number, name=name, descr=description),
        element("a:graphic", graphic, xmlns_a=f"{DRAWING}/main"),
        **dict.fromkeys(("distT", "distB", "distL", "distR"), 0),
    )
    return drawing_run(w("drawing", inline))


def _picture(name: str, image_id: str, size: dict[str, int]) -> Xml:
    stretch = element("a:stretch", element("a:fillRect"))
    frame = element("a:xfrm", element("a:off", x=0, y=0), element("a:ext", **size))
    return element(
        "pic:pic",
        element("pic:nvPicPr", element("pic:cNvPr", id=0, name=name), element("pic:cNvPicPr")),
        element("pic:blipFill", element("a:blip", r_embed=image_id), stretch),
        element("pic:spPr", frame, element("a:prstGeom", element("a:avLst"), prst="rect")),
        xmlns_pic=f"{DRAWING}/picture",
    )
