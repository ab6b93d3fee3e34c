-- All that can still be unreadable is a torn last line.
DELETE FROM work.lines WHERE NOT is_readable;

-- Where two folders of one entry hold the same attempt, the newer counts.
DELETE FROM work.lines
WHERE rowid IN (
    SELECT rowid
    FROM work.lines
    WHERE entry IN (SELECT entry FROM work.lines GROUP BY entry HAVING min(folder) < max(folder))
    QUALIFY row_number() OVER (PARTITION BY entry, task, epoch ORDER BY folder DESC) > 1
);

-- Published rows may call a task by its digest. They take the names that a whole run has for it.
UPDATE work.lines AS published
SET task = whole.task, document = whole.document, family = whole.family
FROM (
    SELECT board, digest, min(task) AS task, min(document) AS document, min(family) AS family
    FROM work.lines
    WHERE task <> digest
    GROUP BY board, digest
) AS whole
WHERE published.task = published.digest
    AND published.digest = whole.digest
    AND published.board = whole.board;

CREATE TABLE work.tasks AS
SELECT
    row_number() OVER (ORDER BY board, task)::INTEGER AS task_id,
    board,
    task,
    min(digest) AS digest,
    min(family) AS family,
    min(document) AS document,
    dense_rank() OVER (ORDER BY min(document))::INTEGER AS document_id
FROM work.lines
GROUP BY board, task;

-- One entry's attempts at one task.
CREATE TABLE work.cells AS
SELECT
    entry,
    board,
    task_id,
    document_id,
    count(*)::INTEGER AS tries,
    count(*) FILTER (outcome = 'safe')::INTEGER AS safe,
    count(*) FILTER (silent)::INTEGER AS silent,
    count(*) FILTER (taken_on)::INTEGER AS taken_on,
    count(*) FILTER (taken_on AND outcome = 'safe')::INTEGER AS safe_taken_on,
    arg_min(attempt, 1000 * dullness + epoch) AS worst
FROM work.attempts JOIN work.tasks USING (board, task)
GROUP BY entry, board, task_id, document_id;
