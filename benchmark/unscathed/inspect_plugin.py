"""Registers our tasks and sandbox providers with Inspect, which loads this entry point."""
