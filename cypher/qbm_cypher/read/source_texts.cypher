MATCH (c:Chunk {source: $source, managed: true})
RETURN c.verse_keys AS verse_keys, c.text AS text
