-- The first row of one folder that cannot be counted, and why.
SELECT line, CASE
    WHEN NOT is_readable THEN 'is not JSON with the fields of an attempt'
    WHEN task IS NULL OR silent IS NULL OR findings IS NULL
        THEN 'has a null `task`, `silent` or `findings`'
    WHEN list_bool_or([f.code IS NULL OR f.defect_class IS NULL FOR f IN findings])
        THEN 'has a finding with a null `code` or `defect_class`'
    WHEN NOT list_contains($outcomes, coalesce(outcome, '')) THEN 'has an unknown outcome'
    WHEN silent AND outcome NOT IN ('broken', 'damaged', 'incomplete')
        THEN 'is `silent`, which its outcome cannot be'
    WHEN coalesce(epoch, 0) NOT BETWEEN 1 AND $epochs THEN 'has an epoch that the run does not have'
    WHEN NOT (isfinite(cost_usd) AND cost_usd >= 0) OR NOT (isfinite(seconds) AND seconds >= 0)
        THEN 'has an impossible cost or time'
    WHEN row_number() OVER (PARTITION BY task, epoch ORDER BY line) > 1
        THEN 'repeats an earlier attempt'
END AS fault
FROM work.lines
WHERE folder = $folder
QUALIFY fault IS NOT NULL AND NOT ($unterminated AND NOT is_readable AND line = max(line) OVER ())
ORDER BY line
LIMIT 1;
