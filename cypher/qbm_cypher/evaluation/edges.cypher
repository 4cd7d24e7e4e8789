// The ends and type are the relationship's own, not the copies in its properties.
MATCH (a:Entity)-[r:CAUSES|LEADS_TO|PREVENTS|STRENGTHENS|OPPOSITE|PRESCRIBED_FOR {managed: true}]->(b:Entity)
RETURN r.id AS id, a.id AS source, type(r) AS type, b.id AS target,
  COLLECT {
    MATCH (e:EvidenceRef {edge_id: r.id})
    RETURN e {.verse_key, .chunk_id, .char_start, .char_end, .passage}
  } AS evidence
