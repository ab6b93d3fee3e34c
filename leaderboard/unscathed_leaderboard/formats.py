"""How figures are written, in the terminal and on the page. Rounding never hides a failure."""

import math
import re
from collections.abc import Callable

from unscathed_leaderboard.figures import Mean
from unscathed_leaderboard.intervals import Estimate

UNKNOWN = "unknown"


def percent(rate: float | None) -> str:
    if rate is None:
        return UNKNOWN
    if 0 < rate < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < rate < 1 else f"{rate:.1%}"


def whole_percent(rate: float) -> str:
    if 0 < rate < 0.01:
        return "<1%"
    return ">99%" if 0.99 < rate < 1 else f"{rate:.0%}"


def interval(estimate: Estimate) -> str:
    """Rounded outwards."""
    return f"{math.floor(estimate.low * 100)}–{math.ceil(estimate.high * 100)}%"


def points(difference: float) -> str:
    """A difference of rates, in percentage points."""
    return f"{difference * 100:+.1f}".replace("-", "−") if difference else "0.0"


def dollars(amount: float) -> str:
    if 0 < amount < 0.0001:
        return "<$0.0001"
    return f"${amount:.4f}" if 0 < amount < 1 else f"${amount:,.2f}"


def number(amount: float) -> str:
    if 0 < amount < 0.1:
        return "<0.1"
    return f"{amount:,.0f}" if amount >= 100 or amount == 0 else f"{amount:.1f}"


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds < 10 else f"{seconds:,.0f} s"


def mean(figure: Mean, attempts: int, write: Callable[[float], str]) -> str:
    """A star marks a mean that leaves out attempts for which the figure is unknown."""
    if figure.value is None:
        return UNKNOWN
    return write(figure.value) + ("*" if figure.known < attempts else "")


def trimmed(figure: str) -> str:
    """For a round figure on an axis."""
    return re.sub(r"(\.\d\d)0+\b", r"\1", figure).replace(".00 ", " ")


def short_digest(digest: str) -> str:
    return digest.rpartition(":")[2][:8]
