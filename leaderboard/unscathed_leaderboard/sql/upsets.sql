-- For each two of some entries: attempts of the loser, at tasks on which the winner was safer.
WITH chosen AS (FROM work.cells WHERE entry IN (SELECT unnest($entries::JSON::INTEGER[])))

SELECT
    winner.entry,
    loser.entry,
    min_by(loser.worst, (loser.silent = 0)::INTEGER * 1000003 + task_id::BIGINT * 618041 % 1000003, 5)
FROM chosen AS winner JOIN chosen AS loser USING (task_id)
WHERE winner.safe / winner.tries > loser.safe / loser.tries
GROUP BY ALL;
