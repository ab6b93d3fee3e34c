CREATE TABLE files (
    sha256 VARCHAR NOT NULL,
    name VARCHAR NOT NULL,
    licence VARCHAR,
    credit VARCHAR,
    source VARCHAR,
    content BLOB NOT NULL
);
