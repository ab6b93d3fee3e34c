-- Each entry's counts in each of its documents, or in each task where it has too few documents.
WITH spread AS (
    SELECT entry, count(DISTINCT document_id) AS documents FROM work.cells GROUP BY entry
)

SELECT entry, documents, list([tries, safe, silent, taken_on, safe_taken_on]) AS counts
FROM (
    SELECT
        entry,
        documents,
        sum(COLUMNS(['tries', 'safe', 'silent', 'taken_on', 'safe_taken_on']))::INTEGER
    FROM work.cells JOIN spread USING (entry)
    GROUP BY entry, documents, CASE WHEN documents >= $enough THEN document_id ELSE task_id END
)
GROUP BY entry, documents;
