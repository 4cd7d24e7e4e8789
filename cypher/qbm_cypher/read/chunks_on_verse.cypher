// The source is read from the id, so that a chunk whose source was edited is found, and refused.
MATCH (c:Chunk {managed: true})-[:COMMENTS_ON {managed: true}]->(:Verse {key: $key})
WHERE split(c.id, ':')[0] IN $sources
WITH DISTINCT c ORDER BY c.rank
RETURN c {.*, search_text: null} AS item
