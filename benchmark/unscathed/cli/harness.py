"""`unscathed harness`: the contestants."""

import click


@click.group()
def command() -> None:
    """Work with harnesses."""


@command.command("list")
def list_harnesses() -> None:
    """List the built-in harnesses."""
    from unscathed.harnesses.manifest import builtin_harnesses

    harnesses = builtin_harnesses()
    width = max(len(harness.name) for harness in harnesses)
    for harness in harnesses:
        click.echo(f"{harness.name:{width}}  {harness.track:7}  {harness.description}")
