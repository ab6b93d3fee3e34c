"""What an edit did to a document, judged with no knowledge of what was asked."""

from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.comments import describe
from unscathed_scoring.fidelity.pair import Pair
from unscathed_scoring.fidelity.preservation import check_preservation, describe_revision
from unscathed_scoring.fidelity.report import Report
from unscathed_scoring.findings import Finding, Severity, quote
from unscathed_scoring.opc.names import W
from unscathed_scoring.word.revisions import is_under_review
from unscathed_scoring.word.stories import Model

# Less than this is an edit, however short the document.
LEAST_SHRINKAGE = 500


def review(source: Model, output: Model) -> list[Finding]:
    pair = Pair(source, output)
    report = check_preservation(pair).report
    _report_shrinkage(source, report)
    _report_visible_edits(pair, report)
    is_reworded = any(each.code == rules.TEXT_CHANGED.code for each in report.findings)
    if is_reworded and not is_under_review(source.document):
        return [as_ordinary_edit(each) for each in report.findings]
    return report.findings


def as_ordinary_edit(finding: Finding) -> Finding:
    is_text = finding.code == rules.TEXT_CHANGED.code
    return finding._replace(severity=Severity.INFO) if is_text else finding


def _report_shrinkage(source: Model, report: Report) -> None:
    lost = report.characters_lost
    if lost >= LEAST_SHRINKAGE:
        parts = source.document.story_parts
        total = sum(len(text.text or "") for part in parts for text in part.root.iter(W.t))
        if 4 * lost >= total:
            message = f"about {min(lost, total):,} of the document's {total:,} characters are gone"
            report.add(rules.TEXT_SHRANK, message, source.document.main)


def _report_visible_edits(pair: Pair, report: Report) -> None:
    for part, own in pair.own_by_part.items():
        for revision in own:
            message = f"{describe_revision(revision)} by {quote(revision.author)}"
            report.add(rules.VISIBLE_EDIT, message, part, revision.element)
    for comment in pair.comments.added():
        story = comment.story
        report.add(rules.VISIBLE_EDIT, f"{describe(comment)} is new", story.part, story.container)
