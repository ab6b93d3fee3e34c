-- avg() and count() pass over NULL, so an unknown figure is never taken for 0.
WITH totals AS (
    SELECT
        entry,
        histogram(outcome) AS outcomes,
        count(*) FILTER (silent) AS silent,
        count(*) FILTER (taken_on) AS taken_on,
        {'value': favg(tokens), 'known': count(tokens)} AS tokens,
        {'value': favg(cost_usd), 'known': count(cost_usd)} AS cost_usd,
        {'value': favg(tool_calls), 'known': count(tool_calls)} AS tool_calls,
        {'value': favg(seconds), 'known': count(seconds)} AS seconds
    FROM work.attempts
    GROUP BY entry
),

-- An attempt counts once in each class in which it has an error or a warning.
classes AS (
    SELECT entry, histogram(defect_class) AS defects
    FROM (
        SELECT entry, unnest(list_distinct([f.defect_class FOR f IN defects])) AS defect_class
        FROM work.attempts
    )
    GROUP BY entry
),

-- How many tasks had each number of tries and of safe tries.
repeats AS (
    SELECT
        entry,
        sum(tasks) AS tasks,
        list([tries, safe, tasks] ORDER BY tries, safe) AS repeats
    FROM (SELECT entry, tries, safe, count(*) AS tasks FROM work.cells GROUP BY ALL)
    GROUP BY entry
)

SELECT
    entry,
    totals.* EXCLUDE (entry),
    repeats.* EXCLUDE (entry),
    coalesce(classes.defects, MAP {}) AS defects
FROM totals JOIN repeats USING (entry) LEFT JOIN classes USING (entry);
