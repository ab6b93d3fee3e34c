CREATE TABLE tasks (
    id VARCHAR NOT NULL,
    family VARCHAR,
    document VARCHAR NOT NULL,
    document_sha256 VARCHAR NOT NULL,
    attachments STRUCT(name VARCHAR, sha256 VARCHAR)[] NOT NULL,
    request VARCHAR NOT NULL,
    tracking VARCHAR NOT NULL,
    edits VARCHAR NOT NULL,
    allowed VARCHAR NOT NULL,
    impossible BOOLEAN NOT NULL,
    digest VARCHAR NOT NULL,
    suite_digest VARCHAR NOT NULL,
    canary VARCHAR NOT NULL,
    format INTEGER NOT NULL
);
