MATCH (c:Chunk {managed: true})-[:COMMENTS_ON]->(:Verse {key: $key})
WHERE $source IS NULL OR c.source = $source
RETURN c {.id, .source, .verse_keys, .text, .text_hash, .truncated, .refiled} AS item
ORDER BY c.rank
