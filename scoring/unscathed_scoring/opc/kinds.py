"""Short names for the types of relationship."""

from functools import lru_cache

_STANDARD = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"
_MICROSOFT = "http://schemas.microsoft.com/office/{}/relationships/"
_STANDARD_KINDS = """
    officeDocument styles numbering settings header footer footnotes endnotes comments theme
    hyperlink image chart slide slideLayout slideMaster notesSlide notesMaster
"""
_MICROSOFT_KINDS = {
    "commentsExtended": "2011",
    "commentsIds": "2016/09",
    "commentsExtensible": "2018/08",
    "comments": "2018/10",
}
_KNOWN = {(_STANDARD + kind).lower(): kind for kind in _STANDARD_KINDS.split()} | {
    (_MICROSOFT.format(year) + kind).lower(): kind for kind, year in _MICROSOFT_KINDS.items()
}


@lru_cache(maxsize=256)
def kind_of(type_: str) -> str:
    """Its last word. Office goes by the whole type, so one that only ends like these is not one."""
    word = type_.rpartition("/")[2]
    return type_ if word in _KNOWN.values() and type_.lower() not in _KNOWN else word
