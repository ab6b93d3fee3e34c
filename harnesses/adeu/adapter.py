"""adeu's SDK: each edit is a `ModifyText`, and an untracked edit is one that is then accepted."""

from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from adeu import AcceptChange, ModifyText, RedlineEngine
from adeu.redline.engine import BatchValidationError
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from harness_kit import Cannot, Change, Edit, Job, Report, make_edits, nth, run, unsupported
from harness_search import find_replacement
from view import View


def edit_document(job: Job) -> Report:
    engine = RedlineEngine(BytesIO(Path(job.input).read_bytes()), author=job.author)
    source = View(engine)

    def save(output: str) -> None:
        if job.tracking == "forbidden":
            _accept_own_changes(engine, job.author)
        Path(output).write_bytes(engine.save_to_stream().getvalue())

    return make_edits(job, lambda edit: _plan(engine, source, edit), save)


def _plan(engine: RedlineEngine, source: View, edit: Edit) -> Change:
    if edit["op"] == "set_cell" and not edit["paragraph"]:
        change = ModifyText(target_text=_cell_anchor(engine, edit), new_text=edit["text"])
        return lambda: _apply(engine, [change])
    wordings = _wordings(source, edit)
    return lambda: _apply(engine, wordings(View(engine)))


def _wordings(source: View, edit: Edit) -> Callable[[View], Iterable[ModifyText]]:
    match edit["op"]:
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


def _cell_anchor(engine: RedlineEngine, edit: Edit) -> str:
    """An empty cell has no text to match, so adeu shows its paragraph's id in it."""
    tables = engine.doc.element.xpath("//w:tbl[not(ancestor::w:txbxContent)]")
    found = nth(tables, edit["table"], "table")
    for tag, index in (("tr", edit["row"]), ("tc", edit["column"]), ("p", 0)):
        found = nth(found.xpath(f"w:{tag} | w:sdt/w:sdtContent/w:{tag}"), index, "cell")
    if (paragraph_id := found.get(qn("w14:paraId"))) is None:
        raise Cannot("adeu has no anchor for this empty cell")
    return f"{{#cell:{paragraph_id}}}"


def _accept_own_changes(engine: RedlineEngine, author: str) -> None:
    """Accepting half of a replacement accepts the other half too, whose own turn then fails."""
    result = engine.process_batch(_acceptances(engine, author), partial=True)
    if _acceptances(engine, author):
        raise Cannot(f"adeu did not accept its own changes: {result['failed']}")


def _acceptances(engine: RedlineEngine, author: str) -> list[AcceptChange]:
    """Ids repeat from part to part, so each is given with its part."""
    with ZipFile(engine.save_to_stream()) as saved:
        parts = {name: saved.read(name) for name in saved.namelist() if name.endswith(".xml")}
    own = dict.fromkeys(
        (name, revision.get(qn("w:id")))
        for name, data in parts.items()
        if author.encode() in data
        for revision in parse_xml(data).iter(qn("w:ins"), qn("w:del"))
        if revision.get(qn("w:author")) == author
    )
    return [AcceptChange(target_id=f"Chg:{number}", part=part) for part, number in own]


def _apply(engine: RedlineEngine, changes: Iterable[ModifyText]) -> None:
    """Tries changes that mean the same, until adeu takes one."""
    refusals = []
    for change in changes:
        try:
            # A batch that is not partial reloads the document when it fails, and voids the views.
            failed = engine.process_batch([change], partial=True)["failed"]
        except BatchValidationError as error:
            raise Cannot(str(error)) from error
        if not failed:
            return
        refusals.append(failed[0]["reason"])
    raise Cannot(refusals[0] if refusals else "no context makes the target unique")


if __name__ == "__main__":
    run(edit_document)
