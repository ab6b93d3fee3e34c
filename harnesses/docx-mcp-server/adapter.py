"""docx-mcp-server's tools. An untracked row is a tracked one that is then accepted."""

from functools import cached_property, partial

import stories
from harness_kit import Cannot, Change, Edit, Job, Report, make_edits, nth, run
from harness_mcp import Server, serving
from harness_quotes import narrowed
from harness_search import Replacement, find_replacement, find_span
from view import View, W, id_of, searched_text, style_of


def edit_document(job: Job) -> Report:
    with serving(["docx-mcp-server"]) as server:
        server.call("open_document", path=job.input)
        editor = Editor(server, job)
        # `replace_text` puts new text after a paragraph's last deletion, so go in reading order.
        edits = sorted(job.edits, key=lambda edit: edit.get("start", 0))
        wrapped = [{"op": edit["op"], "edit": edit} for edit in edits]
        return make_edits(job._replace(edits=wrapped), editor.plan, editor.save)


class Editor:
    def __init__(self, server: Server, job: Job) -> None:
        self._server, self._job = server, job
        self._texts: dict[str, str] = {}
        self._last_added: dict[str, str] = {}
        self._added_rows: list[tuple[int, int]] = []

    def plan(self, wrapped: Edit) -> Change:
        edit = wrapped["edit"]
        change: Change = getattr(self, f"_{edit['op']}")(edit)
        return change

    def save(self, output: str) -> None:
        has_rows = any(edit["op"].endswith("_row") for edit in self._job.edits)
        if has_rows and not self._is_tracked:
            self._server.call("accept_changes", author=self._job.author)
        self._server.call("save_document", output_path=output)

    @cached_property
    def _view(self) -> View:
        return View(self._server)

    @property
    def _is_tracked(self) -> bool:
        return self._job.tracking != "forbidden"

    def _signed(self, tool: str, **arguments: object) -> Change:
        return partial(self._server.call, tool, author=self._job.author, **arguments)

    def _replace(self, edit: Edit) -> Change:
        if edit["story"] not in ("body", "textbox"):
            return stories.plan_replace(self._server, self._job, edit)
        paragraph = self._view.paragraph(edit)
        seen = searched_text(paragraph)
        change = find_replacement(edit, seen)
        if (narrow := narrowed(change)).old or narrow.start:
            change = narrow
        ids = [id_of(each) for each in self._view.copies(paragraph)]

        def replace() -> None:
            for para_id in ids:
                self._replace_in(para_id, seen, change)

        return replace

    def _replace_in(self, para_id: str, seen: str, change: Replacement) -> None:
        now, after = self._texts.get(para_id, seen), seen[change.start + len(change.old) :]
        before = now.removesuffix(change.old + after)
        context = {"context_before": before, "context_after": after}
        where = {"para_id": para_id, "tracked": self._is_tracked, **context}
        if change.old:
            self._signed("replace_text", find=change.old, replace=change.new, **where)()
        else:
            self._signed("insert_text", text=change.new, **where)()
        self._texts[para_id] = before + change.new + after

    def _set_cell(self, edit: Edit) -> Change:
        place = {"table_idx": self._view.table(edit)[0], "col": edit["column"]}
        modify = partial(self._signed, "modify_cell", text=edit["text"], tracked=self._is_tracked)
        return lambda: modify(row=self._row(edit, edit["row"]), **place)()

    def _format(self, edit: Edit) -> Change:
        paragraph = self._view.paragraph(edit)
        seen = searched_text(paragraph)
        if False in (edit["bold"], edit["italic"], edit["underline"]):
            raise Cannot("set_formatting only adds formatting")
        if seen.find(edit["find"]) != find_span(edit, seen).start:
            raise Cannot("set_formatting takes only a paragraph's first match")
        looks = {"bold": bool(edit["bold"]), "italic": bool(edit["italic"])}
        words = {"text": edit["find"], "underline": "single" if edit["underline"] else ""}
        return self._signed("set_formatting", para_id=id_of(paragraph), **words, **looks)

    def _set_style(self, edit: Edit) -> Change:
        styles = self._server.data("get_styles")
        named = (each["id"] for each in styles if each["name"].lower() == edit["style"].lower())
        where = {"para_id": id_of(self._view.paragraph(edit)), "style": nth(named, 0, "style")}
        return partial(self._server.call, "update_paragraph", **where)

    def _insert_paragraph(self, edit: Edit) -> Change:
        neighbour = self._view.paragraph(edit)
        model = self._view.paragraph(edit["like"]) if edit.get("like") else neighbour
        anchor = id_of(neighbour if edit["position"] == "after" else self._view.before(neighbour))

        def insert() -> None:
            after = self._last_added.get(anchor, anchor)
            new = {"after_para_id": after, "text": edit["text"], "style": style_of(model)}
            self._last_added[anchor] = self._server.data("insert_paragraph", **new)["para_id"]

        return insert

    def _delete_paragraph(self, edit: Edit) -> Change:
        para_id = id_of(self._view.paragraph(edit))
        return partial(self._server.call, "delete_paragraph", para_id=para_id)

    def _insert_row(self, edit: Edit) -> Change:
        table, place = self._view.table(edit)[0], edit["row"] + (edit["position"] == "after")

        def insert() -> None:
            row = self._row(edit, place)
            self._signed("add_table_row", table_idx=table, row_idx=row, cells=edit["cells"])()
            self._added_rows.append((edit["table"], place))

        return insert

    def _delete_row(self, edit: Edit) -> Change:
        delete = partial(self._signed, "delete_table_row", table_idx=self._view.table(edit)[0])
        return lambda: delete(row_idx=self._row(edit, edit["row"]))()

    def _row(self, edit: Edit, row: int) -> int:
        """Where a row of the input is by now."""
        return row + sum(table == edit["table"] and at <= row for table, at in self._added_rows)

    def _insert_column(self, edit: Edit) -> Change:
        index, table = self._view.table(edit)
        if edit["grid_column"] != len(table.findall(f"{W}tblGrid/{W}gridCol")):
            raise Cannot("the server adds a column only at the end of a table")
        widths = [len(row.findall(f"{W}tc")) for row in table.findall(f"{W}tr")]

        def insert() -> None:
            self._server.call("add_column_to_table", table_idx=index)
            for row, (column, text) in enumerate(zip(widths, edit["cells"], strict=False)):
                cell = {"table_idx": index, "row": row, "col": column}
                self._server.call("modify_cell", text=text, tracked=False, **cell)

        return insert

    def _delete_column(self, edit: Edit) -> Change:
        place = {"table_idx": self._view.table(edit)[0], "col_idx": edit["grid_column"]}
        return partial(self._server.call, "delete_column_from_table", **place)

    def _comment(self, edit: Edit) -> Change:
        para_id = id_of(self._view.paragraph(edit))
        return self._signed("add_comment", para_id=para_id, text=edit["text"])

    def _reply(self, edit: Edit) -> Change:
        parent = stories.comment_id(self._server, edit)
        return self._signed("reply_to_comment", parent_id=parent, text=edit["text"])

    def _resolve(self, edit: Edit) -> Change:
        return partial(stories.resolve, self._server, stories.comment_id(self._server, edit))

    def _accept(self, edit: Edit) -> Change:
        return partial(stories.decide, self._server, edit)

    _reject = _accept

    def _fill_control(self, edit: Edit) -> Change:
        controls = self._server.data("get_content_controls")
        tags = [each["tag"] for each in controls if edit["control"] in (each["tag"], each["label"])]
        if len(set(tags)) != len(tags) or not tags:
            raise Cannot("the server fills a control only if it is in the body, with its own tag")
        value = edit["text"] or str(edit["checked"]).lower()
        fill = partial(self._server.call, "set_content_control_value", value=value)
        return lambda: [fill(tag=tag) for tag in tags]


if __name__ == "__main__":
    run(edit_document)
