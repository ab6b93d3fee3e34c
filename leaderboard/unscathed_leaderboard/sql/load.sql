-- The strict transform fails on a missing field or a wrong type, and try() makes that a NULL.
INSERT INTO lines
SELECT $folder, $entry, line, try(json_transform_strict(json, '{
    "task": "VARCHAR",
    "epoch": "UINTEGER",
    "outcome": "VARCHAR",
    "silent": "BOOLEAN",
    "findings": [{"severity": "VARCHAR", "defect_class": "VARCHAR"}],
    "tokens": "UBIGINT",
    "cost_usd": "DOUBLE",
    "tool_calls": "UBIGINT",
    "seconds": "DOUBLE"
}'))
FROM read_json_objects(
    $path, format = 'newline_delimited', ignore_errors = true, hive_partitioning = false
) WITH ORDINALITY AS file(json, line);
