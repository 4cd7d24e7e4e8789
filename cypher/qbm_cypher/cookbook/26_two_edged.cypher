// Both promoted and prevented
// Pairs joined by relations of both signs. The circumstances usually differ, or one reading is
// wrong: read the evidence of both.
MATCH (a:Entity)-[up:CAUSES|LEADS_TO|STRENGTHENS {managed: true}]->(b:Entity)<-[down:PREVENTS {managed: true}]-(a)
RETURN a.id AS from, b.id AS to,
  up {.edge_type, .stated_in, .commented_on, .sources, .conditional} AS promotes,
  down {.stated_in, .commented_on, .sources, .conditional} AS prevents
ORDER BY from, to, up.id
