"""Tests the grader's tests, by breaking the grader. Developer tooling: `make mutants`."""
