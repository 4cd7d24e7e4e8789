// All that QBM has written and a snapshot does not hold, in any order. The parameters name
// QBM's own properties.
MATCH (c:Chunk {managed: true})
RETURN [[name IN $chunk WHERE name <> 'search_text' AND c[name] IS NOT NULL | c[name]],
  size(toStringOrNull(c.search_text)),
  COLLECT { MATCH (c)-[:COMMENTS_ON {managed: true}]->(v) RETURN v.key ORDER BY v.key }] AS item
UNION ALL
MATCH (e:Entity)-[m:TERM_IN {managed: true}]->(c:Chunk)
RETURN [e.id, c.id, [name IN $mention WHERE m[name] IS NOT NULL | m[name]]] AS item
UNION ALL
MATCH (h:Hadith {managed: true})
RETURN [name IN $hadith WHERE name <> 'search_text' | h[name]] AS item
UNION ALL
MATCH (r:Reading {managed: true})
RETURN [r.id, r.source, r.text] AS item
UNION ALL
MATCH (s:Source {managed: true})
RETURN [name IN $source WHERE s[name] IS NOT NULL | s[name]] AS item
UNION ALL
MATCH (s:Surah {managed: true})
RETURN [[name IN $surah WHERE s[name] IS NOT NULL | s[name]],
  COUNT { (s)<-[:IN_SURAH {managed: true}]-(v WHERE v.surah = s.number) }] AS item
