"""The `unscathed` command. Each subcommand is the `command` of the module with its name."""

import importlib
import io
import pkgutil
import sys
from typing import Any

import click

from unscathed.user_files.system_errors import cause_of
from unscathed_scoring.errors import UnscathedError


class Refusal(click.ClickException):
    exit_code = 2


class LazyGroup(click.Group):
    """Imports only the subcommand that was called, so that light ones start at once."""

    def __init__(self, *args: Any, package: str, **details: Any) -> None:
        super().__init__(*args, **details)
        self._package = package

    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = pkgutil.iter_modules(importlib.import_module(self._package).__path__)
        return sorted(each.name.replace("_", "-") for each in modules if each.name[0] != "_")

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = importlib.import_module(f"{self._package}.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (UnscathedError, OSError) as error:
            raise Refusal(cause_of(error)) from error


@click.group(cls=LazyGroup, package=__name__)
@click.version_option(package_name="unscathed")
def main() -> None:
    """Find out which document-editing pipeline is safe to trust, and what it costs."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A character that the terminal's encoding lacks must not end the command.
        sys.stdout.reconfigure(errors="backslashreplace")
