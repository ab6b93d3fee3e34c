-- How the pipelines, without the controls, did on each task.
SELECT
    task_id,
    coalesce(sum(tries) FILTER (track <> 'control'), 0) AS attempts,
    coalesce(sum(safe) FILTER (track <> 'control'), 0) AS safe,
    coalesce(sum(silent) FILTER (track <> 'control'), 0) AS silent
FROM work.cells JOIN ranking USING (entry)
GROUP BY task_id;
