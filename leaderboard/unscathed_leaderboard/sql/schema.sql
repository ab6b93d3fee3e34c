-- One row for each line of each attempts.jsonl. `attempt` is NULL where the line is unreadable.
CREATE TABLE lines (
    folder INTEGER NOT NULL,  -- counts from the oldest run to the newest
    entry INTEGER NOT NULL,   -- shared by the folders that are pooled
    line BIGINT NOT NULL,
    attempt STRUCT(
        task VARCHAR,
        epoch UINTEGER,
        outcome VARCHAR,
        silent BOOLEAN,
        findings STRUCT(severity VARCHAR, defect_class VARCHAR)[],
        tokens UBIGINT,
        cost_usd DOUBLE,
        tool_calls UBIGINT,
        seconds DOUBLE
    )
);

-- Where two folders of one entry hold the same attempt, the newer counts.
CREATE VIEW attempts AS
SELECT entry, attempt.*
FROM lines
WHERE attempt IS NOT NULL
QUALIFY row_number() OVER (PARTITION BY entry, attempt.task, attempt.epoch ORDER BY folder DESC) = 1;
