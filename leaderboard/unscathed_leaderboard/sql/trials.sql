-- One entry's attempts, for its ledger to be checked against.
SELECT
    attempt, task, digest, document, outcome, claim,
    list_distinct([f.code FOR f IN defects]) AS codes
FROM work.attempts
WHERE entry = $entry
ORDER BY task, epoch;
