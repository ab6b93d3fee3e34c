-- For one entry and each later one on its board: the differences on shared tasks, by document.
WITH differences AS (
    SELECT
        b.entry AS other,
        a.document_id,
        a.safe / a.tries - b.safe / b.tries AS safe,
        a.silent / a.tries - b.silent / b.tries AS silent
    FROM work.cells AS a JOIN work.cells AS b USING (task_id)
    WHERE a.entry = $entry AND b.entry > $entry
),

documents AS (
    SELECT
        other,
        count(*) AS tasks,
        count(*) FILTER (safe > 0) AS wins,
        count(*) FILTER (safe < 0) AS losses,
        fsum(safe) AS safe_total,
        fsum(safe * safe) AS safe_squares,
        fsum(silent) AS silent_total,
        fsum(silent * silent) AS silent_squares
    FROM differences
    GROUP BY other, document_id
)

SELECT
    other,
    sum(tasks) AS tasks,
    sum(wins) AS wins,
    sum(losses) AS losses,
    list(row(tasks, safe_total, safe_squares)) AS safe,
    list(row(tasks, silent_total, silent_squares)) AS silent
FROM documents
GROUP BY other;
