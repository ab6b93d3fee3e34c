"""What asks for little loads little."""

import subprocess
import sys

from unscathed.corpus.documents import builtin_documents

HEAVY = {"inspect_ai", "duckdb", "docker", "httpx", "jinja2", "pydantic"}

EVERY_HELP = """
def ask(command, *path):
    main([*path, "--help"], standalone_mode=False)
    for name in command.list_commands(None) if hasattr(command, "list_commands") else ():
        ask(command.get_command(None, name), *path, name)
ask(main)
"""
CHECKS = """
import contextlib
for file in sys.argv[1:]:
    for against in ([], ["--against", file]):
        with contextlib.suppress(SystemExit):
            main(["check", file, *against], standalone_mode=False)
"""


def output_and_packages(script, *arguments):
    whole = f"import sys\nfrom unscathed.cli import main\n{script}\nprint(*sys.modules)"
    command = [sys.executable, "-c", whole, *arguments]
    *output, modules = subprocess.check_output(command, text=True).splitlines()
    return "\n".join(output), {name.partition(".")[0] for name in modules.split()}


def test_no_help_loads_a_heavy_package():
    output, packages = output_and_packages(EVERY_HELP)
    assert "experiment accumulation [OPTIONS]" in output
    assert packages & HEAVY == set()


def test_checking_a_document_or_a_deck_loads_no_heavy_package():
    names = "builtin/services-agreement.docx", "builtin/sensor-launch.pptx"
    output, packages = output_and_packages(CHECKS, *(builtin_documents()[n] for n in names))
    assert [output.count(name) for name in names] == [2, 2]
    assert packages & HEAVY == set()
