-- avg() and count() pass over NULL, so an unknown figure is never taken for 0.
WITH counted AS MATERIALIZED (FROM attempts),

totals AS (
    SELECT
        entry,
        count(DISTINCT task) AS tasks,
        histogram(outcome) AS outcomes,
        count(*) FILTER (silent) AS silent,
        {'value': avg(tokens), 'known': count(tokens)} AS tokens,
        {'value': avg(cost_usd), 'known': count(cost_usd)} AS cost_usd,
        {'value': avg(tool_calls), 'known': count(tool_calls)} AS tool_calls,
        {'value': avg(seconds), 'known': count(seconds)} AS seconds
    FROM counted
    GROUP BY entry
),

-- An attempt counts once in each class in which it has an error or a warning.
defects AS (
    SELECT entry, histogram(defect_class) AS defects
    FROM (
        SELECT entry, unnest(list_distinct(
            [finding.defect_class FOR finding IN findings IF finding.severity <> 'info']
        )) AS defect_class
        FROM counted
        WHERE outcome <> 'safe'
    )
    GROUP BY entry
)

SELECT entry, totals.* EXCLUDE (entry), coalesce(defects.defects, MAP {}) AS defects
FROM totals LEFT JOIN defects USING (entry);
