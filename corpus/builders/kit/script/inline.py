"""Turns the text of a script's line into runs. Markup is `{command argument|content}`, nested."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..draft import Draft
from ..markup import (
    BOLD,
    ITALIC,
    TAB,
    Xml,
    character_style,
    field,
    flagged,
    join,
    page_number,
    run,
    w,
)
from ..review import Reviewer
from ..stamps import hashed, word_name
from ..writing_systems import LANGUAGES, ruby
from .dialect import Dialect
from .lines import Line
from .outline import Outline

_TOKEN = re.compile(r"\{[^{}|]*[|}]|\}|[^{}]+")
_LOOKS = {
    "b": BOLD,
    "i": ITALIC,
    "u": w("u", val="single"),
    "term": character_style("DefinedTerm"),
    "pasted": join(w("rFonts", ascii="Arial", hAnsi="Arial", cs="Arial"), w("sz", val=21)),
    "drafting": join(ITALIC, w("highlight", val="yellow")),
    **LANGUAGES,
}
_NEW_LOOKS = {"emboldened": BOLD, "italicised": ITALIC}
_SPLIT = "¦"


class InlineWriter:
    def __init__(
        self, draft: Draft, lines: Sequence[Line], dialect: Dialect, outline: Outline
    ) -> None:
        self._draft = draft
        self._dialect = dialect
        self._reviewers = dialect.reviewers
        self._looks = {**_LOOKS, **dialect.own_looks}
        self._outline = outline
        self._resolved = {line.label for line in lines if line.kind == "resolved"}
        self._threads: dict[str, list[tuple[Reviewer, str]]] = defaultdict(list)
        for line in (each for each in lines if each.kind == "say"):
            self._threads[line.label].append((self._reviewers[line.reviewer], line.text))

    def write(self, text: str) -> Xml:
        return self._until_closed(iter(_TOKEN.findall(text)), Xml())

    def _until_closed(self, tokens: Iterator[str], look: Xml) -> Xml:
        pieces = []
        while (token := next(tokens, "}")) != "}":
            command, _, argument = token[1:-1].partition(" ")
            if not token.startswith("{"):
                pieces += self._runs(token, look)
            elif token.endswith("}"):
                pieces.append(self._lone(command, argument, look))
            else:
                inner = self._until_closed(tokens, self._looks.get(command, look))
                pieces.append(self._around(command, argument, inner))
        return join(*pieces)

    def _runs(self, text: str, look: Xml) -> list[Xml]:
        pieces = _cut_at_odd_places(text) if self._dialect.odd_cuts else [text]
        return [run(part, look) for piece in pieces for part in piece.split(_SPLIT) if part]

    def _lone(self, command: str, argument: str, look: Xml) -> Xml:
        match command:
            case "ref":
                number = self._outline.number(argument)
                switch = "\\w" if "(" in number else "\\r"
                return field(f"REF {word_name('_Ref', argument)} {switch} \\h", run(number, look))
            case "typed":
                return run(self._outline.number(argument), look)
            case "page":
                return page_number(*argument.split())
            case "link":
                url, _, text = argument.partition(" ")
                return self._draft.link(text, url)
            case "emboldened" | "italicised":
                by, _, text = argument.partition(" ")
                reviewer, new_look = self._reviewers[by], _NEW_LOOKS[command]
                return self._draft.review.reformatted(reviewer, text, new_look)
            case "tab":
                return TAB
        return self._dialect.ready_made[command]

    def _around(self, command: str, argument: str, content: Xml) -> Xml:
        review = self._draft.review
        match command:
            case "ins":
                return review.inserted(self._reviewers[argument], content)
            case "del":
                return review.deleted(self._reviewers[argument], content)
            case "on":
                done = argument in self._resolved
                return review.commented(content, *self._threads[argument], done=done)
            case "note":
                return self._draft.footnote(content)
            case "field":
                return field(argument, content)
            case "bookmark":
                return self._draft.bookmark(argument, content)
            case "control":
                return self._draft.text_control(argument, content)
            case "mark":
                return self._draft.bookmark(word_name("_Ref", argument), content)
            case "cite":
                return field(f"REF {word_name('_Ref', argument)} \\h", content)
            case "ruby":
                return ruby(content, argument)
            case "term":
                return join(run("“"), content, run("”"))
            case "sp" | "de":
                return flagged(content)
            case "gram":
                return flagged(content, by="gram")
        if command not in self._looks:
            raise ValueError(f"not a command of a script: {command}")
        return content


def _cut_at_odd_places(text: str) -> list[str]:
    """At up to two, as later edits do."""
    seed = hashed(text)
    cuts = {seed // 7**n % len(text) for n in range(seed % 3 if len(text) > 12 else 0)}
    return [text[start:end] for start, end in pairwise(sorted({0, len(text), *cuts}))]
