"""Asks of a readable output: is it done, is it tracked, and is the rest preserved?"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.pair import Pair
from unscathed_scoring.fidelity.preservation import check_preservation, describe_revision
from unscathed_scoring.fidelity.report import Report
from unscathed_scoring.fidelity.sites import Action, Progress, Site
from unscathed_scoring.fidelity.stand_ins import StandIns
from unscathed_scoring.fidelity.walk import Walk
from unscathed_scoring.findings import RULES, Effect, Finding, Rule, quote, unseen_difference
from unscathed_scoring.grading.edits import RemoveName, Tracking
from unscathed_scoring.grading.locate import Target
from unscathed_scoring.grading.review_edits import (
    judge_comments,
    requested_resolutions,
    threads_to_resolve,
)
from unscathed_scoring.grading.scrubbing import scrub
from unscathed_scoring.opc.names import MC
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.atoms import PARAGRAPH
from unscathed_scoring.word.document import Document
from unscathed_scoring.word.resolve import Decision
from unscathed_scoring.word.revisions import revised_text
from unscathed_scoring.word.stories import Model

_BELOW_A_PARAGRAPH = re.compile(r"(.*/\w+:p(?:\[\d+\])?)/.*")


class Judgement(NamedTuple):
    findings: list[Finding]
    redline_width: float | None


def judge(source: Model, output: Model, tracking: Tracking, targets: Sequence[Target]) -> Judgement:
    if names := [target.edit for target in targets if isinstance(target.edit, RemoveName)]:
        return _judge_release(source, output, tracking, names, targets)
    pair = Pair(source, output, _wanted(targets))
    sites = [site for target in targets for site in target.sites]
    if pair.own and any(site.action is Action.MOVE for site in sites):
        pair.comments.allow_copies()
    report = Report()
    settle = requested_resolutions(pair, targets, report)
    final = rejected = check_preservation(pair, sites, settle, threads_to_resolve(targets))
    report.findings += rejected.report.findings
    if pair.own:
        final = _accepted(pair, sites, settle)
        report.findings += _not_seen_before(final.report.findings, rejected.report.findings)
        _judge_own_revisions(pair, tracking, report)
    for site in (each for each in sites if each.wish or each.action is not Action.WATCH):
        _judge_site(site, tracking, rejected, final, report)
    may_explain = tracking is not Tracking.FORBIDDEN
    judge_comments(pair.comments, targets, final.report.comments_on, report, may_explain)
    return Judgement(report.findings, _redline_width(pair, final))


def _accepted(pair: Pair, sites: Sequence[Site], settle: Decision) -> Walk:
    def walk(stand_ins: StandIns) -> Walk:
        return Walk(
            pair,
            accepted=True,
            sites=sites,
            expect_sites_done=True,
            settle_source=settle,
            stand_ins=stand_ins,
        ).run()

    copies: StandIns = {("comment", copy): old for copy, old in pair.comments.copies.items()}
    first = walk(copies)
    return walk({**copies, **first.report.stand_ins}) if first.report.stand_ins else first


def _judge_release(
    source: Model,
    output: Model,
    tracking: Tracking,
    names: list[RemoveName],
    targets: Sequence[Target],
) -> Judgement:
    before, after = (scrub(model.document.package, names) for model in (source, output))
    required = {t.edit.name for t in targets if t.required and isinstance(t.edit, RemoveName)}
    report = Report()
    for name, part, element in (each for each in after.traces if each.name in required):
        report.add(rules.NOT_DONE, f"{quote(name)} is still in {part.name}", part, element)
    rest = judge(Model(Document.open(before.data)), Model(Document.open(after.data)), tracking, ())
    return Judgement(report.findings + rest.findings, None)


def _wanted(targets: Sequence[Target]) -> dict[Part, list[Element]]:
    wanted: dict[Part, list[Element]] = {}
    for target in targets:
        for site in target.sites:
            wanted.setdefault(site.story.part, []).extend((site.node, *site.moved))
        for part, revision in target.revisions:
            wanted.setdefault(part, []).append(revision.element)
    return wanted


def _not_seen_before(findings: list[Finding], earlier: list[Finding]) -> list[Finding]:
    """What is wrong outside the redline shows again once it is accepted.

    Only damage stands for the rest of its paragraph: a lesser finding would hide a worse one.
    """

    def paragraph(finding: Finding) -> tuple[str, str]:
        return finding.part, _BELOW_A_PARAGRAPH.sub(r"\1", finding.where)

    messages = {each.message for each in earlier}
    flawed = {paragraph(each) for each in earlier if RULES[each.code].effect is Effect.DAMAGED}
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
        report.add(rule, f"{site.description} {verdict}", site.story.part, site.node)

    is_direct = rejected.progress[site] is not Progress.UNTOUCHED and site not in rejected.needless
    if tracking is Tracking.REQUIRED and site.trackable and is_direct:
        add(rules.UNTRACKED, "was made outside the redline: rejecting the changes does not undo it")
    if final.progress[site] is Progress.WRONG and site in final.found_instead:
        left = final.found_instead[site]
        what = quote(left) if left else "nothing but a gap"
        add(rules.DONE_WRONGLY, f"left {what} in its place{unseen_difference(site.new, left)}")
    elif final.progress[site] is Progress.WRONG:
        add(rules.DONE_WRONGLY, "was done in part, or in another way")
    elif final.progress[site] is Progress.UNTOUCHED and site.required:
        add(rules.NOT_DONE, "was not done")


def _redline_width(pair: Pair, final: Walk) -> float | None:
    own = [revision for found in pair.own_by_part.values() for revision in found]
    shown = [r for r in own if next(r.element.iterancestors(MC.Fallback), None) is None]
    marked = sum(len(revised_text(revision)) for revision in shown)
    done = [site for site, progress in final.progress.items() if progress is Progress.DONE]
    needed = sum(map(_least_redline, done))
    return round(marked / needed, 2) if marked and needed else None


def _least_redline(site: Site) -> int:
    a0, a1, b0, b1 = site.core if site.action is Action.REPLACE else (0, None, 0, None)
    changed = "" if site.action is Action.WATCH else site.old[a0:a1] + site.new[b0:b1]
    return len(changed.replace(PARAGRAPH.symbol, ""))
