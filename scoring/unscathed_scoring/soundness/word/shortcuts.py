"""Spares a check the whole document when a local edit cannot have given it anything new."""

from collections.abc import Callable, Iterable, Iterator

from unscathed_scoring.soundness.fault import Fault
from unscathed_scoring.soundness.word.scan import Scan, WordScope

Check = Callable[[WordScope], Iterator[Fault]]
BlockCheck = Callable[[WordScope, Scan], Iterable[Fault]]


def about(*markup: bytes, parts: tuple[str, ...] = ()) -> Callable[[Check], Check]:
    """For a check that reads only markup with these words in its names, and these parts."""

    def decorate(check: Check) -> Check:
        def run(scope: WordScope) -> Iterator[Fault]:
            if not scope.spares(scope.document.main, *markup) or scope.any_changed(*parts):
                yield from check(scope)

        return run

    return decorate


def blockwise(*parts: str) -> Callable[[BlockCheck], Check]:
    """For a check of one story whose every fault shows in one block, given parts of these kinds."""

    def decorate(check: BlockCheck) -> Check:
        def run(scope: WordScope) -> Iterator[Fault]:
            blocks = None if scope.any_changed(*parts) else scope.edited_blocks
            # Only a fault in what was touched can be new. Telling whether it is takes all of them.
            if blocks is None or any(check(scope, blocks)):
                for scan in scope.changed_stories(*parts):
                    yield from check(scope, scan)

        return run

    return decorate
