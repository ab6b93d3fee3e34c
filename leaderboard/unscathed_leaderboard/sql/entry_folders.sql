SELECT DISTINCT folder FROM work.lines WHERE entry = $entry ORDER BY folder DESC;
