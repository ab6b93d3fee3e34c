"""Makes tasks for any Word document, from a seed."""

from unscathed.tasks.generate.folder import Generated, generate_tasks, generator_digest

__all__ = ["Generated", "generate_tasks", "generator_digest"]
