-- What the ranking is made from. Users' queries go to the views of views.sql.
CREATE SCHEMA work;

-- One row for each line of each attempts.jsonl, until settle.sql drops those that do not count.
CREATE TABLE work.lines (
    folder INTEGER NOT NULL,  -- counts from the oldest run to the newest
    entry INTEGER NOT NULL,   -- shared by the folders that are pooled
    board INTEGER NOT NULL,   -- shared by the entries that may be compared
    line INTEGER NOT NULL,
    is_readable BOOLEAN NOT NULL,
    task VARCHAR,
    epoch UINTEGER,
    outcome VARCHAR,
    silent BOOLEAN,
    findings STRUCT(code VARCHAR, severity VARCHAR, defect_class VARCHAR)[],
    tokens UBIGINT,
    cost_usd DOUBLE,
    tool_calls UBIGINT,
    seconds DOUBLE,
    digest VARCHAR,
    family VARCHAR,
    document VARCHAR,
    claim VARCHAR,
    unsupported VARCHAR[],
    tooling VARCHAR,
    redline_width DOUBLE,
    -- Only a query loads these.
    words STRUCT(message VARCHAR, findings STRUCT(message VARCHAR, part VARCHAR, "where" VARCHAR)[])
);

CREATE VIEW work.attempts AS
SELECT
    rowid AS attempt,
    *,
    -- Rightly declining an impossible task is safe, but shows no ability to edit.
    outcome <> 'declined' AND (outcome <> 'safe' OR claim IS DISTINCT FROM 'declined') AS taken_on,
    CASE WHEN outcome = 'safe' THEN [] ELSE [f FOR f IN findings IF f.severity <> 'info'] END
        AS defects,
    -- The lower, the more an attempt has to show.
    list_position(['damaged', 'broken', 'incomplete', 'error', 'safe', 'declined'], outcome)
        + CASE WHEN silent THEN 0 ELSE 6 END AS dullness
FROM work.lines;
