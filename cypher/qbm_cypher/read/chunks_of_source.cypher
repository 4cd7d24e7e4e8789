MATCH (c:Chunk)
WHERE c.id STARTS WITH $source + ':' AND c.managed
WITH c ORDER BY c.rank
RETURN c {.*, search_text: null} AS item
