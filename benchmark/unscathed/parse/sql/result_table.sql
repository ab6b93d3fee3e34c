WITH measures AS (
    SELECT entry, unnest(entry -> '$.measures[*]') AS measure FROM comparisons
)
SELECT
    entry ->> 'doc_id' AS doc_id,
    entry ->> 'producer' AS producer,
    measure ->> 'metric' AS metric,
    measure ->> 'status' AS status,
    (measure ->> 'status') = 'flagged' AS flag,
    (measure ->> 'score')::DOUBLE AS score,
    (measure ->> 'approximate')::BOOLEAN AS approximate,
    (measure ->> 'total')::BIGINT AS total,
    (measure ->> 'faults')::BIGINT AS faults,
    entry ->> 'source_sha256' AS source_sha256,
    (entry ->> 'same_source')::BOOLEAN AS same_source,
    measure ->> '$.evidence[*]' AS evidence,
    1 AS format
FROM measures;
