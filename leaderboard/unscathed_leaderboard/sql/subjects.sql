SELECT task_id, board, task, digest, family, document FROM work.tasks ORDER BY digest, task_id;
