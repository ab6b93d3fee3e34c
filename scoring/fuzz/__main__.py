"""`make fuzz`."""

import os
import shutil
import sys
import time
import zipfile
from collections.abc import Callable
from itertools import count
from pathlib import Path
from unittest.mock import patch

import atheris
import click
from atheris.import_hook import HookManager

# Never left, because the grader imports each model when it first needs it. Tracing comparisons
# would cost time and teach nothing, since a recipe's bytes are never compared.
HookManager({"unscathed_scoring"}, set(), True, trace_dataflow=False).__enter__()

from fuzz import oracle, seeds  # noqa: E402
from fuzz.crashes import Crashes  # noqa: E402
from fuzz.packages import zipped  # noqa: E402
from fuzz.recipes import Kitchen, varied  # noqa: E402


@click.command()
@click.argument("target", type=click.Choice(["package", *seeds.SUFFIXES]))
@click.option("--seconds", default=400, show_default=True, help="Of CPU time.")
@click.option("--seed", default=1, show_default=True, type=click.IntRange(1))
@click.option("--documents", type=Path, help="A folder of further documents to start from.")
@click.option("--work", default="out/fuzz", show_default=True, type=Path)
def main(target: str, seconds: int, seed: int, documents: Path | None, work: Path) -> None:
    """Fuzz the package reader or a model. A later run goes on from this one's corpus."""
    corpus, failures = work / target / "corpus", work / target / "failures"
    corpus.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(failures, ignore_errors=True)
    crashes = Crashes(failures)
    if target == "package":
        attempt, mutator = _archives(corpus, crashes), {}
    else:
        attempt = _documents(target, documents, work, crashes)
        mutator = {"custom_mutator": lambda recipe, size, seed: varied(recipe, seed)[:size]}
    executions, deadline = count(), time.process_time() + seconds

    def run(data: bytes) -> None:
        done = next(executions)
        if time.process_time() > deadline:
            for name, times in crashes.counts.most_common():
                click.echo(f"{times:6} {failures / name}")
            click.echo(f"{target}: {done:,} executions, {len(crashes.counts)} distinct failures")
            # libFuzzer takes any other way out for a crash.
            os._exit(bool(crashes.counts))
        attempt(data)

    options = [f"-seed={seed}", "-max_len=8192", f"-artifact_prefix={work / target}/"]
    # Or the large seeds, which reach the most code, would take nearly all of the time.
    options.append("-entropic_scale_per_exec_time=1")
    atheris.Setup([sys.argv[0], str(corpus), *options], run, **mutator)
    atheris.Fuzz()


def _archives(corpus: Path, crashes: Crashes) -> Callable[[bytes], None]:
    files = next(seeds.specimens("word")).source
    for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        (corpus / f"method-{method}").write_bytes(zipped(files, method))
    with patch.object(zipfile, "ZIP64_LIMIT", 0):
        (corpus / "zip64").write_bytes(zipped(files, zipfile.ZIP_DEFLATED))

    def attempt(data: bytes) -> None:
        with crashes.watching({"input.zip": data}):
            oracle.read_archive(data)

    return attempt


def _documents(
    kind: str, folder: Path | None, work: Path, crashes: Crashes
) -> Callable[[bytes], None]:
    others = seeds.found_in(folder, kind) if folder else ()
    tiny = [*seeds.specimens(kind), *seeds.from_tests(kind, work / "graded.pickle")]
    # Listed several times because they are much the quickest.
    kitchen = Kitchen([*tiny * 3, *seeds.built_in(kind), *others])
    suffix = seeds.SUFFIXES[kind]

    def attempt(recipe: bytes) -> None:
        case = kitchen.case(recipe)
        files = {f"source{suffix}": case.source, f"output{suffix}": case.output}
        task = case.task.model_dump_json(include={"tracking", "edits", "allowed", "impossible"})
        with crashes.watching(files | {"task.json": task.encode()}):
            oracle.examine(case)

    return attempt


main()
