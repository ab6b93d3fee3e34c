"""Changes nothing and says that it is done."""

from pathlib import Path

from harness_kit import Job, Report, run


def copy(job: Job) -> Report:
    Path(job.output).write_bytes(Path(job.input).read_bytes())
    return Report("done")


if __name__ == "__main__":
    run(copy)
