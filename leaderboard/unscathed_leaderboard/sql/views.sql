-- With the table `ranking`, these are what docs/leaderboard.md describes.
CREATE VIEW work.named AS
SELECT
    attempts.* EXCLUDE (task, family, document),
    task_id,
    names.name AS task,
    names.family,
    names.document,
    ranking.suite,
    ranking.track,
    ranking.harness,
    ranking.model
FROM work.attempts
JOIN work.tasks USING (board, task)
JOIN work.names USING (task_id)
JOIN ranking USING (entry);

CREATE VIEW attempts AS
SELECT
    entry, suite, track, harness, model, task, family, document, epoch,
    claim, outcome, silent, taken_on,
    list_sort(list_distinct([f.defect_class FOR f IN defects])) AS defect_classes,
    list_sort(list_distinct([f.code FOR f IN findings])) AS codes,
    tokens, cost_usd, tool_calls, seconds, redline_width, tooling,
    coalesce(unsupported, []) AS unsupported,
    words.message
FROM work.named;

CREATE VIEW findings AS
SELECT
    entry, suite, track, harness, model, task, family, document, epoch, outcome, silent,
    unnest(findings, recursive := true),
    unnest(words.findings, recursive := true)
FROM work.named;
