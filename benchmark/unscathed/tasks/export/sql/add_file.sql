INSERT INTO files VALUES ($sha256, $name, $licence, $credit, $source, $content);
