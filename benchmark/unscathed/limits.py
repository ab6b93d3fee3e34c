"""What one attempt may use."""

from pydantic import BaseModel, PositiveInt

MIB = 2**20


class Limits(BaseModel, frozen=True, extra="forbid"):
    seconds: PositiveInt = 120
    """For one command, unless its caller gives a timeout."""

    memory_mb: PositiveInt = 2048
    """For all processes together, with the files that they have written."""

    output_mb: PositiveInt = 100
    """For one file that is read back."""

    disk_mb: PositiveInt = 512
    """For each writable folder."""

    processes: PositiveInt = 512
    """Threads count as processes."""
