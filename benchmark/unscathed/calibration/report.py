"""What a comparison comes to."""

from collections.abc import Iterator
from statistics import median

from unscathed.calibration.comparison import Comparison, Sample
from unscathed.runs.measurements import record

EXACT_GOAL = 0.97
PITCH_GOAL = 0.001


def lines_of(comparison: Comparison) -> Iterator[str]:
    yield f"Line counts against {comparison.renderer.version}"
    for kind, own in _by_kind(comparison):
        yield _row(kind, own)
        yield _row("  of several lines", _of_several_lines(own))
        yield _row("  with a paragraph of several", [each for each in own if each.wraps])
    if errors := _pitch_errors(comparison):
        yield f"Line pitch is off by {median(errors):.3%} at the median of {len(errors)} paragraphs"
    strays = sum(not each.has_same_fonts for each in comparison.samples)
    yield f"Texts in which LibreOffice used another font, which count all the same: {strays}"
    yield f"Left out: {comparison.left_out.total()}"
    yield from (f"  {count:5}  {reason}" for reason, count in comparison.left_out.most_common())


def record_figures(comparison: Comparison) -> None:
    for kind, own in _by_kind(comparison):
        several = _of_several_lines(own)
        figures = {"texts": len(own), "exact": _exact(own), "several": len(several)}
        record("text-fit", kind, figures | {"exact_of_several": _exact(several)})


def misses(comparison: Comparison) -> Iterator[str]:
    for each in comparison.samples:
        if each.predicted != each.drawn:
            yield f"{each.where}: {each.predicted} predicted, {each.drawn} drawn"


def meets_goals(comparison: Comparison) -> bool:
    shapes = [each for each in comparison.samples if not each.is_cell] or comparison.samples
    is_exact = _exact(shapes) >= EXACT_GOAL * len(shapes)
    return is_exact and median(_pitch_errors(comparison) or [0]) <= PITCH_GOAL


def _by_kind(comparison: Comparison) -> Iterator[tuple[str, list[Sample]]]:
    for kind, is_cell in (("text shapes", False), ("table cells", True)):
        yield kind, [each for each in comparison.samples if each.is_cell == is_cell]


def _of_several_lines(samples: list[Sample]) -> list[Sample]:
    return [each for each in samples if max(each.predicted, each.drawn) > 1]


def _row(name: str, samples: list[Sample]) -> str:
    share = f"{_exact(samples) / len(samples):.1%}" if samples else ""
    return f"  {name:30}{_exact(samples):6} of {len(samples):5} exact {share:>7}"


def _exact(samples: list[Sample]) -> int:
    return sum(each.predicted == each.drawn for each in samples)


def _pitch_errors(comparison: Comparison) -> list[float]:
    return [error for each in comparison.samples for error in each.pitch_errors]
