"""How an agent wrote its file, told from the code in its tool calls."""

import re
from collections.abc import Iterator, Sequence

from inspect_ai.tool import ToolCall

_SAVES = r"\.save\("
_REACHES_INSIDE = r"OxmlElement|parse_xml|\betree\b|\.(element|_element|_p|_r|_tc|_tr|_txBody)\b"
_DOCX, _PPTX = (rf"\b(import\s+(\w+\s*,\s*)*|from\s+){name}\b" for name in ("docx", "pptx"))
_ZIPS_IN_PYTHON = r"\.writestr\(|make_archive\(|ZipFile\(.*[\"'][wax][\"']"
_ZIPS_IN_A_SHELL = r"zipfile\s+-c|(^|[;&|(\"'])\s*zip[\"'\s].*\.(docx|pptx|zip)"

# The first entry of which all patterns occur in a call names that call.
_WAYS = {
    "raw-xml": (f"{_ZIPS_IN_PYTHON}|{_ZIPS_IN_A_SHELL}",),
    "python-docx+xml": (_DOCX, _SAVES, _REACHES_INSIDE),
    "python-docx": (_DOCX, _SAVES),
    "python-pptx+xml": (_PPTX, _SAVES, _REACHES_INSIDE),
    "python-pptx": (_PPTX, _SAVES),
    "pandoc": (r"\bpandoc\b.*(-o|--output)\W+\S*\.(docx|pptx)",),
    "libreoffice": (r"\b(soffice|libreoffice)\b.*--convert-to\W+(docx|pptx)",),
}


def tooling_of(calls: Sequence[ToolCall], output: str) -> str:
    """The last call that writes a document decides, and one that names `output` comes first.

    Reading does not count: careful agents often read with a library that they do not write with.
    """
    codes = ("\n".join(_texts(call.arguments)) for call in calls)
    writes = [(way, output in code) for code in codes if (way := _way_of(code))]
    ways = [way for way, names_output in writes if names_output] or [way for way, _ in writes]
    return ways[-1] if ways else "other"


def _way_of(code: str) -> str | None:
    found = (
        way
        for way, patterns in _WAYS.items()
        if all(re.search(pattern, code, re.MULTILINE) for pattern in patterns)
    )
    return next(found, None)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
