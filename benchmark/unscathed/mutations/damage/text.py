"""Text that is mangled or put out of sight."""

from collections.abc import Callable

from unscathed.mutations.draft import Draft, Place
from unscathed.mutations.markup import Element, below, holds, q, remove, replace, text_of, write
from unscathed.mutations.mutation import damaging
from unscathed.mutations.properties import set_property
from unscathed.mutations.runs import SETTLED, cut, plain_run, run_like, word_copies
from unscathed.mutations.styles import inherited
from unscathed_scoring.findings import DefectClass

TEXT = DefectClass.TEXT


def _rewrite(draft: Draft, change: Callable[[str], str]) -> None:
    draft.require_review()
    run = plain_run(draft, test=lambda found: change(text_of(found)) != text_of(found))
    replace(run, [run_like(run, change(text_of(run)))])


@damaging(TEXT, "One word in {place} is hidden.").in_every_place
def word_hidden(draft: Draft, place: Place) -> None:
    def shown(run: Element) -> bool:
        return not inherited(draft, run, "w:rPr/w:vanish")

    for word in word_copies(draft, plain_run(draft, place, "not(w:rPr/w:vanish)", shown)):
        set_property(word, "w:vanish")


@damaging(TEXT, "A run is split at a space that is not marked to be kept.")
def space_unprotected(draft: Draft) -> None:
    where = "not(ancestor::*/@xml:space='preserve')"
    run = plain_run(draft, where=where, test=lambda found: " " in text_of(found).strip())
    head = cut(run, 0, text_of(run).rstrip().rindex(" ") + 1)
    del below(head, "w:t")[0].attrib[q("xml:space")]


@damaging(TEXT, "Under review, a digit changes.")
def figure_changed(draft: Draft) -> None:
    _rewrite(draft, lambda text: text.replace("1", "7", 1))


@damaging(TEXT, "Under review, a letter becomes its Cyrillic double.")
def letter_replaced_by_lookalike(draft: Draft) -> None:
    _rewrite(draft, lambda text: text.replace("e", "\N{CYRILLIC SMALL LETTER IE}", 1))


@damaging(TEXT, "Under review, two words run together.")
def words_joined(draft: Draft) -> None:
    _rewrite(draft, lambda text: text[:1] + text[1:-1].replace(" ", "", 1) + text[-1:])


@damaging(TEXT, "Under review, a curly apostrophe or quote is straightened.")
def quote_straightened(draft: Draft) -> None:
    _rewrite(draft, lambda text: text.replace("’", "'").replace("“", '"'))


@damaging(TEXT, "Under review, text is encoded twice.")
def text_encoded_twice(draft: Draft) -> None:
    _rewrite(draft, lambda text: text.encode().decode("cp1252", "replace").replace("&", "&amp;"))


@damaging(TEXT, "Under review, a tab becomes a space.")
def tab_replaced_by_space(draft: Draft) -> None:
    draft.require_review()
    tab = draft.one("w:tab", f"parent::w:r and {SETTLED}")
    write(tab, " ").tag = q("w:t")


@damaging(TEXT, "Under review, the second half of the body is missing.")
def body_truncated(draft: Draft) -> None:
    draft.require_review()
    blocks = [node for node in draft.one("w:body") if not holds(node, "self::w:sectPr")]
    lost = blocks[len(blocks) // 2 : -1]
    draft.pick(lost, text_of)
    remove(*lost)
