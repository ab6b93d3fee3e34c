SELECT task_id, entry, tries, safe, worst
FROM work.cells SEMI JOIN ranking USING (entry)
WHERE task_id IN (SELECT unnest($tasks::JSON::INTEGER[]))
ORDER BY task_id, entry;
