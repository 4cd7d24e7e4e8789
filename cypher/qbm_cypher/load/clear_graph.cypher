// Only what QBM wrote is marked as managed. Entities and evidence that the new graph still has
// are kept, and with them any relationship that an analyst has drawn to them.
CALL () {
  MATCH (:Entity)-[r:CAUSES|LEADS_TO|PREVENTS|STRENGTHENS|OPPOSITE {managed: true}]->()
  DELETE r
}
CALL () {
  MATCH (:Entity)-[m:MENTIONED_IN {managed: true}]->(:Verse)
  DELETE m
}
CALL () {
  MATCH (:EvidenceRef)-[r:IN {managed: true}]->()
  DELETE r
}
CALL () {
  MATCH (r:EvidenceRef {managed: true})
  WHERE $evidence_ids[coalesce(r.id, '')] IS NULL
  DETACH DELETE r
}
CALL () {
  MATCH (c:Context {managed: true})
  DETACH DELETE c
}
CALL () {
  MATCH (e:Entity {managed: true})
  WHERE NOT coalesce(e.id, '') IN $entity_ids
  DETACH DELETE e
}
