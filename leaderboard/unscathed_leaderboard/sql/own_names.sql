-- A query stays on its user's machine, so tasks keep the names that the runs give them.
CREATE VIEW work.names AS SELECT task_id, task AS name, family, document FROM work.tasks;
