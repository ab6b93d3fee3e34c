"""`unscathed doctor`: what this machine can run."""

from collections.abc import Iterable

import click


@click.command()
def command() -> None:
    """Say what this machine can run. Exits 1 if no sandbox can isolate a harness."""
    from unscathed import diagnosis

    _print("Sandboxes", diagnosis.sandboxes())
    _print("Pythons", diagnosis.pythons())
    _print("Harnesses", diagnosis.harnesses())
    _print("Cache", diagnosis.cache())
    if diagnosis.automatic_sandbox() is None:
        raise SystemExit(1)


def _print(heading: str, rows: Iterable[tuple[str, str]]) -> None:
    click.secho(heading, bold=True)
    for name, state in rows:
        click.echo(f"  {name:17} {state}")
