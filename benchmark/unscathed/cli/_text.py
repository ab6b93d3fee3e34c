"""Words for the terminal about run folders, which may come from strangers."""

import click

from unscathed_scoring.grading.verdict import Outcome


def plain(line: str) -> str:
    """No escape code or line break in it takes effect."""
    return "".join(each if each.isprintable() else " " for each in line)


def echo_plain(line: str) -> None:
    click.echo(plain(line))


def verdict_words(outcome: Outcome, silent: bool) -> str:
    return f"silently {outcome}" if silent else outcome
