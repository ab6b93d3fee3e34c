"""office-word-mcp-server's tools. They edit a file in place, and answer in sentences.

The server counts paragraphs and cells as python-docx does, so the input is read with that.
"""

import re
import shutil
from collections import Counter
from functools import cached_property, partial
from typing import Any

import docx
from harness_kit import Cannot, Change, Edit, Job, Report, make_edits, nth, run, stacking
from harness_mcp import Server, serving
from harness_python_docx import cell_of, paragraph_of, runs_under
from harness_quotes import narrowed, unique_quotes
from harness_search import find_replacement, find_span

COPY = "copy.docx"
# The banner looks for a newer version on the network.
QUIET = {"FASTMCP_SHOW_SERVER_BANNER": "false", "FASTMCP_CHECK_FOR_UPDATES": "off"}
SUCCESS = re.compile(r"Replaced \d+|Line/paragraph inserted|(Paragraph|Cell|Text) .*success", re.S)


def edit_document(job: Job) -> Report:
    shutil.copy(job.input, COPY)
    with serving(["word_mcp_server"], **QUIET) as server:
        return make_edits(stacking(job), Editor(server, job).plan, partial(shutil.move, COPY))


class Editor:
    def __init__(self, server: Server, job: Job) -> None:
        self._server, self._source = server, docx.Document(job.input)
        self._paragraphs: list[Any] = [each._p for each in self._source.paragraphs]
        """Those outside tables, as the file has them by now. None is a new one."""
        replacements = (each for each in job.edits if each["op"] == "replace")
        self._asked = Counter((e["find"], e["with"]) for e in replacements if e["story"] == "body")
        self._matches: dict[tuple[str, str], tuple[int, set[object]]] = {}
        self._without_context: list[tuple[str, str]] = []

    def plan(self, edit: Edit) -> Change:
        if edit["story"] != "body":
            raise Cannot(f"the server has no tool that edits the story `{edit['story']}`")
        change: Change = getattr(self, f"_{edit['op']}")(edit)
        return change

    def _replace(self, edit: Edit) -> Change:
        """Its search replaces every match, and sees one only within a run."""
        paragraph, pair = paragraph_of(self._source, edit), (edit["find"], edit["with"])
        change = find_replacement(edit, paragraph.text)
        (first, _), *others = runs_under(paragraph, edit)
        if not others and self._text.count(edit["find"]) <= self._asked[pair]:
            self._without_context.append(pair)
            return lambda: self._search([pair], first._r)
        quotes = list(unique_quotes(paragraph.text, narrowed(change), self._text))
        if not quotes:
            raise Cannot("no context makes the target unique")
        return lambda: self._search(quotes, change)

    def _search(self, pairs: list[tuple[str, str]], place: object) -> None:
        """Tries pairs that mean the same. One call may serve many edits, and counts its runs."""
        for old, new in pairs:
            self._replace_once(old, new)
            count, served = self._matches[old, new]
            if place in served or len(served) < count:
                return served.add(place)
        raise Cannot("search_and_replace did not find the text")

    def _replace_once(self, old: str, new: str) -> None:
        """A search that would find the new words goes first: 7.3 to 7.4, then 7.2 to 7.3."""
        if (old, new) in self._matches:
            return
        self._matches[old, new] = 0, set()
        for earlier in (pair for pair in self._without_context if pair[0] in new):
            self._replace_once(*earlier)
        said = self._ask("search_and_replace", find_text=old, replace_text=new)
        if not said.startswith("No occurrences"):
            self._matches[old, new] = int(_checked(said).split()[1]), set()

    def _set_cell(self, edit: Edit) -> Change:
        wanted = cell_of(self._source, edit)._tc
        places = (
            {"table_index": table_index, "row_index": row_index, "col_index": column}
            for table_index, table in enumerate(self._source.tables)
            for row_index, row in enumerate(table.rows)
            for column, cell in enumerate(row.cells)
            if cell._tc is wanted
        )
        place = nth(places, 0, "cell outside nested tables")
        return partial(self._do, "format_table_cell_text", text_content=edit["text"], **place)

    def _format(self, edit: Edit) -> Change:
        paragraph = self._paragraph(edit)
        span = find_span(edit, paragraph.text)
        looks = {key: edit[key] for key in ("bold", "italic", "underline") if edit[key] is not None}
        place = {"start_pos": span.start, "end_pos": span.stop}
        index = self._paragraphs.index(paragraph._p)
        return partial(self._do, "format_text", paragraph_index=index, **place, **looks)

    def _insert_paragraph(self, edit: Edit) -> Change:
        neighbour = self._paragraph(edit)._p
        line = {"line_text": edit["text"], "position": edit["position"]}
        if edit.get("like") and (style := paragraph_of(self._source, edit["like"]).style):
            line["line_style"] = style.name

        def insert() -> None:
            index = self._paragraphs.index(neighbour)
            self._do("insert_line_or_paragraph_near_text", target_paragraph_index=index, **line)
            self._paragraphs.insert(index + (edit["position"] == "after"), None)

        return insert

    def _delete_paragraph(self, edit: Edit) -> Change:
        paragraph = self._paragraph(edit)._p

        def delete() -> None:
            self._do("delete_paragraph", paragraph_index=self._paragraphs.index(paragraph))
            self._paragraphs.remove(paragraph)

        return delete

    def _paragraph(self, edit: Edit) -> Any:
        if (paragraph := paragraph_of(self._source, edit))._p not in self._paragraphs:
            raise Cannot("the server numbers only the paragraphs outside tables")
        return paragraph

    @cached_property
    def _text(self) -> str:
        """All that its search looks at."""
        rows = (row for table in self._source.tables for row in table.rows)
        cells = {cell._tc: cell for row in rows for cell in row.cells}.values()
        return "\n".join(each.text for each in (*self._source.paragraphs, *cells))

    def _do(self, tool: str, **arguments: object) -> None:
        _checked(self._ask(tool, **arguments))

    def _ask(self, tool: str, **arguments: object) -> str:
        return self._server.call(tool, filename=COPY, **arguments)


def _checked(said: str) -> str:
    """A failure comes back as a successful call."""
    if not SUCCESS.match(said):
        raise Cannot(said)
    return said


if __name__ == "__main__":
    run(edit_document)
