"""What `benchmark/speed` measured of each feature, and of a long run."""

from collections.abc import Mapping
from pathlib import Path

from unscathed.doc_tables._markdown import grid
from unscathed.doc_tables.measurements import measured

NOT_MEASURED = "Not measured yet: `make measurements` does that.\n"


def features(runs: Path) -> str:
    """The widest gap first."""
    rows = sorted(measured(runs, "features").items(), key=lambda each: -_gap(each[1]))
    body = [(_name(name), *_cells(each, "usual"), *_cells(each, "tenfold")) for name, each in rows]
    head = ("CPU s", "Wall s", "MB", "Gap")
    return (
        grid(("Feature", *head, *(f"Tenfold: {n}" for n in head)), body) if body else NOT_MEASURED
    )


def endurance(runs: Path) -> str:
    cells = ("{attempts:,}", "{a_second:.0f}", "{busy:.0%}", "{first:.0f} MB", "{last:.0f} MB")
    body = [
        [cell.format_map(each) for cell in cells] for each in measured(runs, "endurance").values()
    ]
    head = ("Attempts", "A second", "Cores busy", "Memory after a tenth", "At the end")
    return grid(head, body, "r") if body else NOT_MEASURED


def _name(name: str) -> str:
    command, comma, rest = name.partition(",")
    return f"`{command}`{comma}{rest}"


def _gap(figures: Mapping[str, float]) -> float:
    size = "tenfold" if "tenfold_cpu" in figures else "usual"
    return figures[f"{size}_cpu"] / figures[f"{size}_floor"]


def _cells(figures: Mapping[str, float], size: str) -> tuple[str, ...]:
    if f"{size}_cpu" not in figures:
        return ("",) * 4
    keys = ("cpu", "wall", "megabytes", "floor")
    cpu, wall, megabytes, floor = (figures[f"{size}_{key}"] for key in keys)
    return f"{cpu:.2f}", f"{wall:.2f}", f"{megabytes:,.0f}", f"{cpu / floor:.1f}x"
