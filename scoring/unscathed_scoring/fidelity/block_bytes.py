"""Blocks as bytes. Equal bytes prove two blocks the same; unequal bytes prove nothing."""

import os
import re

from lxml import etree

from unscathed_scoring.opc.xml import Element

_DIVIDER = os.urandom(12).hex()
_STAMP = rb'(?::rsid(?:RPr|RDefault|R|P|Del|Tr|Sect)|14:paraId|14:textId)="[^"]*+"'
# Each starts with a literal, which is quick to search for. Serialised text has no angle brackets,
# so the look-aheads keep these inside tags.
_NOISE = (
    rb" w" + _STAMP + rb"(?: w" + _STAMP + rb")*+(?=[^<>]*+>)",
    rb"<w:(?:proofErr [^<>]*|lastRenderedPageBreak)/>",
)
_INDENTATION = rb"(?<=>)\n[ \t]*+(?=<(?!/w:t>|/w:delText>|/w:instrText>|/w:delInstrText>|/m:t>))"
_BETWEEN_TEXT_RUNS = b"</w:t></w:r><w:r>"


def block_bytes(
    parent: Element, children: list[Element], wanted: range, one_by_one: bool
) -> list[bytes]:
    """For many children, one pass with dividers is far quicker than one for each."""
    if one_by_one:
        return [etree.tostring(children[i], encoding="utf-8", with_tail=False) for i in wanted]
    text, tails = parent.text, [child.tail for child in children]
    parent.text = _DIVIDER
    for child in children:
        child.tail = _DIVIDER
    try:
        serialised = etree.tostring(parent, encoding="utf-8", with_tail=False)
    finally:
        parent.text = text
        for child, tail in zip(children, tails, strict=True):
            child.tail = tail
    return serialised.split(_DIVIDER.encode())[wanted.start + 1 : wanted.stop + 1]


def without_noise(blocks: list[bytes]) -> list[bytes]:
    """Drops the commonest save noise. What is missed here is only slower to compare."""
    if not blocks:
        return []
    markup = b"\0".join(blocks).replace(b' xml:space="preserve">', b">")
    for pattern in (*_NOISE, *([_INDENTATION] if b">\n" in markup else [])):
        markup = re.sub(pattern, b"", markup)
    return _with_runs_merged(markup.replace(b"<w:r><w:rPr/>", b"<w:r>")).split(b"\0")


def _with_runs_merged(markup: bytes) -> bytes:
    first, *rest = markup.split(_BETWEEN_TEXT_RUNS)
    merged = [first]
    opening = _last_opening(first)
    for piece in rest:
        if opening and piece.startswith(opening):
            merged.append(piece[len(opening) :])
        else:
            merged += (_BETWEEN_TEXT_RUNS, piece)
        opening = _last_opening(piece)
    return b"".join(merged)


def _last_opening(piece: bytes) -> bytes:
    """The properties and `<w:t>` of the piece's last run, if text is all that it holds."""
    opening = piece[: piece.rfind(b">") + 1].rpartition(b"<w:r>")[2]
    has_only_text = opening == b"<w:t>" or (
        opening.startswith(b"<w:rPr>")
        and opening.endswith(b"</w:rPr><w:t>")
        and b"</w:r>" not in opening
    )
    return opening if has_only_text and opening.count(b"</w:rPr>") <= 1 else b""
