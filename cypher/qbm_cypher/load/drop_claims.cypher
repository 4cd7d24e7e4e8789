// Only what a verdict has changed. Evidence that stays keeps what an analyst has drawn to it.
CALL () {
  MATCH (:Entity)-[r:CAUSES|LEADS_TO|PREVENTS|STRENGTHENS|OPPOSITE {managed: true}]->()
  WHERE r.id IN $edge_ids
  DELETE r
}
CALL () {
  MATCH (r:EvidenceRef {managed: true})-[cites:IN {managed: true}]->()
  WHERE r.edge_id IN $edge_ids
  DELETE cites
  WITH r WHERE NOT r.id IN $evidence_ids
  DETACH DELETE r
}
CALL () {
  UNWIND $mentions AS row
  MATCH (:Entity {id: row.entity_id})-[m:MENTIONED_IN {managed: true, id: row.id}]->(:Verse {key: row.verse_key})
  DELETE m
}
