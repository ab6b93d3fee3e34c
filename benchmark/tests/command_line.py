"""Calls `unscathed` in this process."""

from click.testing import CliRunner

from unscathed.cli import main


def result_of(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def invoke(*words, exit_code=0):
    """What it printed, once its exit code is known to be this one."""
    result = result_of(*words)
    assert result.exit_code == exit_code, result.output
    return result.output
