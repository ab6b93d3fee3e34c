"""Asks of a readable deck: is it done, is the rest preserved, and does the text still fit?"""

from unscathed_scoring.deck.model import Deck
from unscathed_scoring.fidelity.deck.plan import Plan
from unscathed_scoring.fidelity.deck.presentation import compare_decks, new_overflow
from unscathed_scoring.grading.judgement import Judgement


def judge(source: Deck, output: Deck, plan: Plan) -> Judgement:
    comparison = compare_decks(source, output, plan)
    return Judgement([*comparison.report.findings, *new_overflow(comparison)], None)
