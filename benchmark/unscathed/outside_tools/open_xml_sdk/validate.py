"""Answers each job with the validator's JSON report on its file, for Microsoft 365."""

import subprocess
import sys
from pathlib import Path

PATIENCE_SECONDS = 300


def validate(program: str, job: Path) -> None:
    command = [program, str(next(job.iterdir())), "Microsoft365"]
    try:
        done = subprocess.run(command, capture_output=True, timeout=PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        (job / "fault").write_text(f"the validator took more than {PATIENCE_SECONDS} s")
        return
    if done.returncode in (0, 1) and done.stdout:
        (job / "answer").write_bytes(done.stdout)
    else:
        (job / "fault").write_bytes(done.stderr or b"status %d" % done.returncode)


if __name__ == "__main__":
    for folder in sys.argv[2:]:
        validate(sys.argv[1], Path(folder))
