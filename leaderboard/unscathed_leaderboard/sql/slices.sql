-- Each entry's attempts, sliced every way that a page shows, with the most telling of each slice.
WITH shown AS NOT MATERIALIZED (
    SELECT
        entry, attempt, outcome, silent, taken_on, defects, unsupported, tooling,
        names.family, names.features,
        -- One order for all slices, so that they share examples. The hash spreads them over tasks.
        (((4 * dullness + obscurity) * 1000003 + task_id::BIGINT * 618041 % 1000003) * 1000
            + epoch) AS priority
    FROM work.attempts
    JOIN work.tasks USING (board, task)
    JOIN work.names USING (task_id)
    SEMI JOIN ranking USING (entry)
),

sliced AS (
    SELECT *, 'outcome' AS kind, outcome AS value FROM shown
    UNION ALL SELECT *, 'silent', 'silent' FROM shown WHERE silent
    UNION ALL SELECT *, 'class', unnest(list_distinct([f.defect_class FOR f IN defects])) FROM shown
    UNION ALL SELECT *, 'rule', unnest(list_distinct([f.code FOR f IN defects])) FROM shown
    UNION ALL SELECT *, 'family', family FROM shown WHERE family IS NOT NULL
    UNION ALL SELECT *, 'feature', unnest(features) FROM shown
    UNION ALL SELECT *, 'unsupported', unnest(unsupported) FROM shown
    UNION ALL SELECT *, 'tooling', tooling FROM shown WHERE tooling IS NOT NULL
)

SELECT
    entry,
    kind,
    value,
    count(*) AS attempts,
    count(*) FILTER (outcome = 'safe') AS safe,
    count(*) FILTER (silent) AS silent,
    count(*) FILTER (outcome = 'declined') AS declined,
    min_by(attempt, priority, $examples) AS examples
FROM sliced
WHERE value IS NOT NULL
GROUP BY entry, kind, value
ORDER BY entry, kind, attempts DESC, value;
