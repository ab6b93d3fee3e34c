"""What an editor leaves behind in the text as it types, checks spelling and lays out pages."""

from lxml import etree

from unscathed.mutations.draft import STORIES, UNBOXED, Draft
from unscathed.mutations.markup import (
    Element,
    below,
    find,
    holds,
    make,
    q,
    remove,
    replace,
    text_of,
    value,
    wrap,
    write,
)
from unscathed.mutations.mutation import noise
from unscathed.mutations.reviewer import split_around
from unscathed.mutations.runs import TEXT_ONLY, cut, inserted_run, plain_word, word_of

_SESSIONS = [q(f"w:rsid{kind}") for kind in ("R", "RPr", "RDefault", "P", "Del", "Tr", "Sect")]
# Spaces at the edge of an unprotected w:t would start to count if the run were rewritten.
_SAFE_TEXT = f"{TEXT_ONLY} and w:t[@xml:space='preserve' or . = normalize-space()]"


def _some(draft: Draft, tags: str, where: str) -> list[Element]:
    """A random few hundred elements, which is as telling as all of them."""
    nodes = draft.every(tags)
    return [n for n in draft.random.sample(nodes, min(len(nodes), 300)) if holds(n, where)]


def _formatting(run: Element) -> list[object]:
    return [(node.tag, dict(node.attrib)) for node in find(run, "w:rPr//*")]


def _google_wrapper(draft: Draft, node: Element) -> None:
    key = draft.new_id()
    settings = make("w:sdtPr", make("w:tag", val=f"goog_rdk_{key}"))
    settings.append(make("w:id", val=draft.random.randrange(2**31)))
    content = wrap(node, make("w:sdtContent"))
    wrap(content, make("w:sdt", settings))


@noise("Runs are split in the middle of words.")
def runs_split(draft: Draft) -> None:
    for run in _some(draft, "w:r", f"{_SAFE_TEXT} and string-length(w:t) > 1"):
        cut(run, 0, draft.random.randrange(1, len(text_of(run))))


@noise("Neighbouring runs with the same properties are merged.")
def runs_merged(draft: Draft) -> None:
    before = f"preceding-sibling::*[1][self::w:r][{_SAFE_TEXT}]"
    for run in draft.every("w:r"):
        for earlier in find(run, f"self::*[{_SAFE_TEXT}]/{before}"):
            if _formatting(earlier) == _formatting(run):
                write(below(earlier, "w:t")[0], text_of(earlier) + text_of(run))
                remove(run)


@noise("Empty runs are left between words.")
def empty_runs_added(draft: Draft) -> None:
    for run in _some(draft, "w:r", f"{TEXT_ONLY} and parent::w:p"):
        run.addnext(make("w:r", make("w:rPr", make("w:b")), make("w:t")))


@noise("Someone's insertion is split into several, with the same name and date.")
def insertion_split(draft: Draft) -> None:
    split_around(word_of(draft, inserted_run(draft)), draft)


@noise("Editing-session ids are removed.")
def rsids_removed(draft: Draft) -> None:
    for part in draft.parts(*STORIES, "styles", "settings"):
        etree.strip_attributes(draft.xml(part), *_SESSIONS)
    remove(*draft.every("w:rsid", ["styles"]), *draft.every("w:rsids", ["settings"]))


@noise("A new editing session stamps paragraphs and runs.")
def rsids_changed(draft: Draft) -> None:
    session = f"00{draft.random.randrange(2**24):06X}"
    for node in _some(draft, "w:p w:r w:tr", "true()"):
        node.set(q("w:rsidR"), session)
    for listed in draft.every("w:rsids", ["settings"]):
        listed.append(make("w:rsid", val=session))


@noise("Spelling marks come and go.")
def proofing_marks_moved(draft: Draft) -> None:
    remove(*draft.every("w:proofErr"), *draft.every("w:proofState", ["settings"]))
    for run in _some(draft, "w:r", "w:t and parent::w:p"):
        run.addprevious(make("w:proofErr", type="spellStart"))
        run.addnext(make("w:proofErr", type="spellEnd"))


@noise("The record of where pages last broke moves.")
def rendered_page_breaks_moved(draft: Draft) -> None:
    remove(*draft.every("w:lastRenderedPageBreak"))
    below(plain_word(draft), "w:t")[0].addprevious(make("w:lastRenderedPageBreak"))


@noise("The bookmark at the last edit moves.")
def last_edit_bookmark_moved(draft: Draft) -> None:
    marks = draft.every("w:bookmarkStart w:bookmarkEnd")
    old = {value(mark, "@w:id") for mark in marks if mark.get(q("w:name")) == "_GoBack"}
    remove(*(mark for mark in marks if mark.get(q("w:id")) in old))
    word, key = plain_word(draft), draft.new_id()
    word.addprevious(make("w:bookmarkStart", id=key, name="_GoBack"))
    word.addprevious(make("w:bookmarkEnd", id=key))


@noise("A bookmark's end is displaced across the edge of a content control.")
def bookmark_displaced(draft: Draft) -> None:
    mark = draft.one("w:bookmarkStart w:bookmarkEnd", "following-sibling::*[1]/w:sdtContent/*")
    mark.set(q("w:displacedByCustomXml"), "prev")
    find(mark, "following-sibling::*[1]/w:sdtContent")[0].insert(0, mark)


@noise("Google Docs wraps runs, paragraphs and rows in controls of its own.")
def google_wrappers_added(draft: Draft) -> None:
    free = f"""(parent::w:p or parent::w:body or parent::w:tbl) and {UNBOXED}
        and not(ancestor::w:sdt or .//w:sectPr or .//w:fldChar or .//w:instrText)"""
    for node in _some(draft, "w:r w:p", free)[:30] + _some(draft, "w:tr", free)[:3]:
        _google_wrapper(draft, node)


@noise("The wrappers that Google Docs left are removed.")
def google_wrappers_removed(draft: Draft) -> None:
    for control in draft.every("w:sdt"):
        if value(control, "w:sdtPr/w:tag/@w:val").startswith("goog_rdk"):
            replace(control, find(control, "w:sdtContent/*"))


@noise("A comment on a point loses the range markers that it does not need.")
def point_comment_markers_dropped(draft: Draft) -> None:
    end = "following-sibling::*[1][self::w:commentRangeEnd]"
    start = draft.one("w:commentRangeStart", f"@w:id = {end}/@w:id")
    remove(*find(start, end), start)


@noise("A reply to a reply is attached to the first comment of its thread.")
def reply_chains_flattened(draft: Draft) -> None:
    replies = find(draft.root("commentsExtended"), "*[@w15:paraIdParent]")
    above = {value(row, "@w15:paraId"): row for row in replies}
    for row in replies:
        if (earlier := above.get(value(row, "@w15:paraIdParent"))) is not None:
            row.set(q("w15:paraIdParent"), value(earlier, "@w15:paraIdParent"))


@noise("Each reply is attached to the reply before it.")
def replies_chained(draft: Draft) -> None:
    latest: dict[str, str] = {}
    for row in find(draft.root("commentsExtended"), "*[@w15:paraIdParent]"):
        first = value(row, "@w15:paraIdParent")
        row.set(q("w15:paraIdParent"), latest.get(first, first))
        latest[first] = value(row, "@w15:paraId")
