-- Some attempts, as a page lists them.
SELECT
    attempt, entry, task_id, folder, line, epoch, outcome, silent,
    list_sort(list_distinct([f.code FOR f IN defects])) AS codes,
    coalesce(unsupported, []) AS unsupported
FROM work.attempts JOIN work.tasks USING (board, task)
WHERE attempt IN (SELECT unnest($numbers::JSON::BIGINT[]))
ORDER BY entry, task_id;
