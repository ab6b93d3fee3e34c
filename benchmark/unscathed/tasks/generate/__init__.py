"""Makes tasks for any Word document or deck, from a seed."""

from unscathed.tasks.generate.folder import Generated, generate_tasks

__all__ = ["Generated", "generate_tasks"]
