"""Numbered headings, items and captions, cross-references to them, and the contents page."""

from collections import Counter

from ..contents_page import Entry, contents_page
from ..markup import NO_PROOFING, Xml, field, join, paragraph, run, w
from ..stamps import word_name
from .reader import Reader, Tag, words

_CAPTIONED = {"figure": "Figure", "caption": "Table", "equation": "Equation"}


class References:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._numbers: dict[Tag, str] = {}
        counts: Counter[str] = Counter()
        for tag in reader.text.iter():
            counts[tag.tag] += 1
            self._numbers[tag] = str(counts[tag.tag])
        self._named = {tag.attrib["id"]: tag for tag in reader.text.iter() if "id" in tag.attrib}
        reader.tags |= {
            "h1": lambda tag: self._marked(tag, "Heading1"),
            "h2": lambda tag: self._marked(tag, "Heading2"),
            "item": lambda tag: self._marked(tag, "ListNumber"),
            "caption": lambda tag: self._caption(tag, w("keepNext")),
            "figure": self._caption,
            "ref": self._reference,
            "contents": self._contents,
        }

    def label(self, tag: Tag, before: str, after: str = "") -> Xml:
        """The number of a caption or an equation, in the bookmark that references point at."""
        number = field(
            f"SEQ {_CAPTIONED[tag.tag]} \\* ARABIC", run(self._numbers[tag], NO_PROOFING)
        )
        content = filter(None, (before, number, after))
        return self._reader.draft.bookmark(_reference_name(tag), *content)

    def _caption(self, tag: Tag, layout: str = "") -> Xml:
        label = self.label(tag, f"{_CAPTIONED[tag.tag]} ")
        return paragraph(label, ". ", self._reader.inline(tag), style="Caption", layout=layout)

    def _marked(self, tag: Tag, style: str) -> Xml:
        content = self._reader.inline(tag)
        if "id" in tag.attrib:
            content = self._reader.draft.bookmark(_reference_name(tag), content)
        if "page" in tag.attrib:
            content = self._reader.draft.bookmark(_contents_name(tag), content)
        return paragraph(content, style=style)

    def _reference(self, tag: Tag) -> Xml:
        target = self._named[tag.attrib["to"]]
        name, number = _reference_name(target), self._numbers[target]
        if target.tag not in _CAPTIONED:
            return field(f"REF {name} \\r \\h", number)
        before, after = (
            ("(", run(")")) if target.tag == "equation" else (f"{_CAPTIONED[target.tag]} ", "")
        )
        return field(f"REF {name} \\h", join(run(before), run(number, NO_PROOFING), after))

    def _contents(self, _: Tag) -> Xml:
        entries = [self._entry(tag) for tag in self._reader.text.iter() if "page" in tag.attrib]
        return join(paragraph("Contents", style="TOCHeading"), contents_page(entries))

    def _entry(self, heading: Tag) -> Entry:
        level = int(heading.tag[1])
        number = self._numbers[heading] if level == 1 else ""
        return Entry(level, number, words(heading), _contents_name(heading), heading.attrib["page"])


def _reference_name(tag: Tag) -> str:
    return word_name("_Ref", tag.attrib["id"])


def _contents_name(heading: Tag) -> str:
    return word_name("_Toc", words(heading))
