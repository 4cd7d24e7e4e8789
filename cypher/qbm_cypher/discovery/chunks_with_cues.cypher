CALL db.index.fulltext.queryNodes('qbm_chunk_text', $query) YIELD node AS c
WHERE c.managed
RETURN c.id AS id, c.verse_keys[0] AS verse_key, c.search_text AS folded
ORDER BY c.rank
