// What is not enough alone
// Statements in which the result needs more than the source, such as faith with righteous deeds.
// $entity = "CSQ_JANNAH"
MATCH (cause:Entity)-[r:CAUSES|LEADS_TO|STRENGTHENS|PREVENTS|OPPOSITE {managed: true}]->(:Entity {id: $entity})
MATCH (e:EvidenceRef {edge_id: r.id})
WHERE size(e.jointly_with) > 0
WITH cause, r, e ORDER BY e.rank
RETURN cause.id AS cause, type(r) AS relation, e.jointly_with AS jointly_with,
  collect(DISTINCT e.source) AS sources, collect(DISTINCT e.verse_key) AS verses
ORDER BY size(verses) DESC, cause, relation, jointly_with
