-- The first row of one folder that cannot be counted, and why.
SELECT line, CASE
    WHEN attempt IS NULL THEN 'is not JSON with the fields of an attempt'
    WHEN attempt.task IS NULL OR attempt.silent IS NULL OR attempt.findings IS NULL
        THEN 'has a null `task`, `silent` or `findings`'
    WHEN NOT list_contains($outcomes, coalesce(attempt.outcome, '')) THEN 'has an unknown outcome'
    WHEN coalesce(attempt.epoch, 0) NOT BETWEEN 1 AND $epochs
        THEN 'has an epoch that the run does not have'
    WHEN NOT (isfinite(attempt.cost_usd) AND attempt.cost_usd >= 0)
        OR NOT (isfinite(attempt.seconds) AND attempt.seconds >= 0)
        THEN 'has an impossible cost or time'
    WHEN row_number() OVER (PARTITION BY attempt.task, attempt.epoch ORDER BY line) > 1
        THEN 'repeats an earlier attempt'
END AS fault
FROM lines
WHERE folder = $folder
QUALIFY fault IS NOT NULL
    AND NOT ($unterminated AND attempt IS NULL AND line = max(line) OVER ())
ORDER BY line
LIMIT 1;
