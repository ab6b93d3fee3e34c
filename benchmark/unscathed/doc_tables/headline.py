"""The README's headline figures."""

from pathlib import Path

from unscathed.runs.measurements import read


def table(runs: Path) -> str:
    edits = read(runs / "measurements", "accuracy")["document edits"]
    speed = read(runs / "measurements", "grading-speed")
    damaging, harmless = edits["damaging"], edits["harmless"]
    return (
        f"- On Word documents, the grader flags {damaging - edits['missed']:,} of {damaging:,} "
        f"damaging edits and passes {harmless - edits['blamed']:,} of {harmless:,} harmless ones.\n"
        "  We wrote those edits ourselves: see [Accuracy](docs/grading.md#accuracy).\n"
        f"- Comparing two Word files is {speed['real local']['lead']:.1f} times as fast as with "
        "ooxml-integrity after a one-word edit,\n"
        f"  and {speed['real rewritten']['lead']:.1f} times when every paragraph is rewritten: "
        "see [Performance](docs/performance.md).\n"
    )
