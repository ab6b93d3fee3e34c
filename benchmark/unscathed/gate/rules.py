"""Every rule that can be reported. A plain check loads only some of them."""

import unscathed_scoring.fidelity.rules
import unscathed_scoring.soundness  # noqa: F401
from unscathed_scoring.findings import RULES

__all__ = ["RULES"]
