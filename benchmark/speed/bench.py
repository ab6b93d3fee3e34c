"""What the parts share: their options, a folder to work in, and the goals that were missed."""

from dataclasses import dataclass
from pathlib import Path

from unscathed.corpus.documents import real_paths
from unscathed.corpus.manifest import real_documents

SCALES = (1, 4, 16)
# Linear growth is 16x. Processor caches add to that, and quadratic growth would be 256x.
MOST_GROWTH = 32


@dataclass
class Bench:
    folder: Path
    only: tuple[str, ...]
    repeats: int
    every: int
    attempts: int | None
    missed: int = 0

    def wants(self, name: str) -> bool:
        return not self.only or any(each.casefold() in name.casefold() for each in self.only)

    def real(self, kind: str) -> list[Path]:
        return real_paths([each for each in real_documents() if each.kind == kind][:: self.every])

    def judge(self, is_met: bool, goal: str) -> str:
        self.missed += not is_met
        return f"goal {goal}: {'met' if is_met else 'MISSED'}"


def heading(title: str, *columns: str) -> None:
    print()
    row(title, *columns, indent="")


def row(name: str, *cells: object, note: str = "", indent: str = "  ") -> None:
    line = f"{indent + name:52}" + "".join(f"{cell!s:>11}" for cell in cells)
    print(f"{line}  {note}".rstrip(), flush=True)
