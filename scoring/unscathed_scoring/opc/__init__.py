"""The zip container, its parts and their relationships (ECMA-376 Part 2)."""
