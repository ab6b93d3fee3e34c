"""Is a file sound on its own, and which of its faults are new against its source?"""

from unscathed_scoring.soundness.inspection import faults, new_faults
from unscathed_scoring.soundness.package.opening import unreadable

__all__ = ["faults", "new_faults", "unreadable"]
