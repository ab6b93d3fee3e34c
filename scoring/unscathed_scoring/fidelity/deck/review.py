"""What an edit did to a deck, judged with no knowledge of what was asked."""

from unscathed_scoring.deck.model import Deck
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck.plan import Plan
from unscathed_scoring.fidelity.deck.presentation import compare_decks, new_overflow
from unscathed_scoring.fidelity.review import LEAST_SHRINKAGE, as_ordinary_edit
from unscathed_scoring.findings import Finding
from unscathed_scoring.textfit.rules import UNMEASURED, FontsUnavailable


def review(source: Deck, output: Deck) -> list[Finding]:
    """A deck cannot track changes, so a change of text is an ordinary edit."""
    try:
        comparison = compare_decks(source, output, Plan())
    except FontsUnavailable as error:
        return [UNMEASURED.finding(str(error))]
    report = comparison.report
    if (lost := report.characters_lost) >= LEAST_SHRINKAGE:
        total = sum(len(each.text) for slide in source.slides for each in slide.paragraphs)
        if 4 * lost >= total:
            message = f"about {min(lost, total):,} of the deck's {total:,} characters are gone"
            report.add(rules.TEXT_SHRANK, message, source.main)
    try:
        overflow = new_overflow(comparison)
    except FontsUnavailable as error:
        overflow = [UNMEASURED.finding(str(error))]
    return [*(_as_visible(as_ordinary_edit(each)) for each in report.findings), *overflow]


def _as_visible(finding: Finding) -> Finding:
    is_comment = finding.code == rules.UNREQUESTED.code
    return rules.VISIBLE_EDIT.finding(*finding[3:]) if is_comment else finding
