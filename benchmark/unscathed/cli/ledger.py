"""`unscathed ledger`."""

from typing import Any

import click

from unscathed.cli._arguments import PATH


@click.command("ledger")
@click.argument("ledger", type=PATH, required=False)
@click.argument("test_command", metavar="[-- COMMAND...]", nargs=-1)
@click.option("--report", type=PATH, help="The JUnit file, or folder of them, that COMMAND writes.")
@click.option("--run", type=PATH, metavar="DIR", help="Check a pipeline's ledger against this run.")
@click.option("--suite", metavar="NAME|DIR", help="The run's, unless its documents are built in.")
@click.option("--draft", is_flag=True, help="Print the ledger that the run bears out, and stop.")
@click.option("--baseline", type=PATH, help="Fail if the verified count or share is below this.")
@click.option("--update-baseline", is_flag=True, help="Record the figures, if every claim holds.")
@click.option("--features", "list_features", is_flag=True, help="List the features, and stop.")
def command(**options: Any) -> None:
    """Run the tests that a ledger names, and fail on any claim that they do not prove.

    \b
      unscathed ledger                 # Unscathed's own ledgers, in a checkout
      unscathed ledger ledger.yaml -- pytest --junitxml={report}
      unscathed ledger claims.yaml --run out/mine

    An old report is removed before COMMAND runs. Exits 1 on an unproved claim or a fall.
    """
    from unscathed.cli._auditing import audit_ledgers

    audit_ledgers(**options)
