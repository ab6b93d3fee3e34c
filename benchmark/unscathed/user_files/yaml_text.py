"""Reads YAML so that every scalar stays the text that was typed, and remembers its line."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from unscathed.user_files.faults import Fault, InvalidFile
from unscathed.user_files.text import BACKSLASH_ADVICE, NotText, decode

MAX_BYTES = 2**20
MAX_DEPTH = 10
MAX_VALUES = 50_000

Location = tuple[str | int, ...]

_NULLS = {"", "~", "null", "Null", "NULL"}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_HASH_THAT_READS_AS_TEXT = re.compile(r" #[^\s#]")
_COMMA_IN_A_NUMBER = re.compile(r"(?<=\d),\d")
# Other languages' quotes are text: a German contract's defined terms stand in them.
_CURLY_QUOTED = re.compile("“[^“”]*”|‘[^‘’]*’")
_CURLY_QUOTE_LEFT_OPEN = re.compile("[“„][^“”]*")
_PASTED = {
    "```": "this is a Markdown fence, not YAML; remove the line",
    r"[ -]*(\w+:)?\xa0": "a no-break space is not a space to YAML; retype the spaces on this line",
}
_ADVICE = {
    "mapping values are not allowed": "check the indentation, and quote text that contains `: `",
    "invalid Unicode character": "write the character itself, and not half of a pair of escapes",
    "not allowed in this context|expected comment": "quote text that starts with a sign",
    "end of stream": "close the quote, or quote the whole text",
    "escape|hex": BACKSLASH_ADVICE,
    "tab character": "indent with spaces, not tabs",
    "cannot start any token": "indent with spaces, not tabs; quote text that starts with a sign",
    "did not find expected": "check the indentation, and that quotes and brackets are closed",
}


@dataclass
class YamlFile:
    path: Path
    data: Any = None
    lines: dict[Location, int] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    """Those that did not stop the reading."""
    blanks: set[Location] = field(default_factory=set)
    """The keys with nothing after them, not even `null`."""

    def fault(self, location: Location, cause: str) -> Fault:
        """A fault on the line of `location`, or of the nearest thing around it."""
        while location and location not in self.lines:
            location = location[:-1]
        return Fault(self.path, self.lines.get(location, 1), cause)


def read_yaml(path: Path) -> YamlFile:
    with path.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    if data.startswith(b"PK\x03\x04"):
        raise InvalidFile([Fault(path, 1, "this is a document or an archive, not a YAML file")])
    if len(data) > MAX_BYTES:
        raise InvalidFile([Fault(path, 1, f"the file is past the limit of {MAX_BYTES >> 20} MiB")])
    text = _decode(path, data)
    try:
        return _Reader(path, text).read()
    except yaml.MarkedYAMLError as error:
        raise InvalidFile(_pasting_faults(path, text) or [_syntax_fault(path, error)]) from error


def _decode(path: Path, data: bytes) -> str:
    try:
        text = decode(data, path).lstrip("\ufeff")
    except NotText as error:
        raise InvalidFile([Fault(path, error.line, error.CAUSE)]) from error
    if found := yaml.reader.Reader.NON_PRINTABLE.search(text):
        cause = f"YAML cannot hold the character U+{ord(found[0]):04X}; remove it"
        raise InvalidFile([Fault(path, text.count("\n", 0, found.start()) + 1, cause)])
    return text


def _pasting_faults(path: Path, text: str) -> list[Fault]:
    """What a copy from a web page brings along, for which the parser blames something else."""
    return [
        Fault(path, number, cause)
        for number, line in enumerate(text.splitlines(), 1)
        for pattern, cause in _PASTED.items()
        if re.match(pattern, line)
    ]


def _syntax_fault(path: Path, error: yaml.MarkedYAMLError) -> Fault:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    cause = f"not valid YAML: {error.problem}"
    if error.context_mark and error.context_mark.line + 1 != line:
        cause += f" ({error.context} from line {error.context_mark.line + 1})"
    advice = [advice for symptom, advice in _ADVICE.items() if re.search(symptom, cause)]
    return Fault(path, line, "; ".join([cause, *advice[:1]]))


class _Reader:
    """Builds values from the parser's events, which lets it stop at a limit before any harm."""

    def __init__(self, path: Path, text: str) -> None:
        self._file = YamlFile(path)
        self._text = text
        self._events = yaml.parse(self._text, Loader=yaml.CBaseLoader)
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0
        self._unused_anchors: dict[str, Any] = {}

    def read(self) -> YamlFile:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                if self._file.lines:
                    raise self._refusal(event, "a second YAML document; a file holds only one")
                self._file.data = self._value(event, ())
        for event in self._unused_anchors.values():
            self._note(event, "text that starts with `&` needs quotes")
        return self._file

    def _value(self, event: Any, location: Location) -> Any:
        self._file.lines.setdefault(location, _line(event))
        if len(location) > MAX_DEPTH or self._values > MAX_VALUES:
            limit = f"{MAX_DEPTH} levels or {MAX_VALUES:,} values"
            raise self._refusal(event, f"the file is past the limit of {limit}")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        before = self._values
        self._values += 1
        value = self._content(event, location)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _content(self, event: Any, location: Location) -> Any:
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            self._note(event, "text that starts with `!` needs quotes")
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(location)
        if isinstance(event, yaml.SequenceStartEvent):
            items = iter(self._next_in_collection, None)
            return [self._value(item, (*location, index)) for index, item in enumerate(items)]
        if location and isinstance(location[-1], int):
            self._check_item(event)
        return self._scalar(event)

    def _check_item(self, event: Any) -> None:
        if _COMMA_IN_A_NUMBER.match(self._text, event.end_mark.index):
            cause = "this comma splits a number into two items; quote the number, or add a space"
            self._note(event, cause)

    def _next_in_collection(self) -> Any:
        event = next(self._events)
        return None if isinstance(event, yaml.CollectionEndEvent) else event

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise self._refusal(event, "text that starts with `*` needs quotes")
        self._unused_anchors.pop(event.anchor, None)
        value, size = self._anchors[event.anchor]
        self._values += size
        return value

    def _mapping(self, location: Location) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in iter(self._next_in_collection, None):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refusal(key, "text that starts with `{` or `[` needs quotes")
            place = (*location, key.value)
            first = self._file.lines.setdefault(place, _line(key))
            if key.value in mapping:
                self._note(key, f"`{key.value}` is given twice, first on line {first}")
            mapping[key.value] = self._value(event := next(self._events), place)
            if mapping[key.value] is None and getattr(event, "value", None) == "":
                self._file.blanks.add(place)
        return mapping

    def _scalar(self, event: Any) -> str | None:
        text: str = event.value
        if found := _NOT_IN_XML.search(text):
            self._note(event, f"a document cannot hold the character U+{ord(found[0]):04X}")
        if event.style in ("|", ">"):
            # The line break that ends a block is layout, and must not reach a document.
            return text.rstrip("\n")
        if event.style:
            return text
        self._check_unquoted(event)
        return None if text in _NULLS and not event.tag else text

    def _check_unquoted(self, event: Any) -> None:
        """Finds what YAML would quietly read otherwise than it was meant."""
        if event.value and _HASH_THAT_READS_AS_TEXT.match(self._text, event.end_mark.index):
            cause = "`#` cuts this text short; quote the text, or write `# ` to start a comment"
            self._note(event, cause)
        is_cut = self._text.startswith(",", event.end_mark.index)
        if _CURLY_QUOTED.fullmatch(event.value) or (
            is_cut and _CURLY_QUOTE_LEFT_OPEN.fullmatch(event.value)
        ):
            self._note(event, 'curly quotes do not quote; replace them with " or add " around them')
        if event.anchor:
            self._unused_anchors[event.anchor] = event

    def _note(self, event: Any, cause: str) -> None:
        self._file.faults.append(Fault(self._file.path, _line(event), cause))

    def _refusal(self, event: Any, cause: str) -> InvalidFile:
        self._note(event, cause)
        return InvalidFile(self._file.faults)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
