-- All that a site may say of each task.
CREATE TABLE work.names AS
SELECT unnest(json_transform($records, '[{
    "task_id": "INTEGER",
    "name": "VARCHAR",
    "family": "VARCHAR",
    "document": "VARCHAR",
    "features": ["VARCHAR"],
    "obscurity": "INTEGER"
}]'), max_depth := 2);
