// What the commentators add
// Relations whose only recorded evidence is a commentator's. Do not cite these as the Quran's.
MATCH (a:Entity)-[r:CAUSES|LEADS_TO|STRENGTHENS|PREVENTS|OPPOSITE {managed: true}]->(b:Entity)
WHERE NOT 'quran' IN r.sources
RETURN a.id AS from, type(r) AS relation, b.id AS to, r.conditional AS conditional,
  r.sources AS sources, r.verse_keys AS on_verses
ORDER BY r.confidence DESC, from, to, relation
