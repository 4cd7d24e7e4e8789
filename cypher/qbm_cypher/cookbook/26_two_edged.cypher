// Both promoted and prevented
// Pairs joined by relations of both signs. The circumstances usually differ, or one reading is
// wrong: read the evidence of both.
MATCH (a:Entity)-[up:CAUSES|LEADS_TO|STRENGTHENS]->(b:Entity)<-[down:PREVENTS]-(a)
RETURN a.id AS from, b.id AS to,
  up {.edge_type, .verse_keys, .sources, .conditional} AS promotes,
  down {.verse_keys, .sources, .conditional} AS prevents
ORDER BY from, to, up.id
