"""Every rule that can be reported. A plain check loads only some of them."""

import unscathed_scoring.fidelity.deck.rules
import unscathed_scoring.soundness.deck.rules
import unscathed_scoring.soundness.word.checks
import unscathed_scoring.textfit.rules  # noqa: F401
from unscathed_scoring.findings import RULES

__all__ = ["RULES"]
