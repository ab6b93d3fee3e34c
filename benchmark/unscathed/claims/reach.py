"""The parts of a file that one edit reaches, in terms of its XML."""

from collections.abc import Sequence
from dataclasses import dataclass

from unscathed_scoring.opc.xml import Element


@dataclass(frozen=True)
class Reach:
    asked: Sequence[str] = ()
    """The features that the edit makes or changes."""
    tracked: Sequence[str] = ()
    """Those that its redline needs, if the task requires one."""
    rewritten: Sequence[Element] = ()
    """The editor must write these again, or copy them, with all that is in them."""
    remade: Sequence[Element] = ()
    """A fault in any feature of these counts as an edit done wrongly."""
    sites: Sequence[Element] = ()
    """The editor must get inside whatever encloses these."""
    inside: Sequence[str] = ()
    """Features that enclose a site from another part, as a header does."""
    upkeep: Sequence[str] = ()
    """Features that must be kept in step with the edit, if the file has them."""
    nearby: Sequence[Element] = ()
    """Their survival proves nothing, but a finding may be about them."""
