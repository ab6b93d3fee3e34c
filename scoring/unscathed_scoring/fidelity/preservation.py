"""The source against the output with the editor's own revisions rejected: all must be there."""

from collections.abc import Container, Sequence

from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.definitions import compare_definitions
from unscathed_scoring.fidelity.pair import Pair
from unscathed_scoring.fidelity.parts import Parts
from unscathed_scoring.fidelity.report import Report
from unscathed_scoring.fidelity.sites import Site
from unscathed_scoring.fidelity.walk import Walk
from unscathed_scoring.findings import quote
from unscathed_scoring.word import revisions
from unscathed_scoring.word.atoms import Revision
from unscathed_scoring.word.resolve import Decision, leave_all


def check_preservation(
    pair: Pair,
    sites: Sequence[Site] = (),
    settle_source: Decision = leave_all,
    may_resolve: Container[str] = (),
) -> Walk:
    walk = _check_document(pair, sites, settle_source, may_resolve)
    if (glossaries := pair.glossaries()) is not None:
        walk.report.findings += _check_document(glossaries, (), settle_source, ()).report.findings
    return walk


def _check_document(
    pair: Pair, sites: Sequence[Site], settle_source: Decision, may_resolve: Container[str]
) -> Walk:
    walk = Walk(
        pair,
        accepted=False,
        sites=sites,
        expect_sites_done=not pair.own,
        settle_source=settle_source,
    ).run()
    styles = {
        site.wish.wanted["style"] for site in sites if site.wish and "style" in site.wish.wanted
    }
    compare_definitions(pair, walk.formatting, walk.report, styles)
    Parts(pair, walk.report).compare()
    pair.comments.report_changes(walk.report, may_resolve)
    _report_impersonation(pair, walk.report)
    return walk


def describe_revision(revision: Revision) -> str:
    text = revisions.revised_text(revision)
    return f"a tracked {revisions.noun(revision)}{text and f' of {quote(text)}'}"


def _report_impersonation(pair: Pair, report: Report) -> None:
    for part, own in pair.own_by_part.items():
        for revision in (each for each in own if pair.is_reviewer(each.author)):
            message = (
                f"{describe_revision(revision)} is signed {quote(revision.author)}, a reviewer of"
                " the source, but the source has none of theirs with that date"
            )
            report.add(rules.MISATTRIBUTED, message, part, revision.element)
    for comment in pair.comments.added():
        if pair.is_reviewer(comment.author):
            message = (
                f"the new comment {quote(comment.text)} is signed {quote(comment.author)},"
                " a reviewer of the source"
            )
            report.add(rules.MISATTRIBUTED, message, comment.story.part, comment.story.container)
