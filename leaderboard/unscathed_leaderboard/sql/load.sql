-- The strict transform fails on a missing field or a wrong type, and try() makes that a NULL.
INSERT INTO work.lines BY NAME
SELECT
    $folder AS folder,
    $entry AS entry,
    $board AS board,
    line,
    needed IS NOT NULL AS is_readable,
    needed.*,
    optional.* EXCLUDE (task_digest, document),
    left(optional.task_digest, 16) AS digest,  -- as much as published rows keep
    coalesce(optional.document, '') AS document,
    words
FROM (
    SELECT
        line,
        try(json_transform_strict(json, '{
            "task": "VARCHAR",
            "epoch": "UINTEGER",
            "outcome": "VARCHAR",
            "silent": "BOOLEAN",
            "findings": [{"code": "VARCHAR", "severity": "VARCHAR", "defect_class": "VARCHAR"}],
            "tokens": "UBIGINT",
            "cost_usd": "DOUBLE",
            "tool_calls": "UBIGINT",
            "seconds": "DOUBLE"
        }')) AS needed,
        json_transform(json, '{
            "task_digest": "VARCHAR",
            "family": "VARCHAR",
            "document": "VARCHAR",
            "claim": "VARCHAR",
            "unsupported": ["VARCHAR"],
            "tooling": "VARCHAR",
            "redline_width": "DOUBLE"
        }') AS optional,
        CASE WHEN $with_words THEN json_transform(json, '{
            "message": "VARCHAR",
            "findings": [{"message": "VARCHAR", "part": "VARCHAR", "where": "VARCHAR"}]
        }') END AS words
    FROM read_json_objects(
        $path, format = 'newline_delimited', ignore_errors = true, hive_partitioning = false
    ) WITH ORDINALITY AS file(json, line)
);
