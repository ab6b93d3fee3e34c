"""A benchmark and checker for pipelines that edit Office documents."""
