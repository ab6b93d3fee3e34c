SELECT task_id FROM work.cells JOIN work.tasks USING (task_id)
WHERE entry = $entry AND digest = $digest;
