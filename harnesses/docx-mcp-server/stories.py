"""The server's tools for what has no paragraph id: headers, notes, comments and revisions."""

from contextlib import suppress
from functools import partial

from harness_kit import Cannot, Change, Edit, Job, nth
from harness_mcp import Server
from harness_quotes import narrowed, unique_quotes
from harness_search import Replacement, find_paragraph, find_replacement


def plan_replace(server: Server, job: Job, edit: Edit) -> Change:
    story = edit["story"]
    if story in ("header", "footer"):
        return partial(_replace_in_margin, server, job, edit)
    if job.tracking == "required":
        raise Cannot(f"update_{story} cannot track a change")
    note = find_paragraph(edit, server.data(f"get_{story}s"), lambda each: each["text"])
    return partial(
        _replace_in_note, server, story, note["id"], find_replacement(edit, note["text"])
    )


def _replace_in_note(server: Server, story: str, number: int, change: Replacement) -> None:
    def read() -> str:
        return str(next(e["text"] for e in server.data(f"get_{story}s") if e["id"] == number))

    update = partial(server.call, f"update_{story}", **{f"{story}_id": number})
    [text] = change.within([read()])
    update(text=text)
    # The space after a note's number stays if it has a run of its own.
    if text.startswith(" ") and read().startswith("  "):
        update(text=text.lstrip())


def _replace_in_margin(server: Server, job: Job, edit: Edit) -> None:
    """The tool takes the first match in one header or footer, and gives no way to name another."""
    parts = server.data("get_headers_footers")
    texts = [each["text"] for each in parts if each["location"] == edit["story"]]
    seen = edit["paragraph"].replace("\t", "").replace("\n", "")
    change = find_replacement(edit, seen)
    searched = next((text for text in texts if seen[: change.start] + change.old in text), "")
    how = {"location": edit["story"], "author": job.author, "tracked": job.tracking != "forbidden"}
    for old, new in unique_quotes(seen, narrowed(change), searched):
        with suppress(Cannot):
            server.call("edit_header_footer", old_text=old, new_text=new, **how)
            return
    raise Cannot("edit_header_footer did not find the text")


def comment_id(server: Server, edit: Edit) -> int:
    wanted = edit["comment_author"], "".join(edit["comment"].split())
    comments = server.data("get_comments")
    meant = (each for each in comments if (each["author"], "".join(each["text"].split())) == wanted)
    return int(nth(meant, 0, "comment")["id"])


def resolve(server: Server, number: int) -> None:
    if not server.data("resolve_comment", comment_id=number)["found_extended"]:
        raise Cannot("resolve_comment needs the comment to be in commentsExtended.xml")


def decide(server: Server, edit: Edit) -> None:
    op, revisions = edit["op"], edit["revisions"]
    if any(each["story"] != "body" or each["tag"] not in ("ins", "del") for each in revisions):
        raise Cannot(f"the server can {op} only insertions and deletions in the body")
    if edit["text"] is None and edit["paragraph"] is None:
        server.call(f"{op}_changes", author=edit["author"] or "")
        return
    # The last first, since one that lies within another may go with it.
    for revision in reversed(revisions):
        server.call(f"{op}_change", change_id=int(revision["id"]))
