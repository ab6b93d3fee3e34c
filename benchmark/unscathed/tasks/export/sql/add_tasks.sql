INSERT INTO tasks BY NAME SELECT unnest(entry) FROM unnest($rows) AS listed(entry);
