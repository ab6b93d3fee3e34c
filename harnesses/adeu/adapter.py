"""adeu's SDK. An untracked edit is a tracked one that is then accepted."""

import re
from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path
from typing import Any

import review
from adeu import ModifyText, RedlineEngine
from adeu.models import DeleteTableRow, InsertTableRow, SetField
from docx.oxml.ns import qn
from harness_kit import (
    Cannot,
    Change,
    Edit,
    Job,
    Report,
    make_edits,
    nth,
    run,
    stacking,
    unsupported,
)
from harness_search import find_replacement, find_span
from view import View

Wordings = Callable[[View], Iterable[Any]]


def edit_document(job: Job) -> Report:
    engine = RedlineEngine(BytesIO(Path(job.input).read_bytes()), author=job.author)
    source = View(engine)

    def save(output: str) -> None:
        if job.tracking == "forbidden":
            review.decide(engine, "accept", review.made_by(job.author))
        Path(output).write_bytes(engine.save_to_stream().getvalue())

    return make_edits(stacking(job), lambda edit: _plan(engine, source, edit), save)


def _plan(engine: RedlineEngine, source: View, edit: Edit) -> Change:
    change: Any
    match edit["op"]:
        case "accept" | "reject":
            return lambda: review.decide(engine, edit["op"], review.listed_in(edit))
        case "reply":
            change = review.reply(engine, edit)
        case "fill_control":
            value = edit["text"] or str(edit["checked"]).lower()
            change = SetField(field=edit["control"], value=value, match_mode="all")
        case "set_cell" if not edit["paragraph"]:
            change = ModifyText(target_text=_cell_anchor(engine, edit), new_text=edit["text"])
        case _:
            wordings = _wordings(engine, source, edit)
            return lambda: _apply(engine, wordings(View(engine)))
    return lambda: _apply(engine, [change])


def _wordings(engine: RedlineEngine, source: View, edit: Edit) -> Wordings:
    match edit["op"]:
        case "replace" | "set_cell":
            paragraph = source.find(edit)
            replacement = find_replacement(edit, source.text_of(paragraph))
            return lambda view: view.replacing(paragraph, replacement)
        case "comment" | "format":
            paragraph, marks = source.find(edit), _emphasis(edit)
            span = find_span(edit, source.text_of(paragraph))
            return lambda view: view.marking(paragraph, span, marks, edit.get("text"))
        case "insert_paragraph":
            return _insertion(source, edit)
        case "delete_paragraph":
            paragraph = source.find(edit)
            return lambda view: view.deleting(paragraph)
        case "split_paragraph":
            paragraph = source.find(edit)
            opening = {**edit, "find": edit["paragraph"][edit["start"]]}
            start = find_span(opening, source.text_of(paragraph)).start
            return lambda view: view.splitting(paragraph, start)
        case "join_paragraphs":
            paragraph = source.find(edit)
            following = nth(paragraph.itersiblings(qn("w:p")), 0, "paragraph")
            return lambda view: view.joining(paragraph, following, edit["with"])
        case "insert_row" | "delete_row":
            row = _row(engine, edit)
            return lambda view: (_row_change(edit, each) for each in view.quotes_from(row))
    raise unsupported(edit)


def _emphasis(edit: Edit) -> str:
    if edit.get("underline") is not None or False in (edit.get("bold"), edit.get("italic")):
        raise Cannot("adeu's Markdown can only add bold and italics")
    return "**" * bool(edit.get("bold")) + "_" * bool(edit.get("italic"))


def _insertion(source: View, edit: Edit) -> Wordings:
    """A new paragraph looks like the one that it is added to, unless it is a Markdown heading."""
    neighbour, text, after = source.find(edit), edit["text"], edit["position"] == "after"
    model = source.find(edit["like"]) if edit.get("like") else neighbour
    across = next(neighbour.itersiblings(qn("w:p"), qn("w:tbl"), preceding=not after), None)
    if model.style != neighbour.style:
        if across is not None and across.tag == model.tag and across.style == model.style:
            neighbour, after = across, not after
        elif heading := re.fullmatch(r"Heading(\d)", model.style or ""):
            text = f"{'#' * int(heading[1])} {text}"
        else:
            raise Cannot("adeu cannot give a new paragraph this style")
    return lambda view: view.inserting(neighbour, text, after)


def _row_change(edit: Edit, quote: str) -> Any:
    if edit["op"] == "delete_row":
        return DeleteTableRow(target_text=quote)
    position = "below" if edit["position"] == "after" else "above"
    return InsertTableRow(target_text=quote, position=position, cells=edit["cells"])


def _row(engine: RedlineEngine, edit: Edit) -> Any:
    tables = engine.doc.element.xpath("//w:tbl[not(ancestor::w:txbxContent)]")
    return _held(nth(tables, edit["table"], "table"), "tr", edit["row"])


def _held(holder: Any, tag: str, index: int) -> Any:
    return nth(holder.xpath(f"w:{tag} | w:sdt/w:sdtContent/w:{tag}"), index, "cell")


def _cell_anchor(engine: RedlineEngine, edit: Edit) -> str:
    """An empty cell has no text to match, so adeu shows its paragraph's id in it."""
    paragraph = _held(_held(_row(engine, edit), "tc", edit["column"]), "p", 0)
    if (paragraph_id := paragraph.get(qn("w14:paraId"))) is None:
        raise Cannot("adeu has no anchor for this empty cell")
    return f"{{#cell:{paragraph_id}}}"


def _apply(engine: RedlineEngine, changes: Iterable[Any]) -> None:
    """Tries changes that mean the same, until adeu takes one."""
    refusals = []
    for change in changes:
        if not (failed := review.process(engine, [change])):
            return
        refusals += failed
        if "display text is computed" in failed[0]:
            break  # No wording changes a cross-reference, and each try costs adeu time.
    raise Cannot(refusals[0] if refusals else "no context makes the target unique")


if __name__ == "__main__":
    run(edit_document)
