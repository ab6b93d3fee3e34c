"""adeu's SDK: each edit is a `ModifyText`, and an untracked edit is one that is then accepted."""

import re
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

from adeu import AcceptChange, RedlineEngine, extract_text_from_stream
from adeu.redline.engine import BatchValidationError
from harness_kit import Cannot, Change, Edit, Job, Report, make_edits, nth, run, unsupported
from harness_search import find_replacement
from view import Rewording, View


def edit_document(job: Job) -> Report:
    engine = RedlineEngine(BytesIO(Path(job.input).read_bytes()), author=job.author)
    source = View(engine)

    def plan(edit: Edit) -> Change:
        reword = _rewording(engine, source, edit)
        return lambda: _apply(engine, reword)

    return make_edits(job, plan, lambda output: _save(engine, job, output))


def _rewording(engine: RedlineEngine, source: View, edit: Edit) -> Callable[[View], Rewording]:
    match edit["op"]:
        case "set_cell" if not edit["paragraph"]:
            paragraph = _empty_cell(engine, edit)
            return lambda view: view.filling(paragraph, edit["text"])
        case "replace" | "set_cell":
            paragraph = source.find(edit)
            replacement = find_replacement(edit, source.text_of(paragraph))
            return lambda view: view.replacing(paragraph, replacement)
        case "insert_paragraph":
            paragraph = source.find(edit)
            return lambda view: view.inserting(paragraph, edit["text"], edit["position"] == "after")
        case "delete_paragraph":
            paragraph = source.find(edit)
            return lambda view: view.deleting(paragraph)
    raise unsupported(edit)


def _empty_cell(engine: RedlineEngine, edit: Edit) -> Any:
    tables = engine.doc.element.xpath("//w:tbl[not(ancestor::w:txbxContent)]")
    found = nth(tables, edit["table"], "table")
    for tag, index in (("tr", edit["row"]), ("tc", edit["column"]), ("p", 0)):
        found = nth(found.xpath(f"w:{tag} | w:sdt/w:sdtContent/w:{tag}"), index, "cell")
    return found


def _apply(engine: RedlineEngine, reword: Callable[[View], Rewording]) -> None:
    view = View(engine)
    refusals = []
    for change in view.changes(reword(view)):
        try:
            failed = engine.process_batch([change], partial=True)["failed"]
        except BatchValidationError as error:
            raise Cannot(str(error)) from error
        if not failed:
            return
        refusals.append(failed[0]["reason"])
    raise Cannot(refusals[0] if refusals else "no context makes the target unique")


def _save(engine: RedlineEngine, job: Job, output: str) -> None:
    if job.tracking == "forbidden":
        _accept_own_changes(engine, job.author)
    Path(output).write_bytes(engine.save_to_stream().getvalue())


def _accept_own_changes(engine: RedlineEngine, author: str) -> None:
    text = extract_text_from_stream(engine.save_to_stream())
    ids = dict.fromkeys(re.findall(rf"\[(Chg:\d+) \w+\] {re.escape(author)}\b", text))
    try:
        engine.process_batch([AcceptChange(target_id=each) for each in ids])
    except BatchValidationError as error:
        raise Cannot(str(error)) from error


if __name__ == "__main__":
    run(edit_document)
