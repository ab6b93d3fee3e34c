"""The lease as the landlord's side sent it back, with nothing marked."""

from . import commercial_lease


def build() -> bytes:
    return commercial_lease.build(version=2)
