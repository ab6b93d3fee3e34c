"""python-redlines compares two files. `reference` makes the second, so its faults are its own."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from harness_kit import FORMAT, Cannot, Job, Report, run
from python_redlines import DocxodusEngine

REFERENCE = Path(__file__).parents[1] / "reference" / "adapter.py"
FILES = {"output": "modified.docx", "report": "modified-report.json"}


def edit_document(job: Job) -> Report:
    _make_modified_copy(job)
    # Otherwise .NET needs the system's ICU, which slim images lack.
    os.environ["DOTNET_SYSTEM_GLOBALIZATION_INVARIANT"] = "1"
    engine = DocxodusEngine(shutil.copytree(sys.argv[1], "engine", copy_function=_link))
    moves = any(edit["op"] == "move_paragraphs" for edit in job.edits)
    redline, _, _ = engine.run_redline(job.author, job.input, FILES["output"], detect_moves=moves)
    Path(job.output).write_bytes(redline)
    return Report("done")


def _link(source: str, target: str) -> None:
    """The engine sets its launcher's mode each time, so that alone must be a writable copy."""
    (shutil.copy if Path(source).name == "redline" else os.symlink)(source, target)


def _make_modified_copy(job: Job) -> None:
    untracked = Path("modified-job.json")
    terms = job._asdict() | FILES | {"format": FORMAT, "tracking": "forbidden"}
    untracked.write_text(json.dumps(terms), encoding="utf-8")
    subprocess.run([sys.executable, REFERENCE, untracked], check=True)
    if (report := json.loads(Path(FILES["report"]).read_bytes()))["status"] != "done":
        raise Cannot(f"no modified copy could be made: {report['message']}")


if __name__ == "__main__":
    run(edit_document)
