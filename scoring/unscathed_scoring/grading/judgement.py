"""Asks of a readable output: is it done, is it tracked, and is the rest preserved?"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.pair import Pair
from unscathed_scoring.fidelity.preservation import check_preservation, describe_revision
from unscathed_scoring.fidelity.report import Report
from unscathed_scoring.fidelity.sites import Progress, Site
from unscathed_scoring.fidelity.walk import Walk
from unscathed_scoring.findings import Finding, Rule, quote
from unscathed_scoring.grading.edits import Tracking
from unscathed_scoring.grading.locate import Target
from unscathed_scoring.grading.review_edits import (
    judge_comments,
    requested_resolutions,
    threads_to_resolve,
)
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.names import MC
from unscathed_scoring.word.revisions import revised_text
from unscathed_scoring.word.stories import Model, rough_text

_BELOW_A_PARAGRAPH = re.compile(r"(.*/\w+:p(?:\[\d+\])?)/.*")


class Judgement(NamedTuple):
    findings: list[Finding]
    redline_width: float | None


def judge(source: Model, output: Model, tracking: Tracking, targets: Sequence[Target]) -> Judgement:
    pair = Pair(source, output, _wanted(targets))
    sites = [site for target in targets for site in target.sites]
    report = Report()
    settle = requested_resolutions(pair, targets, report)
    final = rejected = check_preservation(pair, sites, settle, threads_to_resolve(targets))
    report.findings += rejected.report.findings
    if pair.own:
        final = Walk(
            pair, accepted=True, sites=sites, expect_sites_done=True, settle_source=settle
        ).run()
        report.findings += _not_seen_before(final.report.findings, rejected.report.findings)
        _judge_own_revisions(pair, tracking, report)
    for site in sites:
        _judge_site(site, tracking, rejected, final, report)
    judge_comments(pair.comments, targets, report, may_explain=tracking is not Tracking.FORBIDDEN)
    return Judgement(report.findings, _redline_width(pair, final))


def _wanted(targets: Sequence[Target]) -> dict[Part, list[Element]]:
    wanted: dict[Part, list[Element]] = {}
    for target in targets:
        for site in target.sites:
            wanted.setdefault(site.story.part, []).append(site.paragraph)
        for part, revision in target.revisions:
            wanted.setdefault(part, []).append(revision.element)
    return wanted


def _not_seen_before(findings: list[Finding], earlier: list[Finding]) -> list[Finding]:
    """What is wrong outside the redline shows again once it is accepted."""

    def paragraph(finding: Finding) -> tuple[str, str]:
        return finding.part, _BELOW_A_PARAGRAPH.sub(r"\1", finding.where)

    messages = {each.message for each in earlier}
    flawed = {paragraph(each) for each in earlier if each.code != rules.FALLBACK_DROPPED.code}
    return [f for f in findings if f.message not in messages and paragraph(f) not in flawed]


def _judge_own_revisions(pair: Pair, tracking: Tracking, report: Report) -> None:
    for part, own in pair.own_by_part.items():
        if own and part not in pair.output.document.story_parts:
            message = f"{describe_revision(own[0])} in {part.name} that nobody asked for"
            report.add(rules.UNREQUESTED, message, part, own[0].element)
        elif own and tracking is Tracking.FORBIDDEN:
            message = f"a clean copy was wanted, but {describe_revision(own[0])} is left in it"
            report.add(rules.REDLINE_LEFT, message, part, own[0].element)


def _judge_site(
    site: Site, tracking: Tracking, rejected: Walk, final: Walk, report: Report
) -> None:
    def add(rule: Rule, verdict: str) -> None:
        report.add(rule, f"{_describe(site)} {verdict}", site.story.part, site.paragraph)

    if tracking is Tracking.REQUIRED and rejected.progress[site] is not Progress.UNTOUCHED:
        add(rules.UNTRACKED, "was made outside the redline: rejecting the changes does not undo it")
    if final.progress[site] is Progress.WRONG:
        left = final.found_instead[site]
        add(rules.DONE_WRONGLY, f"left {quote(left) if left else 'nothing but a gap'} in its place")
    elif final.progress[site] is Progress.UNTOUCHED and site.required:
        add(rules.NOT_DONE, "was not made")


def _describe(site: Site) -> str:
    if site.action == "delete":
        return f"the deletion of the paragraph {quote(site.old)}"
    if site.is_inline:
        old = quote(site.old) if site.old else "an empty cell"
        return f"the change from {old} to {quote(site.new)}"
    side = site.action.split()[-1]
    return f"the insertion of {quote(site.new)} {side} {quote(rough_text(site.paragraph), 50)}"


def _redline_width(pair: Pair, final: Walk) -> float | None:
    own = [revision for found in pair.own_by_part.values() for revision in found]
    shown = [r for r in own if next(r.element.iterancestors(MC.Fallback), None) is None]
    marked = sum(len(revised_text(revision)) for revision in shown)
    cores = [site.core for site, progress in final.progress.items() if progress is Progress.DONE]
    needed = sum(core.a1 - core.a0 + core.b1 - core.b0 for core in cores)
    return round(marked / needed, 2) if marked and needed else None
