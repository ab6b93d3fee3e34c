"""What a run says while it works. All of it goes to standard error."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from unscathed.runs.records import Key
from unscathed.runs.store import RunStore
from unscathed_scoring.findings import quote

_REASONS_SHOWN = 5
_REASON_LENGTH = 400


class Reporter:
    def __init__(self) -> None:
        self._progress = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            MofNCompleteColumn(),
            TimeElapsedColumn(),
            console=Console(stderr=True, markup=False, emoji=False, highlight=False),
            refresh_per_second=4,
        )

    def __enter__(self) -> Self:
        self._progress.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._progress.stop()

    @contextmanager
    def doing(self, work: str) -> Iterator[None]:
        bar = self._progress.add_task(work, total=None)
        try:
            yield
        finally:
            self._progress.remove_task(bar)

    def bar(self, store: RunStore, asked: Sequence[Key]) -> Callable[[], None]:
        """Says where the folder stands, and returns the function that advances its bar."""
        name, done = store.folder.name, len(store.graded.intersection(asked))
        if done:
            self._say(f"{name}: {done} of {len(asked)} attempts are already graded.")
        if store.ungraded:
            self._say(f"{name}: grading {len(store.ungraded)} stored results without a new run.")
        if store.set_aside:
            self._say(
                f"{name}: moved {store.set_aside} results to superseded.jsonl, because their task, "
                "harness, model, sandbox, limits or output file changed.",
                "yellow",
            )
        return self.counter(name, len({*asked, *store.ungraded}), done)

    def counter(self, name: str, total: int, done: int = 0) -> Callable[[], None]:
        bar = self._progress.add_task(name, total=total, completed=done)
        return lambda: self._progress.advance(bar)

    def not_run(self, name: str, reason: str) -> None:
        self._say(f"{name} was not run: {reason}", "red")

    def left_out(self, name: str, reason: str) -> None:
        self._say(f"{name} is left out: {reason}", "yellow")

    def missing(self, name: str, faults: Mapping[Key, str]) -> None:
        by_reason = defaultdict(list)
        for key, reason in faults.items():
            by_reason[reason].append(key.task)
        if faults:
            self._say(
                f"{name}: {len(faults)} attempts are missing, through no fault of its own:", "red"
            )
        for reason, tasks in list(by_reason.items())[:_REASONS_SHOWN]:
            others = f" and {len(tasks) - 1} more" if len(tasks) > 1 else ""
            self._say(f"  {tasks[0]}{others}: {quote(reason, _REASON_LENGTH)}")

    def _say(self, text: str, style: str | None = None) -> None:
        self._progress.console.print(text, style=style, soft_wrap=True)
