MATCH (c:Chunk {managed: true, source: $source})-[:COMMENTS_ON]->(:Verse {key: $key})
RETURN c.id AS id, c.entry_key AS entry_key, c.entry_start AS entry_start, c.text AS text
ORDER BY c.rank
