"""The `unscathed` command. Each subcommand is the `command` of the module with its name."""

import importlib
import pkgutil
from typing import Any

import click

from unscathed_scoring.errors import UnscathedError


class Refusal(click.ClickException):
    exit_code = 2


class LazyGroup(click.Group):
    """Imports only the subcommand that was called, so that light ones start at once."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(__path__))
        return sorted(name for name in names if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (UnscathedError, OSError) as error:
            raise Refusal(str(error)) from error


@click.group(cls=LazyGroup)
@click.version_option(package_name="unscathed")
def main() -> None:
    """Find out which document-editing pipeline is safe to trust, and what it costs."""
