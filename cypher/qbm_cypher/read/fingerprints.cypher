// All that QBM has written and the service reads on demand, in any order.
MATCH (c:Chunk {managed: true})
RETURN [c.id, c.source, c.verse_keys, c.text, c.text_hash, size(c.search_text), c.rank, c.entry_key,
  c.entry_start, c.truncated, c.refiled,
  COLLECT { MATCH (c)-[:COMMENTS_ON {managed: true}]->(v) RETURN v.key ORDER BY v.key }] AS item
UNION ALL
MATCH (e:Entity)-[m:MENTIONED_IN {managed: true}]->(c:Chunk)
RETURN [e.id, c.id, m.chunk_id, m.source, m.verse_key, m.char_start, m.char_end, m.quote, m.rank,
  m.rule_id] AS item
UNION ALL
MATCH (n:Source|Surah {managed: true})
UNWIND keys(n) AS name
RETURN [coalesce(n.id, n.number), name, n[name]] AS item
