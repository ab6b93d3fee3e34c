"""`unscathed experiment`. Each study is the `command` of the module with its name."""

import click

from unscathed.cli import LazyGroup


@click.group(cls=LazyGroup, package=__name__)
def command() -> None:
    """Run a study of the pipelines, or of the grader itself."""
